//! Grading, explaining and hinting, for any puzzle with a ladder.

use super::puzzle::{StepOf, state_after};
use super::ranking::{OpenStep, best, ranked};
use super::{
    Candidates, CellNaming, Claim, Completion, DeductionPuzzle, Effort, ExplanationBuilder,
    Interrupt, Ladder, LadderResult, Level, Pacing, Page, Solutions, Technique, rating, search,
    solve_observed, solve_with,
};
use crate::hex::{Cell, Grid};

/// A step put into words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deduction {
    pub technique: &'static Technique,
    pub claims: Vec<Claim>,
    pub nudge: Page,
    pub pages: Vec<Page>,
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

    /// Measures the shape of the solve that [`Self::explain`] gives.
    fn pacing(&self) -> Pacing;

    /// Returns the marks that the ladder derives from the givens.
    fn proven(&self, marks: &[Claim]) -> Vec<Claim>;

    /// Returns the best `limit` open deductions, given premises that are sound.
    fn deductions(
        &self,
        premises: &[Claim],
        near: Option<Cell>,
        limit: usize,
        naming: CellNaming,
    ) -> Vec<Deduction>;

    /// Returns every step from `premises` to the end, or to where the ladder stalls.
    fn explain(&self, premises: &[Claim], naming: CellNaming) -> Vec<Deduction>;

    /// Returns the marks of a position on the way to the solution in which `technique` is the next step.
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
        walk(self, &[], |state, open| {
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
        walk(self, &[], |_, open| pacing.record(open.id));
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
        let best = ranked(&state, limit, distance_from(self.grid(), near));
        best.iter().map(|open| put_into_words(self, &state, open, naming)).collect()
    }

    fn explain(&self, premises: &[Claim], naming: CellNaming) -> Vec<Deduction> {
        let mut deductions = Vec::new();
        walk(self, premises, |state, open| {
            deductions.push(put_into_words(self, state, open, naming))
        });
        deductions
    }

    fn lead_up_to(&self, technique: &Technique) -> Option<Vec<Claim>> {
        let (mut marks, mut reached) = (Vec::new(), false);
        walk(self, &[], |_, open| {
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

/// Takes the best hint again and again, each near the last, as a player would.
fn walk<P: DeductionPuzzle>(
    puzzle: &P,
    premises: &[Claim],
    mut visit: impl FnMut(&P::State, &OpenStep<P::State>),
) {
    let Ok(mut state) = state_after(puzzle, premises) else { return };
    let mut near = None;
    while let Some(open) = best(&state, distance_from(puzzle.grid(), near)) {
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
    }
}
