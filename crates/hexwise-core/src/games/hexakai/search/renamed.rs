//! Solving a nearly empty board by renaming the values of a complete one.
//!
//! Search is at its worst on a large board with a handful of givens, where peeling is at its best.

use std::cell::Cell;

use crate::games::hexakai::complete_board;
use crate::games::hexakai::diamond::DiamondCell;
use crate::games::hexakai::state::State;
use crate::logic::{Value, ValueSet};
use crate::rng::Rng;

/// How often peeling may start a board.
const ATTEMPTS: usize = 400;

/// `start` filled in, if some peeled board repeats values just where its entries do.
pub fn solution(start: &State, rng: &mut Rng) -> Option<State> {
    let attempts = Cell::new(0);
    let is_spent = || attempts.replace(attempts.get() + 1) >= ATTEMPTS;
    std::iter::from_fn(|| complete_board(start.side() as u8, rng, &is_spent).ok())
        .find_map(|board| filled_like(start, &board))
}

fn filled_like(start: &State, board: &[u8]) -> Option<State> {
    let grid = start.grid();
    let cells = || grid.cells().map(|cell| DiamondCell::of(grid, cell)).zip(board);
    let mut names = vec![None; start.side()];
    for (cell, &value) in cells().filter(|&(cell, _)| !start.is_gap(cell)) {
        names[usize::from(value)] = start.entry(cell);
    }
    let mut unused =
        (ValueSet::first(start.side()) - names.iter().flatten().copied().collect()).iter();
    let names: Vec<Value> =
        names.into_iter().map(|name| name.or_else(|| unused.next())).collect::<Option<_>>()?;
    // Placing checks the names against every entry and cross.
    let mut state = start.clone();
    cells().try_for_each(|(cell, &value)| state.place(cell, names[usize::from(value)])).ok()?;
    Some(state)
}
