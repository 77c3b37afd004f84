//! A puzzle's description as clauses, with a variable for each fact.

use std::collections::BTreeSet;

use hexwise_core::hex::{Cell, Coverage, Grid};
use hexwise_core::logic::{Claim, Description};
use hexwise_core::play::Solvable;

use super::clauses::{Clauses, variable};
use super::model::Model;
use crate::labels;

/// Returns the formula for a puzzle with a player's entries and crosses.
pub fn clauses(description: &Description, marks: &[Claim]) -> Clauses {
    let number = match description.values {
        Some(values) => format!("{values} * cell + value + 1"),
        None => "cell + 1".to_owned(),
    };
    let legend = vec![
        format!("{}; cells count from 0 in reading order", description.title),
        format!("variable {number}: {}", description.meaning),
    ];
    let mut clauses = Clauses::new(description.fact_count(), legend);
    for rule in &description.rules {
        let group = clauses.rule(rule.text);
        for constraint in &rule.constraints {
            let variables = constraint.facts.iter().copied().map(variable);
            match constraint.coverage {
                Coverage::ExactlyOnce => group.exactly_one(variables),
                Coverage::AtMostOnce => group.at_most_one(variables),
            }
        }
    }
    let holds = |fact| variable(description.id(fact));
    let group = clauses.rule("the givens stand");
    for &given in &description.givens {
        group.any([holds(given)]);
    }
    let group = clauses.rule("the player's marks stand");
    for mark in marks {
        group.any([if mark.places() { holds(mark.fact()) } else { -holds(mark.fact()) }]);
    }
    clauses
}

pub fn diamond_line(grid: &Grid, model: &Model) -> String {
    let n = grid.side();
    labels::board_line(n, grid.cells().map(|cell| model.choice(cell.index() * n, n) as u8))
}

pub fn solved_line(solvable: &dyn Solvable, model: &Model) -> String {
    let description = solvable.description();
    let holding = description.facts().filter(|&fact| model.holds(description.id(fact)));
    solvable.with_marks(&holding.map(Claim::Place).collect::<Vec<_>>()).encode()
}

/// The graph that joins the cells of each line, in DIMACS colouring format.
pub fn graph(grid: &Grid) -> String {
    let later_peers = |cell: Cell| {
        let peers: BTreeSet<Cell> = grid.peers(cell).filter(|&peer| peer > cell).collect();
        peers.into_iter().map(move |peer| format!("e {} {}\n", cell.index() + 1, peer.index() + 1))
    };
    let edges: Vec<String> = grid.cells().flat_map(later_peers).collect();
    format!(
        "c hexakai of size {n}: a board is a {n}-colouring of this graph\n\
         c vertices are the cells, from 1 in reading order\n\
         p edge {} {}\n{}",
        grid.cell_count(),
        edges.len(),
        edges.concat(),
        n = grid.side(),
    )
}
