//! A Hexakai puzzle: a diamond and its givens.

use super::ladder::Step;
use super::search;
use super::spot::Spot;
use super::state::State;
use crate::hex::Grid;
use crate::logic::{
    Candidates, Claim, Contradiction, Effort, Level, Narrator, Puzzle, Solutions, Value,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hexakai {
    /// A diamond of side 16 at most.
    pub grid: &'static Grid,
    /// In reading order. Each is less than the side, and no two clash.
    pub givens: Vec<Option<Value>>,
}

impl Puzzle for Hexakai {
    type State = State;

    const HAS_VALUES: bool = true;

    fn grid(&self) -> &'static Grid {
        self.grid
    }

    fn start(&self) -> Result<State, Contradiction> {
        let mut state = State::empty(self.grid);
        for (cell, given) in self.grid.cells().zip(&self.givens) {
            given.map_or(Ok(()), |value| state.enter(Spot::of(self.grid, cell), value))?;
        }
        state.refresh();
        Ok(state)
    }

    fn search(&self, marks: &[Claim], effort: Effort) -> Solutions {
        let marked = self.start().and_then(|mut state| {
            marks.iter().try_for_each(|&mark| state.assume(mark)).map(|()| state)
        });
        marked.map_or(Solutions::None, |state| search::solutions(&state, effort))
    }

    fn level(&self, of_hardest_rule: Level) -> Level {
        let empty = self.givens.iter().filter(|given| given.is_none()).count();
        let sparse = 2 * empty > self.givens.len();
        of_hardest_rule.max(if sparse { Level::Medium } else { Level::Easy })
    }

    fn uncertainty(&self) -> f64 {
        let candidates = self
            .start()
            .map_or(0, |state| state.gaps().map(|spot| state.candidates(spot).len()).sum());
        candidates as f64 / self.grid.side().pow(3) as f64
    }

    fn nudge(&self, state: &State, step: &Step, narrator: &mut Narrator) {
        step.nudge(state, narrator);
    }

    fn narrate(&self, state: &State, step: &Step, narrator: &mut Narrator) {
        step.narrate(state, narrator);
    }
}
