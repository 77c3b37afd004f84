//! A Hexhive puzzle: a hexagon cut into regions.

use super::search;
use super::state::State;
use super::techniques::Finding;
use super::units::Family;
use crate::hex::Grid;
use crate::logic::{Candidates, Claim, Contradiction, Effort, Narrator, Puzzle, Solutions};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hexhive {
    /// A hexagon of side 12 at most.
    pub grid: &'static Grid,
    /// Each cell's region, in reading order: `2 * side - 1` connected regions, numbered from 0 by
    /// first appearance.
    pub regions: Vec<u8>,
}

impl Hexhive {
    fn blank_state(&self) -> State {
        State::new(self.grid, &self.regions)
    }
}

impl Puzzle for Hexhive {
    type State = State;

    const HAS_VALUES: bool = false;

    fn grid(&self) -> &'static Grid {
        self.grid
    }

    fn start(&self) -> Result<State, Contradiction> {
        Ok(self.blank_state())
    }

    fn search(&self, marks: &[Claim], effort: Effort) -> Solutions {
        let mut state = self.blank_state();
        match marks.iter().try_for_each(|&mark| state.assume(mark)) {
            Ok(()) => search::solutions(state, effort),
            Err(Contradiction) => Solutions::None,
        }
    }

    /// The choice that the regions leave, in bits, as a share of the most that they could leave,
    /// which is when all are of one size.
    fn uncertainty(&self) -> f64 {
        let state = self.blank_state();
        let sizes = state.waiting().of(Family::Regions).map(|region| state.open_in(region).len());
        let count = state.crowns_left() as f64;
        let most = count * (self.regions.len() as f64 / count).log2();
        let bits: f64 = sizes.map(|size| (size as f64).log2()).sum();
        if most > 0.0 { (bits / most).clamp(0.0, 1.0) } else { 0.0 }
    }

    fn nudge(&self, state: &State, finding: &Finding, narrator: &mut Narrator) {
        finding.nudge(state, narrator);
    }

    fn narrate(&self, state: &State, finding: &Finding, narrator: &mut Narrator) {
        finding.narrate(state, narrator);
    }
}
