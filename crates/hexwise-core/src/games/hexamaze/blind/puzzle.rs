//! A maze, and where the pawn starts in it.

use super::{maze, strategy};
use crate::games::hexamaze::map::{Map, Placement};
use crate::hex::{Cell, Dir};
use crate::logic::Level;

pub struct Puzzle {
    pub map: Map,
    pub level: Level,
    pub start: Placement,
    /// The only gap in the rim.
    pub gate: (Cell, Dir),
    /// The steps that the strategy takes to find the pawn, and then to bring it out.
    pub par: usize,
}

/// Whether the trail may lie turned against the map at this level.
pub fn is_turned(level: Level) -> bool {
    level > Level::Easy
}

impl Puzzle {
    /// Returns the puzzle, or why it could not be played fairly.
    pub fn new(map: Map, level: Level, start: Placement) -> Result<Self, String> {
        let gaps: Vec<_> =
            maze::rim(&map).filter(|&(cell, dir)| !map.has_wall(cell, dir)).collect();
        let [gate] = gaps[..] else {
            return Err(format!("the rim must have one gap, and has {}", gaps.len()));
        };
        if start.turn != 0 && !is_turned(level) {
            return Err(format!("the pawn is turned, which it never is at level {level}"));
        }
        let (steps, found) =
            strategy::locate(&map, &maze::placements(&map, is_turned(level)), start)
                .ok_or("no walk tells the pawn's place from every other")?;
        let mut puzzle = Self { map, level, start, gate, par: 0 };
        match puzzle.way_out(found.centre).len() {
            0 => return Err("walls keep the pawn from the gate".to_owned()),
            way_out => puzzle.par = steps + way_out,
        }
        Ok(puzzle)
    }

    /// Whether the map shows the last few cells that the pawn may be in, and then the pawn.
    pub fn is_helpful(&self) -> bool {
        self.level < Level::Hard
    }

    /// A shortest way out, as each cell and the step from it on the map. Empty if there is none.
    pub fn way_out(&self, from: Cell) -> Vec<(Cell, Dir)> {
        let ways = maze::ways_to(&self.map, self.gate.0, self.gate.1);
        let leg = |cell: Cell| ways[cell.index()].map(|(_, dir)| (cell, dir));
        let next = |&(cell, dir): &(Cell, Dir)| leg(self.map.grid.neighbour(cell, dir)?);
        std::iter::successors(leg(from), next).collect()
    }
}
