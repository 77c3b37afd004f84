//! Hexakai's templates as exact covers: n placements of one value that leave no cell over.

use hexwise_core::hex::{Cell, Grid, bits};

/// The largest diamond that [`Vacancies`] holds.
pub const LARGEST: usize = super::ESTIMATE_LIMIT;

/// The cells of a diamond that are left once some values have been placed in full.
#[derive(Clone, Copy)]
pub struct Vacancies {
    pub grid: &'static Grid,
    /// The values still to place, which is also the number of free cells on each diagonal.
    pub values: usize,
    /// For each diagonal `i`, the `j` of its free cells.
    pub free: [u32; LARGEST],
}

/// The cells of one value, as a bit for each free cell in reading order.
pub type Placement = u128;

impl Vacancies {
    pub fn all(grid: &'static Grid) -> Self {
        let n = grid.side();
        Self {
            grid,
            values: n,
            free: std::array::from_fn(|i| if i < n { (1 << n) - 1 } else { 0 }),
        }
    }

    /// The number of free cells on each row.
    pub fn loads(&self) -> [usize; 2 * LARGEST] {
        let mut loads = [0; 2 * LARGEST];
        for (i, &free) in self.free.iter().enumerate() {
            bits(free).for_each(|j| loads[i + j] += 1);
        }
        loads
    }

    /// The rows that need every value that is left.
    fn tight_rows(&self) -> u32 {
        let tight = self.loads().into_iter().enumerate().filter(|&(_, load)| load == self.values);
        tight.fold(0, |rows, (row, _)| rows | 1 << row)
    }

    /// Every way to place one value. There must be at most 128 free cells.
    pub fn placements(&self) -> Vec<Placement> {
        let mut lister =
            Lister { vacancies: self, bit: [[0; LARGEST]; LARGEST], found: Vec::new() };
        let place = |cell: Cell| self.grid.line_numbers(cell).map(usize::from);
        let free = self.grid.cells().map(place).filter(|&[_, i, j]| self.free[i] >> j & 1 == 1);
        for (bit, [_, i, j]) in free.enumerate() {
            lister.bit[i][j] = bit as u8;
        }
        lister.extend(Partial::new(self), 0);
        lister.found
    }

    /// Calls `visit` with every way to fill the free cells, up to the naming of the values.
    pub fn each_cover(
        &self,
        mut visit: impl FnMut(&[Placement]),
        mut progress: impl FnMut(u64, u64),
    ) {
        let mut search =
            CoverSearch { fitting: self.placements(), chosen: Vec::new(), visit: &mut visit };
        let cells = Placement::MAX >> (Placement::BITS as usize - self.values * self.grid.side());
        search.cover(cells, 0, &mut progress);
    }
}

/// A value that has some of its cells.
#[derive(Clone, Copy)]
pub struct Partial {
    pub open_i: u32,
    open_j: u32,
    used_rows: u32,
    /// The tight rows that it has yet to enter.
    pub owed_rows: u32,
}

impl Partial {
    pub fn new(vacancies: &Vacancies) -> Self {
        let all = (1 << vacancies.grid.side()) - 1;
        Self { open_i: all, open_j: all, used_rows: 0, owed_rows: vacancies.tight_rows() }
    }

    /// The `j` of the cells that it could take on diagonal `i`.
    #[inline]
    pub fn options(self, vacancies: &Vacancies, i: usize) -> u32 {
        vacancies.free[i] & self.open_j & !(self.used_rows >> i)
    }

    #[inline]
    pub fn with(self, i: usize, j: usize) -> Self {
        Self {
            open_i: self.open_i & !(1 << i),
            open_j: self.open_j & !(1 << j),
            used_rows: self.used_rows | 1 << (i + j),
            owed_rows: self.owed_rows & !(1 << (i + j)),
        }
    }

    /// The open diagonal with the fewest options, and those options; `None` if some line that
    /// needs the value can no longer have it.
    #[inline]
    pub fn scarcest(self, vacancies: &Vacancies) -> Option<(usize, u32)> {
        let (mut best, mut fewest) = ((0, 0), u32::MAX);
        let (mut reached_j, mut reached_rows) = (0, 0);
        for i in bits(self.open_i) {
            let options = self.options(vacancies, i);
            reached_j |= options;
            reached_rows |= options << i;
            if options.count_ones() < fewest {
                (best, fewest) = ((i, options), options.count_ones());
            }
        }
        (fewest > 0 && reached_j == self.open_j && self.owed_rows & !reached_rows == 0)
            .then_some(best)
    }
}

struct Lister<'a> {
    vacancies: &'a Vacancies,
    bit: [[u8; LARGEST]; LARGEST],
    found: Vec<Placement>,
}

impl Lister<'_> {
    fn extend(&mut self, partial: Partial, cells: Placement) {
        let Some((i, options)) = partial.scarcest(self.vacancies) else { return };
        if partial.open_i == 0 {
            self.found.push(cells);
        }
        for j in bits(options) {
            self.extend(partial.with(i, j), cells | 1 << self.bit[i][j]);
        }
    }
}

struct CoverSearch<'a> {
    /// A stack of lists: at each depth, the placements that avoid all those chosen.
    fitting: Vec<Placement>,
    chosen: Vec<Placement>,
    visit: &'a mut dyn FnMut(&[Placement]),
}

impl CoverSearch<'_> {
    fn cover(&mut self, cells: Placement, start: usize, progress: &mut dyn FnMut(u64, u64)) {
        if cells == 0 {
            return (self.visit)(&self.chosen);
        }
        let end = self.fitting.len();
        let Some((cell, branches)) = scarcest_cell(cells, &self.fitting[start..]) else { return };
        let mut done = 0;
        for at in start..end {
            let placement = self.fitting[at];
            if placement >> cell & 1 == 0 {
                continue;
            }
            for other in start..end {
                if self.fitting[other] & placement == 0 {
                    self.fitting.push(self.fitting[other]);
                }
            }
            self.chosen.push(placement);
            self.cover(cells & !placement, end, &mut |_, _| {});
            self.chosen.pop();
            self.fitting.truncate(end);
            done += 1;
            progress(done, branches);
        }
    }
}

/// The cell that the fewest placements cover, and how many do; `None` if some cell has none.
fn scarcest_cell(cells: Placement, placements: &[Placement]) -> Option<(usize, u64)> {
    if placements.iter().fold(0, |covered, placement| covered | placement) != cells {
        return None;
    }
    let mut counts = [0; Placement::BITS as usize];
    for &placement in placements {
        members(placement).for_each(|cell| counts[cell] += 1);
    }
    members(cells).map(|cell| (cell, counts[cell])).min_by_key(|&(_, count)| count)
}

pub fn members(cells: Placement) -> impl Iterator<Item = usize> {
    bits(cells as u64).chain(bits((cells >> 64) as u64).map(|bit| bit + 64))
}
