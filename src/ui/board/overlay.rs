//! What the screen adds to a scene.

use std::borrow::Cow;

use hexwise_core::play::{Board, Content, Glyph};

/// What is shown on a board beyond what the game says.
#[derive(Clone, Debug, Default)]
pub struct Overlay {
    pub row_numbers: bool,
    /// So many cells, from the first, take the colours of a win.
    pub win_animation: usize,
}

impl Overlay {
    /// Returns the board without the working that a win has made spare.
    pub(super) fn tidied<'a>(&self, board: &'a Board) -> Cow<'a, Board> {
        let mut board = Cow::Borrowed(board);
        for index in 0..self.win_animation.min(board.cells.len()) {
            board.to_mut().has_row_numbers = false;
            let view = &mut board.to_mut().cells[index];
            view.paint = 0;
            if matches!(view.content, Content::Glyph(Glyph::Closed | Glyph::Cross)) {
                view.content = Content::Empty;
            }
        }
        board
    }
}
