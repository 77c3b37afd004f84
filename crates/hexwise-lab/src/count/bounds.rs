//! The upper bounds on Hexakai's boards and puzzles from the game's own write-up.

use std::fmt;

use super::cover::LARGEST;
use crate::Error;
use crate::error::side_within;

/// A whole number that may be too large for any of Rust's types.
///
/// It displays in full while it fits a `u64`, and otherwise as in `7.27e382`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bound {
    exact: Option<u64>,
    log10: f64,
}

impl Bound {
    /// The number itself, if it fits.
    pub fn exact(&self) -> Option<u64> {
        self.exact
    }

    fn of(number: usize) -> Self {
        Self { exact: Some(number as u64), log10: (number as f64).log10() }
    }

    fn binomial(n: usize, k: usize) -> Self {
        let factors = (0..k.min(n - k)).map(|done| ((n - done) as u128, done as u128 + 1));
        let exact = factors
            .clone()
            .try_fold(1, |so_far, (up, down)| u64::try_from(u128::from(so_far) * up / down).ok());
        Self { exact, log10: factors.map(|(up, down)| (up as f64 / down as f64).log10()).sum() }
    }
}

impl fmt::Display for Bound {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(exact) = self.exact {
            return exact.fmt(f);
        }
        let hundredths = (10f64.powf(self.log10.fract()) * 100.0).round();
        let carry = f64::from(hundredths >= 1000.0);
        let mantissa = hundredths / 10f64.powf(2.0 + carry);
        f.pad(&format!("{mantissa:.2}e{}", self.log10.trunc() + carry))
    }
}

/// Upper bounds for one size of Hexakai. They are far above the true figures.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct UpperBounds {
    boards: Bound,
    puzzles: Bound,
}

impl UpperBounds {
    /// n! times the ways to choose each value's n cells from those that are left.
    pub fn boards(&self) -> Bound {
        self.boards
    }

    /// That, times the ways to choose from one cell to four fifths of them.
    pub fn puzzles(&self) -> Bound {
        self.puzzles
    }
}

/// The bounds on boards and puzzles that Hexakai's inventor gives.
///
/// ```
/// use hexwise_lab::count::upper_bounds;
///
/// assert_eq!(upper_bounds(3)?.boards().exact(), Some(600));
/// assert_eq!(upper_bounds(16)?.puzzles().to_string(), "7.27e382");
/// # Ok::<(), hexwise_lab::Error>(())
/// ```
///
/// # Errors
/// Unless `size` is from 1 to 16.
pub fn upper_bounds(size: usize) -> Result<UpperBounds, Error> {
    let n = usize::from(side_within(size, LARGEST, "Hexakai's bounds are given")?);
    let cells = n * n;
    let choices = (0..n).map(|k| Bound::binomial(cells - (k * n).max(2 * (n - 1)), n));
    let boards = product((1..=n).map(Bound::of).chain(choices));
    let subsets = sum((1..=cells * 4 / 5).map(|chosen| Bound::binomial(cells, chosen)));
    Ok(UpperBounds { boards, puzzles: product([boards, subsets]) })
}

fn product(factors: impl IntoIterator<Item = Bound>) -> Bound {
    factors.into_iter().fold(Bound::of(1), |a, b| Bound {
        exact: a.exact.zip(b.exact).and_then(|(a, b)| a.checked_mul(b)),
        log10: a.log10 + b.log10,
    })
}

/// The terms must be small enough for an `f64`.
fn sum(terms: impl Iterator<Item = Bound>) -> Bound {
    terms.fold(Bound::of(0), |a, b| Bound {
        exact: a.exact.zip(b.exact).and_then(|(a, b)| a.checked_add(b)),
        log10: (10f64.powf(a.log10) + 10f64.powf(b.log10)).log10(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rounding_up_to_ten_carries_into_the_exponent() {
        assert_eq!(Bound { exact: None, log10: 400.999_99 }.to_string(), "1.00e401");
    }
}
