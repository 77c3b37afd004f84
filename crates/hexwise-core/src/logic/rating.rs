//! The work of a whole solve, as a number that orders the puzzles of one game.

use super::{Candidates, Ladder};

/// An elimination is this many times the work of a single of the same rank, as it shows no result.
const ELIMINATION: usize = 4;

/// Returns the work of taking a step of `id` in `state`.
///
/// It is the technique's place on the ladder, counted from 1. That is doubled if no other step of
/// the technique is open, and raised by half if one is, as the step is then harder to find.
pub(super) fn work<C: Candidates>(state: &C, id: C::TechniqueId) -> f64 {
    let rank = C::TechniqueId::ALL.partition_point(|&easier| easier <= id);
    let weight = if id.is_single() { rank } else { ELIMINATION * rank };
    let mut open = 0;
    state.find(id, &mut |_| open += 1);
    weight as f64 * (1.0 + 1.0 / f64::from(open.max(1)))
}
