//! What dealing and repair share in annealing a board's borders: the energy and the odds of a move.

use super::state::State;
use super::units::Family;
use crate::rng::Rng;

/// Energies are in 256ths of a bit.
pub const BIT: i32 = 256;
/// A move that raises the energy by this much more is half as likely to be kept.
const HALVING: i32 = 90;

/// Returns the choice that is left where the ladder has stalled.
pub fn undecided<const W: usize>(state: &State<W>) -> i32 {
    let regions = state.waiting().of(Family::Regions);
    regions.map(|region| log2(state.open_in(region).len() as u32)).sum()
}

/// Returns as many halvings, in 256ths, as a fair coin would survive.
pub fn luck(rng: &mut Rng) -> i32 {
    32 * BIT - log2(rng.next_u64() as u32)
}

/// Returns by how much the next move may raise the energy, and be kept.
pub fn allowance(rng: &mut Rng) -> i32 {
    luck(rng) * HALVING / BIT
}

/// The logarithm as an energy: exact at powers of two, and straight between them.
fn log2(number: u32) -> i32 {
    let whole = number.max(1).ilog2();
    (whole as i32 - 1) * BIT + ((u64::from(number) * BIT as u64) >> whole) as i32
}
