//! An unbiased guess at the number of Hexakai templates.
//!
//! Knuth's method walks down the search tree at random and multiplies the choices on the way. On
//! its own it hardly ever reaches a whole board, so here a crowd of walks places one value at a
//! time, the most promising are copied and the rest dropped, and the last values are counted
//! exactly. Each such choice is paid for in the weights, which keeps the mean true.

use hexwise_core::hex::{Grid, bits};
use hexwise_core::rng::Rng;

use super::cover::{LARGEST, Partial, Vacancies};

/// So many values are left to the exact count.
const TAIL: usize = 6;

/// The part-filled boards that are kept after each value. Finishing one costs more as it grows.
fn crowd_size(side: usize) -> usize {
    match side {
        ..=10 => 256,
        11..=12 => 96,
        13..=14 => 24,
        _ => 8,
    }
}

pub fn guess(grid: &'static Grid, rng: &mut Rng) -> f64 {
    let size = crowd_size(grid.side());
    let mut crowd = vec![Vacancies::all(grid)];
    // Each member of the crowd stands for `scale / promise` part-filled boards.
    let mut scale = promise(&crowd[0]);
    for _ in TAIL..grid.side() {
        let walks = (size * 128).max(8192) / crowd.len();
        let mut arrivals = Vec::new();
        for vacancies in &crowd {
            let (walker, before) = (Walker::new(vacancies), promise(vacancies));
            for (after, odds) in (0..walks).filter_map(|_| walker.walk(rng)) {
                arrivals.push((after, odds * promise(&after) / before));
            }
        }
        let total: f64 = arrivals.iter().map(|(_, weight)| weight).sum();
        scale *= total / (walks * size) as f64;
        crowd = survivors(&arrivals, total / size as f64, rng);
        if crowd.is_empty() {
            return 0.0;
        }
    }
    let finishes = |copies: &[Vacancies]| {
        let mut covers = 0;
        copies[0].each_cover(|_| covers += copies.len(), |_, _| {});
        covers as f64 * scale / promise(&copies[0])
    };
    crowd.chunk_by(|a, b| a.free == b.free).map(finishes).sum()
}

/// The chance that no row would repeat a value if the free cells were filled at random.
fn promise(vacancies: &Vacancies) -> f64 {
    let values = vacancies.values as f64;
    let cells = vacancies.loads().into_iter().flat_map(|load| 0..load);
    cells.map(|earlier| 1.0 - earlier as f64 / values).product()
}

/// The arrivals that lie at even steps through their weights.
fn survivors(arrivals: &[(Vacancies, f64)], step: f64, rng: &mut Rng) -> Vec<Vacancies> {
    let mut ahead = step * fraction(rng);
    let mut crowd = Vec::new();
    for &(vacancies, weight) in arrivals {
        ahead -= weight;
        while ahead < 0.0 {
            crowd.push(vacancies);
            ahead += step;
        }
    }
    crowd
}

/// A number from 0 up to 1.
fn fraction(rng: &mut Rng) -> f64 {
    (rng.next_u64() >> 11) as f64 / (1u64 << 53) as f64
}

/// Places one value at random.
struct Walker<'a> {
    vacancies: &'a Vacancies,
    /// The value's cell on the centre row. Fixing it counts templates, not boards.
    anchor: (usize, usize),
    start: Partial,
    /// How strongly each row draws the value: the fewer values it can do without, the more.
    pull: [f64; 2 * LARGEST],
}

impl<'a> Walker<'a> {
    fn new(vacancies: &'a Vacancies) -> Self {
        let centre = vacancies.grid.side() - 1;
        let is_free = |&i: &usize| vacancies.free[i] >> (centre - i) & 1 == 1;
        let i = (0..=centre).find(is_free).expect("each value takes one cell of the centre row");
        let pull = vacancies.loads().map(|load| 1.0 / (vacancies.values - load).max(1) as f64);
        Self { vacancies, anchor: (i, centre - i), start: Partial::new(vacancies), pull }
    }

    /// What is left afterwards, and the odds against this very walk; `None` at a dead end.
    fn walk(&self, rng: &mut Rng) -> Option<(Vacancies, f64)> {
        let (mut after, mut partial, mut odds) = (*self.vacancies, self.start, 1.0);
        after.values -= 1;
        let (mut i, mut j) = self.anchor;
        loop {
            after.free[i] &= !(1 << j);
            partial = partial.with(i, j);
            let (scarcest, options) = partial.scarcest(self.vacancies)?;
            if partial.open_i == 0 {
                return Some((after, odds));
            }
            let against;
            ((i, j), against) = match bits(partial.owed_rows).next() {
                Some(row) => {
                    let crosses =
                        |&i: &usize| partial.options(self.vacancies, i) << i >> row & 1 == 1;
                    self.pick(bits(partial.open_i).filter(crosses).map(|i| (i, row - i)), rng)
                }
                None => self.pick(bits(options).map(|j| (scarcest, j)), rng),
            }?;
            odds *= against;
        }
    }

    /// One of `cells`, by the pull of its row, and the odds against it.
    fn pick(
        &self,
        cells: impl Iterator<Item = (usize, usize)> + Clone,
        rng: &mut Rng,
    ) -> Option<((usize, usize), f64)> {
        let pull = |(i, j): (usize, usize)| self.pull[i + j];
        let total: f64 = cells.clone().map(pull).sum();
        let mut ahead = total * fraction(rng);
        let cell = cells.into_iter().find(|&cell| {
            ahead -= pull(cell);
            ahead < 0.0
        })?;
        Some((cell, total / pull(cell)))
    }
}
