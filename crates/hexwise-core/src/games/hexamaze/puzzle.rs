//! A map, the piece cut from it, and the way out.

use super::map::{Map, Mark, Placement, Side};
use super::recipe::Recipe;
use crate::hex::{Cell, Dir};
use crate::logic::Level;
use crate::rng::Rng;

/// What this player sees. Two players take the map and the piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Half {
    Both,
    Map,
    Piece,
}

impl Half {
    pub const ALL: [Self; 3] = [Self::Both, Self::Map, Self::Piece];
    pub const NAMES: &[&str] = &["both", "map", "piece"];
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub map: Map,
    pub level: Level,
    pub half: Half,
    pub placement: Placement,
    /// The pawn's first cell, on the piece.
    pub start: Cell,
    pub exit: Side,
}

impl Puzzle {
    pub fn recipe(&self) -> Recipe {
        Recipe::of(self.level)
    }

    /// Three digits, by which two players can tell that they hold halves of one puzzle.
    pub fn number(&self) -> usize {
        100 + Rng::from_seed(&String::from_utf8_lossy(&self.map.walls)).below(900)
    }

    /// The piece's marks, cell by cell.
    pub fn look(&self) -> Vec<Option<Mark>> {
        self.map.look(self.placement)
    }

    /// The placements that the level allows.
    pub fn placements(&self) -> impl Iterator<Item = Placement> + Clone {
        let turned = self.recipe().turned;
        self.map.placements().filter(move |placement| turned || placement.turn == 0)
    }

    /// A shortest way out from a cell of the piece, as each cell and the step taken from it.
    /// Empty if there is none.
    pub fn way_out(&self, from: Cell) -> Vec<(Cell, Dir)> {
        let ways = self.map.ways_out(self.placement, self.exit);
        let leg = |cell: Cell| ways[cell.index()].map(|(_, dir)| (cell, dir));
        let next = |&(cell, dir): &(Cell, Dir)| leg(self.map.piece.neighbour(cell, dir)?);
        std::iter::successors(leg(from), next).collect()
    }

    pub fn par(&self) -> usize {
        self.way_out(self.start).len()
    }
}
