//! What is still possible: the crowns placed, the cells left open, and how the units meet.

use std::sync::Arc;

use super::unit_map::UnitMap;
use super::units::{Family, PerUnit, Unit, UnitSet, at_most};
use crate::hex::{Cell, CellSet, Grid};
use crate::logic::Contradiction;

/// The width, in words, of a set of cells that fits every board.
pub const WIDEST: usize = 7;
/// The number of techniques, for each of which the state remembers what it has seen.
pub const TECHNIQUE_COUNT: usize = 8;

/// The candidates of a board. Its sets of cells are `W` words wide, and the generator takes the
/// narrowest width that fits its board.
#[derive(Clone, Debug)]
pub struct State<const W: usize = WIDEST> {
    unit_map: Arc<UnitMap<W>>,
    crowns: CellSet<W>,
    open: CellSet<W>,
    /// The units that have no crown yet.
    waiting: UnitSet,
    /// For each unit, the units of the other families with which it shares an open cell. Most
    /// techniques need nothing else, so they cost the same on a board of any size.
    meets: PerUnit<UnitSet>,
    /// The units that have lost a cell since `unswept` was brought up to date.
    changed: UnitSet,
    /// For each technique, the units that have lost a cell since its last sweep. No others can
    /// have anything new for it.
    unswept: [UnitSet; TECHNIQUE_COUNT],
}

impl<const W: usize> State<W> {
    /// Returns the state in which every cell is open.
    pub fn new(grid: &'static Grid, regions: &[u8]) -> Self {
        let all = UnitSet::first(grid.rows().len());
        let mut state = Self {
            unit_map: Arc::new(UnitMap::new(grid, regions)),
            crowns: CellSet::EMPTY,
            open: CellSet::EMPTY,
            waiting: all,
            meets: PerUnit::default(),
            changed: all,
            unswept: Default::default(),
        };
        for cell in grid.cells() {
            state.reopen(cell);
        }
        state
    }

    #[inline]
    pub fn unit_map(&self) -> &UnitMap<W> {
        &self.unit_map
    }

    pub fn crowns(&self) -> CellSet<W> {
        self.crowns
    }

    #[inline]
    pub fn open(&self) -> CellSet<W> {
        self.open
    }

    #[inline]
    pub fn open_in(&self, unit: Unit) -> CellSet<W> {
        self.open & self.unit_map.cells(unit)
    }

    pub fn waiting(&self) -> UnitSet {
        self.waiting
    }

    pub fn crowns_left(&self) -> usize {
        self.waiting[Family::Regions].count_ones() as usize
    }

    /// Returns a mask of the units of another `family` in which the open cells of `unit` lie.
    #[inline]
    pub fn meets(&self, unit: Unit, family: Family) -> u32 {
        self.meets[unit][family]
    }

    /// For each family `f`, returns a mask of those units of `from` whose `meets(unit, f)` passes
    /// `wanted`. It covers all four families in one pass, without branches.
    #[inline]
    pub fn meeting(&self, from: Family, wanted: impl Fn(u32) -> bool) -> UnitSet {
        (0..self.unit_map.crown_count()).fold(UnitSet::default(), |units, number| {
            let unit = from.unit(number);
            units.union(self.meets[unit].map(|mask| if wanted(mask) { unit.bit() } else { 0 }))
        })
    }

    /// Returns whether `unit` has no open cell.
    #[inline]
    pub fn is_shut(&self, unit: Unit) -> bool {
        self.meets(unit, unit.family.across()) == 0
    }

    /// Returns whether `unit` has at most one open cell.
    #[inline]
    pub fn has_no_choice(&self, unit: Unit) -> bool {
        match unit.family {
            Family::Regions => {
                at_most(1, self.meets(unit, Family::Rows))
                    & at_most(1, self.meets(unit, Family::Falling))
            }
            line => at_most(1, self.meets(unit, line.across())),
        }
    }

    /// Places a crown on an open cell, and closes its four units.
    pub fn crown(&mut self, cell: Cell) {
        self.close(self.unit_map.shadow(cell));
        self.crowns.insert(cell);
        for unit in self.unit_map.units(cell) {
            self.waiting[unit.family] &= !unit.bit();
        }
    }

    /// Closes those of `cells` that are open.
    pub fn close(&mut self, cells: CellSet<W>) {
        let Self { unit_map, open, meets, changed, .. } = self;
        let unit_map: &UnitMap<W> = unit_map;
        for cell in (cells & *open).iter() {
            let (units, bits) = (unit_map.units(cell), unit_map.unit_set(cell));
            let region = units[0];
            *changed = changed.union(bits);
            for family in Family::LINES {
                let line = units[family as usize];
                for other in [family.across(), family.across().across()] {
                    meets[line][other] ^= bits[other];
                }
                // Two lines share one cell, but a line may share several with a region.
                let parted = meets[line][family.across()] & unit_map.span(region, line) == 0;
                let parted = u32::from(parted).wrapping_neg();
                meets[line][Family::Regions] ^= parted & bits[Family::Regions];
                meets[region][family] ^= parted & bits[family];
            }
        }
        *open -= cells;
    }

    /// Moves `cell` to another region, on a board where nothing has been worked out yet.
    pub fn hand_over(&mut self, cell: Cell, region: Unit) {
        self.close([cell].into_iter().collect());
        Arc::make_mut(&mut self.unit_map).hand_over(cell, region);
        self.reopen(cell);
    }

    fn reopen(&mut self, cell: Cell) {
        self.open.insert(cell);
        let units = self.unit_map.units(cell);
        for unit in units {
            for other in units.into_iter().filter(|other| other.family != unit.family) {
                self.meets[unit][other.family] |= other.bit();
            }
        }
    }

    /// Returns the units that a technique has to look at again, and marks them as seen.
    #[inline]
    pub fn take_unswept(&mut self, technique: usize) -> UnitSet {
        let changed = std::mem::take(&mut self.changed);
        if changed != UnitSet::default() {
            for units in &mut self.unswept {
                *units = units.union(changed);
            }
        }
        std::mem::take(&mut self.unswept[technique]).common(self.waiting)
    }

    /// Fails if a unit that has just lost a cell has none left for its crown.
    pub fn check(&self) -> Result<(), Contradiction> {
        let is_stuck = self.waiting.common(self.changed).iter().any(|unit| self.is_shut(unit));
        if is_stuck { Err(Contradiction) } else { Ok(()) }
    }

    /// Crowns the last open cell of every unit, until no unit has only one. What it has looked at
    /// is recorded under `technique`.
    #[inline]
    pub fn crown_singles(&mut self, technique: usize) -> Result<(), Contradiction> {
        loop {
            let units = self.take_unswept(technique);
            for family in Family::ALL {
                for unit in units.of(family) {
                    if self.has_no_choice(unit) && self.waiting[family] & unit.bit() != 0 {
                        self.crown(self.open_in(unit).first().ok_or(Contradiction)?);
                    }
                }
            }
            if self.changed == UnitSet::default() {
                return Ok(());
            }
        }
    }
}
