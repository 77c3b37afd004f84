//! Trying both ways of every two-way choice, and keeping what holds either way.
//!
//! A puzzle with few givens and one solution can cost plain search a million guesses, nearly all
//! of which this makes needless.

use crate::games::hexakai::diamond::{DiamondCell, FullLine};
use crate::games::hexakai::state::State;
use crate::logic::{Candidates, Contradiction, Value};

pub type Guess = (DiamondCell, Value);

/// Narrows `state` until that gains nothing more or `nodes_left` runs out. Returns a guess from
/// the choice whose two ways fill most cells, if there is any two-way choice.
pub fn narrow(state: &mut State, nodes_left: &mut usize) -> Result<Option<Guess>, Contradiction> {
    loop {
        let (before, mut best) = (state.clone(), (0, None));
        for choice in choices(&before) {
            if *nodes_left < 2 {
                return Ok(None);
            }
            if !choice.iter().all(|&(cell, value)| state.candidates(cell).contains(value)) {
                continue;
            }
            *nodes_left -= 2;
            match choice.map(|guess| after(state, guess)) {
                [Ok(one), Ok(other)] => {
                    let filled = |way: &State| state.gap_count() - way.gap_count();
                    let score = filled(&one) * filled(&other);
                    if score > best.0 {
                        best = (score, Some(choice[0]));
                    }
                    if state.keep_either(&one, &other) {
                        state.settle()?;
                    }
                }
                [one, other] => *state = one.or(other)?,
            }
        }
        if *state == before {
            return Ok(best.1);
        }
    }
}

fn after(state: &State, (cell, value): Guess) -> Result<State, Contradiction> {
    let mut state = state.clone();
    state.place(cell, value)?;
    state.settle().map(|()| state)
}

/// The cells with two values, then the values with two places on a full line.
fn choices(state: &State) -> impl Iterator<Item = [Guess; 2]> {
    let of_cells = state
        .gaps()
        .filter_map(|cell| two(state.candidates(cell).iter().map(|value| (cell, value))));
    let of_strands = FullLine::all(state.side()).flat_map(move |full_line| {
        let (line, gaps) = (full_line.id(), state.gaps_on(full_line.id()));
        state.missing(full_line).iter().filter_map(move |value| {
            let places = line.cells(gaps).filter(|&cell| state.candidates(cell).contains(value));
            two(places.map(|cell| (cell, value)))
        })
    });
    of_cells.chain(of_strands)
}

fn two(mut guesses: impl Iterator<Item = Guess>) -> Option<[Guess; 2]> {
    let both = [guesses.next()?, guesses.next()?];
    guesses.next().is_none().then_some(both)
}
