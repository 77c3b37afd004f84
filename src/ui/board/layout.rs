//! Where a board's cells lie on a grid of characters.

use hexwise_core::hex::{Cell, Coord, Dir, Line};
use hexwise_core::play::{Board, Edges, Lattice};

use super::geometry::Tilt;
pub use super::geometry::{Point, Strip};
use super::pixel_grid::PixelGrid;
use super::regions;
use crate::store::settings::LayoutChoice;
use crate::ui::theme::{Sides, Theme};

/// Returns whether the cells of a row can be given points, for which each needs a fill.
pub fn can_shape(board: &Board, theme: &Theme) -> bool {
    board.edges == Edges::Regions && regions::are_solid(theme) && theme.sides != Sides::Ascii
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// Hexagons with a flat roof, which is `roof` wide. A slanting side is `slant` tall. The very
    /// top line can be `cropped` to save it.
    Honeycomb {
        roof: i32,
        slant: i32,
        cropped: bool,
        tilt: Tilt,
    },
    /// A line to a row, or a line and a half if it `is_tall`. A diamond too tall for that is
    /// `turned` to lie on its side.
    Rows {
        pitch: i32,
        turned: bool,
        is_tall: bool,
    },
    Squares {
        width: i32,
        height: i32,
    },
    Picture(PixelGrid),
}

impl Form {
    /// The forms in which a board can be drawn in characters, roomiest first.
    pub fn candidates(board: &Board, choice: LayoutChoice, theme: &Theme) -> Vec<Self> {
        let Lattice::Hex(_) = board.lattice else {
            return [(7, 3), (5, 2), (4, 2), (3, 1), (2, 1)]
                .map(|(width, height)| Self::Squares { width, height })
                .into();
        };
        let tilt = Tilt::of(board);
        let honeycomb = |roof, slant, cropped| Self::Honeycomb { roof, slant, cropped, tilt };
        let rows = |pitch, turned| Self::Rows { pitch, turned, is_tall: false };
        let mut forms = Vec::new();
        if choice != LayoutChoice::Rows || board.edges == Edges::Walls {
            // On a board of a few cells, the largest would dwarf what is written in them.
            forms.extend((board.cells.len() > 9).then(|| honeycomb(7, 3, false)));
            forms.extend([honeycomb(5, 2, false), honeycomb(5, 2, true)]);
            // Wide, flat hexagons are only worth their looks where many notes need the room.
            let roofs = [5, 4].into_iter().filter(|_| board.values > 6);
            forms.extend(roofs.map(|roof| honeycomb(roof, 1, false)));
            forms.push(honeycomb(3, 1, false));
            // Regions are far easier to see with borders, so they may lose their roof to keep them.
            forms.extend((board.edges == Edges::Regions).then(|| honeycomb(3, 1, true)));
        }
        match tilt {
            _ if choice == LayoutChoice::Honeycomb || board.edges == Edges::Walls => {}
            Tilt::Quarter => {
                forms.extend((6..10).contains(&board.values).then(|| rows(8, false)));
                forms.extend((board.values > 3).then(|| rows(6, false)));
                forms.extend([rows(4, false), rows(4, true), rows(3, true)]);
            }
            Tilt::Twelfth => {
                let tall = Self::Rows { pitch: 4, turned: false, is_tall: true };
                forms.extend(can_shape(board, theme).then_some(tall));
                forms.extend([rows(4, false), rows(2, false)]);
            }
        }
        forms
    }

    pub fn is_honeycomb(self) -> bool {
        matches!(self, Self::Honeycomb { .. })
    }

    pub fn is_square(self) -> bool {
        matches!(self, Self::Squares { .. } | Self::Picture(PixelGrid { is_square: true, .. }))
    }

    /// Returns the way on screen to the neighbour in `dir`, as the signs of x and y.
    pub fn heading(self, dir: Dir) -> Point {
        let (x, y) = self.place(Coord::ORIGIN.step(dir));
        (x.signum(), y.signum())
    }

    /// Returns where a cell lies, in characters or, in a picture, in pixels.
    pub(super) fn place(self, at: Coord) -> Point {
        match self {
            Self::Honeycomb { roof, slant, tilt, .. } => {
                let (column, down) = tilt.place(at);
                (column * (roof + slant), down * slant)
            }
            Self::Rows { pitch, turned, is_tall } => {
                let at = at.turned(turned.into());
                let line = if is_tall { (3 * at.y() + 1).div_euclid(2) } else { at.y() };
                ((at.column() * pitch).div_euclid(2), line)
            }
            Self::Squares { width, height } => (at.x() * width, at.y() * height),
            Self::Picture(grid) => grid.place(at),
        }
    }

    /// Returns the place for a short text just outside the cell at `at`.
    fn beyond(self, at: Coord, side: Dir) -> Point {
        let ((x, y), next) = (self.place(at), self.place(at.step(side)));
        match self {
            Self::Rows { pitch, turned: false, .. } => {
                (x + (next.0 - x).signum() * (pitch / 2 + 1), y)
            }
            _ => next,
        }
    }

