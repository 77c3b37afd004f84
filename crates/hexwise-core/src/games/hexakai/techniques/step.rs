//! A deduction as data: what follows, and why.

use super::writer::{Changes, StepWriter};
use crate::games::hexakai::diamond::{DiamondCell, LineId};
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

    /// Lists the candidates that must be gone for the argument to hold. A trial lists none.
    fn grounds(&self, _grounds: &mut Grounds) {}
}

/// Collects the facts that a step needs to be false.
pub struct Grounds<'a> {
    pub state: &'a State,
    pub facts: Vec<Fact>,
}

impl Grounds<'_> {
    /// Adds `values` in each of `cells`.
    pub fn add(&mut self, cells: impl IntoIterator<Item = DiamondCell>, values: ValueSet) {
        for cell in cells {
            let (gone, cell) = (values - self.state.candidates(cell), self.state.grid_cell(cell));
            self.facts.extend(gone.iter().map(|value| Fact::new(cell, value)));
        }
    }

    /// Adds all that `cells` have lost, apart from `spared`.
    pub fn cells(&mut self, cells: impl IntoIterator<Item = DiamondCell>, spared: ValueSet) {
        self.add(cells, ValueSet::first(self.state.side()) - spared);
    }

    /// Adds all the places that `value` has lost on `line`.
    pub fn line(&mut self, line: LineId, value: Value) {
        self.add(line.cells(self.state.extent(line)), ValueSet::only(value));
    }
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
