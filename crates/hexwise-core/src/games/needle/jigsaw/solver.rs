//! Reasoning out where the tiles go, looking no further ahead than a level allows.

use super::layout::{Layout, Tiles, Way};
use crate::logic::Level;

/// The most ways that a person is asked to weigh at one place.
const MOST_WAYS: usize = 3;

/// How many forced tiles may lie between a wrong one and its dead end, on hard.
const LONGEST_CHAIN: usize = 2;

/// A place and the way in which a tile lies there.
pub type Lay = (usize, Way);

/// Why a tile that fits cannot be right.
pub struct DeadEnd {
    /// The tile in question, and then each that it forces.
    pub chain: Vec<Lay>,
    /// The place that no tile fits after those.
    pub stuck: usize,
}

/// A tile that must be laid, with a dead end for each other way that fits its place.
pub struct ForcedTile {
    pub lay: Lay,
    pub dead_ends: Vec<DeadEnd>,
}

impl ForcedTile {
    pub fn level(&self) -> Level {
        match self.dead_ends.iter().map(|dead_end| dead_end.chain.len()).max() {
            None => Level::Easy,
            Some(1) => Level::Medium,
            Some(_) => Level::Hard,
        }
    }
}

/// Returns the step that looks least far ahead, if `level` allows any.
pub fn next_step(layout: &Layout, level: Level) -> Option<ForcedTile> {
    let only_fit = |place| Some((place, layout.fits(place).only()?));
    if let Some(lay) = layout.vacant_places().find_map(only_fit) {
        return Some(ForcedTile { lay, dead_ends: Vec::new() });
    }
    let reach = match level {
        Level::Easy => return None,
        Level::Medium => 0,
        _ => LONGEST_CHAIN,
    };
    (0..=reach).find_map(|forced| {
        let steps = layout.vacant_places().filter_map(|place| by_dead_ends(layout, place, forced));
        steps.min_by_key(|step| step.dead_ends.len())
    })
}

fn by_dead_ends(layout: &Layout, place: usize, forced: usize) -> Option<ForcedTile> {
    let ways = Some(layout.fits(place)).filter(|ways| ways.len() <= MOST_WAYS)?;
    let (mut survivor, mut dead_ends) = (None, Vec::new());
    for way in ways.iter() {
        match (0..=forced).find_map(|forced| dead_end(layout, (place, way), forced)) {
            Some(dead_end) => dead_ends.push(dead_end),
            None if survivor.is_none() => survivor = Some(way),
            None => return None,
        }
    }
    Some(ForcedTile { lay: (place, survivor?), dead_ends })
}

/// Looks for a place that no tile fits, after `lay` and exactly `forced` tiles that follow from it.
fn dead_end(layout: &Layout, lay: Lay, forced: usize) -> Option<DeadEnd> {
    let after = layout.with(lay.0, lay.1);
    let mut found = after.vacant_places().find_map(|place| match after.fits(place) {
        ways if forced == 0 => ways.is_empty().then(|| DeadEnd { chain: Vec::new(), stuck: place }),
        ways => dead_end(&after, (place, ways.only()?), forced - 1),
    })?;
    found.chain.insert(0, lay);
    Some(found)
}

/// Returns every step from the start, as far as `level` can go.
pub fn steps(tiles: &Tiles, level: Level) -> Vec<ForcedTile> {
    let (mut layout, mut steps) = (Layout::new(tiles), Vec::new());
    while let Some(step) = next_step(&layout, level) {
        layout = layout.with(step.lay.0, step.lay.1);
        steps.push(step);
    }
    steps
}
