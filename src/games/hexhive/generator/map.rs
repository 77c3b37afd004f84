//! The regions as shapes: growing them, and handing cells between them while they stay whole.

use std::ops::RangeInclusive;

use crate::games::hexhive::Hexhive;
use crate::games::hexhive::units::FAMILY_ROOM;
use crate::hex::{Cell, Dir, Grid};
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
        }
    }

    /// Draws new regions of allowed sizes around a new answer.
    pub fn regrow(&mut self, rng: &mut Rng) {
        loop {
            self.crowns = super::crowns::scatter(self.grid, rng);
            if self.grow(rng).is_some() {
                return;
            }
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

    #[inline]
    pub fn region(&self, cell: Cell) -> u8 {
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

    /// Giving `cell` to the region on its `side`, if both regions would stay sound.
    #[inline]
    pub fn handover(&self, cell: Cell, side: usize) -> Option<Handover> {
        let (from, to) = (self.region(cell), self.region(self.neighbours[cell.index()][side]));
        if to == from
            || to == NOWHERE
            || self.crowns[usize::from(from)] == cell
            || self.sizes[usize::from(from)] == *self.allowed_sizes.start()
            || self.sizes[usize::from(to)] == *self.allowed_sizes.end()
        {
            return None;
        }
        // If the neighbours left behind form one arc, they still hold together without the cell.
        let kin = self.ring(cell, from);
        let border = kin.count_ones() as i32 - self.ring(cell, to).count_ones() as i32;
        (kin & !turned(kin)).is_power_of_two().then_some(Handover { cell, from, to, border })
    }

    #[inline]
    pub fn apply(&mut self, handover: Handover) {
        self.regions[handover.cell.index()] = handover.to;
        self.sizes[usize::from(handover.from)] -= 1;
        self.sizes[usize::from(handover.to)] += 1;
    }

    /// How many regions are long and have most of their cells in no triangle of their own.
    pub fn snakes(&self) -> usize {
        let mut thin = [0; FAMILY_ROOM];
        for cell in self.grid.cells() {
            let kin = self.ring(cell, self.region(cell));
            thin[usize::from(self.region(cell))] += usize::from(kin & turned(kin) == 0);
        }
        let regions = self.sizes.iter().zip(thin);
        regions.filter(|&(&size, thin)| size >= SHORTEST_SNAKE && 2 * thin > size).count()
    }

    /// Renumbered by first appearance, which also hides the order of the crowns.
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
