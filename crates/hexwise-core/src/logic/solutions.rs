//! What a search can say about a puzzle's solutions.

use super::{
    Candidates, Claim, DeductionPuzzle, Fact, Ladder, LadderResult, Level, sat, solve_with,
};
use crate::hex::Cell;

/// Long work calls this every few milliseconds, and stops once it returns true.
pub type Interrupt<'a> = &'a dyn Fn() -> bool;

/// Everything placed on a finished board, givens included.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution(Vec<Fact>);

impl Solution {
    pub fn new(facts: impl IntoIterator<Item = Fact>) -> Self {
        let mut facts: Vec<Fact> = facts.into_iter().collect();
        facts.sort();
        Self(facts)
    }

    /// In reading order.
    pub fn facts(&self) -> &[Fact] {
        &self.0
    }

    pub fn claims(&self) -> Vec<Claim> {
        self.0.iter().copied().map(Claim::Place).collect()
    }

    pub fn at(&self, cell: Cell) -> Option<Fact> {
        self.0.binary_search_by_key(&cell, |fact| fact.cell).ok().map(|at| self.0[at])
    }

    pub fn agrees_with(&self, claim: Claim) -> bool {
        (self.at(claim.cell()) == Some(claim.fact())) == claim.places()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Solutions {
    None,
    Unique(Solution),
    /// Two of them.
    Multiple(Solution, Solution),
    /// The search reached its limit, perhaps after finding one.
    Unknown(Option<Solution>),
}

impl Solutions {
    /// The solutions in hand: none, one or two.
    pub fn found(&self) -> impl Iterator<Item = &Solution> {
        let found = match self {
            Self::None | Self::Unknown(None) => [None, None],
            Self::Unique(one) | Self::Unknown(Some(one)) => [Some(one), None],
            Self::Multiple(one, other) => [Some(one), Some(other)],
        };
        found.into_iter().flatten()
    }
}

/// How much work a search may do. It is counted in steps, so answers never depend on the machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// A few milliseconds' worth, for questions asked of each mark on a board.
    Glance,
    /// A tenth of a second's worth, after which the SAT solver is the better choice.
    Brief,
    /// A second or two's worth.
    Thorough,
}

/// Finds the solutions by the first that is enough of the ladder, the game's own search and the SAT
/// solver. Once interrupted, it returns [`Solutions::Unknown`].
pub(super) fn find<P: DeductionPuzzle>(puzzle: &P, interrupt: Interrupt) -> Solutions {
    let Ok(mut state) = puzzle.start() else { return Solutions::None };
    match solve_with(&mut state, Ladder::top_of(Level::Ultra)) {
        LadderResult::Solved => return Solutions::Unique(state.placed()),
        LadderResult::Contradiction => return Solutions::None,
        LadderResult::Stalled => {}
    }
    match puzzle.search(&state.placed().claims(), Effort::Brief) {
        Solutions::Unknown(found) => {
            let description = puzzle.describe();
            if description.rules.is_empty() {
                return Solutions::Unknown(found);
            }
            let excluded = description.facts().map(Claim::Exclude);
            let known: Vec<Claim> = excluded.filter(|&claim| state.knows(claim)).collect();
            sat::solutions(&description, &known, found, interrupt)
        }
        settled => settled,
    }
}
