//! The exact search for a short chain.
//!
//! A trial places singles a wave at a time and keeps the first links that will do, so whether its
//! chain is short enough depends on the order of the cells. This search tries every choice of
//! singles, so a puzzle has the same level however it lies. It is only run when trials find nothing.

use arrayvec::ArrayVec;

use crate::games::hexakai::diamond::{DiamondCell, MAX_SIZE};
use crate::games::hexakai::state::{State, Table};
use crate::hex::bits;
use crate::logic::{Value, ValueSet};

/// The most singles in a chain that counts towards a level.
pub const USUAL_LIMIT: usize = 6;

/// The singles of a chain, in order.
pub type Singles = ArrayVec<(DiamondCell, Value), USUAL_LIMIT>;

/// Returns singles that lead from supposing `value` in `cell` to a dead end, if few enough do.
pub fn refute(state: &State, cell: DiamondCell, value: Value) -> Option<Singles> {
    let (mut supposed, mut singles) = (state.clone(), Singles::new());
    supposed.place(cell, value).ok()?;
    extend(&supposed, [[0; MAX_SIZE]; MAX_SIZE], &mut singles).then_some(singles)
}

/// Adds to `singles` until `state` is at a dead end. Those in `passed` have been tried at an
/// earlier point, so that each set of singles is tried in one order only.
fn extend(state: &State, mut passed: Table, singles: &mut Singles) -> bool {
    let mut wave = [[0; MAX_SIZE]; MAX_SIZE];
    let Ok(cells) = state.forced(&mut wave) else { return true };
    if !may_fail(state, &passed, singles.remaining_capacity()) {
        return false;
    }
    for (cell, value) in open_singles(&cells, &wave, &passed) {
        let mut next = state.clone();
        singles.push((cell, value));
        if next.place(cell, value).is_ok() && extend(&next, passed, singles) {
            return true;
        }
        singles.pop();
        passed[cell.i()][cell.j()] |= ValueSet::only(value).0;
    }
    false
}

/// Whether so many waves of singles reach a dead end. If not, so many singles cannot.
fn may_fail(state: &State, passed: &Table, waves: usize) -> bool {
    let (mut state, mut wave) = (state.clone(), [[0; MAX_SIZE]; MAX_SIZE]);
    for _ in 0..waves {
        let Ok(cells) = state.forced(&mut wave) else { return true };
        let singles = open_singles(&cells, &wave, passed);
        if singles.is_empty() {
            return false;
        }
        if singles.into_iter().any(|(cell, value)| state.enter(cell, value).is_err()) {
            return true;
        }
        state.refresh();
    }
    state.forced(&mut wave).is_err()
}

/// Lists what [`State::forced`] found, less what is in `passed`.
fn open_singles(
    cells: &[u16; MAX_SIZE],
    wave: &Table,
    passed: &Table,
) -> Vec<(DiamondCell, Value)> {
    let mut singles = Vec::new();
    for (i, &forced) in cells.iter().enumerate() {
        for j in bits(forced) {
            let values = ValueSet(wave[i][j] & !passed[i][j]);
            singles.extend(values.iter().map(|value| (DiamondCell::new(i, j), value)));
        }
    }
    singles
}
