//! Where the trouble lies in an improper puzzle, as data, in words and on a drawing.

use std::fmt;

use super::Cell;
use crate::games::input;
use crate::prose;

/// Where the trouble lies in a puzzle that has no solution, or several. It displays as a clause
/// for a person.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Diagnosis {
    /// The puzzle has no solution, because of its givens. A list is empty if the work ran out.
    #[non_exhaustive]
    ConflictingGivens {
        /// Givens that cannot all be right. The set is small, if not always the smallest.
        cells: Vec<Cell>,
        /// The fewest givens that were found to leave a solution when they are left out.
        slips: usize,
        /// The givens in any such smallest set, which are the likeliest to be wrong.
        suspects: Vec<Cell>,
    },
    /// These regions, each a list of its cells, cannot all be right.
    ConflictingRegions(Vec<Vec<Cell>>),
    /// The puzzle has several solutions.
    #[non_exhaustive]
    Undecided {
        /// The cells in which some two solutions differ, in reading order.
        cells: Vec<Cell>,
        /// Whether every other cell is proved to be the same in all solutions.
        is_complete: bool,
        /// The number of solutions, if there are at most 20 and all were found.
        solutions: Option<usize>,
    },
}

impl fmt::Display for Diagnosis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let conflict = |noun: &str, cells: &[Cell]| match (cells.len(), prose::list(cells, "and")) {
            (0, _) => String::new(),
            (1, place) => format!(": the {noun} at {place} cannot be right"),
            (2, places) => format!(": the {noun}s at {places} cannot both be right"),
            (_, places) => format!(": the {noun}s at {places} cannot all be right"),
        };
        f.write_str(&match self {
            Self::ConflictingGivens { cells, slips, suspects } => {
                let remedy = match (*slips, prose::list(suspects, "and")) {
                    (0, _) => String::new(),
                    (1, _) => {
                        format!("; without {}, it can be solved", prose::list(suspects, "or"))
                    }
                    (_, all) if *slips == suspects.len() => {
                        format!("; without {all}, it can be solved")
                    }
                    (_, some) => format!("; look for {slips} slips among {some}"),
                };
                format!("the puzzle has no solution{}{remedy}", conflict("given", cells))
            }
            Self::ConflictingRegions(regions) => {
                let firsts: Vec<Cell> = regions.iter().map(|cells| cells[0]).collect();
                format!("the puzzle has no solution{}", conflict("region", &firsts))
            }
            Self::Undecided { cells, is_complete, solutions } => format!(
                "the puzzle has {} solutions, which leave {}{} undecided: {}",
                solutions.map_or("several".to_owned(), |count| count.to_string()),
                if *is_complete { "" } else { "at least " },
                prose::count(cells.len(), "cell"),
                prose::some_of(cells, "cells")
            ),
        })
    }
}

impl Diagnosis {
    /// Draws the board with a `?` on each cell that it is about, and a `!` on each suspect.
    #[doc(hidden)]
    pub fn map(&self) -> String {
        let (cells, suspects) = match self {
            Self::ConflictingGivens { cells, suspects, .. } => (cells.clone(), &suspects[..]),
            Self::ConflictingRegions(regions) => (regions.concat(), &[][..]),
            Self::Undecided { cells, .. } => (cells.clone(), &[][..]),
        };
        let Some(Cell { grid, .. }) = cells.first().or(suspects.first()) else {
            return String::new();
        };
        let mut symbols = vec!['.'; grid.cell_count()];
        for (cells, symbol) in [(&cells[..], '?'), (suspects, '!')] {
            for cell in cells {
                symbols[cell.index()] = symbol;
            }
        }
        input::draw(grid, &String::from_iter(symbols), 1)
    }
}
