//! A deduction as data: what follows, and why.

use super::writer::{Changes, StepWriter};
use crate::games::hexakai::diamond::DiamondCell;
use crate::games::hexakai::state::State;
use crate::logic::{Claim, Fact, Value, ValueSet};

/// What a technique remembers of a step, in order to rank it and to explain it.
pub trait Argument {
    /// Returns how much there is to look at.
    fn size(&self) -> usize;

    /// Writes one page that says where to look, without giving the step away.
    fn nudge(&self, writer: &mut StepWriter);

    /// Writes the argument, with one page for each inference.
    fn explain(&self, writer: &mut StepWriter);
}

#[derive(Clone, Debug)]
pub struct Argued<A> {
    pub argument: A,
    pub changes: Changes,
    /// Makes each change a placement or an exclusion.
    pub claim: fn(Fact) -> Claim,
}

impl<A> Argued<A> {
    pub fn placing(state: &State, cell: DiamondCell, value: Value, argument: A) -> Self {
        let changes = [(state.grid_cell(cell), ValueSet::only(value))].into_iter().collect();
        Self { argument, changes, claim: Claim::Place }
    }

    /// Reports the step that takes `values` from `cells`, unless they have none of them.
    #[inline]
    pub fn excluding(
        state: &State,
        cells: impl IntoIterator<Item = DiamondCell>,
        values: ValueSet,
        argument: impl FnOnce() -> A,
        found: &mut impl FnMut(Self),
    ) {
        let excluded = cells.into_iter().map(|cell| (cell, state.candidates(cell) & values));
        let mut news = excluded.filter(|(_, values)| !values.is_empty());
        if let Some(first) = news.next() {
            let changes = [first].into_iter().chain(news);
            let changes = changes.map(|(cell, values)| (state.grid_cell(cell), values)).collect();
            found(Self { argument: argument(), changes, claim: Claim::Exclude });
        }
    }

    #[inline]
    pub fn map<B>(self, wrap: impl FnOnce(A) -> B) -> Argued<B> {
        Argued { argument: wrap(self.argument), changes: self.changes, claim: self.claim }
    }
}
