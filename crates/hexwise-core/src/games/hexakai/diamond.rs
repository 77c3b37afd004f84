//! The diamond as an n x n table, which is how the solver and the generator see it.

use crate::hex::{Axis, Cell, Grid, Line, bits};

/// The largest side that is played.
pub const MAX_SIZE: usize = 16;

/// A cell by its falling diagonal `i` and its rising diagonal `j`. Its row is `i + j`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DiamondCell(u8);

impl DiamondCell {
    pub const fn new(i: usize, j: usize) -> Self {
        Self((i * MAX_SIZE + j) as u8)
    }

    pub fn of(grid: &Grid, cell: Cell) -> Self {
        let [_, i, j] = grid.line_numbers(cell);
        Self::new(i.into(), j.into())
    }

    pub fn on(self, grid: &Grid) -> Cell {
        grid.lines_along(Axis::Falling)[self.i()].cells[self.j()]
    }

    pub const fn i(self) -> usize {
        self.0 as usize / MAX_SIZE
    }

    pub const fn j(self) -> usize {
        self.0 as usize % MAX_SIZE
    }

    pub const fn row(self) -> usize {
        self.i() + self.j()
    }

    pub const fn line(self, axis: Axis) -> LineId {
        match axis {
            Axis::Row => LineId::new(axis, self.row()),
            Axis::Falling => LineId::new(axis, self.i()),
            Axis::Rising => LineId::new(axis, self.j()),
        }
    }

    /// Returns whether `other` is a different cell on one of this one's lines.
    pub fn sees(self, other: Self) -> bool {
        self != other
            && (self.i() == other.i() || self.j() == other.j() || self.row() == other.row())
    }
}

/// Identifies a line. The places along it are numbered by `j` on a falling diagonal, else by `i`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LineId {
    pub axis: Axis,
    number: u8,
}

impl LineId {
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

    pub fn on(self, grid: &Grid) -> &Line {
        &grid.lines_along(self.axis)[self.number()]
    }

    pub const fn cell(self, place: usize) -> DiamondCell {
        match self.axis {
            Axis::Row => DiamondCell::new(place, self.number() - place),
            Axis::Falling => DiamondCell::new(self.number(), place),
            Axis::Rising => DiamondCell::new(place, self.number()),
        }
    }

    /// Returns the cells whose numbers are the set bits of `places`.
    pub fn cells(self, places: u16) -> impl Iterator<Item = DiamondCell> + Clone {
        bits(places).map(move |place| self.cell(place))
    }
}

/// A line of full length: a diagonal or the centre row. No other line must hold every value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FullLine(LineId);

impl FullLine {
    pub const fn centre(side: usize) -> Self {
        Self(LineId::new(Axis::Row, side - 1))
    }

    pub fn diagonal(axis: Axis, number: usize) -> Self {
        debug_assert_ne!(axis, Axis::Row);
        Self(LineId::new(axis, number))
    }

    pub fn all(side: usize) -> impl Iterator<Item = Self> {
        LineId::diagonals(side).map(Self).chain([Self::centre(side)])
    }

    pub fn through(cell: DiamondCell, side: usize) -> impl Iterator<Item = Self> {
        let diagonals = [Axis::Falling, Axis::Rising].map(|axis| Self(cell.line(axis)));
        diagonals.into_iter().chain((cell.row() + 1 == side).then_some(Self::centre(side)))
    }

    pub const fn id(self) -> LineId {
        self.0
    }
}
