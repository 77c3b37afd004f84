//! A deduction as data: what follows, and why.

use super::teller::Teller;
use super::{hidden_single, last_cell, naked_single};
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
}

impl Reason {
    fn argument(&self) -> &dyn Argument {
        match self {
            Self::LastCell(argument) => argument,
            Self::HiddenSingle(argument) => argument,
            Self::NakedSingle(argument) => argument,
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
