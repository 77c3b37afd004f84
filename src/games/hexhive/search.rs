//! Counting solutions by plain backtracking, with none of the ladder's eliminations.

use std::ops::ControlFlow;

use super::state::State;
use crate::hex::CellSet;
use crate::logic::{Candidates, Effort, Fact, Solution, Solutions};

pub fn solutions(state: State, effort: Effort) -> Solutions {
    let mut steps = match effort {
        Effort::Glance => 2_000,
        Effort::Thorough => 800_000,
    };
    let mut found = Vec::new();
    let ending = explore(state, &mut steps, &mut |crowns| {
        found.push(Solution::new(crowns.iter().map(Fact::taken)));
        if found.len() == 2 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    let mut found = found.into_iter();
    match (found.next(), found.next()) {
        (Some(one), Some(other)) => Solutions::Multiple(one, other),
        (one, _) if ending.is_break() => Solutions::Unknown(one),
        (Some(one), None) => Solutions::Unique(one),
        (None, _) => Solutions::None,
    }
}

/// Reports each solution until told to stop or out of `steps`.
fn explore(
    mut state: State,
    steps: &mut usize,
    solved: &mut impl FnMut(CellSet) -> ControlFlow<()>,
) -> ControlFlow<()> {
    while state.settle().is_ok() {
        let choices = state.waiting().iter().map(|unit| state.open_in(unit));
        let Some(cell) = choices.min_by_key(CellSet::len).and_then(|cells| cells.first()) else {
            return solved(state.crowns());
        };
        let Some(left) = steps.checked_sub(1) else { return ControlFlow::Break(()) };
        *steps = left;
        let mut crowned = state.clone();
        crowned.crown(cell);
        explore(crowned, steps, solved)?;
        state.close([cell].into_iter().collect());
    }
    ControlFlow::Continue(())
}
