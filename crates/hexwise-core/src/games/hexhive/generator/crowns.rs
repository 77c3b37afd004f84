//! Choosing the answer: a crown on every line, before there are any regions.

use crate::hex::{Cell, Coord, Grid, bits};
use crate::rng::Rng;

/// A search that has gone this far is more likely stuck than nearly done.
const STEPS_PER_CROWN: usize = 12;

pub fn scatter(grid: &Grid, rng: &mut Rng) -> Vec<Cell> {
    let count = grid.rows().len();
    loop {
        let mut search = Search { grid, rng, steps: STEPS_PER_CROWN * count, crowns: Vec::new() };
        if search.fill([(1 << count) - 1; 3]) {
            return search.crowns;
        }
    }
}

struct Search<'a> {
    grid: &'a Grid,
    rng: &'a mut Rng,
    steps: usize,
    crowns: Vec<Cell>,
}

impl Search<'_> {
    /// Crowns the `free` lines, taking the one with the fewest open cells first.
    ///
    /// Lines are numbered so that the three through any cell add up to `3 * radius`. With the third
    /// direction's mask reversed, a line's open cells are then one shift away.
    fn fill(&mut self, free: [u32; 3]) -> bool {
        let radius = self.grid.side() - 1;
        let mut tightest = None;
        let mut fewest = u32::MAX;
        for axis in 0..3 {
            let reversed =
                u64::from(free[(axis + 2) % 3].reverse_bits()) << 32 >> (63 - 3 * radius);
            for line in bits(free[axis]) {
                let open = free[(axis + 1) % 3] & (reversed >> line) as u32;
                if open.count_ones() < fewest {
                    (fewest, tightest) = (open.count_ones(), Some((axis, line, open)));
                }
            }
        }
        let Some((axis, line, mut open)) = tightest else { return true };
        while open != 0 && self.steps > 0 {
            self.steps -= 1;
            let pick = self.rng.below(open.count_ones() as usize);
            let across = bits(open).nth(pick).unwrap_or_default();
            open &= !(1 << across);
            let mut lines = [line, across, 3 * radius - line - across];
            lines.rotate_right(axis);
            if self.fill(std::array::from_fn(|at| free[at] & !(1 << lines[at]))) {
                let [x, y, _] = lines.map(|line| line as i32 - radius as i32);
                self.crowns.extend(self.grid.cell_at(Coord::new(x, y)));
                return true;
            }
        }
        false
    }
}
