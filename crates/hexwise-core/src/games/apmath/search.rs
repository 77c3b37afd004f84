//! The search for a large layout: rounds under a symmetry, each then polished without it.
//!
//! A symmetry halves the cells to choose among, or better, and good layouts often nearly have one.

use std::ops::Range;

use super::orbits::Symmetry;
use super::stones::Stones;
use super::walk::Walk;
use crate::hex::Grid;
use crate::rng::Rng;

const SYMMETRIES: [Symmetry; 5] = [
    Symmetry::HalfTurn,
    Symmetry::ThirdTurn,
    Symmetry::MirrorThroughSides,
    Symmetry::MirrorThroughCorners,
    Symmetry::None,
];
const HALF_TURN: usize = 0;
const POLISHER: usize = SYMMETRIES.len() - 1;

/// A cycle tries each symmetry once, and gives its other rounds to the favourite.
const ROUNDS_IN_A_CYCLE: usize = 12;

/// A round's steps for each cell of the board, in the first cycles and then in later trials.
const FIRST_EFFORTS: [u64; 3] = [2, 8, TRIAL_EFFORT];
const TRIAL_EFFORT: u64 = 32;

/// The effort of the other rounds grows with the board, up to this: a large layout takes long to
/// settle, and a small one gains more from many fresh starts.
const MOST_EFFORT: u64 = 192;
const CELLS_FOR_EACH_EFFORT: u64 = 11;

/// A polish has the effort of its round, up to this.
const POLISH_EFFORT: u64 = 8;

/// The heat falls through these ranges in the course of a round, and of its polish.
const ROUND_HEAT: Range<u64> = 35..65;
const POLISH_HEAT: Range<u64> = 20..35;

pub struct Search {
    rng: Rng,
    /// One for each of [`SYMMETRIES`].
    walks: [Walk; SYMMETRIES.len()],
    /// What each symmetry has scored in its trials, all told.
    totals: [usize; SYMMETRIES.len()],
    round: usize,
    /// The walk under way, and the steps that it has taken.
    walking: usize,
    steps: u64,
    polishing: bool,
    /// Of the walks that are over.
    best: Stones,
}

impl Search {
    pub fn new(grid: &'static Grid, mut rng: Rng) -> Self {
        let walks = SYMMETRIES.map(|symmetry| Walk::new(grid, symmetry, &mut rng));
        let (totals, best) = (Default::default(), Stones::none(grid));
        Self { rng, walks, totals, round: 0, walking: 0, steps: 0, polishing: false, best }
    }

    pub fn score(&self) -> usize {
        self.best.count().max(self.walks[self.walking].best_score())
    }

    pub fn best(&self) -> Stones {
        let walk = &self.walks[self.walking];
        if walk.best_score() > self.best.count() { walk.best() } else { self.best.clone() }
    }

    /// A layout of at least `target` stones, if about so many more steps are enough for one.
    pub fn reach(&mut self, target: usize, steps: u64) -> Option<Stones> {
        const STRIDE: u64 = 100;
        let reached = (0..steps.div_ceil(STRIDE)).any(|_| {
            self.run(STRIDE);
            self.score() >= target
        });
        reached.then(|| self.best())
    }

    /// The result depends only on the steps taken in all, not on how they are split among calls.
    pub fn run(&mut self, steps: u64) {
        for _ in 0..steps {
            let (length, heats) = self.schedule();
            let heat = heats.end - (heats.end - heats.start) * self.steps / length;
            self.walks[self.walking].step(heat as usize, &mut self.rng);
            self.steps += 1;
            if self.steps == length {
                self.start_next_walk();
            }
        }
    }

    /// The symmetry that this round tries, if it is a trial.
    fn on_trial(&self) -> Option<usize> {
        Some(self.round % ROUNDS_IN_A_CYCLE).filter(|&turn| turn < SYMMETRIES.len())
    }

    fn effort(&self) -> u64 {
        let cells = self.best.grid.cell_count() as u64;
        match FIRST_EFFORTS.get(self.round / ROUNDS_IN_A_CYCLE) {
            Some(&effort) => effort,
            None if self.on_trial().is_some() => TRIAL_EFFORT,
            None => (cells / CELLS_FOR_EACH_EFFORT).clamp(TRIAL_EFFORT, MOST_EFFORT),
        }
    }

    fn favourite(&self) -> usize {
        // Trials are too short to show how much the half turn gains from a long round.
        if self.effort() > TRIAL_EFFORT && !self.round.is_multiple_of(3) {
            return HALF_TURN;
        }
        (0..SYMMETRIES.len()).rev().max_by_key(|&walk| self.totals[walk]).unwrap_or(HALF_TURN)
    }

    fn schedule(&self) -> (u64, Range<u64>) {
        let (effort, cells) = (self.effort(), self.best.grid.cell_count() as u64);
        match self.polishing {
            true => (effort.min(POLISH_EFFORT) * cells, POLISH_HEAT),
            false => (effort * cells, ROUND_HEAT),
        }
    }

    fn start_next_walk(&mut self) {
        self.best = self.best();
        let none = Stones::none(self.best.grid);
        let (next, start) = if self.polishing {
            self.round += 1;
            (self.on_trial().unwrap_or_else(|| self.favourite()), none.clone())
        } else {
            let found = self.walks[self.walking].best();
            if let Some(tried) = self.on_trial() {
                self.totals[tried] += found.count();
            }
            (POLISHER, found)
        };
        self.walks[next].restart(&start, &none);
        (self.walking, self.steps, self.polishing) = (next, 0, !self.polishing);
    }
}
