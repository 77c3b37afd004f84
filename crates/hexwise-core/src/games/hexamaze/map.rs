//! The map with its walls and marks, and the places where a piece can lie on it.

use std::collections::VecDeque;

use crate::hex::{Cell, Coord, Dir, Grid, Shape};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    Ring,
    Arrow(Dir),
}

impl Mark {
    pub fn turned(self, sixths: u8) -> Self {
        match self {
            Self::Ring => self,
            Self::Arrow(dir) => Self::Arrow(dir.turned(sixths)),
        }
    }

    pub fn noun(self) -> &'static str {
        match self {
            Self::Ring => "ring",
            Self::Arrow(_) => "arrow",
        }
    }
}

/// Where a piece lies: its middle is on `centre`, and it is turned clockwise by `turn` sixths.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    pub centre: Cell,
    pub turn: u8,
}

impl Placement {
    /// The turn that takes the map's directions to the piece's.
    pub fn turn_back(self) -> u8 {
        (6 - self.turn) % 6
    }
}

/// A side of a hexagon: the one between the corners towards this direction and the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Side(pub Dir);

impl Side {
    /// How many lines of cells out from the middle `at` lies, towards this side.
    pub fn depth(self, at: Coord) -> i32 {
        let at = at.turned(6 - self.0 as u8);
        at.x() + at.y()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    pub grid: &'static Grid,
    /// The shape of a piece.
    pub piece: &'static Grid,
    /// For each cell, a bit for each [`Dir`] that is walled.
    pub walls: Vec<u8>,
    pub marks: Vec<Option<Mark>>,
}

impl Map {
    /// A map with no walls and no marks.
    pub fn bare(side: u8) -> Self {
        let grid = Shape::Hexagon(side).grid();
        let piece = Shape::Hexagon(if side < 9 { 3 } else { 4 }).grid();
        let cells = grid.cell_count();
        Self { grid, piece, walls: vec![0; cells], marks: vec![None; cells] }
    }

    pub fn has_wall(&self, cell: Cell, side: Dir) -> bool {
        self.walls[cell.index()] >> side as u8 & 1 == 1
    }

    /// Builds a wall, or knocks it down, as seen from both its faces.
    pub fn toggle_wall(&mut self, cell: Cell, side: Dir) {
        self.walls[cell.index()] ^= 1 << side as u8;
        if let Some(beyond) = self.grid.neighbour(cell, side) {
            self.walls[beyond.index()] ^= 1 << side.opposite() as u8;
        }
    }

    /// Whether a piece with its middle here lies wholly on the map.
    pub fn is_centre(&self, cell: Cell) -> bool {
        let reach = self.grid.side() - self.piece.side();
        cell.index() < self.grid.cell_count()
            && self.grid.coord(cell).distance(Coord::ORIGIN) as usize <= reach
    }

    pub fn centres(&self) -> impl Iterator<Item = Cell> + Clone {
        self.grid.cells().filter(|&cell| self.is_centre(cell))
    }

    pub fn placements(&self) -> impl Iterator<Item = Placement> + Clone {
        self.centres().flat_map(|centre| (0..6).map(move |turn| Placement { centre, turn }))
    }

    /// The map's cell under a cell of the piece, unless that hangs over the edge.
    pub fn under(&self, placement: Placement, cell: Cell) -> Option<Cell> {
        let offset = self.piece.coord(cell).turned(placement.turn);
        self.grid.cell_at(self.grid.coord(placement.centre).plus(offset))
    }

    /// Each cell of the piece with the map's cell under it.
    pub fn covered(&self, placement: Placement) -> impl Iterator<Item = (Cell, Cell)> {
        self.piece.cells().filter_map(move |cell| Some((cell, self.under(placement, cell)?)))
    }

    /// The mark that a piece cut out here would show in one of its cells.
    pub fn mark_seen(&self, placement: Placement, cell: Cell) -> Option<Mark> {
        Some(self.marks[self.under(placement, cell)?.index()]?.turned(placement.turn_back()))
    }

    /// All that a piece cut out here would show.
    pub fn look(&self, placement: Placement) -> Vec<Option<Mark>> {
        self.piece.cells().map(|cell| self.mark_seen(placement, cell)).collect()
    }

    /// Whether a wall stops a step from a cell of the piece, in the piece's frame.
    pub fn blocks(&self, placement: Placement, cell: Cell, dir: Dir) -> bool {
        self.under(placement, cell).is_none_or(|at| self.has_wall(at, dir.turned(placement.turn)))
    }

    /// Whether a step in the piece's frame crosses `side`, which is named in the map's frame.
    /// A step straight out of a corner crosses both the sides that meet there.
    pub fn crosses(&self, placement: Placement, cell: Cell, dir: Dir, side: Side) -> bool {
        let beyond = self.piece.coord(cell).step(dir).turned(placement.turn);
        side.depth(beyond) == self.piece.side() as i32
    }

    /// The steps that leave the piece by `side` with no wall in the way.
    pub fn gaps(&self, placement: Placement, side: Side) -> impl Iterator<Item = (Cell, Dir)> {
        self.piece.edges().filter(move |&(cell, dir)| {
            self.crosses(placement, cell, dir, side) && !self.blocks(placement, cell, dir)
        })
    }

    /// For each cell of the piece, the fewest steps out by `side` and the first of them.
    pub fn ways_out(&self, placement: Placement, side: Side) -> Vec<Option<(usize, Dir)>> {
        let mut ways = vec![None; self.piece.cell_count()];
        let mut queue: VecDeque<(Cell, usize, Dir)> =
            self.gaps(placement, side).map(|(cell, dir)| (cell, 1, dir)).collect();
        while let Some((cell, steps, first)) = queue.pop_front() {
            if ways[cell.index()].is_some() {
                continue;
            }
            ways[cell.index()] = Some((steps, first));
            for dir in Dir::ALL.into_iter().filter(|&dir| !self.blocks(placement, cell, dir)) {
                let before = self.piece.neighbour(cell, dir);
                queue.extend(before.map(|before| (before, steps + 1, dir.opposite())));
            }
        }
        ways
    }
}
