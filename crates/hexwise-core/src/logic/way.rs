//! The way that hints take: to the next placement, or to where a wrong mark is refuted.

use super::planner::{Goal, plan};
use super::ranking::{OpenStep, best, open_steps};
use super::{Candidates, Claim, Inference, Ladder};
use crate::hex::Cell;

/// A longer way to a placement is not counted out.
const LONGEST_COUNTED: usize = 9;

/// Returns the hardest technique that the ladder uses until it `has_arrived`, short of trial. Singles
/// are left open unless they are among `techniques`.
fn hardest_needed<C: Candidates>(
    state: &C,
    techniques: impl Iterator<Item = C::TechniqueId> + Clone,
    has_arrived: impl Fn(&C) -> bool,
) -> Option<C::TechniqueId> {
    let (mut state, mut hardest) = (state.clone(), None);
    while !has_arrived(&state) {
        let mut allowed = techniques.clone().filter(|id| !id.is_trial());
        hardest = hardest.max(Some(allowed.find(|&id| state.sweep(id) == Ok(true))?));
    }
    hardest
}

/// Returns the hardest technique that a position with no single needs before it has one.
fn needed_for_single<C: Candidates>(state: &C) -> Option<C::TechniqueId> {
    let eliminations = C::TechniqueId::ALL.iter().copied().filter(|id| !id.is_single());
    hardest_needed(state, eliminations, C::has_single)
}

/// Returns the first step of the shortest way to a placement. Where that takes trial, which waits
/// until nothing else is open, it is the ladder's own.
///
/// Only a single depends on `distance`, so that a way does not change as the cursor moves along it.
pub(super) fn next_step<C: Candidates>(
    state: &C,
    distance: impl Fn(Cell) -> u32,
) -> Option<OpenStep<C>> {
    if state.has_single() {
        return best(state, distance);
    }
    let planned = needed_for_single(state).and_then(|top| plan(state, top, Goal::Placement));
    planned.and_then(|steps| steps.into_iter().next()).or_else(|| best(state, |_| 0))
}

/// Counts the steps that hints take, from `first` on, before one that places something.
pub(super) fn steps_to_placement<C: Candidates>(state: &C, first: &OpenStep<C>) -> Option<usize> {
    let mut state = (!first.places()).then(|| state.clone())?;
    state.apply(&first.step).ok()?;
    for count in 1..=LONGEST_COUNTED {
        let next = next_step(&state, |_| 0)?;
        if next.places() {
            return Some(count);
        }
        state.apply(&next.step).ok()?;
    }
    None
}

/// Returns the arguments by which `mark` is wrong: one that follows it to a dead end, and one that
/// goes step by step to its opposite, as far as there are such.
pub(super) fn refutations<C: Candidates>(state: &C, mark: Claim) -> Vec<Vec<OpenStep<C>>> {
    let by_trial = dead_end(state, mark).map(|step| vec![step]);
    let by_steps = derive(state, mark.opposite());
    let by_ladder = || by_trial.is_none().then(|| climb(state, mark)).flatten();
    by_steps.or_else(by_ladder).into_iter().chain(by_trial).collect()
}

fn dead_end<C: Candidates>(state: &C, mark: Claim) -> Option<OpenStep<C>> {
    let Claim::Place(fact) = mark else { return None };
    Some(OpenStep::new(*C::TechniqueId::ALL.last()?, state.refute(fact)?))
}

/// Returns the fewest steps to `claim`, without trial.
fn derive<C: Candidates>(state: &C, claim: Claim) -> Option<Vec<OpenStep<C>>> {
    let techniques = C::TechniqueId::ALL.iter().copied();
    let singles = techniques.clone().rfind(|id| id.is_single())?;
    let top = hardest_needed(state, techniques, |state| state.knows(claim))?.max(singles);
    let (mut state, mut steps) = (state.clone(), Vec::new());
    // A plan's later steps were found in other positions. Should one not be open, a new plan is made.
    while !state.knows(claim) {
        let before = steps.len();
        for planned in plan(&state, top, Goal::Claim(claim))? {
            let Some(step) = equivalent(&state, &planned) else { break };
            state.apply(&step.step).ok()?;
            steps.push(step);
            if state.knows(claim) {
                break;
            }
        }
        if steps.len() == before {
            return None;
        }
    }
    Some(steps)
}

/// Returns the easiest open step that concludes all that is still new in `planned`.
fn equivalent<C: Candidates>(state: &C, planned: &OpenStep<C>) -> Option<OpenStep<C>> {
    let news = || planned.claims.iter().filter(|&&claim| !state.knows(claim));
    news().next()?;
    let mut techniques =
        C::TechniqueId::ALL.iter().filter(|&&id| id <= planned.id || id.is_single());
    techniques.find_map(|&id| {
        let fitting = open_steps(state, id).filter(|it| news().all(|new| it.claims.contains(new)));
        fitting.min_by_key(|it| it.step.size())
    })
}

/// Takes the ladder's steps until a shorter argument refutes `mark`, or they have done so themselves.
fn climb<C: Candidates>(state: &C, mark: Claim) -> Option<Vec<OpenStep<C>>> {
    let (mut state, mut steps) = (state.clone(), Vec::new());
    while !state.knows(mark.opposite()) {
        let step = best(&state, |_| 0)?;
        state.apply(&step.step).ok()?;
        let may_have_opened = step.id.is_trial();
        steps.push(step);
        if state.knows(mark.opposite()) {
            break;
        }
        let direct = || may_have_opened.then(|| derive(&state, mark.opposite())).flatten();
        if let Some(rest) = dead_end(&state, mark).map(|step| vec![step]).or_else(direct) {
            steps.extend(rest);
            break;
        }
    }
    Some(steps)
}
