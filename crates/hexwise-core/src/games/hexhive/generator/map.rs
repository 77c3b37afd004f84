//! The regions as shapes: growing them, and handing cells between them while they stay whole.

use std::ops::RangeInclusive;

use crate::games::hexhive::Hexhive;
use crate::games::hexhive::units::FAMILY_ROOM;
use crate::hex::{Cell, Dir, Grid, bits};
use crate::logic::{Fact, Solution};
use crate::rng::Rng;

/// The region of a cell that has none yet, and of the place beyond the edge.
const NOWHERE: u8 = FAMILY_ROOM as u8 - 1;
/// A smaller region is too short to wind.
const SHORTEST_SNAKE: usize = 6;

/// One cell changing region.
#[derive(Clone, Copy, Debug)]
pub struct Handover {
    pub cell: Cell,
    pub from: u8,
    pub to: u8,
    /// Edges of border gained.
    pub border: i32,
}

impl Handover {
    pub fn reversed(self) -> Self {
        Self { from: self.to, to: self.from, border: -self.border, ..self }
    }
}

pub struct Map {
    grid: &'static Grid,
    /// Clockwise. Past the edge it is the cell after the last, which lies `NOWHERE`.
    neighbours: Vec<[Cell; 6]>,
    allowed_sizes: RangeInclusive<usize>,
    /// The answer: the crown of each region.
    crowns: Vec<Cell>,
    regions: Vec<u8>,
    sizes: [usize; FAMILY_ROOM],
    /// For each cell, which of its six neighbours share its region, a bit each.
    kin: Vec<u8>,
    /// For each region, how many of its cells lie in no triangle of its own.
    thin: [usize; FAMILY_ROOM],
}

impl Map {
    /// A map with no regions, until it is grown.
    pub fn new(grid: &'static Grid) -> Self {
        let beyond = Cell::new(grid.cell_count());
        let around = |cell| Dir::ALL.map(|dir| grid.neighbour(cell, dir).unwrap_or(beyond));
        let smallest = if grid.side() <= 4 { 3 } else { 4 };
        Self {
            grid,
            neighbours: grid.cells().map(around).collect(),
            allowed_sizes: smallest..=2 * grid.cell_count() / grid.rows().len(),
            crowns: Vec::new(),
            regions: vec![NOWHERE; grid.cell_count() + 1],
            sizes: [0; FAMILY_ROOM],
            kin: Vec::new(),
            thin: [0; FAMILY_ROOM],
        }
    }

    /// Draws new regions of allowed sizes around a new answer.
    pub fn regrow(&mut self, rng: &mut Rng) {
        loop {
            self.crowns = super::crowns::scatter(self.grid, rng);
            if self.grow(rng).is_some() {
                break;
            }
        }
        self.kin = self.grid.cells().map(|cell| self.ring(cell, self.region(cell))).collect();
        self.thin.fill(0);
        for (&region, &kin) in self.regions.iter().zip(&self.kin) {
            self.thin[usize::from(region)] += usize::from(is_thin(kin));
        }
    }

    /// Fails if a region or a cell is boxed in.
    fn grow(&mut self, rng: &mut Rng) -> Option<()> {
        self.regions.fill(NOWHERE);
        self.sizes.fill(0);
        let mut frontiers = vec![Vec::new(); self.crowns.len()];
        for (region, frontier) in frontiers.iter_mut().enumerate() {
            self.claim(self.crowns[region], region, frontier);
        }
        for _ in 1..*self.allowed_sizes.start() {
            for (region, frontier) in frontiers.iter_mut().enumerate() {
                self.spread(region, frontier, rng)?;
            }
        }
        let mut growing: Vec<usize> = (0..frontiers.len()).collect();
        while !growing.is_empty() {
            let at = rng.below(growing.len());
            let region = growing[at];
            let full = self.sizes[region] == *self.allowed_sizes.end();
            if full || self.spread(region, &mut frontiers[region], rng).is_none() {
                growing.swap_remove(at);
            }
        }
        (self.sizes.iter().sum::<usize>() == self.grid.cell_count()).then_some(())
    }

    /// A cell is in the frontier once for each side that it shares, so hollows fill first.
    fn spread(&mut self, region: usize, frontier: &mut Vec<Cell>, rng: &mut Rng) -> Option<()> {
        while !frontier.is_empty() {
            let cell = frontier.swap_remove(rng.below(frontier.len()));
            if self.region(cell) == NOWHERE {
                self.claim(cell, region, frontier);
                return Some(());
            }
        }
        None
    }

