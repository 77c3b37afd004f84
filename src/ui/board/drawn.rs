//! A board that has been drawn, and waits for its place on the screen.

use hexwise_core::hex::Cell;

use super::char_grid::CharGrid;
use super::geometry::Point;
use crate::export::{Piece, Rgb};
use crate::ui::graphics::CharSize;

pub struct DrawnBoard {
    pub chars: CharGrid,
    /// The cells whose notes cannot all be read.
    pub crowded: Vec<Cell>,
    /// The pixels that show in place of the characters, with the size of each of those.
    pub picture: Option<(BoardPicture, CharSize)>,
}

/// A board's pieces, and where they go.
#[derive(Clone)]
pub struct BoardPicture {
    pub pieces: Vec<Piece>,
    /// The distance between neighbouring cells, in pixels.
    pub scale: f32,
    /// The pixel at which the pieces' origin lies.
    pub origin: Point,
    /// The colour that is taken to lie behind it.
    pub page: Rgb,
}
