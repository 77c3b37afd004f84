//! The diamond as an n x n table, which is how the solver and the generator see it.

use crate::hex::{Axis, Cell, Grid, Line, bits};

/// The largest side that is played.
pub const MOST: usize = 16;

/// A cell by its falling diagonal `i` and its rising diagonal `j`. Its row is `i + j`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spot(u8);

impl Spot {
    pub const fn new(i: usize, j: usize) -> Self {
        Self((i * MOST + j) as u8)
    }

    pub fn of(grid: &Grid, cell: Cell) -> Self {
        let [_, i, j] = grid.line_numbers(cell);
        Self::new(i.into(), j.into())
    }

    pub fn cell(self, grid: &Grid) -> Cell {
        grid.lines_along(Axis::Falling)[self.i()].cells[self.j()]
    }

    pub const fn i(self) -> usize {
        self.0 as usize / MOST
    }

    pub const fn j(self) -> usize {
        self.0 as usize % MOST
    }

    pub const fn row(self) -> usize {
        self.i() + self.j()
    }

    pub const fn track(self, axis: Axis) -> Track {
        match axis {
            Axis::Row => Track::new(axis, self.row()),
            Axis::Falling => Track::new(axis, self.i()),
            Axis::Rising => Track::new(axis, self.j()),
        }
    }

    /// The line that this cell shares with another, if any.
    pub fn track_to(self, other: Self) -> Option<Track> {
        Axis::ALL.map(|axis| self.track(axis)).into_iter().find(|&own| own == other.track(own.axis))
    }

    /// Whether `other` is a different cell on one of this one's lines.
    pub fn sees(self, other: Self) -> bool {
        self != other
            && (self.i() == other.i() || self.j() == other.j() || self.row() == other.row())
    }
}

/// A line, small enough to copy. Its cells are numbered by `j` on a falling diagonal, else by `i`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Track {
    pub axis: Axis,
    number: u8,
}

impl Track {
    pub const fn new(axis: Axis, number: usize) -> Self {
        Self { axis, number: number as u8 }
    }

    pub fn all(side: usize) -> impl Iterator<Item = Self> {
        Self::diagonals(side).chain((0..2 * side - 1).map(|row| Self::new(Axis::Row, row)))
    }

    pub fn diagonals(side: usize) -> impl Iterator<Item = Self> {
        let family = move |axis| (0..side).map(move |number| Self::new(axis, number));
        family(Axis::Falling).chain(family(Axis::Rising))
    }

    pub const fn number(self) -> usize {
        self.number as usize
    }

    pub fn line(self, grid: &Grid) -> &Line {
        &grid.lines_along(self.axis)[self.number()]
    }

    pub const fn spot(self, place: usize) -> Spot {
        match self.axis {
            Axis::Row => Spot::new(place, self.number() - place),
            Axis::Falling => Spot::new(self.number(), place),
            Axis::Rising => Spot::new(place, self.number()),
        }
    }

    /// The cells whose numbers are the set bits of `places`.
    pub fn spots(self, places: u16) -> impl Iterator<Item = Spot> + Clone {
        bits(places).map(move |place| self.spot(place))
    }
}

/// A line of full length: a diagonal or the centre row. No other line must hold every value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Strand(Track);

impl Strand {
    pub const fn centre(side: usize) -> Self {
        Self(Track::new(Axis::Row, side - 1))
    }

    pub fn diagonal(axis: Axis, number: usize) -> Self {
        debug_assert_ne!(axis, Axis::Row);
        Self(Track::new(axis, number))
    }

    pub fn all(side: usize) -> impl Iterator<Item = Self> {
        Track::diagonals(side).map(Self).chain([Self::centre(side)])
    }

    pub fn through(spot: Spot, side: usize) -> impl Iterator<Item = Self> {
        let diagonals = [Axis::Falling, Axis::Rising].map(|axis| Self(spot.track(axis)));
        diagonals.into_iter().chain((spot.row() + 1 == side).then_some(Self::centre(side)))
    }

    pub const fn track(self) -> Track {
        self.0
    }
}
