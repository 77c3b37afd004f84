//! AP Math: large sets of a hexagon's cells with none midway between two others.
//!
//! ```
//! use hexwise_lab::apmath::{Search, Set};
//!
//! let mut search = Search::new(6, "any seed")?;
//! while search.score() < 33 {
//!     search.run(1_000);
//! }
//! let again: Set = search.best().to_string().parse()?;
//! assert_eq!((again.side(), again.score()), (6, 33));
//! # Ok::<(), hexwise_lab::Error>(())
//! ```

mod set;

use hexwise_core::games::apmath::search;
use hexwise_core::hex::Shape;
use hexwise_core::rng::Rng;
pub use set::Set;

use super::Error;
use super::error::side_within;

const LARGEST_SIDE: usize = Shape::LARGEST_SIDE as usize;

/// A tabu search that goes on for as long as it is run. To use more cores, run one on each, with
/// different seeds.
pub struct Search(search::Search);

impl Search {
    /// A search on the hexagon with `side` cells along a side.
    ///
    /// # Errors
    /// Unless the side is from 1 to 64.
    pub fn new(side: usize, seed: &str) -> Result<Self, Error> {
        let side = side_within(side, LARGEST_SIDE, "AP Math is searched")?;
        Ok(Self(search::Search::new(Shape::Hexagon(side).grid(), Rng::from_seed(seed))))
    }

    /// Takes more steps, each of a few microseconds at most. The seed and the steps taken in all
    /// determine the result.
    pub fn run(&mut self, steps: u64) {
        self.0.run(steps);
    }

    /// The score of [`Self::best`].
    pub fn score(&self) -> usize {
        self.0.score()
    }

    /// The largest set so far.
    pub fn best(&self) -> Set {
        Set(self.0.best())
    }
}

impl std::fmt::Debug for Search {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Search").field("score", &self.score()).finish_non_exhaustive()
    }
}
