//! The ladder written straight from its definition, to hold the fast one to.

use std::collections::BTreeSet;

use super::dealt;
use crate::games::hexhive::Hexhive;
use crate::games::hexhive::techniques::TechniqueId;
use crate::hex::{Cell, Grid};
use crate::logic::{DeductionPuzzle, Ladder, Level, solve_observed};

/// The elimination used, the crowns placed by then, and the cells left open.
pub type Round = (TechniqueId, usize, Vec<Cell>);

pub struct Plain {
    /// Each cell's region and three lines.
    units: Vec<[u8; 4]>,
    count: u8,
    open: Vec<Cell>,
    crowns: usize,
}

impl Plain {
    /// Returns the rounds that the techniques up to `level` make, and whether they finish the puzzle.
    pub fn solve_with(puzzle: &Hexhive, level: Level) -> (Vec<Round>, bool) {
        let mut plain = Self::new(puzzle.grid, &puzzle.regions);
        let ids = TechniqueId::ALL.iter().filter(|id| id.technique().level <= level);
        let mut rounds = Vec::new();
        loop {
            plain.place_singles();
            let mut found = ids.clone().map(|&id| (id, plain.closed_by(id)));
            let Some((id, closed)) = found.find(|(_, closed)| !closed.is_empty()) else {
                return (rounds, plain.crowns == usize::from(plain.count));
            };
            plain.open.retain(|cell| !closed.contains(cell));
            rounds.push((id, plain.crowns, plain.open.clone()));
        }
    }

    fn new(grid: &Grid, regions: &[u8]) -> Self {
        let units = grid.cells().zip(regions).map(|(cell, &region)| {
            let [a, b, c] = grid.line_numbers(cell);
            [region, a, b, c]
        });
        let count = grid.rows().len() as u8;
        Self { units: units.collect(), count, open: grid.cells().collect(), crowns: 0 }
    }

    fn sees(&self, a: Cell, b: Cell) -> bool {
        (0..4).any(|family| self.units[a.index()][family] == self.units[b.index()][family])
    }

    /// The open cells of each unit of `family` that has any.
    fn open_units(&self, family: usize) -> Vec<Vec<Cell>> {
        let mut units = vec![Vec::new(); self.count.into()];
        for &cell in &self.open {
            units[usize::from(self.units[cell.index()][family])].push(cell);
        }
        units.retain(|cells| !cells.is_empty());
        units
    }

    fn place_singles(&mut self) {
        while let Some(last) = (0..4).flat_map(|at| self.open_units(at)).find(|it| it.len() == 1) {
            self.open = self.open.iter().copied().filter(|&it| !self.sees(it, last[0])).collect();
            self.crowns += 1;
        }
    }

    fn closed_by(&self, id: TechniqueId) -> BTreeSet<Cell> {
        let families = (0..4).flat_map(|from| (0..4).map(move |to| (from, to)));
        let confined = |sizes: &[u32], wanted: fn(usize, usize) -> bool| {
            let pairs = families.clone().filter(|&(from, to)| from != to && wanted(from, to));
            let cases = pairs.flat_map(|pair| sizes.iter().map(move |&size| (pair, size)));
            cases.flat_map(|((from, to), size)| self.confined(from, to, size)).collect()
        };
        match id {
            TechniqueId::RegionOnLine => confined(&[1], |from, _| from == 0),
            TechniqueId::LineInRegion => confined(&[1], |_, to| to == 0),
            TechniqueId::Blocker => self.blockers(),
            TechniqueId::Pair => confined(&[2], |_, _| true),
            TechniqueId::Set => confined(&[3, 4], |_, _| true),
            _ => BTreeSet::new(),
        }
    }

    fn blockers(&self) -> BTreeSet<Cell> {
        let units: Vec<Vec<Cell>> = (0..4).flat_map(|family| self.open_units(family)).collect();
        let blocks = |cell: &Cell| {
            let mut others = units.iter().filter(|unit| !unit.contains(cell));
            others.any(|unit| unit.iter().all(|&other| self.sees(*cell, other)))
        };
        self.open.iter().copied().filter(blocks).collect()
    }

    /// What is closed by every `size` units of `from` that lie within as many of `to`, and have no
    /// smaller such group among them.
    fn confined(&self, from: usize, to: usize, size: u32) -> Vec<Cell> {
        let bit = |cell: Cell, family: usize| 1u32 << self.units[cell.index()][family];
        let mut groups = vec![(0u32, 0u32)];
        for unit in self.open_units(from) {
            let met = unit.iter().fold(0, |met, &cell| met | bit(cell, to));
            let grown =
                groups.iter().map(|(inner, outer)| (inner | bit(unit[0], from), outer | met));
            let grown: Vec<_> = grown.filter(|(_, outer)| outer.count_ones() <= size).collect();
            groups.extend(grown);
        }
        groups.retain(|&(inner, outer)| inner != 0 && inner.count_ones() == outer.count_ones());
        let is_smallest =
            |inner: u32| groups.iter().all(|&(other, _)| other == inner || other & !inner != 0);
        let wanted = |&&(inner, _): &&(u32, u32)| inner.count_ones() == size && is_smallest(inner);
        let groups: Vec<_> = groups.iter().filter(wanted).collect();
        let closed = |&cell: &Cell| {
            let mut groups = groups.iter();
            groups.any(|(inner, outer)| bit(cell, to) & outer != 0 && bit(cell, from) & inner == 0)
        };
        self.open.iter().copied().filter(closed).collect()
    }
}

#[test]
fn the_fast_ladder_makes_the_same_rounds_as_the_plain_one() {
    for (_, puzzle) in dealt() {
        let mut rounds = Vec::new();
        solve_observed(&mut puzzle.start().unwrap(), TechniqueId::Set, |state, id| {
            rounds.push((id, state.crowns().len(), state.open().iter().collect()));
        });
        assert_eq!(rounds, Plain::solve_with(puzzle, Level::Expert).0, "{puzzle:?}");
    }
}
