//! The hints' way to a placement against a brute-force search, and the arguments against mistakes.

use std::collections::BTreeSet;

use super::audit::{check, only_solution};
use super::{deduction_games, samples};
use crate::games::deduction::{DeductionGame, MarkedPuzzle};
use crate::games::hexakai::Hexakai;
use crate::games::hexhive::Hexhive;
use crate::games::{Request, by_id};
use crate::hex::Cell;
use crate::logic::{
    Candidates, CellNaming, Claim, Fact, Inference, Ladder, Level, Reasoner, Review, Value,
};
use crate::play::{Aids, CursorState, HintResult};
use crate::rng::Rng;

/// Returns the easiest technique with which eliminations open a single, short of trial.
fn needed<C: Candidates>(state: &C) -> Option<C::TechniqueId> {
    let eliminations = || C::TechniqueId::ALL.iter().filter(|id| !id.is_single() && !id.is_trial());
    eliminations().copied().find(|&top| {
        let mut state = state.clone();
        while !state.has_single()
            && eliminations().any(|&id| id <= top && state.sweep(id) == Ok(true))
        {}
        state.has_single()
    })
}

/// Tries every sequence of steps, shorter ones first, and returns the length of the first that
/// opens a single, or `most`.
fn fewest<C: Candidates>(state: &C, top: C::TechniqueId, most: usize) -> usize {
    let (mut layer, mut seen) = (vec![(state.clone(), BTreeSet::new())], BTreeSet::new());
    for length in 1..most {
        let mut next = Vec::new();
        for (state, known) in &layer {
            let mut steps = Vec::new();
            for &id in C::TechniqueId::ALL.iter().filter(|&&id| !id.is_single() && id <= top) {
                state.find(id, &mut |step| steps.push(step));
            }
            for step in steps {
                let (mut after, mut known) = (state.clone(), known.clone());
                after.apply(&step).unwrap();
                if after.has_single() {
                    return length;
                }
                step.conclude(|claim| _ = known.insert(claim));
                if length + 1 < most && seen.insert(known.clone()) {
                    next.push((after, known));
                }
            }
        }
        layer = next;
    }
    most
}

/// The eliminations of many solves, at the stalls that need no trial.
#[derive(Debug, Default)]
struct Tally {
    stalls: usize,
    by_hints: usize,
    fewest: usize,
}

/// Follows the hints through dealt puzzles, and checks each stall's techniques and countdown.
fn tally<P: DeductionGame>(sizes: &[u8], seeds: usize) -> Tally {
    let (game, mut tally) = (by_id(P::ID).unwrap(), Tally::default());
    let levels = game.about().levels.iter();
    let requests = levels.flat_map(|&level| sizes.iter().map(move |&it| Request::new(it, level)));
    for (request, seed) in requests.flat_map(|it| (0..seeds).map(move |seed| (it, seed))) {
        let dealt = game.deal(&request, &format!("way {seed}"), &|| false).unwrap();
        let (line, any): (_, &dyn std::any::Any) = (dealt.encode(), &*dealt);
        let puzzle = any.downcast_ref::<MarkedPuzzle<P>>().unwrap().puzzle();
        let (mut state, mut marks) = (puzzle.start().unwrap(), Vec::new());
        let steps = puzzle.explain(&[], CellNaming::Labels);
        for way in steps.split_inclusive(|step| step.claims[0].places()) {
            let (length, top) = (way.len() - 1, needed(&state));
            if let Some(top) = top.filter(|_| length > 0) {
                let ladder = game.ladder();
                let allowed =
                    &ladder[..=ladder.iter().position(|&it| it == top.technique()).unwrap()];
                assert!(way.iter().all(|step| allowed.contains(&step.technique)), "{line}");
                tally.stalls += 1;
                tally.by_hints += length;
                tally.fewest += fewest(&state, top, length);
            }
            for (done, step) in way.iter().enumerate() {
                if done < length {
                    let near = Some(Cell::new(done));
                    let hint = puzzle.deductions(&marks, near, 1, CellNaming::Labels).remove(0);
                    let left = Some(length - done).filter(|&left| left < 10);
                    assert_eq!((&hint.claims, hint.steps_to_placement), (&step.claims, left));
                }
                marks.extend(&step.claims);
                step.claims.iter().for_each(|&claim| state.assume(claim).unwrap());
            }
        }
    }
    tally
}

