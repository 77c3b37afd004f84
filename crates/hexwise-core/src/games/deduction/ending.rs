//! The end of a puzzle, which needs no more thought and can be filled in at once.

use super::{DeductionGame, MarkedPuzzle};
use crate::logic::{Candidates, Claim, Ladder, LadderResult, Solution, solve_with};
use crate::play::Solvable;

/// In a puzzle that singles solve from the start, the ending is at most this many entries.
const LAST_FEW: usize = 5;

impl<P: DeductionGame> MarkedPuzzle<P> {
    /// Returns the solution if singles lead to it from the marks, and the puzzle's work is done.
    pub(super) fn ending(&self) -> Option<Solution> {
        let description = self.description();
        let blanks = description.solution_size.saturating_sub(description.givens.len());
        let left = blanks.checked_sub(self.marks.entries().count()).filter(|&left| left > 0)?;
        let solution = self.solve_by_singles(&self.marks())?;
        let is_nearly_full = left <= LAST_FEW.min(blanks / 2);
        (is_nearly_full || self.solve_by_singles(&[]).is_none()).then_some(solution)
    }

    fn solve_by_singles(&self, marks: &[Claim]) -> Option<Solution> {
        let ladder = <P::State as Candidates>::TechniqueId::ALL;
        let singles = *ladder.iter().rfind(|technique| technique.is_single())?;
        let mut state = self.puzzle().start().ok()?;
        marks.iter().try_for_each(|&mark| state.assume(mark)).ok()?;
        (solve_with(&mut state, singles) == LadderResult::Solved).then(|| state.placed())
    }
}
