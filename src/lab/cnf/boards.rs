//! Hexakai and Hexhive as clauses. A variable says that a value stands in a cell; a crown is
//! Hexhive's only value.

use std::collections::BTreeSet;

use super::clauses::{Clauses, variable};
use super::model::Model;
use crate::hex::{Cell, Coverage, Grid};
use crate::lab::{labels, puzzle};
use crate::logic::{Claim, Fact, Value};
use crate::play::{Content, Position, Worksheet};

/// The empty Hexakai board.
pub fn diamond(grid: &Grid) -> Clauses {
    let n = grid.side();
    let legend = vec![
        format!("hexakai of size {n}; cells count from 0 in reading order"),
        format!("variable {n} * cell + value + 1: the cell holds the value"),
    ];
    let mut clauses = Clauses::new(grid.cell_count() * n, legend);
    let holds = |cell: Cell, value: usize| variable(cell.index() * n + value);

    let group = clauses.rule("each cell holds one value");
    grid.cells().for_each(|cell| group.exactly_one((0..n).map(|value| holds(cell, value))));
    let group = clauses.rule("no line repeats a value, and a full one has them all");
    for (line, value) in grid.lines().flat_map(|line| (0..n).map(move |value| (line, value))) {
        let places = line.cells.iter().map(|&cell| holds(cell, value));
        match line.coverage {
            Coverage::ExactlyOnce => group.exactly_one(places),
            Coverage::AtMostOnce => group.at_most_one(places),
        }
    }
    clauses
}

pub fn diamond_line(grid: &Grid, model: &Model) -> String {
    let n = grid.side();
    labels::board_line(n, grid.cells().map(|cell| model.choice(cell.index() * n, n) as u8))
}

/// The empty Hexhive board, without regions.
fn hexagon(grid: &Grid) -> Clauses {
    let legend = vec![
        format!("hexhive of side {}; cells count from 0 in reading order", grid.side()),
        "variable cell + 1: the cell has a crown".into(),
    ];
    let mut clauses = Clauses::new(grid.cell_count(), legend);
    let group = clauses.rule("each line has one crown");
    for line in grid.lines() {
        group.exactly_one(line.cells.iter().map(|cell| variable(cell.index())));
    }
    clauses
}

/// The number of variables to a cell.
fn values(sheet: &dyn Worksheet) -> usize {
    if sheet.reasoner().has_values() { sheet.reasoner().board().side() } else { 1 }
}

/// A puzzle with the player's entries and crosses.
pub fn position(position: &dyn Position, sheet: &dyn Worksheet) -> Clauses {
    let (grid, cells) = (sheet.reasoner().board(), puzzle::cells(&*position.blank()));
    let holds = |fact: Fact| variable(fact.cell.index() * values(sheet) + fact.value.index());
    let mut clauses = if sheet.reasoner().has_values() { diamond(grid) } else { hexagon(grid) };

    let group = clauses.rule("each region has one crown");
    for region in cells.iter().filter_map(|cell| cell.region).collect::<BTreeSet<_>>() {
        let members = (0..cells.len()).filter(|&at| cells[at].region == Some(region));
        group.exactly_one(members.map(variable));
    }
    let group = clauses.rule("the givens stand");
    for (cell, shown) in grid.cells().zip(&cells) {
        if let Content::Value(value) = shown.content {
            group.any([holds(Fact::new(cell, value))]);
        }
    }
    let group = clauses.rule("the player's marks stand");
    for mark in sheet.marks() {
        group.any([if mark.places() { holds(mark.fact()) } else { -holds(mark.fact()) }]);
    }
    clauses
}

pub fn solved_line(sheet: &dyn Worksheet, model: &Model) -> String {
    let (grid, values) = (sheet.reasoner().board(), values(sheet));
    let fact = |at: usize| Fact::new(Cell::new(at / values), Value::new(at % values));
    let true_ones = (0..grid.cell_count() * values).filter(|&at| model.holds(at));
    sheet.with_marks(&true_ones.map(fact).map(Claim::Place).collect::<Vec<_>>()).line()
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
