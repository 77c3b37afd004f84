//! The shape of a solve: a way in, several discoveries, and a short run home.

use super::ranking::best_elimination;
use super::{Candidates, Ladder, Level};

/// Whether a deal cares about the shape of the solve.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pace {
    /// A way in, several discoveries, and a short run home.
    #[default]
    Good,
    /// The first puzzle of the level that is found, which is quicker.
    Any,
}

/// A puzzle with a good pace has at least this many stalls.
const FEWEST_STALLS: usize = 3;
/// No stall of a puzzle with a good pace has more steps than this.
const LONGEST_STALL: usize = 8;

/// The shape of one solve. A stall is a run of steps that place nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pacing {
    /// The placements before the first stall.
    pub opening: usize,
    pub stalls: usize,
    pub longest_stall: usize,
    pub placements: usize,
    /// The level of the hardest step after the first stall.
    pub hardest_later: Option<Level>,
    /// The placements after the last stall.
    last_run: usize,
    /// The steps so far of the stall in progress.
    stalled_for: usize,
    /// The steps of all stalls beyond the length allowed.
    overlong: usize,
}

impl Pacing {
    /// Measures a solve as `Reasoner::pacing` does, several times faster. It places singles all at once,
    /// so it may choose another of two equally good steps. Also returns the state in which a stall
    /// first became too long. Returns `None` if the techniques cannot finish the puzzle.
    pub fn estimate<C: Candidates>(mut state: C) -> Option<(Self, Option<C>)> {
        let (mut pacing, mut overlong) = (Self::default(), None);
        let mut placed = state.placed_count();
        loop {
            state.settle().ok()?;
            pacing.record_placements(state.placed_count() - placed);
            placed = state.placed_count();
            if state.is_solved() {
                return Some((pacing, overlong));
            }
            let (id, step) = best_elimination(&state, |_| 0)?;
            pacing.record(id);
            if pacing.overlong > 0 && overlong.is_none() {
                overlong = Some(state.clone());
            }
            state.apply(&step).ok()?;
        }
    }

    /// Adds the next step of the solve.
    pub(super) fn record(&mut self, id: impl Ladder) {
        if id.is_single() {
            return self.record_placements(1);
        }
        self.stalls += usize::from(self.stalled_for == 0);
        self.stalled_for += 1;
        self.overlong += usize::from(self.stalled_for > LONGEST_STALL);
        self.longest_stall = self.longest_stall.max(self.stalled_for);
        self.last_run = 0;
        if self.stalls > 1 {
            self.hardest_later = self.hardest_later.max(Some(id.technique().level));
        }
    }

    fn record_placements(&mut self, count: usize) {
        if count > 0 {
            self.stalled_for = 0;
        }
        if self.stalls == 0 {
            self.opening += count;
        }
        self.placements += count;
        self.last_run += count;
    }

    /// Returns the share of all placements that come after the last stall.
    pub fn tail(&self) -> f64 {
        self.last_run as f64 / self.placements.max(1) as f64
    }
}

/// What a game asks of a good pace, besides the number and length of the stalls.
#[derive(Clone, Copy, Debug)]
pub struct PaceTarget {
    /// The fewest placements before the first stall.
    pub opening: usize,
    /// The longest tail, in percent.
    pub tail: usize,
}

impl PaceTarget {
    /// Returns how many of so many placements may come after the last stall.
    pub fn longest_run_home(&self, placements: usize) -> usize {
        placements * self.tail / 100
    }

    /// Returns how many placements, stalls and steps a solve is off by. Zero is a good pace.
    pub fn shortfall(&self, pacing: &Pacing) -> usize {
        self.opening.saturating_sub(pacing.opening)
            + FEWEST_STALLS.saturating_sub(pacing.stalls)
            + pacing.overlong
            + pacing.last_run.saturating_sub(self.longest_run_home(pacing.placements))
    }
}

/// The best paced of the puzzles that a generator has tried so far.
pub struct Selection<T> {
    target: PaceTarget,
    level: Level,
    most_tries: usize,
    /// The tries since the first puzzle was offered.
    tries: usize,
    best: Option<(Flaws, T)>,
}

/// A solve's shortfall, and then whether its level's own techniques are spent in the first stall.
type Flaws = (usize, bool);

impl<T> Selection<T> {
    /// How many tries are spent on a level whose techniques are needed after the first stall.
    const PATIENCE: usize = 2;

    pub fn new(target: PaceTarget, level: Level, most_tries: usize) -> Self {
        Self { target, level, most_tries, tries: 0, best: None }
    }

    fn flaws(&self, pacing: &Pacing) -> Flaws {
        (self.target.shortfall(pacing), pacing.hardest_later < Some(self.level))
    }

    /// Returns whether a puzzle with this pacing is worth the cost of proving it.
    pub fn wants(&self, pacing: &Pacing) -> bool {
        let flaws = self.flaws(pacing);
        self.best.as_ref().is_none_or(|(best, _)| flaws < *best)
    }

    /// Keeps `puzzle` if it is the best so far.
    pub fn offer(&mut self, pacing: &Pacing, puzzle: T) {
        if self.wants(pacing) {
            self.best = Some((self.flaws(pacing), puzzle));
        }
    }

    /// Counts a try, and returns the best puzzle once it is good or the tries are used up.
    pub fn end_try(&mut self) -> Option<T> {
        let &((shortfall, is_spent_early), _) = self.best.as_ref()?;
        self.tries += 1;
        let is_good = shortfall == 0 && (!is_spent_early || self.tries >= Self::PATIENCE);
        self.best.take_if(|_| is_good || self.tries >= self.most_tries).map(|(_, puzzle)| puzzle)
    }
}
