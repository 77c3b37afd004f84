//! Which cells lie in which units, in the forms that the solver looks up.

use super::units::{FAMILY_ROOM, Family, Group, PerUnit, Unit, UnitSet};
use crate::hex::{Cell, CellSet, Grid};

/// The units of one board. Its sets of cells are `W` words wide.
#[derive(Clone, Debug)]
pub struct UnitMap<const W: usize> {
    pub grid: &'static Grid,
    /// For each cell, the number of its unit in each family.
    numbers: Vec<[u8; 4]>,
    /// For each cell, its four units as a set.
    unit_sets: Vec<UnitSet>,
    /// For each cell, the cells of its three lines.
    stars: Vec<CellSet<W>>,
    cells: PerUnit<CellSet<W>>,
    /// The table behind [`Self::span`], by the numbers of the region and of the line.
    spans: [[UnitSet; FAMILY_ROOM]; FAMILY_ROOM],
}

impl<const W: usize> UnitMap<W> {
    pub fn new(grid: &'static Grid, regions: &[u8]) -> Self {
        let numbers = grid.cells().zip(regions).map(|(cell, &region)| {
            let [row, falling, rising] = grid.line_numbers(cell);
            [region, row, falling, rising]
        });
        let mut unit_map = Self {
            grid,
            numbers: numbers.collect(),
            unit_sets: Vec::new(),
            stars: Vec::new(),
            cells: PerUnit::default(),
            spans: Default::default(),
        };
        for cell in grid.cells() {
            unit_map.toggle_spans(cell);
            for unit in unit_map.units(cell) {
                unit_map.cells[unit].insert(cell);
            }
        }
        let star = |cell| {
            let [_, row, falling, rising] = unit_map.units(cell).map(|unit| unit_map.cells[unit]);
            row | falling | rising
        };
        unit_map.stars = grid.cells().map(star).collect();
        unit_map.unit_sets =
            grid.cells().map(|cell| UnitSet::one_each(unit_map.units(cell))).collect();
        unit_map
    }

    /// Returns how many crowns the board takes, which is also the number of units in each family.
    pub fn crown_count(&self) -> usize {
        self.grid.rows().len()
    }

    /// Returns the four units that contain `cell`, starting with its region.
    #[inline]
    pub fn units(&self, cell: Cell) -> [Unit; 4] {
        let numbers = self.numbers[cell.index()];
        std::array::from_fn(|at| Family::ALL[at].unit(numbers[at].into()))
    }

    #[inline]
    pub fn unit_set(&self, cell: Cell) -> UnitSet {
        self.unit_sets[cell.index()]
    }

    #[inline]
    pub fn region(&self, cell: Cell) -> Unit {
        self.units(cell)[0]
    }

    #[inline]
    pub fn cells(&self, unit: Unit) -> CellSet<W> {
        self.cells[unit]
    }

    #[inline]
    pub fn cells_of(&self, group: Group) -> CellSet<W> {
        group.units().fold(CellSet::EMPTY, |cells, unit| cells | self.cells[unit])
    }

    /// Returns the cells that a crown on `cell` would close, including `cell` itself.
    #[inline]
    pub fn shadow(&self, cell: Cell) -> CellSet<W> {
        self.stars[cell.index()] | self.cells[self.region(cell)]
    }

    /// Returns the cells of `line` that lie in `region`, as a mask of the lines across it.
    #[inline]
    pub fn span(&self, region: Unit, line: Unit) -> u32 {
        self.spans[region.number()][line.number()][line.family]
    }

    /// Moves `cell` to another region.
    pub fn hand_over(&mut self, cell: Cell, region: Unit) {
        let former = self.region(cell);
        self.cells[former].remove(cell);
        self.toggle_spans(cell);
        self.numbers[cell.index()][0] = region.number() as u8;
        self.unit_sets[cell.index()][Family::Regions] = region.bit();
        self.toggle_spans(cell);
        self.cells[region].insert(cell);
    }

    fn toggle_spans(&mut self, cell: Cell) {
        let units = self.units(cell);
        for family in Family::LINES {
            let (line, across) = (units[family as usize], units[family.across() as usize]);
            self.spans[units[0].number()][line.number()][family] ^= across.bit();
        }
    }
}
