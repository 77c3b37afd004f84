//! Hexakai's techniques, a file each: its rule, how it is found and how it is told.

mod chain;
mod fish;
mod hidden_single;
mod hidden_subset;
mod last_cell;
mod naked_single;
mod naked_subset;
mod places;
mod row_sum;
#[cfg(test)]
mod sketch;
mod step;
mod teller;
mod trial;
mod triangle;
mod xy_wing;

pub use step::Step;

use self::places::Width;
use super::spot::{MOST, Spot};
use super::state::State;
use crate::logic::{Candidates, Claim, Contradiction, Rule, Technique};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rung {
    LastCell,
    HiddenSingle,
    NakedSingle,
    Triangle,
    NakedPair,
    NakedTriple,
    HiddenPair,
    HiddenTriple,
    Fish2,
    Fish3,
    XyWing,
    RowSum,
    Chain,
}

impl Rung {
    pub fn of(rule: &Rule) -> Option<Self> {
        Self::LADDER.iter().copied().find(|rung| rung.rule().id == rule.id)
    }
}

impl Technique for Rung {
    const LADDER: &'static [Self] = &[
        Self::LastCell,
        Self::HiddenSingle,
        Self::NakedSingle,
        Self::Triangle,
        Self::NakedPair,
        Self::NakedTriple,
        Self::HiddenPair,
        Self::HiddenTriple,
        Self::Fish2,
        Self::Fish3,
        Self::XyWing,
        Self::RowSum,
        Self::Chain,
    ];

    fn rule(self) -> &'static Rule {
        match self {
            Self::LastCell => &last_cell::RULE,
            Self::HiddenSingle => &hidden_single::RULE,
            Self::NakedSingle => &naked_single::RULE,
            Self::Triangle => &triangle::RULE,
            Self::NakedPair => &naked_subset::PAIR,
            Self::NakedTriple => &naked_subset::TRIPLE,
            Self::HiddenPair => &hidden_subset::PAIR,
            Self::HiddenTriple => &hidden_subset::TRIPLE,
            Self::Fish2 => &fish::TWO,
            Self::Fish3 => &fish::THREE,
            Self::XyWing => &xy_wing::RULE,
            Self::RowSum => &row_sum::RULE,
            Self::Chain => &chain::RULE,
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
            Rung::Triangle => triangle::find(self, found),
            Rung::NakedPair => naked_subset::find(self, Width::Two, found),
            Rung::NakedTriple => naked_subset::find(self, Width::Three, found),
            Rung::HiddenPair => hidden_subset::find(self, Width::Two, found),
            Rung::HiddenTriple => hidden_subset::find(self, Width::Three, found),
            Rung::Fish2 => fish::find(self, Width::Two, found),
            Rung::Fish3 => fish::find(self, Width::Three, found),
            Rung::XyWing => xy_wing::find(self, found),
            Rung::RowSum => row_sum::find(self, found),
            Rung::Chain => chain::find(self, chain::USUAL_LIMIT, found),
        }
    }

    fn find_last_resort(&self, found: &mut impl FnMut(Step)) {
        chain::find(self, chain::NO_LIMIT, found);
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
