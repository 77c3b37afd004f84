//! Making puzzles: choose the answer, grow regions around it, and repair them by local search.

mod crowns;
mod map;
mod repair;
mod score;

use super::Hexhive;
use super::state::State;
use crate::games::{Interrupt, Interrupted, Request};
use crate::hex::Shape;
use crate::logic::Reasoner;
use map::Map;
use repair::repair;
use score::Goal;

pub fn generate(
    request: &Request,
    seed: &str,
    interrupt: Interrupt,
) -> Result<Hexhive, Interrupted> {
    let (grid, goal) = (Shape::Hexagon(request.size).grid(), Goal::new(request));
    let (mut map, mut rng) = (Map::new(grid), request.rng(super::ABOUT.id, seed));
    loop {
        map.regrow(&mut rng);
        if repair(&goal, &mut map, &mut rng, interrupt)? {
            let puzzle = map.puzzle();
            if has_needed_rule(request, &puzzle) {
                return Ok(puzzle);
            }
        }
    }
}

/// The baseline that repair is measured against: grows so many boards, repairs none, and counts
/// those that meet the conditions of a dealt puzzle.
pub fn generate_and_filter(request: &Request, seed: &str, boards: usize) -> usize {
    let (grid, goal) = (Shape::Hexagon(request.size).grid(), Goal::new(request));
    let (mut map, mut rng) = (Map::new(grid), request.rng(super::ABOUT.id, seed));
    let passed = (0..boards).filter(|_| {
        map.regrow(&mut rng);
        goal.score(&<State>::new(grid, map.regions())).energy == 0
            && !map.has_snake()
            && has_needed_rule(request, &map.puzzle())
    });
    passed.count()
}

/// Hints take one step at a time, so they can pass by a rule that a whole round would use.
fn has_needed_rule(request: &Request, puzzle: &Hexhive) -> bool {
    request.needs.is_none_or(|rule| puzzle.lead_up_to(rule).is_some())
}
