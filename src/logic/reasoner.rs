//! Grading, explaining and hinting, for any puzzle with a ladder.

use super::ranking::{Open, ranked};
use super::{
    Candidates, Claim, Climb, Contradiction, Effort, Level, Narrator, Page, Review, Rule, Solution,
    Solutions, Technique, Voice, climb, climb_watched, mistakes,
};
use crate::hex::{Cell, Grid};

type StepOf<P> = <<P as Puzzle>::State as Candidates>::Step;

/// What a deduction game supplies in order to be a [`Reasoner`].
pub trait Puzzle: Send + Sync + 'static {
    type State: Candidates;

    /// Whether cells take values, as opposed to being taken or not.
    const HAS_VALUES: bool;

    fn grid(&self) -> &'static Grid;

    /// The candidates that the givens leave by the bare rules.
    fn start(&self) -> Result<Self::State, Contradiction>;

    /// Looks for solutions that agree with `marks`, without using the ladder's techniques.
    fn search(&self, marks: &[Claim], effort: Effort) -> Solutions;

    /// The puzzle's level, given that of the hardest rule that it needs.
    fn level(&self, of_hardest_rule: Level) -> Level {
        of_hardest_rule
    }

    /// From 0 to 1: how much the bare rules leave open. It does not decide the level.
    fn uncertainty(&self) -> f64;

    /// Says on one page where to look for `step`, without giving it away.
    fn nudge(&self, state: &Self::State, step: &StepOf<Self>, narrator: &mut Narrator);

    /// Tells `step`, a link to a page.
    fn narrate(&self, state: &Self::State, step: &StepOf<Self>, narrator: &mut Narrator);
}

/// A step put into words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deduction {
    pub rule: &'static Rule,
    pub claims: Vec<Claim>,
    pub nudge: Page,
    pub pages: Vec<Page>,
}

