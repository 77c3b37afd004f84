//! A game of Needle in progress.

use std::sync::Arc;
use std::time::Duration;

use super::about::ABOUT;
use super::puzzle::{Puzzle, Round};
use crate::logic::Level;
use crate::play::{Edit, IllegalMove, Outcome, Rules};

pub const MISS_SECONDS: u64 = 10;

#[derive(Clone)]
pub struct NeedleState {
    pub puzzle: Arc<Puzzle>,
    /// The corner of every frame chosen so far, right or wrong.
    pub guesses: Vec<usize>,
    pub found: usize,
    /// The wrong guesses of this round.
    pub missed: Vec<usize>,
}

impl NeedleState {
    pub fn new(puzzle: Arc<Puzzle>) -> Self {
        Self { puzzle, guesses: Vec::new(), found: 0, missed: Vec::new() }
    }

    pub fn round(&self) -> Option<Round> {
        self.puzzle.rounds.get(self.found).copied()
    }

    pub fn misses(&self) -> usize {
        self.guesses.len() - self.found
    }
}

impl Rules for NeedleState {
    fn game(&self) -> &'static str {
        ABOUT.id
    }

    fn size(&self) -> u8 {
        self.puzzle.size as u8
    }

    fn cell_count(&self) -> usize {
        self.puzzle.cells.len()
    }

    fn level(&self) -> Option<Level> {
        Some(self.puzzle.level)
    }

    fn apply(&mut self, edit: Edit) -> Result<(), IllegalMove> {
        let (Edit::Guess(cell, _), Some(round)) = (edit, self.round()) else {
            return Err(IllegalMove);
        };
        let corner = cell.index();
        if self.puzzle.corner_near(corner) != corner || self.missed.contains(&corner) {
            return Err(IllegalMove);
        }
        self.guesses.push(corner);
        if corner == round.corner {
            self.found += 1;
            self.missed.clear();
        } else {
            self.missed.push(corner);
        }
        Ok(())
    }

    fn restart(&mut self) {
        *self = Self::new(Arc::clone(&self.puzzle));
    }

    fn outcome(&self) -> Outcome {
        if self.round().is_some() { Outcome::Playing } else { Outcome::Solved }
    }

    fn penalty(&self) -> Duration {
        Duration::from_secs(MISS_SECONDS * self.misses() as u64)
    }
}
