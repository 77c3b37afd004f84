//! The three targets at each size.

use super::about::SIZES;
use crate::hex::Grid;

/// By medal, then for each of [`SIZES`]. Bronze is more than random play tends to place, silver is
/// about what careful placing without swaps gives, and gold is the best known.
const TARGETS: [[usize; SIZES.len()]; 3] = [
    [10, 16, 22, 28, 34, 41, 48, 55, 62],
    [11, 17, 25, 31, 38, 46, 54, 63, 72],
    [12, 18, 27, 33, 42, 52, 60, 69, 80],
];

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
        TARGETS[self as usize][grid.side() - usize::from(SIZES[0])]
    }
}
