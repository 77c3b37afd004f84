//! How promising a partial board is: the ways in which the unused classes could still be joined.
//!
//! A tile's side, turned to lie on top, is one of 25 dominoes, and an inner edge of the board
//! joins a domino to its half-turn. All figures are base-2 logarithms in fixed point.

use hexwise_core::games::needle::tile::{Symbol, Tile};

pub const DOMINOES: usize = Symbol::ALL.len().pow(2);

/// The logarithm of 2.
pub const BIT: i32 = 1 << 8;

/// More than the sides that show any one domino, over all classes.
const MOST_SIDES: usize = 32;

/// The dominoes of a tile's left, bottom, right and top sides.
pub fn sides(tile: Tile) -> [usize; 4] {
    [1, 2, 3, 0].map(|quarters| {
        let Tile([a, b, ..]) = tile.turned(quarters);
        domino(a, b)
    })
}

fn domino(a: Symbol, b: Symbol) -> usize {
    a as usize * Symbol::ALL.len() + b as usize
}

/// The sides of the unused classes, by domino.
#[derive(Clone, Copy, Default)]
pub struct Stock {
    pub unused: [u8; DOMINOES],
    /// How many of them are needed by the open edges of the tiles laid so far.
    pub promised: [u8; DOMINOES],
}

pub struct Pairings {
    /// The half-turn of each domino.
    pub mates: [usize; DOMINOES],
    factorials: [i32; MOST_SIDES],
    /// The ways to join so many sides of a domino with so many of its mate.
    between: [[i32; MOST_SIDES]; MOST_SIDES],
    /// The same for a domino that is its own mate.
    among: [i32; MOST_SIDES],
}

impl Pairings {
    /// For a board that leaves `loose` sides of the `classes` on its rim or unused.
    pub fn new(classes: usize, loose: usize) -> Self {
        let mut mates = [0; DOMINOES];
        for (a, b) in Symbol::ALL.into_iter().flat_map(|a| Symbol::ALL.map(|b| (a, b))) {
            mates[domino(a, b)] = domino(b.turned(2), a.turned(2));
        }
        let factorials: [i32; MOST_SIDES] = std::array::from_fn(|n| (1..=n).map(log).sum());
        // A side left loose has the weight at which about the right number are. Each count is
        // taken to be its largest term, over the number of joins.
        let weight = log(loose) - log(DOMINOES * 4 * classes) / 2;
        let leaving =
            |sides: usize, left: usize| factorials[sides] - factorials[left] + left as i32 * weight;
        let between = |a: usize, b: usize| {
            let term = |joins| leaving(a, a - joins) + leaving(b, b - joins) - factorials[joins];
            (0..=a.min(b)).map(term).fold(i32::MIN, i32::max)
        };
        let among = |sides: usize| {
            let term =
                |joins| leaving(sides, sides - 2 * joins) - factorials[joins] - joins as i32 * BIT;
            (0..=sides / 2).map(term).fold(i32::MIN, i32::max)
        };
        let between = std::array::from_fn(|a| std::array::from_fn(|b| between(a, b)));
        Self { mates, factorials, between, among: std::array::from_fn(among) }
    }

    /// `None` if an open edge can no longer be matched.
    pub fn ways(&self, stock: &Stock) -> Option<i32> {
        let (mut spare, mut ways) = ([0; DOMINOES], 0);
        for (domino, &mate) in self.mates.iter().enumerate() {
            let unused = stock.unused[domino];
            spare[domino] = usize::from(unused.checked_sub(stock.promised[domino])?);
            ways += self.factorials[usize::from(unused)] - self.factorials[spare[domino]];
            if mate == domino {
                ways += self.among[spare[domino]];
            } else if mate < domino {
                ways += self.between[spare[mate]][spare[domino]];
            }
        }
        Some(ways)
    }
}

/// Each squaring doubles the logarithm, and so brings out one more of its bits.
fn log(number: usize) -> i32 {
    const POINT: u32 = 30;
    let whole = number.ilog2();
    let mut rest = (number as u64) << POINT >> whole;
    (0..BIT.ilog2()).fold(whole as i32, |log, _| {
        rest = (rest * rest) >> POINT;
        let bit = rest >> (POINT + 1);
        rest >>= bit;
        2 * log + bit as i32
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn logarithms_are_right_to_the_last_place() {
        for number in 1..20_000 {
            assert_eq!(log(number), ((number as f64).log2() * f64::from(BIT)) as i32, "{number}");
        }
    }
}
