//! Grading, explaining and hinting, for any puzzle with a ladder.

use super::puzzle::{StepOf, state_after};
use super::ranking::{OpenStep, best, ranked};
use super::{
    Candidates, CellNaming, Claim, Completion, DeductionPuzzle, Effort, ExplanationBuilder,
    Interrupt, Ladder, LadderResult, Level, Pacing, Page, Solutions, Technique, rating, search,
    solve_observed, solve_with, way,
};
use crate::hex::{Cell, Grid};
use crate::prose;

/// A step put into words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deduction {
    pub technique: &'static Technique,
    pub claims: Vec<Claim>,
    pub nudge: Page,
    pub pages: Vec<Page>,
    /// For the best hint, if it places nothing: how many steps, itself included, come before one
    /// that does.
    pub steps_to_placement: Option<usize>,
}

impl Deduction {
    /// Returns a reason and a cell that it rules out, for each "in line with" of the argument.
    pub fn sight(&self) -> Vec<[Cell; 2]> {
        let mut sight = Vec::new();
        for pair in self.pages.iter().flat_map(|page| &page.spotlight.sight) {
            if !sight.contains(pair) {
                sight.push(*pair);
            }
        }
        sight
    }

    /// The whole argument as one paragraph.
    pub fn text(&self) -> String {
        self.pages.iter().map(|page| page.text.as_str()).collect::<Vec<_>>().join(" ")
    }
}

/// How hard a puzzle is.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Grade {
    /// The puzzle's level, or `None` if no technique can finish it.
    pub level: Option<Level>,
    /// The technique of each step, when the easiest is always taken, as far as any applies.
    pub steps: Vec<&'static Technique>,
    /// The hardest technique among the steps.
    pub hardest: Option<&'static Technique>,
    /// How much the bare rules leave open, from 0 to 1. It does not decide the level.
    pub uncertainty: f64,
    /// The work of all the steps together. It orders the puzzles of one game: higher is harder.
    pub rating: u32,
    /// The number of stalls, which are runs of steps that place nothing.
    pub stalls: usize,
    /// The number of steps in the longest stall.
    pub longest_stall: usize,
    /// The share of all placements that come after the last stall.
    pub tail: f64,
}

/// A puzzle that can be reasoned about, whichever game it is of.
pub trait Reasoner {
    /// Finds the solutions by the ladder where that is enough, and else by a bounded search.
    fn solve(&self) -> Solutions {
        self.solve_unless(&|| false)
    }

    /// Solves as [`Self::solve`] does, but returns [`Solutions::Unknown`] once interrupted.
    fn solve_unless(&self, interrupt: Interrupt) -> Solutions;

    /// Looks for a solution that agrees with every mark.
    fn complete(&self, marks: &[Claim], effort: Effort, interrupt: Interrupt) -> Completion;

    /// Returns the puzzle's level, or `None` if the whole ladder stalls.
    fn graded_level(&self) -> Option<Level>;

    fn grade(&self) -> Grade;

    /// Measures the shape of the ladder's own run.
    fn pacing(&self) -> Pacing;

    /// Returns the marks that the ladder derives from the givens.
    fn proven(&self, marks: &[Claim]) -> Vec<Claim>;

    /// Returns the best `limit` open deductions, given premises that are sound. The first begins
    /// the shortest way to a placement.
    fn deductions(
        &self,
        premises: &[Claim],
        near: Option<Cell>,
        limit: usize,
        naming: CellNaming,
    ) -> Vec<Deduction>;

    /// Returns the best hint again and again, from `premises` to the end, or to where the ladder stalls.
    fn explain(&self, premises: &[Claim], naming: CellNaming) -> Vec<Deduction>;

    /// Returns the argument of fewest pages that shows `mark` to be wrong. It has no step if the
    /// premises do that by the bare rules, or if the ladder cannot.
    fn refutation(&self, premises: &[Claim], mark: Claim, naming: CellNaming) -> Vec<Deduction>;

    /// Returns the marks of a position of the ladder's own run in which `technique` is the next step.
    fn lead_up_to(&self, technique: &Technique) -> Option<Vec<Claim>>;
}

impl<P: DeductionPuzzle> Reasoner for P {
    fn solve_unless(&self, interrupt: Interrupt) -> Solutions {
        search::solutions(self, interrupt)
    }

    fn complete(&self, marks: &[Claim], effort: Effort, interrupt: Interrupt) -> Completion {
        search::completion(self, marks, effort, interrupt)
    }

    fn graded_level(&self) -> Option<Level> {
        // The ladder always takes the easiest useful technique, so it meets a level's rules only once
        // those of the level below have stalled.
        let mut hardest = Level::Easy;
        let end =
            solve_observed(&mut self.start().ok()?, Ladder::top_of(Level::Ultra), |_, used| {
                hardest = hardest.max(used.technique().level);
            });
        (end == LadderResult::Solved).then(|| self.level(hardest))
    }

    fn grade(&self) -> Grade {
        let (mut ids, mut pacing, mut work) = (Vec::new(), Pacing::default(), 0.0);
        walk(self, |state, open| {
            ids.push(open.id);
            pacing.record(open.id);
            work += rating::work(state, open.id);
        });
        Grade {
            level: self.graded_level(),
            steps: ids.iter().map(|id| id.technique()).collect(),
            hardest: ids.iter().max().map(|id| id.technique()),
            uncertainty: self.uncertainty(),
            rating: work.round() as u32,
            stalls: pacing.stalls,
            longest_stall: pacing.longest_stall,
            tail: pacing.tail(),
        }
    }