    /// Returns the width and height of what is drawn for one cell.
    fn extent(self) -> Point {
        match self {
            Self::Honeycomb { roof, slant, .. } => (roof + 2 * slant, 2 * slant + 1),
            Self::Rows { pitch, .. } => (pitch, 1),
            Self::Squares { width, height } => (width, height),
            Self::Picture(grid) => (grid.cell, grid.cell),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardLayout {
    pub form: Form,
    pub width: i32,
    pub height: i32,
    /// Where the origin of the board's coordinates falls.
    pub(super) shift: Point,
    coords: Vec<Coord>,
}

impl BoardLayout {
    pub fn new(board: &Board, form: Form) -> Self {
        let coord = |index| board.lattice.coord(Cell::new(index));
        let coords: Vec<Coord> = (0..board.cells.len()).map(coord).collect();
        if let Form::Picture(grid) = form {
            let ((width, height), shift) = grid.measure(board);
            return Self { form, width, height, shift, coords };
        }
        let exits = board.exits.iter().map(|label| coords[label.cell.index()].step(label.side));
        let mut places: Vec<Point> =
            coords.iter().copied().chain(exits).map(|at| form.place(at)).collect();
        // Rows are marked or numbered at their ends. A honeycomb has its roofs to write that on.
        if let (Lattice::Hex(grid), Form::Rows { .. }, true) =
            (board.lattice, form, board.has_row_numbers)
        {
            for [first, last] in grid.rows().iter().map(Line::ends) {
                let ends = [(first, Dir::Left), (last, Dir::Right)];
                places.extend(ends.map(|(cell, side)| form.beyond(coords[cell.index()], side)));
            }
        }
        let span = |along: fn(&Point) -> i32| {
            (
                places.iter().map(along).min().unwrap_or(0),
                places.iter().map(along).max().unwrap_or(0),
            )
        };
        let ((left, right), (top, bottom)) = (span(|place| place.0), span(|place| place.1));
        let top = top + i32::from(matches!(form, Form::Honeycomb { cropped: true, .. }));
        let points = i32::from(matches!(form, Form::Rows { is_tall: true, .. }));
        let (top, bottom) = (top - points, bottom + points);
        let (width, height) = form.extent();
        Self {
            form,
            width: right - left + width,
            height: bottom - top + height,
            shift: (-left, -top),
            coords,
        }
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        (0..self.coords.len()).map(Cell::new)
    }

    pub fn coord(&self, cell: Cell) -> Coord {
        self.coords[cell.index()]
    }

    /// The inside of the cell at a place, from the top down. A hexagon's last line is its floor.
    pub fn strips(&self, at: Coord) -> Vec<Strip> {
        let (x, y) = self.form.place(at);
        let (x, y, (width, height)) = (x + self.shift.0, y + self.shift.1, self.form.extent());
        match self.form {
            Form::Honeycomb { slant, .. } => (1..height)
                .map(|line| {
                    let inset = 1 + (slant - line).max(line - slant - 1);
                    Strip { x: x + inset, y: y + line, width: width - 2 * inset }
                })
                .collect(),
            Form::Picture(grid) => grid.inside(at, self.shift),
            _ => (0..height).map(|line| Strip { x, y: y + line, width }).collect(),
        }
    }

    /// Returns how many characters of a hint a cell can hold, from its main line down.
    pub fn room(&self, cell: Cell) -> usize {
        let (strips, main) = (self.strips(self.coord(cell)), self.centre(cell).1);
        let room = strips.iter().filter(|it| it.y >= main).map(|it| it.width as usize).sum();
        if matches!(self.form, Form::Picture(_)) { usize::MAX } else { room }
    }

    /// The line of a cell on which its value stands.
    pub fn main_strip(&self, at: Coord) -> Strip {
        let strips = self.strips(at);
        strips[(strips.len() - 1) / 2]
    }

    /// Returns the middle of a short text that stands just outside one side of a cell. Above or
    /// below a hexagon it stands on the edge, or `gap` lines from it.
    pub fn beside(&self, cell: Cell, side: Dir, gap: i32) -> Point {
        let (at, (x, y)) = (self.coord(cell), self.centre(cell));
        let (strips, from, to) = (self.strips(at), self.form.place(at), self.form.beyond(at, side));
        match self.form.heading(side) {
            (0, -1) => (x, (strips[0].y - 1 - gap).max(0)),
            (0, _) => (x, strips[strips.len() - 1].y + gap),
            _ => (x + to.0 - from.0, y + to.1 - from.1),
        }
    }

    pub fn centre(&self, cell: Cell) -> Point {
        let strip = self.main_strip(self.coord(cell));
        (strip.middle(), strip.y)
    }
}
