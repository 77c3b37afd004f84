//! What can be said about a puzzle of a deduction game.

use std::fmt;

use super::Puzzle;
use crate::hex::{self, Grid};
use crate::logic::{Deduction, Description, Technique};

/// A cell of a board. It displays as its row and its place in that row, as in `r3c2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    pub(super) grid: &'static Grid,
    pub(super) cell: hex::Cell,
}

impl Cell {
    pub(super) fn new(grid: &'static Grid, cell: hex::Cell) -> Self {
        Self { grid, cell }
    }

    /// Returns the cell's place in reading order, from 0, as in the puzzle's one-line form.
    pub fn index(self) -> usize {
        self.cell.index()
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.grid.name(self.cell))
    }
}

/// A value in a cell, or a crown on one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fact {
    /// The cell that the fact is about.
    pub cell: Cell,
    /// The value, from 0. It is `None` in a game whose cells are only taken or not.
    pub value: Option<u8>,
}

/// One deduction.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The technique that makes the deduction.
    pub technique: &'static Technique,
    /// The argument in plain sentences.
    pub text: String,
    /// The facts that the step shows to be true.
    pub place: Vec<Fact>,
    /// The facts that the step shows to be false.
    pub exclude: Vec<Fact>,
    /// Two cells of one line for each "in line with" that the argument needs: a reason, and the
    /// cell that it rules out.
    pub sight: Vec<[Cell; 2]>,
    /// For the best hint, if it places nothing: how many steps, itself included, come before one
    /// that does. It is `None` for other steps, and beyond nine.
    pub steps_to_placement: Option<usize>,
}

impl Step {
    pub(super) fn new(deduction: &Deduction, description: &Description) -> Self {
        let cell = |cell| Cell::new(description.grid, cell);
        let facts = |places: bool| {
            let claims = deduction.claims.iter().filter(|claim| claim.places() == places);
            let facts = claims.map(|claim| Fact {
                cell: cell(claim.cell()),
                value: description.values.map(|_| claim.fact().value.index() as u8),
            });
            facts.collect()
        };
        Self {
            technique: deduction.technique,
            text: deduction.text(),
            place: facts(true),
            exclude: facts(false),
            sight: deduction.sight().into_iter().map(|pair| pair.map(cell)).collect(),
            steps_to_placement: deduction.steps_to_placement,
        }
    }
}

/// How many solutions a puzzle has. It displays as the word that `hexwise check` prints.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The puzzle has exactly one solution.
    Unique,
    /// The puzzle has at least two.
    Multiple,
    /// The puzzle has none.
    Impossible,
    /// The search reached its limit first.
    Unknown,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["unique", "multiple", "impossible", "unknown"][*self as usize])
    }
}

/// Whether a puzzle has exactly one solution, and whether any of a player's marks is wrong.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Check {
    /// How many solutions the puzzle has, whatever is marked on it.
    pub verdict: Verdict,
    /// The solutions that were found, of which there are at most two.
    pub solutions: Vec<Puzzle>,
    /// The cells in which two solutions differ, in reading order.
    pub differences: Vec<Cell>,
    /// The cells whose marks fit no solution, in reading order.
    pub mistakes: Vec<Cell>,
    /// What is known of the marks together. An empty list of mistakes does not make them sound.
    pub marks: Soundness,
}

/// Whether a player's marks can stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Soundness {
    /// They rule out no more than the puzzle allows: if it has a solution, one fits them all.
    Sound,
    /// No solution fits them all.
    Mistaken,
    /// The search reached its limit first.
    Unknown,
}

/// A proper puzzle that is near to another.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Repair {
    /// The puzzle, which has one solution that the ladder of techniques reaches.
    pub puzzle: Puzzle,
    /// How it differs from the other, in reading order.
    pub changes: Vec<Change>,
}

/// What a repair did to one cell.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Change {
    /// The cell whose given or region changed.
    pub cell: Cell,
    /// The change as a phrase, such as `added 3 at r2c1`.
    pub text: String,
}

/// A puzzle worked through, by the shortest way to each placement.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Explanation {
    /// The position from which the steps start.
    pub start: Puzzle,
    /// The steps in order.
    pub steps: Vec<Step>,
    /// Whether the steps reach a solution.
    pub is_finished: bool,
}
