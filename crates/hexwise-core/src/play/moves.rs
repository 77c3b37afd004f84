//! Changes to a position, in terms that every game shares so that one layer can save and undo them.

use crate::hex::{Cell, Dir};
use crate::logic::{Value, ValueSet};

/// The smallest change. A game rejects the kinds that it has no use for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    /// Sets or empties a cell: a value, or [`Value::ONLY`] for a crown or a stone.
    Entry(Cell, Option<Value>),
    /// Replaces the values crossed out in a cell.
    Crosses(Cell, ValueSet),
    /// Replaces a cell's pencil notes.
    Notes(Cell, ValueSet),
    /// Gives a cell one of the player's colours; 0 is none.
    Paint(Cell, u8),
    /// Answers "it is here, turned by so many steps".
    Guess(Cell, u8),
    /// Moves a pawn.
    Step(Dir),
}

impl Edit {
    pub fn cell(self) -> Option<Cell> {
        match self {
            Self::Entry(cell, _)
            | Self::Crosses(cell, _)
            | Self::Notes(cell, _)
            | Self::Paint(cell, _)
            | Self::Guess(cell, _) => Some(cell),
            Self::Step(_) => None,
        }
    }
}

/// What one key press changes, and so what one undo takes back.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Move(pub Vec<Edit>);

impl From<Edit> for Move {
    fn from(edit: Edit) -> Self {
        Self(vec![edit])
    }
}
