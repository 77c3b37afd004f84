//! Finding solutions by the first that is enough of the ladder, the game's own search and the SAT
//! solver. An interrupt counts as reaching the limit.

use super::puzzle::state_after;
use super::{
    Candidates, CannotTell, Claim, Completion, DeductionPuzzle, Description, Effort, Interrupt,
    Ladder, LadderResult, Level, Solutions, sat, solve_with,
};

pub(super) fn solutions<P: DeductionPuzzle>(puzzle: &P, interrupt: Interrupt) -> Solutions {
    let (state, solutions) = without_sat(puzzle, &[]);
    match (state, solutions) {
        (Some(state), Solutions::Unknown(found)) => match for_sat(puzzle, &state) {
            Some((description, known)) => sat::solutions(&description, &known, found, interrupt),
            None => Solutions::Unknown(found),
        },
        (_, settled) => settled,
    }
}

pub(super) fn completion<P: DeductionPuzzle>(
    puzzle: &P,
    marks: &[Claim],
    effort: Effort,
    interrupt: Interrupt,
) -> Completion {
    let any = |solutions: Solutions| match solutions.found().find(|one| one.fits(marks)) {
        None if solutions != Solutions::None => Err(CannotTell),
        found => Ok(found.cloned()),
    };
    let glance = any(puzzle.search(marks, Effort::Glance));
    if glance.is_ok() || effort == Effort::Glance || interrupt() {
        return glance;
    }
    let (state, solutions) = without_sat(puzzle, marks);
    any(solutions).or_else(|CannotTell| {
        let (description, known) = state.and_then(|it| for_sat(puzzle, &it)).ok_or(CannotTell)?;
        sat::completion(&description, &known, interrupt)
    })
}

/// Returns where the ladder stalls, if it does, and what a brief search from there finds.
fn without_sat<P: DeductionPuzzle>(puzzle: &P, marks: &[Claim]) -> (Option<P::State>, Solutions) {
    let Ok(mut state) = state_after(puzzle, marks) else { return (None, Solutions::None) };
    match solve_with(&mut state, Ladder::top_of(Level::Ultra)) {
        LadderResult::Solved => (None, Solutions::Unique(state.placed())),
        LadderResult::Contradiction => (None, Solutions::None),
        LadderResult::Stalled => {
            let known = [&state.placed().claims(), marks].concat();
            (Some(state), puzzle.search(&known, Effort::Brief))
        }
    }
}

/// Returns the puzzle's description, if that states its rules, and what `state` excludes.
fn for_sat<P: DeductionPuzzle>(puzzle: &P, state: &P::State) -> Option<(Description, Vec<Claim>)> {
    let description = Some(puzzle.describe()).filter(|it| !it.rules.is_empty())?;
    let known = description.facts().map(Claim::Exclude).filter(|&it| state.knows(it)).collect();
    Some((description, known))
}
