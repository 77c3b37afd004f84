//! Moving borders, a cell at a time, until the ladder can finish the board.

use super::map::{Handover, Map};
use super::score::{Goal, Score};
use crate::games::hexhive::energy::{allowance, luck};
use crate::games::hexhive::state::{State, WIDEST};
use crate::games::hexhive::units::Family;
use crate::games::{Interrupt, Interrupted};
use crate::hex::Cell;
use crate::rng::Rng;

/// What each edge of border gained takes off a move's chance, in 256ths of a halving.
const BORDER: i32 = 120;
/// The percentage of the cells already decided that a pass tries to move.
const DECIDED_SHARE: usize = 30;
/// Passes without a new best before a board is given up.
const MOST_IDLE_PASSES: usize = 150;
/// Passes that smooth the borders of a finished puzzle.
const POLISH: usize = 3;
/// Passes that improve the pace of a finished puzzle, before it is taken as it is.
const PACING: usize = 20;

/// Says whether `map` has become a puzzle that meets every condition.
pub fn repair(
    goal: &Goal,
    map: &mut Map,
    rng: &mut Rng,
    interrupt: Interrupt,
) -> Result<bool, Interrupted> {
    match map.grid().cell_count().div_ceil(64) {
        1 => Repair::<1>::new(goal, map, rng).run(interrupt),
        2 => Repair::<2>::new(goal, map, rng).run(interrupt),
        3 | 4 => Repair::<4>::new(goal, map, rng).run(interrupt),
        _ => Repair::<WIDEST>::new(goal, map, rng).run(interrupt),
    }
}

struct Repair<'a, const W: usize> {
    goal: &'a Goal,
    map: &'a mut Map,
    rng: &'a mut Rng,
    /// The map as the solver sees it, kept in step.
    blank: State<W>,
    score: Score<W>,
}

impl<'a, const W: usize> Repair<'a, W> {
    fn new(goal: &'a Goal, map: &'a mut Map, rng: &'a mut Rng) -> Self {
        let blank = State::new(map.grid(), map.regions());
        Self { score: goal.score(&blank), goal, map, rng, blank }
    }

    fn run(mut self, interrupt: Interrupt) -> Result<bool, Interrupted> {
        // Taking the cells in turn wastes fewer moves on undoing the last than drawing them does.
        let mut order: Vec<Cell> = self.map.grid().cells().collect();
        self.rng.shuffle(&mut order);
        let (mut best, mut idle) = (i32::MAX, 0);
        while self.score.energy > 0 {
            if interrupt() {
                return Err(Interrupted);
            }
            order.iter().for_each(|&cell| self.wander(cell));
            (best, idle) =
                if self.score.energy < best { (self.score.energy, 0) } else { (best, idle + 1) };
            if idle == MOST_IDLE_PASSES {
                return Ok(false);
            }
        }
        for _ in 0..POLISH {
            order.iter().for_each(|&cell| self.polish(cell));
        }
        self.improve_pace(&order);
        Ok(!self.map.has_snake())
    }

    /// The energy counts rounds, which only hint at the steps that a player takes. This measures
    /// the steps, which costs too much before the board is a puzzle.
    fn improve_pace(&mut self, order: &[Cell]) {
        let Some(mut shortfall) = self.goal.pace_shortfall(&self.blank) else { return };
        for &cell in order.iter().cycle().take(PACING * order.len()) {
            if shortfall == 0 {
                return;
            }
            let first = self.rng.below(6);
            let Some(handover) = self.map.handovers(cell, first).next() else { continue };
            let before = self.score;
            if handover.border > 2 || !self.attempt(handover, 0) {
                continue;
            }
            // A move that roughens a border has to gain something.
            match self.goal.pace_shortfall(&self.blank) {
                Some(now) if now + usize::from(handover.border > 0) <= shortfall => shortfall = now,
                _ => {
                    self.undo(handover);
                    self.score = before;
                }
            }
        }
    }

    fn wander(&mut self, cell: Cell) {
        let open = self.score.open;
        if !open.is_empty() && !open.contains(cell) && self.rng.below(100) >= DECIDED_SHARE {
            return;
        }
        let first = self.rng.below(6);
        let Some(handover) = self.map.handovers(cell, first).next() else { return };
        if handover.border * BORDER <= luck(self.rng) {
            let allowance = if self.score.energy == 0 { 0 } else { allowance(self.rng) };
            self.attempt(handover, allowance);
        }
    }

    fn polish(&mut self, cell: Cell) {
        let handovers = self.map.handovers(cell, 0);
        if let Some(best) = handovers.min_by_key(|handover| handover.border)
            && best.border <= 0
        {
            self.attempt(best, 0);
        }
    }

    /// Makes the move, and keeps it unless the energy rises by more than `allowance`. Returns
    /// whether it was kept.
    fn attempt(&mut self, handover: Handover, allowance: i32) -> bool {
        if !self.map.try_apply(handover) {
            return false;
        }
        self.blank.hand_over(handover.cell, Family::Regions.unit(handover.to.into()));
        let score = self.goal.score(&self.blank);
        let is_kept = score.energy <= self.score.energy + allowance;
        if is_kept {
            self.score = score;
        } else {
            self.undo(handover);
        }
        is_kept
    }

    fn undo(&mut self, handover: Handover) {
        self.map.apply(handover.reversed());
        self.blank.hand_over(handover.cell, Family::Regions.unit(handover.from.into()));
    }
}
