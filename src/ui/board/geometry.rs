//! The terms in which characters and pixels alike are laid out.

use hexwise_core::hex::Coord;
use hexwise_core::play::{Board, Lattice};

pub type Point = (i32, i32);

/// How far the printed board is turned anticlockwise, so that its hexagons have flat roofs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tilt {
    /// The least that will do, so that a picture in the regions stays nearly upright.
    Twelfth,
    /// A tall board lies on its side, and its rows stand as columns.
    Quarter,
}

impl Tilt {
    pub fn of(board: &Board) -> Self {
        let Lattice::Hex(grid) = board.lattice else { return Self::Twelfth };
        let is_tall = grid.rows().iter().all(|row| row.cells.len() < grid.rows().len());
        if is_tall { Self::Quarter } else { Self::Twelfth }
    }

    /// Returns a cell's column on the screen, and how many half cells down it lies.
    pub(super) fn place(self, at: Coord) -> Point {
        let at = at.turned((self == Self::Twelfth).into());
        (at.y(), -at.column())
    }
}

/// One line of the inside of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Strip {
    pub x: i32,
    pub y: i32,
    pub width: i32,
}

impl Strip {
    pub fn middle(self) -> i32 {
        self.x + if self.width == 2 { 1 } else { (self.width - 1) / 2 }
    }

    /// Returns the part of the strip around its middle that is at most `width` wide.
    pub fn centred(self, width: i32) -> Self {
        let width = width.min(self.width);
        let x = (self.middle() - width / 2).clamp(self.x, self.x + self.width - width);
        Self { x, width, ..self }
    }

    pub fn points(self) -> impl Iterator<Item = Point> {
        (self.x..self.x + self.width).map(move |x| (x, self.y))
    }
}
