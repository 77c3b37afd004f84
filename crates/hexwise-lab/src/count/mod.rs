//! How many complete boards there are: exactly where that can be had, and estimated beyond.
//!
//! | Game | Exact | Estimated |
//! |---|---|---|
//! | Hexakai | [`hexakai`], to size 8 | [`estimate_hexakai`] and [`upper_bounds`], to size 16 |
//! | Hexhive | [`hexhive`], to side 9 | [`estimate_hexhive`], to side 16 |
//!
//! Each search calls `progress` with the parts done and the parts in all.

mod bounds;
mod cover;
mod crowns;
mod dead_end;
mod estimate;
mod peel;

pub use bounds::{Bound, UpperBounds, upper_bounds};
use cover::Vacancies;
pub use dead_end::DeadEnd;
pub use estimate::{
    Estimate, HexakaiEstimate, HexhiveEstimate, Sampling, estimate_hexakai, estimate_hexhive,
};
use hexwise_core::hex::{Grid, Shape};

use super::error::side_within;
use super::{Error, labels};

/// The largest size that [`hexakai`] counts.
pub const HEXAKAI_EXACT_LIMIT: usize = 8;
/// The largest side that [`hexhive`] counts.
pub const HEXHIVE_EXACT_LIMIT: usize = 9;
/// The largest size of either game that is estimated.
pub const ESTIMATE_LIMIT: usize = 16;

/// The complete Hexakai boards of one size.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HexakaiCount {
    templates: u64,
    boards: u64,
    classes: u64,
    dead_end: Option<DeadEnd>,
}

impl HexakaiCount {
    /// Boards up to a renaming of the values.
    pub fn templates(&self) -> u64 {
        self.templates
    }

    /// All boards: n! for each template.
    pub fn boards(&self) -> u64 {
        self.boards
    }

    /// Templates up to the two mirrors and the half-turn.
    pub fn classes(&self) -> u64 {
        self.classes
    }

    /// For a size that has no board, how far filling in reading order can get.
    pub fn dead_end(&self) -> Option<&DeadEnd> {
        self.dead_end.as_ref()
    }
}

/// Counts Hexakai's boards by exact cover over the placements of one value.
///
/// ```
/// let count = hexwise_lab::count::hexakai(5, |_, _| {})?;
/// assert_eq!((count.templates(), count.boards(), count.classes()), (3, 360, 2));
/// # Ok::<(), hexwise_lab::Error>(())
/// ```
///
/// # Errors
/// Unless `size` is from 1 to [`HEXAKAI_EXACT_LIMIT`].
pub fn hexakai(size: usize, progress: impl FnMut(u64, u64)) -> Result<HexakaiCount, Error> {
    let side = side_within(size, HEXAKAI_EXACT_LIMIT, "Hexakai is counted exactly")?;
    let grid = Shape::Diamond(side).grid();
    let symmetries = grid.symmetries();
    let (mut templates, mut classes) = (0, 0);
    let tally = |placements: &[cover::Placement]| {
        let mut board = vec![0; grid.cell_count()];
        for (value, &placement) in (0..).zip(placements) {
            cover::members(placement).for_each(|cell| board[cell] = value);
        }
        let images: Vec<Vec<u8>> = symmetries
            .iter()
            .map(|cells| labels::moved(&board, cells.iter().map(|cell| cell.index())))
            .collect();
        templates += 1;
        // A class is counted at its first member; the identity's image comes first.
        classes += u64::from(images.iter().min() == images.first());
    };
    Vacancies::all(grid).each_cover(tally, progress);
    let dead_end = (templates == 0).then(|| DeadEnd::of(grid));
    Ok(HexakaiCount { templates, boards: templates * labels::namings(size), classes, dead_end })
}

/// Whether a diamond has no complete board. Every size that is too large to count quickly has one.
pub(super) fn is_barren(grid: &'static Grid) -> bool {
    let mut found = grid.side() >= HEXAKAI_EXACT_LIMIT;
    if !found {
        Vacancies::all(grid).each_cover(|_| found = true, |_, _| {});
    }
    !found
}

/// The ways to crown a hexagon of one side, before it is cut into regions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HexhiveCount {
    placements: u64,
    classes: u64,
}

impl HexhiveCount {
    /// Ways to put exactly one crown on every line.
    pub fn placements(&self) -> u64 {
        self.placements
    }

    /// Placements up to the hexagon's turns and mirrors.
    pub fn classes(&self) -> u64 {
        self.classes
    }
}

/// Counts Hexhive's placements of crowns.
///
/// ```
/// let count = hexwise_lab::count::hexhive(4, |_, _| {})?;
/// assert_eq!((count.placements(), count.classes()), (28, 5));
/// # Ok::<(), hexwise_lab::Error>(())
/// ```
///
/// # Errors
/// Unless `side` is from 1 to [`HEXHIVE_EXACT_LIMIT`].
pub fn hexhive(side: usize, progress: impl FnMut(u64, u64)) -> Result<HexhiveCount, Error> {
    let side = side_within(side, HEXHIVE_EXACT_LIMIT, "Hexhive is counted exactly")?;
    let (placements, classes) = crowns::count(Shape::Hexagon(side).grid(), progress);
    Ok(HexhiveCount { placements, classes })
}
