//! Moving borders, a cell at a time, until the ladder can finish the board.

use super::map::{Handover, Map};
use super::score::{BIT, Goal, Score, log2};
use crate::games::hexhive::layout::Layout;
use crate::games::hexhive::state::State;
use crate::games::hexhive::units::Family;
use crate::games::{Interrupt, Interrupted};
use crate::hex::{Cell, Grid};
use crate::rng::Rng;

/// The cost of each edge of border gained, which keeps regions plump.
const BORDER: i32 = BIT / 7;
/// A move that costs this much more is half as likely to be kept.
const HALVING: i32 = BIT * 3 / 10;
/// Proposals for each cell before a board is given up.
const PATIENCE: usize = 1000;
/// Proposals for each cell once the board is a puzzle.
const POLISH: usize = 10;

pub struct Repair<'a> {
    goal: &'a Goal,
    map: &'a mut Map,
    /// The map as the solver sees it, kept in step.
    blank: State,
    score: Score,
}

impl<'a> Repair<'a> {
    pub fn new(grid: &'static Grid, goal: &'a Goal, map: &'a mut Map) -> Self {
        let blank = State::new(Layout::new(grid, map.regions()));
        Self { score: goal.score(&blank), goal, map, blank }
    }

    /// Says whether the map has become a puzzle that meets every condition.
    pub fn run(&mut self, rng: &mut Rng, interrupt: Interrupt) -> Result<bool, Interrupted> {
        let cells = self.map.regions().len();
        for proposal in 0..PATIENCE * cells {
            if self.score.energy == 0 {
                self.polish(rng);
                return Ok(self.map.snakes() == 0);
            }
            if proposal % 1024 == 0 && interrupt() {
                return Err(Interrupted);
            }
            let open = self.score.open;
            let cell = match rng.below(2) {
                0 => open.iter().nth(rng.below(open.len())),
                _ => None,
            };
            let cell = cell.unwrap_or_else(|| Cell::new(rng.below(cells)));
            let Some(handover) = self.map.handover(cell, rng.below(6)) else { continue };
            let mut allowance = || (32 * BIT - log2(rng.next_u64() as u32)) * HALVING / BIT;
            if handover.border * BORDER <= allowance() {
                self.attempt(handover, allowance());
            }
        }
        Ok(false)
    }

    fn polish(&mut self, rng: &mut Rng) {
        let cells = self.map.regions().len();
        for _ in 0..POLISH * cells {
            let handover = self.map.handover(Cell::new(rng.below(cells)), rng.below(6));
            if let Some(handover) = handover.filter(|handover| handover.border <= 0) {
                self.attempt(handover, 0);
            }
        }
    }

    /// Makes the move, and keeps it unless the energy rises by more than `allowance`.
    fn attempt(&mut self, handover: Handover, allowance: i32) {
        self.apply(handover);
        let score = self.goal.score(&self.blank);
        if score.energy <= self.score.energy + allowance {
            self.score = score;
        } else {
            self.apply(handover.reversed());
        }
    }

    fn apply(&mut self, handover: Handover) {
        self.map.apply(handover);
        self.blank.hand_over(handover.cell, Family::Regions.unit(handover.to.into()));
    }
}