    fn pacing(&self) -> Pacing {
        let mut pacing = Pacing::default();
        walk(self, |_, open| pacing.record(open.id));
        pacing
    }

    fn proven(&self, marks: &[Claim]) -> Vec<Claim> {
        let Ok(mut state) = self.start() else { return Vec::new() };
        solve_with(&mut state, Ladder::top_of(Level::Ultra));
        marks.iter().copied().filter(|&mark| state.knows(mark)).collect()
    }

    fn deductions(
        &self,
        premises: &[Claim],
        near: Option<Cell>,
        limit: usize,
        naming: CellNaming,
    ) -> Vec<Deduction> {
        let Ok(state) = state_after(self, premises) else { return Vec::new() };
        let distance = distance_from(self.grid(), near);
        let Some(first) = way::next_step(&state, &distance) else { return Vec::new() };
        let count = way::steps_to_placement(&state, &first);
        let best = ranked(&state, first, limit, distance).into_iter();
        let mut best: Vec<_> =
            best.map(|open| put_into_words(self, &state, &open, naming)).collect();
        if let Some((first, count)) = best.first_mut().zip(count) {
            let steps = prose::capitalised(&prose::count_in_words(count, "step"));
            first.nudge.text = format!("{steps} to {}. {}", P::PLACED, first.nudge.text);
            first.steps_to_placement = Some(count);
        }
        best
    }

    fn explain(&self, premises: &[Claim], naming: CellNaming) -> Vec<Deduction> {
        let mut deductions = Vec::new();
        let next = |state: &_, near| way::next_step(state, distance_from(self.grid(), near));
        follow(self, premises, next, |state, open| {
            deductions.push(put_into_words(self, state, open, naming))
        });
        deductions
    }

    fn refutation(&self, premises: &[Claim], mark: Claim, naming: CellNaming) -> Vec<Deduction> {
        let state = state_after(self, premises).ok();
        let Some(state) = state.filter(|state| !state.knows(mark.opposite())) else {
            return Vec::new();
        };
        let in_words = |steps: &[OpenStep<P::State>], naming| {
            let mut state = state.clone();
            let deductions = steps.iter().map(|open| {
                let deduction = put_into_words(self, &state, open, naming);
                _ = state.apply(&open.step);
                deduction
            });
            deductions.collect::<Vec<_>>()
        };
        // The pages are counted as on the board, so that the argument is the same everywhere.
        let arguments = way::refutations(&state, mark).into_iter();
        let worded = arguments.map(|steps| (in_words(&steps, CellNaming::Labels), steps));
        let pages = |words: &[Deduction]| words.iter().map(|it| it.pages.len()).sum::<usize>();
        match worded.min_by_key(|(words, _)| pages(words)) {
            Some((_, steps)) if naming != CellNaming::Labels => in_words(&steps, naming),
            shortest => shortest.map(|(words, _)| words).unwrap_or_default(),
        }
    }

    fn lead_up_to(&self, technique: &Technique) -> Option<Vec<Claim>> {
        let (mut marks, mut reached) = (Vec::new(), false);
        walk(self, |_, open| {
            reached |= open.id.technique().id == technique.id;
            if !reached {
                marks.extend(&open.claims);
            }
        });
        reached.then_some(marks)
    }
}

fn distance_from(grid: &Grid, near: Option<Cell>) -> impl Fn(Cell) -> u32 {
    move |cell| near.map_or(0, |near| grid.distance(near, cell))
}

/// Runs the ladder one step at a time. Levels, pace and ratings are measured on this run.
fn walk<P: DeductionPuzzle>(puzzle: &P, visit: impl FnMut(&P::State, &OpenStep<P::State>)) {
    follow(puzzle, &[], |state, near| best(state, distance_from(puzzle.grid(), near)), visit);
}

/// Takes the `next` step again and again, each near the last, as a player would.
fn follow<P: DeductionPuzzle>(
    puzzle: &P,
    premises: &[Claim],
    next: impl Fn(&P::State, Option<Cell>) -> Option<OpenStep<P::State>>,
    mut visit: impl FnMut(&P::State, &OpenStep<P::State>),
) {
    let Ok(mut state) = state_after(puzzle, premises) else { return };
    let mut near = None;
    while let Some(open) = next(&state, near) {
        visit(&state, &open);
        near = open.claims.first().map(|claim| claim.cell());
        if state.apply(&open.step).is_err() {
            return;
        }
    }
}

fn put_into_words<P: DeductionPuzzle>(
    puzzle: &P,
    state: &P::State,
    open: &OpenStep<P::State>,
    naming: CellNaming,
) -> Deduction {
    let pages = |write: fn(&P, &P::State, &StepOf<P>, &mut ExplanationBuilder)| {
        let mut explanation = ExplanationBuilder::new(puzzle.grid(), naming);
        write(puzzle, state, &open.step, &mut explanation);
        explanation.into_pages()
    };
    Deduction {
        technique: open.id.technique(),
        claims: open.claims.clone(),
        nudge: pages(P::write_nudge).pop().unwrap_or_default(),
        pages: pages(P::write_step),
        steps_to_placement: None,
    }
}
