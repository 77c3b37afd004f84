//! The last few values of a complete board, which are filled in together.

use crate::hex::bits;
use crate::rng::Rng;

pub const LAST_VALUES: usize = 5;
const NODES: u32 = 1_000;
/// Enough for the widest board that is peeled.
const MOST_CELLS: usize = 32 * LAST_VALUES;

type Masks = [u8; MOST_CELLS];

/// Gives `(i, j, value)` for each free cell. `free` has the `j` of each `i`'s free cells.
pub fn fill(free: &[u32], rng: &mut Rng) -> Option<Vec<(usize, usize, usize)>> {
    let side = free.len();
    let cells: Vec<(usize, usize)> =
        (0..side).flat_map(|i| bits(free[i]).map(move |j| (i, j))).collect();
    let lines_of: Vec<[usize; 3]> =
        cells.iter().map(|&(i, j)| [i, side + j, 2 * side + i + j]).collect();
    let mut lines = vec![Vec::new(); 4 * side - 1];
    for (cell, three) in lines_of.iter().enumerate() {
        three.iter().for_each(|&line| lines[line].push(cell));
    }

    let values = side.min(LAST_VALUES);
    let mut masks = [(1 << values) - 1; MOST_CELLS];
    // The values have no order yet, so those of the centre row can be named without a guess.
    let centre = 3 * side - 1;
    lines[centre].iter().enumerate().for_each(|(value, &cell)| masks[cell] = 1 << value);
    let failures = vec![1; lines.len()];
    let mut search = Search { values, lines, lines_of, failures, nodes_left: NODES, rng };
    let masks = search.solve(masks, u128::MAX >> (128 - (4 * side - 1)))?;
    let value = |mask: u8| mask.trailing_zeros() as usize;
    Some(cells.into_iter().zip(masks).map(|((i, j), mask)| (i, j, value(mask))).collect())
}

struct Search<'a> {
    values: usize,
    lines: Vec<Vec<usize>>,
    lines_of: Vec<[usize; 3]>,
    failures: Vec<u32>,
    nodes_left: u32,
    rng: &'a mut Rng,
}

impl Search<'_> {
    /// `changed` has a bit for each line that may hold a new single.
    fn solve(&mut self, mut masks: Masks, mut changed: u128) -> Option<Masks> {
        self.nodes_left = self.nodes_left.checked_sub(1)?;
        while changed != 0 {
            let line = changed.trailing_zeros() as usize;
            changed &= changed - 1;
            let Some(more) = self.narrow(&mut masks, line) else {
                self.failures[line] += 1;
                return None;
            };
            changed |= more;
        }

        let undecided = (0..self.lines_of.len()).filter(|&cell| !masks[cell].is_power_of_two());
        let scored = undecided.map(|cell| {
            let trouble: u32 = self.lines_of[cell].iter().map(|&line| self.failures[line]).sum();
            (cell, masks[cell].count_ones(), trouble)
        });
        let Some((cell, ..)) = scored.min_by(|a, b| (a.1 * b.2).cmp(&(b.1 * a.2))) else {
            return Some(masks);
        };
        let (options, first) = (masks[cell], self.rng.below(self.values));
        let values = (first..self.values).chain(0..first);
        values.filter(|value| options >> value & 1 == 1).find_map(|value| {
            masks[cell] = 1 << value;
            self.solve(masks, self.lines_through(cell))
        })
    }

    /// Applies the singles of one line, and gives the lines that this changed.
    fn narrow(&self, masks: &mut Masks, line: usize) -> Option<u128> {
        let cells = &self.lines[line];
        let (mut fixed, mut once, mut twice) = (0u8, 0u8, 0u8);
        for mask in cells.iter().map(|&cell| masks[cell]) {
            let single = if mask.is_power_of_two() { mask } else { 0 };
            if fixed & single != 0 {
                return None;
            }
            fixed |= single;
            twice |= once & mask;
            once |= mask;
        }
        if (once.count_ones() as usize) < cells.len() {
            return None;
        }
        let lone = if cells.len() == self.values { once & !twice } else { 0 };
        let mut changed = 0;
        for &cell in cells {
            let mask = masks[cell];
            let left = if mask & lone != 0 { mask & lone } else { mask & !fixed };
            if !mask.is_power_of_two() && left != mask {
                masks[cell] = (left != 0).then_some(left)?;
                changed |= self.lines_through(cell);
            }
        }
        Some(changed)
    }

    fn lines_through(&self, cell: usize) -> u128 {
        self.lines_of[cell].iter().fold(0, |lines, line| lines | 1 << line)
    }
}