impl Deduction {
    /// The whole argument as one paragraph.
    pub fn text(&self) -> String {
        self.pages.iter().map(|page| page.text.as_str()).collect::<Vec<_>>().join(" ")
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Grade {
    /// `None` if the whole ladder stalls.
    pub level: Option<Level>,
    /// The rule of each step, always taking the easiest, as far as the ladder gets.
    pub steps: Vec<&'static Rule>,
    pub hardest: Option<&'static Rule>,
    pub uncertainty: f64,
}

/// A puzzle that can be reasoned about, whichever game it is of.
pub trait Reasoner {
    fn board(&self) -> &'static Grid;

    fn has_values(&self) -> bool;

    /// By the ladder where that is enough, else by a bounded search.
    fn solve(&self) -> Solutions;

    /// A solution that agrees with every mark, if a short search finds one.
    fn complete(&self, marks: &[Claim]) -> Option<Solution>;

    /// `None` if the whole ladder stalls.
    fn graded_level(&self) -> Option<Level>;

    fn grade(&self) -> Grade;

    /// Checks a player's marks against the result of [`Self::solve`].
    fn review(&self, solutions: &Solutions, marks: &[Claim]) -> Review;

    /// The best `limit` deductions that are open, given premises that [`Self::review`] passed.
    fn deductions(
        &self,
        premises: &[Claim],
        near: Option<Cell>,
        limit: usize,
        voice: Voice,
    ) -> Vec<Deduction>;

    /// Every step from `premises` to the end, or to where the ladder stalls.
    fn explain(&self, premises: &[Claim], voice: Voice) -> Vec<Deduction>;

    /// The marks of a position on the way to the solution in which `rule` is the next step.
    fn lead_up_to(&self, rule: &Rule) -> Option<Vec<Claim>>;
}

impl<P: Puzzle> Reasoner for P {
    fn board(&self) -> &'static Grid {
        self.grid()
    }

    fn has_values(&self) -> bool {
        P::HAS_VALUES
    }

    fn solve(&self) -> Solutions {
        let Ok(mut state) = self.start() else { return Solutions::None };
        match climb(&mut state, Technique::top_of(Level::Ultra)) {
            Climb::Solved => Solutions::Unique(placed(self, &state)),
            Climb::Contradiction => Solutions::None,
            Climb::Stalled => self.search(&placed(self, &state).claims(), Effort::Thorough),
        }
    }

    fn complete(&self, marks: &[Claim]) -> Option<Solution> {
        self.search(marks, Effort::Glance).found().next().cloned()
    }

    fn graded_level(&self) -> Option<Level> {
        // A climb always takes the easiest useful technique, so it meets a level's rules only once
        // those of the level below have stalled.
        let mut hardest = Level::Easy;
        let end =
            climb_watched(&mut self.start().ok()?, Technique::top_of(Level::Ultra), |_, used| {
                hardest = hardest.max(used.rule().level);
            });
        (end == Climb::Solved).then(|| self.level(hardest))
    }

    fn grade(&self) -> Grade {
        let mut techniques = Vec::new();
        walk(self, &[], |_, open| techniques.push(open.technique));
        Grade {
            level: self.graded_level(),
            steps: techniques.iter().map(|technique| technique.rule()).collect(),
            hardest: techniques.iter().max().map(|technique| technique.rule()),
            uncertainty: self.uncertainty(),
        }
    }

    fn review(&self, solutions: &Solutions, marks: &[Claim]) -> Review {
        mistakes::review(self, solutions, marks)
    }

    fn deductions(
        &self,
        premises: &[Claim],
        near: Option<Cell>,
        limit: usize,
        voice: Voice,
    ) -> Vec<Deduction> {
        let Ok(state) = state_after(self, premises) else { return Vec::new() };
        let best = ranked(&state, limit, distance_from(self.grid(), near));
        best.iter().map(|open| word(self, &state, open, voice)).collect()
    }

    fn explain(&self, premises: &[Claim], voice: Voice) -> Vec<Deduction> {
        let mut deductions = Vec::new();
        walk(self, premises, |state, open| deductions.push(word(self, state, open, voice)));
        deductions
    }

    fn lead_up_to(&self, rule: &Rule) -> Option<Vec<Claim>> {
        let (mut marks, mut reached) = (Vec::new(), false);
        walk(self, &[], |_, open| {
            reached |= open.technique.rule().id == rule.id;
            if !reached {
                marks.extend(&open.claims);
            }
        });
        reached.then_some(marks)
    }
}

pub(super) fn state_after<P: Puzzle>(
    puzzle: &P,
    premises: &[Claim],
) -> Result<P::State, Contradiction> {
    let mut state = puzzle.start()?;
    premises.iter().try_for_each(|&claim| state.assume(claim))?;
    Ok(state)
}

fn placed<P: Puzzle>(puzzle: &P, state: &P::State) -> Solution {
    use super::{Fact, ValueSet};
    let values = ValueSet::first(if P::HAS_VALUES { puzzle.grid().side() } else { 1 });
    let facts = puzzle
        .grid()
        .cells()
        .flat_map(|cell| values.iter().map(move |value| Fact::new(cell, value)));
    Solution::new(facts.filter(|&fact| state.knows(Claim::Place(fact))))
}

fn distance_from(grid: &Grid, near: Option<Cell>) -> impl Fn(Cell) -> u32 {
    move |cell| near.map_or(0, |near| grid.distance(near, cell))
}

/// Takes the best hint again and again, each near the last, as a player would.
fn walk<P: Puzzle>(
    puzzle: &P,
    premises: &[Claim],
    mut visit: impl FnMut(&P::State, &Open<P::State>),
) {
    let Ok(mut state) = state_after(puzzle, premises) else { return };
    let mut near = None;
    while let Some(open) = ranked(&state, 1, distance_from(puzzle.grid(), near)).pop() {
        visit(&state, &open);
        near = open.claims.first().map(|claim| claim.cell());
        if state.apply(&open.step).is_err() {
            return;
        }
    }
}

fn word<P: Puzzle>(puzzle: &P, state: &P::State, open: &Open<P::State>, voice: Voice) -> Deduction {
    let pages = |tell: fn(&P, &P::State, &StepOf<P>, &mut Narrator)| {
        let mut narrator = Narrator::new(puzzle.grid(), voice);
        tell(puzzle, state, &open.step, &mut narrator);
        narrator.into_pages()
    };
    Deduction {
        rule: open.technique.rule(),
        claims: open.claims.clone(),
        nudge: pages(P::nudge).pop().unwrap_or_default(),
        pages: pages(P::narrate),
    }
}
