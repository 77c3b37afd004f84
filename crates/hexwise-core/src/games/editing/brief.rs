//! What a setter asks of a repair, and why they may not get it.

use crate::hex::{Axis, Cell, CellSet, Grid};
use crate::logic::{Clue, Level};
use crate::prose;
use crate::rng::Rng;

/// What a repaired puzzle has to be, besides proper.
#[derive(Clone, Debug, Default)]
pub struct Brief {
    pub level: Option<Level>,
    /// The given, or the region, at each of these cells stays exactly as it is.
    pub kept: CellSet,
    /// How the givens must lie, in a game that has them.
    pub symmetry: Option<Symmetry>,
    /// Each seed builds another puzzle around what is kept.
    pub seed: String,
}

impl Brief {
    pub fn rng(&self) -> Rng {
        Rng::from_seed(&format!("repair{}", self.seed))
    }

    /// Returns why there is no repair, once the work has run out.
    pub fn out_of_work(&self) -> Unrepaired {
        match self.kept.is_empty() {
            true => self.level.map_or(Unrepaired::Unfinished, Unrepaired::LevelNotFound),
            false => Unrepaired::CannotTell(self.level),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symmetry {
    /// Each row is the same from either end, as in the dealt pattern `symmetric`.
    Mirror,
    HalfTurn,
}

impl Symmetry {
    pub fn name(self) -> &'static str {
        match self {
            Self::Mirror => "mirror",
            Self::HalfTurn => "half turn",
        }
    }

    /// Returns the cell that has a given if `cell` has one.
    pub fn twin(self, grid: &Grid, cell: Cell) -> Cell {
        let [first, last] = match self {
            Self::Mirror => grid.line_through(cell, Axis::Row).ends().map(Cell::index),
            Self::HalfTurn => [0, grid.cell_count() - 1],
        };
        Cell::new(first + last - cell.index())
    }
}

/// Why a puzzle was not repaired.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unrepaired {
    #[error("the search reached its limit without a solution to start from")]
    Unsolved,
    #[error("the search reached its limit without a nearby puzzle that the ladder finishes")]
    Unfinished,
    #[error("the search reached its limit without a nearby puzzle of level {0}")]
    LevelNotFound(Level),
    /// No puzzle of this size has the level, for the reason given.
    #[error("{0}")]
    ImpossibleLevel(String),
    /// It is proved that no such puzzle has all of these kept clues.
    #[error("no such puzzle can keep {}", named(.0, .1))]
    InTheWay(&'static Grid, Vec<Clue>),
    #[error(
        "the search reached its limit, so it cannot tell whether what is kept allows a puzzle{}",
        .0.map(|level| format!(" of level {level}")).unwrap_or_default()
    )]
    CannotTell(Option<Level>),
    #[error("the search found no other puzzle around what is kept")]
    NoOther,
}

fn named(grid: &Grid, clues: &[Clue]) -> String {
    let noun = clues.first().map_or("clue", Clue::noun);
    let places = prose::list(clues.iter().map(|clue| grid.name(clue.cell())), "and");
    match clues.len() {
        1 => format!("the {noun} at {places}"),
        _ => format!("the {noun}s at {places} together"),
    }
}
