//! What every part of a board's drawing starts from.

use hexwise_core::hex::Cell;
use hexwise_core::play::Board;

use super::figure::{Figure, Pen};
use super::palette::{Palette, Part};
use super::piece::{Layer, Piece};
use super::projection::Projection;

/// A board, and how it is to be drawn.
pub struct Sketch<'a> {
    pub board: &'a Board,
    pub projection: Projection,
    pub palette: &'a dyn Palette,
    pub shows_row_numbers: bool,
}

impl Sketch<'_> {
    /// Returns a piece whose origin is the centre of `cell`.
    pub(super) fn piece(&self, layer: Layer, cell: Cell, draw: impl FnOnce(&mut Figure)) -> Piece {
        let mut figure = Figure::default();
        draw(&mut figure);
        Piece { layer, at: self.projection.place(self.board.lattice.coord(cell)), figure }
    }

    pub(super) fn pen(&self, part: Part, width: f32) -> Pen {
        Pen { width, colour: self.palette.colour(part) }
    }
}
