//! What is still possible: the crowns placed, the cells left open, and how the units meet.

use std::sync::Arc;

use super::layout::Layout;
use super::techniques::{Finding, Rung};
use super::units::{Family, PerUnit, Unit, UnitSet, at_most};
use crate::hex::{Cell, CellSet, Grid};
use crate::logic::{Candidates, Claim, Contradiction, Fact, Technique};

/// The words in a set of cells that holds any board.
pub const WIDEST: usize = 7;

/// Its sets of cells are `W` words wide. The generator takes the narrowest that holds its board.
#[derive(Clone, Debug)]
pub struct State<const W: usize = WIDEST> {
    layout: Arc<Layout<W>>,
    crowns: CellSet<W>,
    open: CellSet<W>,
    /// The units that have no crown yet.
    waiting: UnitSet,
    /// For each unit, the units of the other families with which it shares an open cell. Most
    /// rules need nothing else, so they cost the same on a board of any size.
    meets: PerUnit<UnitSet>,
    /// The units that have lost a cell since `unswept` was brought up to date.
    changed: UnitSet,
    /// For each technique, the units that have lost a cell since its last sweep. No others can
    /// have anything new for it.
    unswept: [UnitSet; Rung::LADDER.len()],
}

impl<const W: usize> State<W> {
    /// The board with every cell open.
    pub fn new(grid: &'static Grid, regions: &[u8]) -> Self {
        let all = UnitSet::first(grid.rows().len());
        let mut state = Self {
            layout: Arc::new(Layout::new(grid, regions)),
            crowns: CellSet::EMPTY,
            open: CellSet::EMPTY,
            waiting: all,
            meets: PerUnit::default(),
            changed: all,
            unswept: Default::default(),
        };
        grid.cells().for_each(|cell| state.reopen(cell));
        state
    }

    #[inline]
    pub fn layout(&self) -> &Layout<W> {
        &self.layout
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
        self.open & self.layout.cells(unit)
    }

    pub fn waiting(&self) -> UnitSet {
        self.waiting
    }

    pub fn crowns_left(&self) -> usize {
        self.waiting[Family::Regions].count_ones() as usize
    }

    /// The units of another `family` on which the open cells of `unit` lie, as a mask.
    #[inline]
    pub fn meets(&self, unit: Unit, family: Family) -> u32 {
        self.meets[unit][family]
    }

    /// For each family, the units of `from` for which the mask of what they meet there is `wanted`.
    /// It is one pass without branches, over all the families at once.
    #[inline]
    pub fn meeting(&self, from: Family, wanted: impl Fn(u32) -> bool) -> UnitSet {
        (0..self.layout.crown_count()).fold(UnitSet::default(), |units, number| {
            let unit = from.unit(number);
            units.union(self.meets[unit].map(|mask| if wanted(mask) { unit.bit() } else { 0 }))
        })
    }

    /// Whether `unit` has no open cell.
    #[inline]
    pub fn is_shut(&self, unit: Unit) -> bool {
        self.meets(unit, unit.family.across()) == 0
    }

    /// Whether `unit` has one open cell at most.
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
        self.close(self.layout.shadow(cell));
        self.crowns.insert(cell);
        for unit in self.layout.units(cell) {
            self.waiting[unit.family] &= !unit.bit();
        }
    }

    /// Closes those of `cells` that are open.
    pub fn close(&mut self, cells: CellSet<W>) {
        let Self { layout, open, meets, changed, .. } = self;
        let layout: &Layout<W> = layout;
        for cell in (cells & *open).iter() {
            let (units, bits) = (layout.units(cell), layout.unit_set(cell));
            let region = units[0];
            *changed = changed.union(bits);
            for family in Family::LINES {
                let line = units[family as usize];
                for other in [family.across(), family.across().across()] {
                    meets[line][other] ^= bits[other];
                }
                // Two lines share one cell, but a line may share several with a region.
                let parted = meets[line][family.across()] & layout.span(region, line) == 0;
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
        Arc::make_mut(&mut self.layout).hand_over(cell, region);
        self.reopen(cell);
    }

    fn reopen(&mut self, cell: Cell) {
        self.open.insert(cell);
        let units = self.layout.units(cell);
        for unit in units {
            for other in units.into_iter().filter(|other| other.family != unit.family) {
                self.meets[unit][other.family] |= other.bit();
            }
        }
    }

    /// The units that `rung` has to look at again, which are then taken as seen.
    #[inline]
    fn take_unswept(&mut self, rung: Rung) -> UnitSet {
        let changed = std::mem::take(&mut self.changed);
        if changed != UnitSet::default() {
            self.unswept.iter_mut().for_each(|units| *units = units.union(changed));
        }
        std::mem::take(&mut self.unswept[rung as usize]).common(self.waiting)
    }

    fn check(&self) -> Result<(), Contradiction> {
        match self.waiting.common(self.changed).iter().any(|unit| self.is_shut(unit)) {
            true => Err(Contradiction),
            false => Ok(()),
        }
    }
}

impl<const W: usize> Candidates for State<W> {
    type Technique = Rung;
    type Step = Finding<W>;

    fn find(&self, rung: Rung, found: &mut impl FnMut(Finding<W>)) {
        rung.find(self, self.waiting, found);
    }

    fn assume(&mut self, claim: Claim) -> Result<(), Contradiction> {
        match claim {
            _ if self.knows(claim) => return Ok(()),
            _ if !self.open.contains(claim.cell()) => return Err(Contradiction),
            Claim::Place(fact) => self.crown(fact.cell),
            Claim::Exclude(fact) => self.close([fact.cell].into_iter().collect()),
        }
        self.check()
    }

    fn knows(&self, claim: Claim) -> bool {
        let cell = claim.cell();
        !self.open.contains(cell) && self.crowns.contains(cell) == claim.places()
    }

    fn is_solved(&self) -> bool {
        self.waiting[Family::Regions] == 0
    }

    fn apply(&mut self, finding: &Finding<W>) -> Result<(), Contradiction> {
        match finding.crown() {
            Some(cell) => self.assume(Claim::Place(Fact::taken(cell))),
            None if (finding.cells & self.crowns).is_empty() => {
                self.close(finding.cells);
                self.check()
            }
            None => Err(Contradiction),
        }
    }

    /// A unit that this leaves empty is noticed by the next [`Self::settle`].
    #[inline]
    fn sweep(&mut self, rung: Rung) -> Result<bool, Contradiction> {
        // What the singles have seen is the business of `settle`, which takes both at once.
        let units = if rung.is_single() { self.waiting } else { self.take_unswept(rung) };
        let mut cells = CellSet::EMPTY;
        rung.find(self, units, &mut |finding| cells |= finding.cells);
        if cells.is_empty() {
            return Ok(false);
        }
        if rung.is_single() {
            let mut crowns = cells.iter();
            crowns.try_for_each(|cell| self.assume(Claim::Place(Fact::taken(cell))))?;
        } else {
            self.close(cells);
        }
        Ok(true)
    }

    /// Both singles at once, as their order makes no difference to where they end.
    fn settle(&mut self) -> Result<(), Contradiction> {
        loop {
            let units = self.take_unswept(Rung::LastInRegion);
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
