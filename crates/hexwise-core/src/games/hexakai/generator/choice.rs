//! An easy puzzle's promise: in whatever order it is filled, there are several cells to choose from.

use crate::games::hexakai::diamond::{DiamondCell, MAX_SIZE};
use crate::games::hexakai::state::State;

/// Whether singles always offer three cells, or all that are left.
///
/// It fails just if some two cells can become the only way on, which holding them back shows.
pub fn is_always_wide(givens: &State) -> bool {
    let gaps: Vec<DiamondCell> = givens.gaps().collect();
    no_pair_is_needed(givens, &gaps, &gaps)
}

/// Tries all the pairs of a cell from each list at once, and halves a list only if that fails.
fn no_pair_is_needed(state: &State, these: &[DiamondCell], those: &[DiamondCell]) -> bool {
    let mut held = [0; MAX_SIZE];
    these.iter().chain(those).for_each(|cell| held[cell.i()] |= 1 << cell.j());
    let (mut state, mut wave) = (state.clone(), [[0; MAX_SIZE]; MAX_SIZE]);
    loop {
        let Ok(forced) = state.forced(&mut wave) else { return false };
        let free: [u16; MAX_SIZE] = std::array::from_fn(|i| forced[i] & !held[i]);
        if forced.iter().map(|cells| cells.count_ones() as usize).sum::<usize>()
            == state.gap_count()
        {
            return true;
        }
        if free == [0; MAX_SIZE] || state.place_all(&free, &wave).is_err() {
            break;
        }
    }
    // What was filled with both lists held back would be with less held back, so it is kept.
    let (long, short) = if these.len() < those.len() { (those, these) } else { (these, those) };
    let (first, second) = long.split_at(long.len() / 2);
    long.len() > 1 && [first, second].iter().all(|half| no_pair_is_needed(&state, half, short))
}
