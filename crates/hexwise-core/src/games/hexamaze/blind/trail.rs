//! What the pawn has felt, in its own frame, whose origin is where it started.

use crate::games::hexamaze::map::{Map, Placement};
use crate::hex::{Cell, Coord, Dir, Grid};

#[derive(Clone)]
pub struct Trail {
    pub pawn: Coord,
    /// The place and direction of each step that moved the pawn, in order.
    pub moves: Vec<(Coord, Dir)>,
    pub bumps: Vec<(Coord, Dir)>,
    pub has_just_moved: bool,
}

impl Trail {
    pub fn new() -> Self {
        Self { pawn: Coord::ORIGIN, moves: Vec::new(), bumps: Vec::new(), has_just_moved: false }
    }

    pub fn record(&mut self, dir: Dir, has_moved: bool) {
        self.has_just_moved = has_moved;
        if has_moved {
            self.moves.push((self.pawn, dir));
            self.pawn = self.pawn.step(dir);
        } else {
            self.bumps.push((self.pawn, dir));
        }
    }

    /// Whether the pawn has bumped into the wall on this side of it, from either face.
    pub fn knows_wall(&self, dir: Dir) -> bool {
        self.bumps.contains(&(self.pawn, dir))
            || self.bumps.contains(&(self.pawn.step(dir), dir.opposite()))
    }

    /// Returns the cell under a place of the trail, when the pawn is laid on `grid` as `pawn`.
    pub fn cell_under(&self, at: Coord, grid: &Grid, pawn: Placement) -> Option<Cell> {
        grid.cell_at(grid.coord(pawn.centre).plus(at.minus(self.pawn).turned(pawn.turn)))
    }

    /// Returns the places from which a step would have gone otherwise, were the pawn at `pawn`.
    pub fn clashes(&self, map: &Map, pawn: Placement) -> Vec<Coord> {
        let is_open = |&(at, dir): &(Coord, Dir)| {
            let (cell, dir) = (self.cell_under(at, map.grid, pawn)?, dir.turned(pawn.turn));
            Some(!map.has_wall(cell, dir) && map.grid.neighbour(cell, dir).is_some())
        };
        let blocked = self.moves.iter().filter(|step| is_open(step) != Some(true));
        let missed = self.bumps.iter().filter(|step| is_open(step) != Some(false));
        blocked.chain(missed).map(|&(at, _)| at).collect()
    }
}
