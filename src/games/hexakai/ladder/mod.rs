//! Hexakai's techniques, a file each: its rule, how it is found and how it is told.

mod hidden_single;
mod last_cell;
mod naked_single;
mod step;
mod teller;

pub use step::Step;

use super::spot::{MOST, Spot};
use super::state::State;
use crate::logic::{Candidates, Claim, Contradiction, Rule, Technique};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rung {
    LastCell,
    HiddenSingle,
    NakedSingle,
}

impl Technique for Rung {
    const LADDER: &'static [Self] = &[Self::LastCell, Self::HiddenSingle, Self::NakedSingle];

    fn rule(self) -> &'static Rule {
        match self {
            Self::LastCell => &last_cell::RULE,
            Self::HiddenSingle => &hidden_single::RULE,
            Self::NakedSingle => &naked_single::RULE,
        }
    }

    fn is_single(self) -> bool {
        self <= Self::NakedSingle
    }
}

impl Candidates for State {
    type Technique = Rung;
    type Step = Step;

    fn find(&self, rung: Rung, found: &mut impl FnMut(Step)) {
        match rung {
            Rung::LastCell => last_cell::find(self, found),
            Rung::HiddenSingle => hidden_single::find(self, found),
            Rung::NakedSingle => naked_single::find(self, found),
        }
    }

    fn assume(&mut self, claim: Claim) -> Result<(), Contradiction> {
        let spot = Spot::of(self.grid(), claim.cell());
        match claim {
            Claim::Place(fact) => self.place(spot, fact.value),
            Claim::Exclude(fact) => self.exclude(spot, fact.value),
        }
    }

    fn knows(&self, claim: Claim) -> bool {
        let (spot, value) = (Spot::of(self.grid(), claim.cell()), claim.fact().value);
        let placed = self.entry(spot) == Some(value);
        if claim.places() { placed } else { !placed && !self.candidates(spot).contains(value) }
    }

    fn is_solved(&self) -> bool {
        self.is_full()
    }

    fn settle(&mut self) -> Result<(), Contradiction> {
        let mut wave = [[0; MOST]; MOST];
        while self.place_wave(&mut wave)? {}
        Ok(())
    }
}
