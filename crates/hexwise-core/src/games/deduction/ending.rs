//! The end of a puzzle, which needs no more thought and can be filled in at once.

use super::{DeductionGame, MarkedPuzzle};
use crate::logic::{Candidates, Claim, Ladder, LadderResult, Solution, solve_with};
use crate::play::{Finishing, Solvable};

/// The ending that is offered is at most so many entries, and a small share of the puzzle.
const LAST_FEW: usize = 5;

impl<P: DeductionGame> MarkedPuzzle<P> {
    pub(super) fn finishing_by_count(&self) -> Finishing {
        let description = self.description();
        let blanks = description.solution_size.saturating_sub(description.givens.len());
        let left = blanks.saturating_sub(self.marks.entries().count());
        // Where singles do everything, they are the puzzle's work, and there is nothing to guess.
        let (share, earlier) = match self.solve_by_singles(&[]) {
            Some(_) => (2, Finishing::Unavailable),
            None => (4, Finishing::Help),
        };
        if (1..=LAST_FEW.min(blanks / share)).contains(&left) {
            Finishing::Offered
        } else {
            earlier
        }
    }

    /// Returns the solution, if it may be filled in and singles lead to it from the marks.
    pub(super) fn ending(&self) -> Option<Solution> {
        self.solve_by_singles(&self.marks()).filter(|_| self.finishing() != Finishing::Unavailable)
    }

    fn solve_by_singles(&self, marks: &[Claim]) -> Option<Solution> {
        let ladder = <P::State as Candidates>::TechniqueId::ALL;
        let singles = *ladder.iter().rfind(|technique| technique.is_single())?;
        let mut state = self.puzzle().start().ok()?;
        marks.iter().try_for_each(|&mark| state.assume(mark)).ok()?;
        (solve_with(&mut state, singles) == LadderResult::Solved).then(|| state.placed())
    }
}
