//! Where filling a diamond in reading order must fail.

use hexwise_core::hex::{Cell, Grid, bits};

use crate::labels;

/// The longest start, in reading order, of a board that cannot be finished.
///
/// ```
/// let count = hexwise_lab::count::hexakai(2, |_, _| {})?;
/// let dead_end = count.dead_end().unwrap();
/// assert_eq!((dead_end.start(), dead_end.filled(), dead_end.cell()), ("01", 2, "r2c2"));
/// # Ok::<(), hexwise_lab::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DeadEnd {
    start: String,
    cell: String,
}

impl DeadEnd {
    /// `grid` must have no complete board.
    pub(super) fn of(grid: &Grid) -> Self {
        let used = [(); 3].map(|()| vec![0; grid.rows().len()]);
        let mut search = Search { grid, used, values: Vec::new(), longest: Vec::new() };
        search.extend(0);
        let start = search.longest.iter().copied().map(labels::symbol).collect();
        Self { start, cell: grid.name(Cell::new(search.longest.len())) }
    }

    /// The most cells that can be filled without a clash.
    pub fn filled(&self) -> usize {
        self.start.len()
    }

    /// The values of one such start, a character to a cell.
    pub fn start(&self) -> &str {
        &self.start
    }

    /// The first cell that no start reaches, by its row and its place in the row.
    pub fn cell(&self) -> &str {
        &self.cell
    }
}

struct Search<'a> {
    grid: &'a Grid,
    /// The values on each line of each direction.
    used: [Vec<u32>; 3],
    values: Vec<u8>,
    longest: Vec<u8>,
}

impl Search<'_> {
    /// Values are brought in in order, `named` so far, as their names make no difference.
    fn extend(&mut self, named: usize) {
        if self.values.len() > self.longest.len() {
            self.longest.clone_from(&self.values);
        }
        let lines = self.grid.line_numbers(Cell::new(self.values.len())).map(usize::from);
        let taken = self.used.iter().zip(lines).fold(0, |taken, (used, line)| taken | used[line]);
        let allowed = (1u32 << self.grid.side().min(named + 1)) - 1;
        for value in bits(allowed & !taken) {
            self.toggle(lines, value);
            self.values.push(value as u8);
            self.extend(named.max(value + 1));
            self.values.pop();
            self.toggle(lines, value);
        }
    }

    fn toggle(&mut self, lines: [usize; 3], value: usize) {
        self.used.iter_mut().zip(lines).for_each(|(used, line)| used[line] ^= 1 << value);
    }
}
