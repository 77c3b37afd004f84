//! Making puzzles: choose the answer, grow regions around it, and repair them by local search.

mod crowns;
mod map;
mod repair;
mod score;

pub use crowns::scatter;
use map::Map;
use repair::repair;
pub use score::Goal;

use super::Hexhive;
use crate::games::{Interrupt, Interrupted, Request};
use crate::hex::Shape;
use crate::logic::{Pace, PaceTarget, Reasoner, Selection, Solution};
use crate::rng::Rng;

/// Smaller boards have too few crowns for the repair to be steered to a good pace.
const SMALLEST_STEERED: u8 = 6;
/// The most boards repaired for a good pace. An ordinary request needs one or two.
const MOST_TRIES: usize = 40;
const MOST_TRIES_SMALL: usize = 3;

pub fn pace_target(size: u8) -> PaceTarget {
    PaceTarget { opening: 0, tail: if size <= 7 { 60 } else { 50 } }
}

/// Returns the puzzle for a valid request, with its only solution.
pub fn deal(
    request: &Request,
    rng: &mut Rng,
    interrupt: Interrupt,
) -> Result<(Hexhive, Solution), Interrupted> {
    let target = pace_target(request.size);
    let is_steered = request.pace == Pace::Good && request.size >= SMALLEST_STEERED;
    let most_tries = if is_steered { MOST_TRIES } else { MOST_TRIES_SMALL };
    let mut selection = Selection::new(target, request.level, most_tries);
    let goal = Goal::new(request, is_steered.then_some(target));
    let mut map = Map::new(Shape::Hexagon(request.size).grid());
    loop {
        map.regrow(rng);
        if !repair(&goal, &mut map, rng, interrupt)? {
            continue;
        }
        let puzzle = map.puzzle();
        if !has_needed_technique(request, &puzzle) {
            continue;
        }
        if request.pace == Pace::Any {
            return Ok((puzzle, map.solution()));
        }
        selection.offer(&puzzle.pacing(), (puzzle, map.solution()));
        if let Some(dealt) = selection.end_try() {
            return Ok(dealt);
        }
    }
}

/// Hints take one step at a time, so they can pass by a technique that a whole round would use.
fn has_needed_technique(request: &Request, puzzle: &Hexhive) -> bool {
    request.needs.is_none_or(|technique| puzzle.lead_up_to(technique).is_some())
}
