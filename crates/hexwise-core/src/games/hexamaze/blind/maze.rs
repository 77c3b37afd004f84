//! A maze with one gate, and what a pawn can do in it.

use std::collections::VecDeque;

use crate::games::hexamaze::map::{Map, Placement};
use crate::hex::{Cell, Dir};

/// Returns where a step in the trail's frame takes a pawn, unless it bumps. A pawn's placement is
/// its cell, and the turn from the trail's directions to the map's. The gate counts as a wall.
pub fn stepped(map: &Map, pawn: Placement, dir: Dir) -> Option<Placement> {
    let dir = dir.turned(pawn.turn);
    let centre =
        map.grid.neighbour(pawn.centre, dir).filter(|_| !map.has_wall(pawn.centre, dir))?;
    Some(Placement { centre, ..pawn })
}

/// Every placement that a pawn may start from.
pub fn placements(map: &Map, is_turned: bool) -> Vec<Placement> {
    let turns = if is_turned { 0..6 } else { 0..1 };
    let in_cell = |centre| turns.clone().map(move |turn| Placement { centre, turn });
    map.grid.cells().flat_map(in_cell).collect()
}

/// The sides of cells that face away from the map.
pub fn rim(map: &Map) -> impl Iterator<Item = (Cell, Dir)> {
    map.grid.edges().filter(|&(cell, dir)| map.grid.neighbour(cell, dir).is_none())
}

/// For each cell that can reach `goal`, the fewest steps to it and the first of them. The step
/// from `goal` itself is `last`.
pub fn ways_to(map: &Map, goal: Cell, last: Dir) -> Vec<Option<(usize, Dir)>> {
    let mut ways = vec![None; map.grid.cell_count()];
    let mut queue = VecDeque::from([(goal, 0, last)]);
    while let Some((cell, steps, first)) = queue.pop_front() {
        if ways[cell.index()].is_some() {
            continue;
        }
        ways[cell.index()] = Some((steps, first));
        for dir in Dir::ALL.into_iter().filter(|&dir| !map.has_wall(cell, dir)) {
            let before = map.grid.neighbour(cell, dir);
            queue.extend(before.map(|before| (before, steps + 1, dir.opposite())));
        }
    }
    ways
}
