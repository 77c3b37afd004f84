//! Counting solutions by plain backtracking, with none of the ladder's eliminations.

use std::ops::ControlFlow;

use super::state::State;
use crate::hex::CellSet;
use crate::logic::{Candidates, Effort, Fact, Solution, Solutions};

pub fn solutions(state: State, effort: Effort) -> Solutions {
    match effort {
        Effort::Glance => within(state, 2_000),
        Effort::Brief => within(state, 60_000),
        Effort::Thorough => within(state, 800_000),
    }
}

fn within(state: State, mut steps: usize) -> Solutions {
    let mut found = Vec::new();
    let ending = explore(state, &mut steps, &mut |crowns| {
        found.push(Solution::new(crowns.iter().map(Fact::taken)));
        if found.len() == 2 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    let mut found = found.into_iter();
    match (found.next(), found.next()) {
        (Some(one), Some(other)) => Solutions::Multiple(one, other),
        (one, _) if ending.is_break() => Solutions::Unknown(one),
        (Some(one), None) => Solutions::Unique(one),
        (None, _) => Solutions::None,
    }
}

/// Reports each solution until told to stop or out of `steps`.
fn explore(
    mut state: State,
    steps: &mut usize,
    solved: &mut impl FnMut(CellSet) -> ControlFlow<()>,
) -> ControlFlow<()> {
    while state.settle().is_ok() {
        let choices = state.waiting().iter().map(|unit| state.open_in(unit));
        let Some(cell) = choices.min_by_key(CellSet::len).and_then(|cells| cells.first()) else {
            return solved(state.crowns());
        };
        let Some(left) = steps.checked_sub(1) else { return ControlFlow::Break(()) };
        *steps = left;
        let mut crowned = state.clone();
        crowned.crown(cell);
        explore(crowned, steps, solved)?;
        state.close([cell].into_iter().collect());
    }
    ControlFlow::Continue(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::hex::{Cell, Shape};
    use crate::logic::Claim;

    /// With each row a region, the regions add no condition.
    fn striped(side: u8) -> State {
        let grid = Shape::Hexagon(side).grid();
        let rows: Vec<u8> = grid.cells().map(|cell| grid.line_numbers(cell)[0]).collect();
        State::new(grid, &rows)
    }

    fn count(state: State) -> usize {
        let (mut count, mut steps) = (0, usize::MAX);
        let _ = explore(state, &mut steps, &mut |_| {
            count += 1;
            ControlFlow::Continue(())
        });
        count
    }

    #[test]
    fn placements_without_regions_number_as_in_oeis_a002047() {
        let counts = [1, 2, 3, 4, 5, 6].map(|side| count(striped(side)));
        assert_eq!(counts, [1, 2, 6, 28, 244, 2544]);
    }

    #[test]
    fn the_search_stops_when_its_steps_run_out() {
        assert_eq!(within(striped(12), 5), Solutions::Unknown(None));
    }

    #[test]
    fn none_one_and_several_solutions_are_told_apart() {
        let after = |cells: &[usize]| {
            let mut state = striped(2);
            for &index in cells {
                state.assume(Claim::Exclude(Fact::taken(Cell::new(index)))).unwrap();
            }
            solutions(state, Effort::Glance)
        };
        assert!(matches!(after(&[]), Solutions::Multiple(one, other) if one != other));
        assert!(matches!(after(&[0]), Solutions::Unique(_)));
        assert_eq!(after(&[0, 6]), Solutions::None);
    }
}
