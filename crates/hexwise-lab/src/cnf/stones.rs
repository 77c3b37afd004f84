//! An AP Math puzzle's rules as clauses. A description cannot state them, as they are about threes
//! and a total.

use hexwise_core::games::apmath::stones::thirds;
use hexwise_core::hex::Cell;
use hexwise_core::logic::Description;

use super::clauses::{Clauses, Literal, variable};

pub fn add_rules(clauses: &mut Clauses, description: &Description) {
    let (grid, stone) = (description.grid, |cell: Cell| variable(cell.index()));
    let group = clauses.rule("no stone is midway between two others");
    for a in grid.cells() {
        for b in grid.cells().filter(|&b| a < b) {
            for c in thirds(grid, a, b).filter(|&c| b < c) {
                group.any([a, b, c].map(|cell| -stone(cell)));
            }
        }
    }

    // A sequential counter. Only its claims of enough stones need to be true.
    let (cells, target) = (grid.cell_count(), description.solution_size);
    let has =
        |cell: usize, count: usize| -> Literal { variable(cells + target * cell + count - 1) };
    let meaning = "at least k stones lie on the cells up to this one";
    clauses.add_variables(cells * target, format!("{cells} + {target} * cell + k: {meaning}"));
    let group = clauses.rule("there are enough stones");
    for cell in 0..cells {
        for count in 1..=target {
            let earlier = |count| cell.checked_sub(1).map(|before| has(before, count));
            group.any([-has(cell, count), variable(cell)].into_iter().chain(earlier(count)));
            if count > 1 {
                group.any([-has(cell, count)].into_iter().chain(earlier(count - 1)));
            }
        }
    }
    group.any([has(cells - 1, target)]);
}
