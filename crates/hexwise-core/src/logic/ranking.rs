//! Which of the deductions open now to offer first.

use std::collections::BTreeSet;

use super::{Candidates, Claim, Inference, Ladder};
use crate::hex::Cell;

/// A step with what it concludes.
pub(super) struct OpenStep<C: Candidates> {
    pub id: C::TechniqueId,
    pub step: C::Step,
    pub claims: Vec<Claim>,
}

impl<C: Candidates> OpenStep<C> {
    fn new(id: C::TechniqueId, step: C::Step) -> Self {
        Self { id, claims: claims_of(&step), step }
    }
}

/// The best `limit` open steps: by technique, then those that lead to a placement, then by how
/// little there is to look at, then by `distance`. Trial is offered only when nothing else is.
pub(super) fn ranked<C: Candidates>(
    state: &C,
    limit: usize,
    distance: impl Fn(Cell) -> u32,
) -> Vec<OpenStep<C>> {
    let mut best: Vec<OpenStep<C>> = Vec::new();
    let mut concluded = BTreeSet::new();
    for &id in C::TechniqueId::ALL {
        if best.len() >= limit || (id.is_trial() && !best.is_empty()) {
            break;
        }
        let mut steps = sorted_steps(state, id, best.is_empty(), &distance);
        // The same conclusion by a harder argument is no further hint.
        steps.retain(|step| concluded.insert(claims_of(step)));
        if best.is_empty() && !id.is_single() {
            steps = useful_first(state, steps);
        }
        best.extend(steps.into_iter().map(|step| OpenStep::new(id, step)));
    }
    best.truncate(limit);
    best
}

/// Returns the first of [`ranked`], without listing the others.
pub(super) fn best<C: Candidates>(
    state: &C,
    distance: impl Fn(Cell) -> u32,
) -> Option<OpenStep<C>> {
    let mut singles = C::TechniqueId::ALL.iter().take_while(|id| id.is_single());
    let single = singles.find_map(|&id| {
        let mut best: Option<(_, C::Step)> = None;
        state.find(id, &mut |step| {
            let effort = effort(&step, &distance);
            if best.as_ref().is_none_or(|(least, _)| effort < *least) {
                best = Some((effort, step));
            }
        });
        Some((id, best?.1))
    });
    let (id, step) = single.or_else(|| best_elimination(state, distance))?;
    Some(OpenStep::new(id, step))
}

/// Returns the first of [`ranked`] for a state in which no single is open.
pub(super) fn best_elimination<C: Candidates>(
    state: &C,
    distance: impl Fn(Cell) -> u32,
) -> Option<(C::TechniqueId, C::Step)> {
    C::TechniqueId::ALL.iter().filter(|id| !id.is_single()).find_map(|&id| {
        let mut steps = sorted_steps(state, id, true, &distance);
        if steps.len() > 1 {
            let alone = steps.iter().position(|step| opens_single(state, [step]));
            if let Some(at) = alone {
                return Some((id, steps.swap_remove(at)));
            }
        }
        if steps.len() > 1 && opens_single(state, &steps) {
            let mut concluded = BTreeSet::new();
            steps.retain(|step| concluded.insert(claims_of(step)));
            let first = needed_together(state, &steps).iter().position(|&needed| needed);
            steps.swap(0, first.unwrap_or(0));
        }
        Some((id, steps.into_iter().next()?))
    })
}

/// Returns the open steps of one technique, with the least effort first.
fn sorted_steps<C: Candidates>(
    state: &C,
    id: C::TechniqueId,
    nothing_easier: bool,
    distance: impl Fn(Cell) -> u32,
) -> Vec<C::Step> {
    let mut steps = Vec::new();
    state.find(id, &mut |step| steps.push(step));
    if steps.is_empty() && nothing_easier && Some(&id) == C::TechniqueId::ALL.last() {
        state.find_last_resort(&mut |step| steps.push(step));
    }
    steps.sort_by_cached_key(|step| effort(step, &distance));
    steps
}

/// Returns how much there is to look at in `step`, and then how far away it is.
fn effort(step: &impl Inference, distance: impl Fn(Cell) -> u32) -> (usize, u32) {
    let mut nearest = u32::MAX;
    step.conclude(|claim| nearest = nearest.min(distance(claim.cell())));
    (step.size(), nearest)
}

fn claims_of(step: &impl Inference) -> Vec<Claim> {
    let mut claims = Vec::new();
    step.conclude(|claim| claims.push(claim));
    claims.sort();
    claims.dedup();
    claims
}

/// Moves to the front the eliminations that open a single alone, or else a few that do together.
fn useful_first<C: Candidates>(state: &C, steps: Vec<C::Step>) -> Vec<C::Step> {
    let mut useful: Vec<bool> = steps.iter().map(|step| opens_single(state, [step])).collect();
    if !useful.contains(&true) && opens_single(state, &steps) {
        useful = needed_together(state, &steps);
    }
    let mut flagged: Vec<(C::Step, bool)> = steps.into_iter().zip(useful).collect();
    flagged.sort_by_key(|&(_, useful)| !useful);
    flagged.into_iter().map(|(step, _)| step).collect()
}

/// Of steps that together open a single, marks a few that are enough, leaving out the later ones.
fn needed_together<C: Candidates>(state: &C, steps: &[C::Step]) -> Vec<bool> {
    let mut needed = vec![true; steps.len()];
    for spare in (0..steps.len()).rev() {
        let others = (0..steps.len()).filter(|&at| at != spare && needed[at]);
        needed[spare] = !opens_single(state, others.map(|at| &steps[at]));
    }
    needed
}

fn opens_single<'a, C: Candidates<Step: 'a>>(
    state: &C,
    steps: impl IntoIterator<Item = &'a C::Step>,
) -> bool {
    let mut after = state.clone();
    steps.into_iter().all(|step| after.apply(step).is_ok()) && after.has_single()
}