    fn claim(&mut self, cell: Cell, region: usize, frontier: &mut Vec<Cell>) {
        self.regions[cell.index()] = region as u8;
        self.sizes[region] += 1;
        let on_board = |next: &&Cell| next.index() < self.neighbours.len();
        frontier.extend(self.neighbours[cell.index()].iter().filter(on_board));
    }

    pub fn grid(&self) -> &'static Grid {
        self.grid
    }

    #[inline]
    fn region(&self, cell: Cell) -> u8 {
        self.regions[cell.index()]
    }

    pub fn regions(&self) -> &[u8] {
        &self.regions[..self.neighbours.len()]
    }

    /// Which of the six neighbours of `cell` lie in `region`, a bit each.
    #[inline]
    fn ring(&self, cell: Cell, region: u8) -> u8 {
        let around = self.neighbours[cell.index()].iter().enumerate();
        around.fold(0, |ring, (at, &next)| ring | u8::from(self.region(next) == region) << at)
    }

    /// Each way to give `cell` to the region beside it that keeps both whole and of allowed
    /// sizes, going round its sides from `first`.
    #[inline]
    pub fn handovers(&self, cell: Cell, first: usize) -> impl Iterator<Item = Handover> {
        let (from, kin) = (self.region(cell), self.kin[cell.index()]);
        // If the neighbours left behind form one arc, they still hold together without the cell.
        let can_leave = (kin & !turned(kin)).is_power_of_two()
            & (self.crowns[usize::from(from)] != cell)
            & (self.sizes[usize::from(from)] > *self.allowed_sizes.start());
        let sides = first..first + if can_leave { 6 } else { 0 };
        sides.filter_map(move |side| {
            let to = self.region(self.neighbours[cell.index()][side % 6]);
            let has_room = to != NOWHERE && self.sizes[usize::from(to)] < *self.allowed_sizes.end();
            (to != from && has_room).then(|| {
                let border = kin.count_ones() as i32 - self.ring(cell, to).count_ones() as i32;
                Handover { cell, from, to, border }
            })
        })
    }

    /// Makes the handover, unless that would make a snake.
    pub fn try_apply(&mut self, handover: Handover) -> bool {
        let snakes = |map: &Self| [handover.from, handover.to].map(|region| map.is_snake(region));
        let before = snakes(self);
        self.apply(handover);
        let worse = snakes(self).into_iter().zip(before).any(|(is, was)| is && !was);
        if worse {
            self.apply(handover.reversed());
        }
        !worse
    }

    pub fn apply(&mut self, Handover { cell, from, to, .. }: Handover) {
        self.thin[usize::from(from)] -= usize::from(is_thin(self.kin[cell.index()]));
        self.sizes[usize::from(from)] -= 1;
        self.regions[cell.index()] = to;
        self.kin[cell.index()] = self.ring(cell, to);
        self.sizes[usize::from(to)] += 1;
        self.thin[usize::from(to)] += usize::from(is_thin(self.kin[cell.index()]));
        for side in bits(self.ring(cell, from) | self.kin[cell.index()]) {
            let next = self.neighbours[cell.index()][side];
            let thin = &mut self.thin[usize::from(self.regions[next.index()])];
            let kin = &mut self.kin[next.index()];
            *thin -= usize::from(is_thin(*kin));
            *kin ^= 1 << ((side + 3) % 6);
            *thin += usize::from(is_thin(*kin));
        }
    }

    /// Whether `region` is long, with most of its cells in no triangle of its own.
    fn is_snake(&self, region: u8) -> bool {
        let size = self.sizes[usize::from(region)];
        size >= SHORTEST_SNAKE && 2 * self.thin[usize::from(region)] > size
    }

    pub fn has_snake(&self) -> bool {
        (0..self.crowns.len() as u8).any(|region| self.is_snake(region))
    }

    pub fn solution(&self) -> Solution {
        Solution::new(self.crowns.iter().copied().map(Fact::taken))
    }

    /// Returns the puzzle, with regions renumbered by first appearance, which also hides the order of the crowns.
    pub fn puzzle(&self) -> Hexhive {
        let (mut numbers, mut unused) = ([None; FAMILY_ROOM], 0..);
        let renumbered = self.regions().iter().map(|&region| {
            *numbers[usize::from(region)].get_or_insert_with(|| unused.next().unwrap_or_default())
        });
        Hexhive { grid: self.grid, regions: renumbered.collect() }
    }
}

/// A ring of six bits, turned by one.
const fn turned(ring: u8) -> u8 {
    (ring << 1 | ring >> 5) & 0b11_1111
}

/// Whether no two neighbours in the ring touch each other.
const fn is_thin(kin: u8) -> bool {
    kin & turned(kin) == 0
}
