//! Where a board's cells lie in pixels, and which characters they cover.

use hexwise_core::hex::{Coord, Dir};
use hexwise_core::play::{Board, Lattice};

use super::geometry::{Point, Strip, Tilt};
use crate::export::{Projection, ROW_NUMBER_ROOM};
use crate::ui::graphics::CharSize;

/// Below this many pixels a cell shows nothing, so the board scrolls instead.
const SMALLEST_CELL: i32 = 12;
/// The largest cell, in tenths of a character's height.
const LARGEST_CELL: i32 = 42;
/// The same in pixels, which bounds the memory and the bytes that any window can ask for.
const MOST_PIXELS: i32 = 128;

/// Cells that lie a whole number of pixels apart, so that equal cells have equal pixels. Hexagons
/// lie as in the honeycomb, and so the keys move alike in both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PixelGrid {
    /// The distance between neighbours. It is even, as columns are staggered by half of it.
    pub cell: i32,
    pub is_square: bool,
    pub tilt: Tilt,
    pub char_size: CharSize,
}

impl PixelGrid {
    /// Returns the grids on which a board can be drawn, largest first.
    pub fn candidates(board: &Board, char_size: CharSize) -> impl Iterator<Item = Self> + use<> {
        let is_square = matches!(board.lattice, Lattice::Square { .. });
        let halves =
            SMALLEST_CELL / 2..=(char_size.height * LARGEST_CELL / 10).min(MOST_PIXELS) / 2;
        let tilt = Tilt::of(board);
        halves.rev().map(move |half| Self { cell: 2 * half, is_square, tilt, char_size })
    }

    /// Returns whether a cell is at least so many tenths of a line tall.
    pub fn is_at_least(self, tenths: i32) -> bool {
        self.cell * 10 >= self.char_size.height * tenths
    }

    fn pixels(self, cells: f32) -> i32 {
        (self.cell as f32 * cells).round() as i32
    }

    pub(super) fn projection(self) -> Projection {
        let step = |at| <[i32; 2]>::from(self.place(at)).map(|it| it as f32 / self.cell as f32);
        Projection::new(step(Coord::new(1, 0)), step(Coord::new(0, 1)))
    }

    /// Returns the distance between columns.
    fn pitch(self) -> i32 {
        if self.is_square { self.cell } else { self.pixels(Projection::ROW_PITCH) }
    }

    /// Returns the centre of a cell.
    pub(super) fn place(self, at: Coord) -> Point {
        match self.is_square {
            true => (at.x() * self.cell, at.y() * self.cell),
            false => {
                let (column, down) = self.tilt.place(at);
                (column * self.pitch(), down * self.cell / 2)
            }
        }
    }

    /// Returns the first and the last pixel of the box around a cell and its heaviest border.
    fn bounds(self, at: Coord) -> [Point; 2] {
        let ((x, y), border) = (self.place(at), self.cell / 20 + 1);
        let across = if self.is_square { self.cell / 2 } else { self.pitch() * 2 / 3 } + border;
        let down = self.cell / 2 + border;
        [(x - across, y - down), (x + across, y + down)]
    }

    /// Returns boxes that hold all that can be drawn of a board.
    pub(super) fn footprint(self, board: &Board) -> Vec<[Point; 2]> {
        let coord = |cell| board.lattice.coord(cell);
        let cells = (0..board.cells.len()).filter(|&index| !board.cells[index].is_gap);
        let cells = cells.map(|index| coord(hexwise_core::hex::Cell::new(index)));
        let exits = board.exits.iter().map(|exit| coord(exit.cell).step(exit.side));
        let mut boxes: Vec<_> = cells.chain(exits).map(|at| self.bounds(at)).collect();
        if let (Lattice::Hex(grid), true) = (board.lattice, board.has_row_numbers) {
            for row in grid.rows() {
                let [foot, head] = row.ends().map(|end| self.place(coord(end)));
                let (side, top) = (self.cell / 3, head.1 - self.pixels(0.5 + ROW_NUMBER_ROOM));
                boxes.push([(head.0 - side, top), (foot.0 + side, foot.1 + self.pixels(0.6))]);
            }
        }
        boxes
    }

    /// Returns the width and height of a board in characters, and the pixel of its origin.
    pub(super) fn measure(self, board: &Board) -> (Point, Point) {
        let corners = self.footprint(board).concat();
        let along = |pick: fn(&Point) -> i32, char: i32| {
            let first = corners.iter().map(pick).min().unwrap_or(0);
            let length = corners.iter().map(pick).max().unwrap_or(0) + 1 - first;
            let chars = (length + char - 1) / char;
            (chars, (chars * char - length) / 2 - first)
        };
        let CharSize { width, height } = self.char_size;
        let ((width, x), (height, y)) = (along(|at| at.0, width), along(|at| at.1, height));
        ((width, height), (x, y))
    }

    /// Returns the character in which a pixel lies.
    pub(super) fn char_at(self, (x, y): Point, origin: Point) -> Point {
        let CharSize { width, height } = self.char_size;
        ((x + origin.0).div_euclid(width), (y + origin.1).div_euclid(height))
    }

    pub(super) fn touched_by(
        self,
        corners: [Point; 2],
        origin: Point,
    ) -> impl Iterator<Item = Strip> {
        let [(x, top), (right, bottom)] = corners.map(|corner| self.char_at(corner, origin));
        (top..=bottom).map(move |y| Strip { x, y, width: right + 1 - x })
    }

    /// Returns the characters on which a click is a click on the cell: those whose middles are
    /// nearest to it, and in any case one of its own.
    pub(super) fn inside(self, at: Coord, origin: Point) -> Vec<Strip> {
        let CharSize { width, height } = self.char_size;
        let neighbours = Dir::ALL.map(|dir| at.step(dir));
        let (own, taken) =
            (self.own_char(at, origin), neighbours.map(|it| self.own_char(it, origin)));
        let is_nearest = |(x, y): Point| {
            let distance = |at: Coord| {
                let (across, down) = self.place(at);
                let across = x * width + width / 2 - origin.0 - across;
                (across.pow(2) + (y * height + height / 2 - origin.1 - down).pow(2), at)
            };
            neighbours.iter().all(|&other| distance(at) < distance(other))
        };
        let chars = self.touched_by(self.bounds(at), origin).flat_map(Strip::points);
        let inside =
            chars.filter(|&char| char == own || !taken.contains(&char) && is_nearest(char));
        inside.map(|(x, y)| Strip { x, y, width: 1 }).collect()
    }

    /// Returns the character at a cell's centre. Cells that are shorter than a line can share that
    /// with the one above, which then keeps it.
    fn own_char(self, at: Coord, origin: Point) -> Point {
        let centre = |at: Coord| self.char_at(self.place(at), origin);
        let (x, y) = centre(at);
        let is_up = |&dir: &Dir| matches!(self.place(Coord::ORIGIN.step(dir)), (0, ..0));
        let above = Dir::ALL.into_iter().find(is_up).unwrap_or(Dir::Right);
        if centre(at.step(above)) != (x, y) {
            return (x, y);
        }
        let is_free = |char: &Point| Dir::ALL.iter().all(|&dir| centre(at.step(dir)) != *char);
        [(x - 1, y), (x + 1, y)].into_iter().find(is_free).unwrap_or((x, y))
    }
}
