//! Emptying the cells of a complete board, for as long as a level's rules can put them back.

use super::pattern::Pattern;
use crate::games::hexakai::ladder::Rung;
use crate::games::hexakai::spot::{MOST, Spot, Strand};
use crate::games::hexakai::state::State;
use crate::logic::{Candidates, Climb, Technique, climb_until, climb_watched};
use crate::rng::Rng;

/// One attempt at a puzzle.
pub struct Dig<'a> {
    pub board: &'a State,
    pub pattern: Pattern,
    /// The hardest rule allowed.
    pub top: Rung,
    pub most_gaps: usize,
}

/// What the rules make of some givens.
struct Outcome {
    solved: bool,
    /// Whether the rule that is wanted was ever the easiest way on.
    needed: bool,
}

impl Dig<'_> {
    pub fn plain(&self, rng: &mut Rng) -> State {
        let order = self.order(rng);
        // Once the cells just emptied are back, the rest is a puzzle that was finished before.
        self.dig(self.board.clone(), &order, |givens, spot| {
            let restored = |state: &State| self.pattern.group(spot).all(|spot| !state.is_gap(spot));
            let (mut state, mut wave) = (givens.clone(), [[0; MOST]; MOST]);
            while !restored(&state) && state.place_wave(&mut wave) == Ok(true) {}
            restored(&state) || climb_until(&mut state, self.top, restored) == Climb::Solved
        })
    }

    /// Some rules turn up far more often in boards that then stall than in boards that they finish.
    /// So this digs until `wanted` turns up at all, gives cells back until the puzzle can be
    /// finished, and digs on, never letting the rule go.
    pub fn needing(&self, wanted: Rung, rng: &mut Rng) -> Option<State> {
        let mut order = self.order(rng);
        if matches!(wanted, Rung::HiddenPair | Rung::HiddenTriple) {
            // They only show on a strand that is nearly empty.
            let track = rng.pick(&Strand::all(self.board.side()).collect::<Vec<_>>())?.track();
            order.sort_by_key(|&lead| {
                self.pattern.group(lead).all(|spot| spot.track(track.axis) != track)
            });
        }
        let mut givens = self.board.clone();
        order.iter().find(|&&spot| {
            let fewer = self.without(&givens, spot);
            let Outcome { solved, needed } = self.outcome(&fewer, wanted);
            if (solved || needed) && !self.pattern.is_spoilt_by(spot, &fewer) {
                givens = fewer;
                return needed;
            }
            false
        })?;

        let mut solved = self.outcome(&givens, wanted).solved;
        for &spot in order.iter().rev() {
            if solved && givens.gap_count() <= self.most_gaps && self.pattern.holds(&givens) {
                break;
            }
            let Some(more) = self.with(&givens, spot) else { continue };
            let outcome = self.outcome(&more, wanted);
            if outcome.needed {
                (givens, solved) = (more, outcome.solved);
            }
        }
        solved.then(|| {
            self.dig(givens, &order, |givens, _| {
                let outcome = self.outcome(givens, wanted);
                outcome.solved && outcome.needed
            })
        })
    }

    fn order(&self, rng: &mut Rng) -> Vec<Spot> {
        self.pattern.order(self.board, self.board.side().pow(2) - self.most_gaps, rng)
    }

    fn dig(&self, mut givens: State, order: &[Spot], fits: impl Fn(&State, Spot) -> bool) -> State {
        for &spot in order {
            if !givens.is_gap(spot)
                && givens.gap_count() + self.pattern.group(spot).count() <= self.most_gaps
            {
                let fewer = self.without(&givens, spot);
                // Two absent values could be swapped, so no rule could tell them apart.
                let is_hopeless = fewer.absent().len() > 1;
                if !is_hopeless && !self.pattern.is_spoilt_by(spot, &fewer) && fits(&fewer, spot) {
                    givens = fewer;
                }
            }
        }
        givens
    }

    fn without(&self, givens: &State, spot: Spot) -> State {
        let mut fewer = givens.clone();
        self.pattern.group(spot).for_each(|spot| fewer.lift(spot));
        fewer
    }

    /// `None` if the cell is given already.
    fn with(&self, givens: &State, spot: Spot) -> Option<State> {
        let mut more = givens.is_gap(spot).then(|| givens.clone())?;
        for spot in self.pattern.group(spot) {
            more.place(spot, self.board.entry(spot)?).ok()?;
        }
        Some(more)
    }

    fn outcome(&self, givens: &State, wanted: Rung) -> Outcome {
        let (mut state, mut needed) = (givens.clone(), false);
        if wanted.is_single() {
            let easier = &Rung::LADDER[..wanted as usize];
            while easier.iter().rev().any(|&rung| state.sweep(rung) == Ok(true)) {}
            needed = wanted == Rung::LastCell || state.sweep(wanted) == Ok(true);
        }
        let end = climb_watched(&mut state, self.top, |_, rung| needed |= rung == wanted);
        Outcome { solved: end == Climb::Solved, needed }
    }
}