#[test]
fn hints_take_at_most_a_twentieth_more_eliminations_than_the_fewest_possible() {
    for tally in [tally::<Hexhive>(&[5, 6], 4), tally::<Hexakai>(&[7, 8], 4)] {
        assert!(tally.stalls > 50 && tally.fewest > tally.stalls, "{tally:?}");
        assert!(20 * tally.by_hints <= 21 * tally.fewest, "{tally:?}");
    }
}

#[test]
#[ignore = "a brute-force search on large boards"]
fn so_they_do_on_large_boards() {
    for tally in [tally::<Hexhive>(&[6, 8, 10], 10), tally::<Hexakai>(&[7, 10, 12], 10)] {
        println!("{tally:?}");
        assert!(20 * tally.by_hints <= 21 * tally.fewest, "{tally:?}");
    }
}

#[test]
fn every_mistake_in_a_dealt_puzzle_has_a_true_argument_that_ends_with_it() {
    let (mut rng, mut long) = (Rng::from_seed("why"), 0);
    for (request, puzzle) in deduction_games().flat_map(|game| samples(game, 2)) {
        let (solvable, solution) = (puzzle.solvable().unwrap(), only_solution(&*puzzle));
        let steps = solvable.reasoner().explain(&[], CellNaming::Labels);
        let description = solvable.description();
        for trial in 0..6 {
            let taken = &steps[..rng.below(steps.len())];
            let mut marks: Vec<Claim> = taken.iter().flat_map(|it| it.claims.clone()).collect();
            let cell = Cell::new(rng.below(puzzle.cell_count()));
            let any = Fact::new(cell, Value::new(rng.below(description.values.unwrap_or(1))));
            let fact = if trial % 3 == 0 { rng.pick(solution.facts()).unwrap() } else { any };
            let is_true = solution.agrees_with(Claim::Place(fact));
            let mark = if is_true { Claim::Exclude(fact) } else { Claim::Place(fact) };
            marks.retain(|it| it.cell() != fact.cell);
            marks.push(mark);
            let position = solvable.with_marks(&marks);
            let (line, marked) = (position.encode(), position.solvable().unwrap());
            let Review::Mistakes(wrong) = marked.review() else { continue };

            let why = marked.why(&wrong, CellNaming::Labels);
            // In AP Math it takes three stones to break a rule, which no page shows.
            if why.is_empty() && puzzle.game().starts_with("apmath") {
                continue;
            }
            let ends = |claim: &Claim| {
                *claim == mark.opposite()
                    || claim.places() && description.rule_against(claim.fact(), fact).is_some()
                    || description.rules.is_empty()
            };
            assert!(why.last().is_some_and(|last| last.claims.iter().any(ends)), "{line}");
            for step in why.iter().filter(|step| step.technique.id != "clash") {
                check(step, &solution, &line);
            }
            long += usize::from(why.len() > 2 && request.level > Level::Easy);

            let HintResult::Hints(hints) =
                position.hints(CursorState::default(), Aids::default(), 1)
            else {
                panic!("{line}")
            };
            let pages: Vec<_> = why.into_iter().flat_map(|step| step.pages).collect();
            let is_too_long = pages.len() > 40 && hints[0].pages[1].text.contains("pages");
            assert!(hints[0].pages.ends_with(&pages) || is_too_long, "{line}");
        }
    }
    assert!(long > 10, "only {long} arguments had several steps");
}
