//! Counts that are out of reach, as the mean of independent, unbiased guesses.

use std::fmt;

use hexwise_core::hex::Shape;
use hexwise_core::rng::Rng;

use super::{ESTIMATE_LIMIT, crowns, peel};
use crate::error::side_within;
use crate::{Error, ErrorKind, labels};

/// How an estimate is made. The same sampling gives the same estimate on every machine.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sampling {
    seed: String,
    rounds: u32,
}

impl Sampling {
    /// The usual number of rounds, with any text as the seed.
    pub fn new(seed: &str) -> Self {
        Self { seed: seed.to_owned(), rounds: 20 }
    }

    /// With another number of rounds: four times as many halve the error.
    #[must_use]
    pub fn with_rounds(self, rounds: u32) -> Self {
        Self { rounds, ..self }
    }

    /// The number of independent guesses, each made of thousands of random walks.
    pub fn rounds(&self) -> u32 {
        self.rounds
    }

    fn run(
        &self,
        mut guess: impl FnMut(&mut Rng) -> f64,
        mut progress: impl FnMut(u64, u64),
    ) -> Result<Estimate, Error> {
        if self.rounds < 2 {
            let reason = "an estimate needs at least 2 rounds, or it has no measure of its error";
            return Err(ErrorKind::OutOfReach.because(reason));
        }
        let mut rng = Rng::from_seed(&format!("estimate:{}", self.seed));
        let (mut mean, mut squares) = (0.0, 0.0);
        progress(0, self.rounds.into());
        for round in 1..=self.rounds {
            let guess = guess(&mut rng);
            let surprise = guess - mean;
            mean += surprise / f64::from(round);
            squares += surprise * (guess - mean);
            progress(round.into(), self.rounds.into());
        }
        let rounds = f64::from(self.rounds);
        Ok(Estimate { value: mean, error: (squares / (rounds - 1.0) / rounds).sqrt() })
    }
}

/// A sampled figure and how far out it is likely to be. It displays as in `2.61e8 +/- 3.2e6`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    value: f64,
    error: f64,
}

impl Estimate {
    /// The mean of the guesses.
    pub fn value(&self) -> f64 {
        self.value
    }

    /// The standard error of that mean. The truth is usually within two of these.
    pub fn error(&self) -> f64 {
        self.error
    }

    fn times(self, factor: f64) -> Self {
        Self { value: self.value * factor, error: self.error * factor }
    }
}

impl fmt::Display for Estimate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{:.2e} +/- {:.1e}", self.value, self.error))
    }
}

/// Estimates of the figures in a [`HexakaiCount`](super::HexakaiCount).
#[derive(Clone, Debug, PartialEq)]
pub struct HexakaiEstimate {
    templates: Estimate,
    boards: Estimate,
}

impl HexakaiEstimate {
    /// Boards up to a renaming of the values.
    pub fn templates(&self) -> Estimate {
        self.templates
    }

    /// All boards: n! for each template.
    pub fn boards(&self) -> Estimate {
        self.boards
    }
}

/// Estimates Hexakai's boards by Knuth's method, following the most promising walks.
///
/// ```
/// use hexwise_lab::count::{Sampling, estimate_hexakai};
///
/// let sampling = Sampling::new("any text").with_rounds(4);
/// let templates = estimate_hexakai(9, &sampling, |_, _| {})?.templates();
/// assert!((2e8..3.3e8).contains(&templates.value()));
/// # Ok::<(), hexwise_lab::Error>(())
/// ```
///
/// # Errors
/// Unless `size` is from 1 to 16 and there are at least two rounds.
pub fn estimate_hexakai(
    size: usize,
    sampling: &Sampling,
    progress: impl FnMut(u64, u64),
) -> Result<HexakaiEstimate, Error> {
    let side = side_within(size, ESTIMATE_LIMIT, "Hexakai's boards are counted or estimated")?;
    let templates = sampling.run(|rng| peel::guess(Shape::Diamond(side).grid(), rng), progress)?;
    Ok(HexakaiEstimate { templates, boards: templates.times(labels::namings(size) as f64) })
}

/// Estimates of the figures in a [`HexhiveCount`](super::HexhiveCount).
#[derive(Clone, Debug, PartialEq)]
pub struct HexhiveEstimate {
    placements: Estimate,
}

impl HexhiveEstimate {
    /// Ways to put exactly one crown on every line.
    pub fn placements(&self) -> Estimate {
        self.placements
    }
}

/// Estimates Hexhive's placements by Knuth's method.
///
/// ```
/// use hexwise_lab::count::{Sampling, estimate_hexhive};
///
/// let placements = estimate_hexhive(8, &Sampling::new("1"), |_, _| {})?.placements();
/// assert!((placements.value() - 659_632.0).abs() < 4.0 * placements.error());
/// # Ok::<(), hexwise_lab::Error>(())
/// ```
///
/// # Errors
/// Unless `side` is from 1 to 16 and there are at least two rounds.
pub fn estimate_hexhive(
    side: usize,
    sampling: &Sampling,
    progress: impl FnMut(u64, u64),
) -> Result<HexhiveEstimate, Error> {
    let side = side_within(side, ESTIMATE_LIMIT, "Hexhive's placements are counted or estimated")?;
    let placements =
        sampling.run(|rng| crowns::guess(Shape::Hexagon(side).grid(), rng), progress)?;
    Ok(HexhiveEstimate { placements })
}
