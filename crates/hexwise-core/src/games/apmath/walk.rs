//! Tabu search over the layouts that have one symmetry.
//!
//! A step takes a cell that the fewest pairs of stones close, lifts one stone of each such pair
//! and bars the lifted cells for a few steps. Whole orbits are placed and lifted together.

use super::orbits::{OrbitId, Orbits, Place, Symmetry};
use super::stones::Stones;
use crate::hex::Grid;
use crate::rng::Rng;

/// Added to the cost of an orbit for each reason that it cannot be chosen, of which there are at
/// most two. It is more than the pairs that can close a cell of the largest board.
const BARRED: i16 = 8_000;

/// More than the longest tabu.
const HORIZON: usize = 16;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Hold {
    Empty,
    Placed,
    Fixed,
}

pub struct Walk {
    orbits: Orbits,
    /// For each orbit, how many pairs close it, plus [`BARRED`] if it is placed or tabu.
    cost: Vec<i16>,
    holds: Vec<Hold>,
    /// The places of the stones, by parity.
    stones: [Vec<Place>; 4],
    /// The orbits whose tabu ends at each coming step.
    pardons: [Vec<OrbitId>; HORIZON],
    clock: usize,
    score: usize,
    best: Vec<OrbitId>,
    best_score: usize,
}

impl Walk {
    pub fn new(grid: &'static Grid, symmetry: Symmetry, rng: &mut Rng) -> Self {
        let orbits = Orbits::new(grid, symmetry, rng);
        let (cost, holds) = (vec![0; orbits.ids()], vec![Hold::Empty; orbits.ids()]);
        let (stones, pardons, best) = Default::default();
        Self { orbits, cost, holds, stones, pardons, clock: 0, score: 0, best, best_score: 0 }
    }

    /// Starts afresh from `stones`, which keep the rule. Those that are also `fixed` stay.
    pub fn restart(&mut self, stones: &Stones, fixed: &Stones) {
        self.cost.fill(0);
        self.holds.fill(Hold::Empty);
        self.stones.iter_mut().for_each(Vec::clear);
        self.pardons.iter_mut().for_each(Vec::clear);
        (self.score, self.best_score) = (0, 0);
        self.best.clear();
        for id in self.orbits.within(fixed) {
            self.place(id, Hold::Fixed);
        }
        let closed_for_good = self.cost.iter_mut().filter(|cost| (1..BARRED).contains(cost));
        closed_for_good.for_each(|cost| *cost = BARRED);
        for id in self.orbits.within(stones) {
            if self.holds[usize::from(id)] == Hold::Empty {
                self.place(id, Hold::Placed);
            }
        }
        self.note_best();
    }

    /// The most stones since the start.
    pub fn best(&self) -> Stones {
        self.orbits.stones(&self.best)
    }

    pub fn best_score(&self) -> usize {
        self.best_score
    }

    /// A lifted stone is barred for one step, and for up to `heat` tenths of a step more.
    pub fn step(&mut self, heat: usize, rng: &mut Rng) {
        self.clock += 1;
        for id in self.pardons[self.clock % HORIZON].drain(..) {
            self.cost[usize::from(id)] -= BARRED;
        }
        let Some(chosen) = self.cheapest(rng) else { return };
        while self.cost[usize::from(chosen)] > 0 {
            let mut pair = self.pair_closing(chosen).expect("a cost counts pairs of stones");
            pair.rotate_left(rng.below(2));
            let lifted = pair[usize::from(self.holds[usize::from(pair[0])] == Hold::Fixed)];
            self.lift(lifted);
            self.pardons[(self.clock + 2 + rng.below(heat) / 10) % HORIZON].push(lifted);
        }
        self.place(chosen, Hold::Placed);
        self.note_best();
    }

    fn note_best(&mut self) {
        if self.score > self.best_score {
            let held = (0..).zip(&self.holds).filter(|(_, hold)| **hold != Hold::Empty);
            self.best = held.map(|(id, _)| id).collect();
            self.best_score = self.score;
        }
    }

    /// The first orbit of the least cost, from a random one onwards.
    fn cheapest(&self, rng: &mut Rng) -> Option<OrbitId> {
        let costs = &self.cost[..self.orbits.all.len()];
        let least = costs.iter().copied().fold(BARRED, i16::min);
        if least == BARRED {
            return None;
        }
        let start = rng.below(costs.len());
        let after = position(&costs[start..], least).map(|offset| start + offset);
        after.or_else(|| position(costs, least)).map(|id| id as OrbitId)
    }

    fn pair_closing(&self, id: OrbitId) -> Option<[OrbitId; 2]> {
        let (orbit, at) = (&self.orbits.all[usize::from(id)], &self.orbits.at[..]);
        let is_held = |id: &OrbitId| self.holds[usize::from(*id)] != Hold::Empty;
        if let Some(rival) = orbit.rivals.iter().copied().find(is_held) {
            return Some([rival; 2]);
        }
        let (here, _) = orbit.places[0];
        for stones in &self.stones {
            for &stone in stones {
                let beyond = [at[(2 * here - stone) as usize], at[(2 * stone - here) as usize]];
                if let Some(other) = beyond.into_iter().find(is_held) {
                    return Some([at[stone as usize], other]);
                }
            }
        }
        None
    }

    fn place(&mut self, id: OrbitId, hold: Hold) {
        self.charge(id, 1);
        self.cost[usize::from(id)] += BARRED;
        self.holds[usize::from(id)] = hold;
        for &(place, parity) in &self.orbits.all[usize::from(id)].places {
            self.stones[parity].push(place);
            self.score += 1;
        }
    }

    /// The orbit stays barred until it is pardoned.
    fn lift(&mut self, id: OrbitId) {
        for &(place, parity) in &self.orbits.all[usize::from(id)].places {
            let stones = &mut self.stones[parity];
            stones.swap_remove(position(stones, place).expect("a placed orbit has its stones"));
            self.score -= 1;
        }
        self.holds[usize::from(id)] = Hold::Empty;
        self.charge(id, -1);
    }

    /// Adds `change` to the cost of all that an orbit closes with the stones of the others. By
    /// symmetry, one of its cells can stand for the rest.
    fn charge(&mut self, id: OrbitId, change: i16) {
        let (orbit, at) = (&self.orbits.all[usize::from(id)], &self.orbits.at[..]);
        let cost = &mut self.cost[..];
        // Nothing reads the costs of places off the board, which may well overflow.
        let mut add = |id: OrbitId| {
            let cost = &mut cost[usize::from(id)];
            *cost = cost.wrapping_add(change);
        };
        let (here, parity) = orbit.places[0];
        for stones in &self.stones {
            for &stone in stones {
                add(at[(2 * here - stone) as usize]);
                add(at[(2 * stone - here) as usize]);
            }
        }
        self.stones[parity].iter().for_each(|&stone| add(at[(here + stone) as usize / 2]));
        orbit.rivals.iter().copied().for_each(add);
    }
}

/// Like [`Iterator::position`], in a form that compiles to vector instructions.
fn position<T: Copy + Eq>(items: &[T], wanted: T) -> Option<usize> {
    const LANES: usize = 16;
    let lacks = |chunk: &&[T; LANES]| !chunk.iter().fold(false, |any, &it| any | (it == wanted));
    let skipped = LANES * items.as_chunks().0.iter().take_while(lacks).count();
    items[skipped..].iter().position(|&it| it == wanted).map(|offset| skipped + offset)
}
