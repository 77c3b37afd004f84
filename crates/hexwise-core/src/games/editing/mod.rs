//! Setting puzzles: drafts, what is wrong with them, and repair.
//!
//! A game takes part by returning an [`Editor`] from `Game::editor`.

mod brief;
mod draft;
mod review;

pub use brief::{Brief, Symmetry, Unrepaired};
pub use draft::Draft;
pub use review::{Finding, Lighting, Solve};

use super::{About, Interrupt};
use crate::hex::{Cell, CellSet, Grid};
use crate::play::{CursorState, Position, Response, Scene, Verb};

/// A board as its setter has it, which need not keep the game's rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub grid: &'static Grid,
    /// What each cell has been given, such as a value or a region, as an index into
    /// [`Editor::symbols`].
    pub cells: Vec<Option<u8>>,
}

impl Setup {
    pub fn at(&self, cell: Cell) -> Option<u8> {
        self.cells[cell.index()]
    }

    /// Returns the cells in which two setups of one size differ.
    pub fn differences(&self, other: &Self) -> Vec<Cell> {
        self.grid.cells().filter(|&cell| self.at(cell) != other.at(cell)).collect()
    }
}

/// Why a setup is not yet a puzzle that can be written down.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flaw {
    /// A sentence for the setter.
    pub text: String,
    /// The cells that break a rule. There are none if the setup is merely unfinished.
    pub cells: Vec<Cell>,
}

/// How a game's puzzles are edited and repaired.
///
/// The game's line must be `ID:SIZE:CELLS`, with one of [`Self::symbols`] or a `.` for each cell.
pub trait Editor: Sync {
    /// Returns what stands in for the game's own declaration while a draft is on the screen.
    fn about(&self) -> &'static About;

    /// Says how to begin on an empty board. An action's name in braces stands for its key.
    fn first_step(&self) -> &'static str;

    /// Returns the board of this size, if a puzzle can have it.
    fn grid(&self, size: u8) -> Option<&'static Grid>;

    /// Returns the ASCII characters that a cell of this board can be given.
    fn symbols(&self, grid: &Grid) -> &'static str;

    /// Returns the puzzle that a setup is, or what keeps it from being one.
    fn puzzle(&self, setup: &Setup) -> Result<Box<dyn Position>, Flaw>;

    /// Returns a setup as near as can be found that the ladder finishes, and that meets the
    /// brief. The work is bounded, and the result is the same on every machine.
    fn repair(
        &self,
        setup: &Setup,
        brief: &Brief,
        interrupt: Interrupt,
    ) -> Result<Setup, Unrepaired>;

    /// Returns the cells of the given, or of the region, that is at `cell`.
    fn clue_at(&self, setup: &Setup, cell: Cell) -> CellSet;

    /// Says what a repair did to one cell, as in `added 3 at r2c1`.
    fn name_change(&self, before: &Setup, after: &Setup, cell: Cell) -> String;

    /// Carries out a verb that [`Self::about`] declares by changing `setup`. The response only
    /// moves the cursor or speaks.
    fn respond(&self, setup: &mut Setup, verb: Verb, cursor: CursorState) -> Response;

    /// Changes `setup` as the cursor comes to a cell, in an editor that draws as it goes.
    fn arrive(&self, _setup: &mut Setup, _cursor: CursorState) {}

    /// Draws the setup. Its flaws and what is known of its solutions are marked afterwards.
    fn scene(&self, setup: &Setup, cursor: Option<CursorState>) -> Scene;
}
