//! The three targets at each size.

use super::SIZES;
use crate::hex::Grid;

/// For each of [`SIZES`]. These are goals to show: no search reads its answer from them.
const BEST_KNOWN: [usize; SIZES.len()] = [12, 18, 27, 33, 42, 52, 60, 69, 80];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

impl Medal {
    pub const ALL: [Self; 3] = [Self::Bronze, Self::Silver, Self::Gold];

    pub fn name(self) -> &'static str {
        ["Bronze", "Silver", "Gold"][self as usize]
    }

    /// The stones needed on a board of one of the game's sizes.
    pub fn target(self, grid: &Grid) -> usize {
        let eighths = [6, 7, 8][self as usize];
        (BEST_KNOWN[grid.side() - usize::from(SIZES[0])] * eighths).div_ceil(8)
    }
}
