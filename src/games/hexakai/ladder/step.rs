//! A deduction as data: what follows, and why.

use super::teller::Teller;
use super::{
    chain, fish, hidden_single, hidden_subset, last_cell, naked_single, naked_subset, row_sum,
    triangle, xy_wing,
};
use crate::games::hexakai::few::Few;
use crate::games::hexakai::spot::{MOST, Spot};
use crate::games::hexakai::state::State;
use crate::hex::Cell;
use crate::logic::{self, Claim, Fact, Narrator, Value, ValueSet};

/// What a technique keeps of a find, in order to rank it and to tell it.
pub trait Argument {
    /// How much there is to look at.
    fn size(&self) -> usize;

    fn nudge(&self, teller: &mut Teller);

    fn narrate(&self, teller: &mut Teller);
}

#[derive(Clone, Debug)]
pub enum Reason {
    LastCell(last_cell::LastCell),
    HiddenSingle(hidden_single::HiddenSingle),
    NakedSingle(naked_single::NakedSingle),
    Triangle(triangle::Triangle),
    NakedSubset(naked_subset::NakedSubset),
    HiddenSubset(hidden_subset::HiddenSubset),
    Fish(fish::Fish),
    Wing(xy_wing::Wing),
    RowSum(row_sum::RowSum),
    Chain(chain::Chain),
}

impl Reason {
    fn argument(&self) -> &dyn Argument {
        match self {
            Self::LastCell(argument) => argument,
            Self::HiddenSingle(argument) => argument,
            Self::NakedSingle(argument) => argument,
            Self::Triangle(argument) => argument,
            Self::NakedSubset(argument) => argument,
            Self::HiddenSubset(argument) => argument,
            Self::Fish(argument) => argument,
            Self::Wing(argument) => argument,
            Self::RowSum(argument) => argument,
            Self::Chain(argument) => argument,
        }
    }
}

/// The cells that a step changes, each with its values. None reaches more than three lines.
pub type Changes = Few<(Cell, ValueSet), { 3 * MOST }>;

#[derive(Clone, Debug)]
pub struct Step {
    reason: Reason,
    changes: Changes,
    claim: fn(Fact) -> Claim,
}

impl Step {
    pub(super) fn placing(state: &State, spot: Spot, value: Value, reason: Reason) -> Self {
        let changes = [(state.cell(spot), ValueSet::only(value))].into_iter().collect();
        Self { reason, changes, claim: Claim::Place }
    }

    /// Reports the step that takes `values` from `spots`, unless they have none of them.
    #[inline]
    pub(super) fn striking(
        state: &State,
        spots: impl IntoIterator<Item = Spot>,
        values: ValueSet,
        reason: impl FnOnce() -> Reason,
        found: &mut impl FnMut(Self),
    ) {
        let struck = spots.into_iter().map(|spot| (spot, state.candidates(spot) & values));
        let mut news = struck.filter(|(_, values)| !values.is_empty());
        if let Some(first) = news.next() {
            let changes = [first].into_iter().chain(news);
            let changes = changes.map(|(spot, values)| (state.cell(spot), values)).collect();
            found(Self { reason: reason(), changes, claim: Claim::Exclude });
        }
    }

    pub fn nudge(&self, state: &State, narrator: &mut Narrator) {
        self.reason.argument().nudge(&mut Teller::new(state, &self.changes, narrator));
    }

    pub fn narrate(&self, state: &State, narrator: &mut Narrator) {
        self.reason.argument().narrate(&mut Teller::new(state, &self.changes, narrator));
    }
}

impl logic::Step for Step {
    fn conclude(&self, mut claim: impl FnMut(Claim)) {
        for &(cell, values) in self.changes.iter() {
            values.iter().for_each(|value| claim((self.claim)(Fact::new(cell, value))));
        }
    }

    fn size(&self) -> usize {
        self.reason.argument().size()
    }
}
