//! What a deduction game supplies in order to be reasoned about.

use super::{
    Candidates, Claim, Contradiction, Description, Effort, ExplanationBuilder, Level, Solutions,
};
use crate::hex::Grid;

pub(super) type StepOf<P> = <<P as DeductionPuzzle>::State as Candidates>::Step;

/// A puzzle with a ladder. Every one is a [`Reasoner`](super::Reasoner).
pub trait DeductionPuzzle: Send + Sync + 'static {
    type State: Candidates;

    /// What a placement puts down, as in `two steps to a crown`.
    const PLACED: &'static str;

    fn grid(&self) -> &'static Grid;

    /// States the puzzle as facts and constraints. It must agree with [`Self::start`].
    fn describe(&self) -> Description;

    /// Returns the candidates that the givens leave by the bare rules.
    fn start(&self) -> Result<Self::State, Contradiction>;

    /// Looks for solutions that agree with `marks`, without using the ladder's techniques.
    fn search(&self, marks: &[Claim], effort: Effort) -> Solutions;

    /// Returns the puzzle's level, given that of the hardest technique that it needs.
    fn level(&self, of_hardest_technique: Level) -> Level {
        of_hardest_technique
    }

    /// Returns how much the bare rules leave open, from 0 to 1. It does not decide the level.
    fn uncertainty(&self) -> f64;

    /// Writes one page that says where to look for `step`, without giving it away.
    fn write_nudge(
        &self,
        state: &Self::State,
        step: &StepOf<Self>,
        explanation: &mut ExplanationBuilder,
    );

    /// Writes the argument for `step`, with one page for each inference in it.
    fn write_step(
        &self,
        state: &Self::State,
        step: &StepOf<Self>,
        explanation: &mut ExplanationBuilder,
    );
}

pub(super) fn state_after<P: DeductionPuzzle>(
    puzzle: &P,
    premises: &[Claim],
) -> Result<P::State, Contradiction> {
    let mut state = puzzle.start()?;
    premises.iter().try_for_each(|&claim| state.assume(claim))?;
    Ok(state)
}
