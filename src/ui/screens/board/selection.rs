//! Selecting several cells, so that one key marks them all.

use hexwise_core::hex::CellSet;
use hexwise_core::play::CursorState;

/// What moving the cursor does to [`CursorState::selection`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Selecting {
    /// A move drops the selection. Until then it can take more marks.
    #[default]
    Off,
    /// A move adds the cell that it reaches.
    Growing,
    /// A move leaves the selection as it is, on the way to another part of the board.
    Paused,
}

impl Selecting {
    /// Answers the key that selects: it begins, pauses and resumes. While paused, it takes a
    /// selected cell out again.
    pub fn press(&mut self, cursor: &mut CursorState) {
        match *self {
            Self::Growing => *self = Self::Paused,
            Self::Paused if cursor.selection.contains(cursor.cell) => self.toggle(cursor),
            Self::Off | Self::Paused => {
                cursor.selection.insert(cursor.cell);
                *self = Self::Growing;
            }
        }
    }

    pub fn toggle(&mut self, cursor: &mut CursorState) {
        match cursor.selection.contains(cursor.cell) {
            true => cursor.selection.remove(cursor.cell),
            false => cursor.selection.insert(cursor.cell),
        }
        *self = if cursor.selection.is_empty() { Self::Off } else { Self::Paused };
    }

    pub fn cursor_moved(self, cursor: &mut CursorState) {
        match self {
            Self::Off => cursor.selection = CellSet::EMPTY,
            Self::Growing => cursor.selection.insert(cursor.cell),
            Self::Paused => {}
        }
    }

    /// Drops the selection, and returns whether there was one.
    pub fn stop(&mut self, cursor: &mut CursorState) -> bool {
        *self = Self::Off;
        !std::mem::take(&mut cursor.selection).is_empty()
    }

    pub fn instruction(self) -> Option<&'static str> {
        match self {
            Self::Off => None,
            Self::Growing => Some("Move to select more cells, then mark them. {select} pauses."),
            Self::Paused => Some("{select} adds this cell, or takes it out. A mark goes to all."),
        }
    }
}
