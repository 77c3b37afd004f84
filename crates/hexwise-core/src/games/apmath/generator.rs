//! Finding good layouts while a player waits, and dealing a head start from one.

use super::medals::Medal;
use super::orbits::Symmetry;
use super::search::Search;
use super::stones::Stones;
use super::walk::Walk;
use crate::hex::{Cell, Grid};
use crate::rng::Rng;

/// Gold at side 9 takes most seeds millions of steps. With this one no size takes over 150,000.
pub const PROMPT_SEED: &str = "949";

/// The steps for which a deal tries its own luck.
const OWN_STEPS: u64 = 20_000;

/// A layout of at least `target` stones, which must be no more than gold.
pub fn promptly(grid: &'static Grid, target: usize) -> Stones {
    let mut search = Search::new(grid, Rng::from_seed(PROMPT_SEED));
    search.reach(target, u64::MAX).unwrap_or_else(|| search.best())
}

/// A layout of at least `target` stones, turned and mirrored at random.
pub fn layout_of(grid: &'static Grid, target: usize, rng: &mut Rng) -> Stones {
    let mut search = Search::new(grid, Rng::from_seed(&rng.next_u64().to_string()));
    let layout = search.reach(target, OWN_STEPS).unwrap_or_else(|| promptly(grid, target));
    let mut orientations: Vec<Stones> = layout.orientations().collect();
    orientations.swap_remove(rng.below(orientations.len()))
}

/// A layout of exactly `target` stones, which must be well within reach. It is sought without a
/// symmetry, which would give half of it away.
pub fn lopsided_layout(grid: &'static Grid, target: usize, rng: &mut Rng) -> Stones {
    const HEAT: usize = 40;
    let mut walk = Walk::new(grid, Symmetry::None, rng);
    while walk.best_score() < target {
        walk.step(HEAT, rng);
    }
    walk.best()
}

/// How many stones a half start fixes.
pub fn half_start_count(grid: &Grid) -> usize {
    Medal::Gold.target(grid) / 2
}

/// Half the stones of a gold layout, so that gold can still be reached.
pub fn half_of_gold(grid: &'static Grid, mut rng: Rng) -> Stones {
    let mut cells: Vec<Cell> =
        layout_of(grid, Medal::Gold.target(grid), &mut rng).cells().collect();
    rng.shuffle(&mut cells);
    Stones::on(grid, cells.into_iter().take(half_start_count(grid)))
}
