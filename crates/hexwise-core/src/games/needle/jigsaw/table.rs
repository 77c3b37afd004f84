//! Where things lie on the screen: the board, and to its right the loose tiles, all in one lattice
//! so that one frame moves over both.

use crate::games::needle::tile;
use crate::hex::Cell;
use crate::play::Lattice;

/// The columns between the board and the loose tiles.
const GAP: usize = 2;

/// The columns and rows that a loose tile takes, with the space after it.
const PITCH: usize = 3;

/// Somewhere that the frame can rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    /// A place on the board, by its top left cell.
    Place(usize),
    /// Where a loose tile lies, or lay.
    Tile(usize),
}

/// The table for a board of this size, whose loose tiles make `size - 2` rows of `size`.
#[derive(Clone, Copy)]
pub struct Table {
    pub size: usize,
}

impl Table {
    fn columns(self) -> usize {
        self.size + GAP + PITCH * self.size - 1
    }

    pub fn lattice(self) -> Lattice {
        Lattice::Square { columns: self.columns() as u8, rows: (PITCH * (self.size - 2) - 1) as u8 }
    }

    /// Where one of the board's cells is shown.
    pub fn board_cell(self, cell: usize) -> Cell {
        Cell::new(cell / self.size * self.columns() + cell % self.size)
    }

    /// The four cells of a spot, in reading order.
    pub fn cells(self, spot: Spot) -> [Cell; 4] {
        let corner = match spot {
            Spot::Place(place) => self.board_cell(place).index(),
            Spot::Tile(tile) => {
                PITCH * (tile / self.size * self.columns() + tile % self.size) + self.size + GAP
            }
        };
        tile::frame(corner, self.columns()).map(Cell::new)
    }

    /// The spot that holds `cell`, or else one near it.
    pub fn spot_near(self, cell: Cell) -> Spot {
        let (x, y) = (cell.index() % self.columns(), cell.index() / self.columns());
        match x.checked_sub(self.size + GAP) {
            None => Spot::Place(y.min(self.size - 2) * self.size + x.min(self.size - 2)),
            Some(x) => Spot::Tile((y / PITCH).min(self.size - 3) * self.size + x / PITCH),
        }
    }
}
