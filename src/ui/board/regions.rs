//! Giving each region a colour of its own, which differs from its neighbours' in lightness too.

use std::cmp::Reverse;

use hexwise_core::hex::Cell;
use hexwise_core::play::{Board, CellView, Content, Glyph, Highlight, Lattice};
use ratatui::style::{Color, Style};

use crate::ui::theme::{Depth, Theme, Tone, color};

/// A difference beyond this is plain to see, so an unused colour is preferred to a larger one.
const AMPLE: u32 = 110;
/// Four levels of lightness keep the neighbours of any map apart, with no border between them.
const LEVELS: usize = 4;
/// The distance between two levels, in CIE L*.
const LEVEL_STEP: f64 = 8.5;

/// For each region, those that touch it.
pub fn neighbours(board: &Board) -> Vec<Vec<usize>> {
    let Lattice::Hex(grid) = board.lattice else { return Vec::new() };
    let region = |cell: Cell| board.cells[cell.index()].region.map(usize::from);
    let mut touching =
        vec![Vec::new(); grid.cells().filter_map(region).max().map_or(0, |last| last + 1)];
    for (cell, own) in grid.cells().filter_map(|cell| Some((cell, region(cell)?))) {
        for other in grid.neighbours(cell).filter_map(region) {
            if other != own && !touching[own].contains(&other) {
                touching[own].push(other);
            }
        }
    }
    touching
}

pub fn letter(region: u8) -> char {
    char::from(b'A' + region % 26)
}

/// Returns whether regions are drawn as solid shapes. That takes colours that are known, and so can
/// be faded and kept apart. The terminal's own sixteen are neither.
pub fn are_solid(theme: &Theme) -> bool {
    !theme.regions.is_empty()
        && theme.regions.iter().all(|fill| fill.bg.and_then(color::rgb).is_some())
}

/// Returns whether some region lies in several pieces, which borders alone cannot show to be one.
pub fn are_scattered(board: &Board) -> bool {
    let Lattice::Hex(grid) = board.lattice else { return false };
    let (mut is_reached, mut begun) = (vec![false; board.cells.len()], Vec::new());
    for start in grid.cells() {
        let region = board.cells[start.index()].region;
        if is_reached[start.index()] || region.is_none() {
            continue;
        }
        if begun.contains(&region) {
            return true;
        }
        begun.push(region);
        let mut waiting = vec![start];
        while let Some(cell) = waiting.pop() {
            if board.cells[cell.index()].region == region
                && !std::mem::replace(&mut is_reached[cell.index()], true)
            {
                waiting.extend(grid.neighbours(cell));
            }
        }
    }
    false
}

/// Returns how far a cell of a region recedes into the page, in percent. What is closed does, so
/// that what is open stands out, and during a hint so does all that the hint does not speak of.
pub fn fading(view: &CellView, is_spotlit: bool) -> u8 {
    let is_closed = matches!(view.content, Content::Glyph(Glyph::Closed | Glyph::Cross));
    match (is_spotlit && view.highlight < Highlight::HintArea, is_closed) {
        (false, false) => 0,
        (false, true) if is_spotlit => 45,
        (false, true) => 60,
        (true, false) => 80,
        (true, true) => 91,
    }
}

/// A fill for each region, or none if the theme has no colours for them.
pub fn fills(board: &Board, theme: &Theme) -> Vec<Style> {
    let touching = neighbours(board);
    if touching.is_empty() {
        return Vec::new();
    }
    // Taking the region with the fewest neighbours left as the last leaves each at most five
    // coloured neighbours when its turn comes, as a map is planar.
    let mut order = Vec::new();
    while let Some(last) =
        (0..touching.len()).filter(|region| !order.contains(region)).min_by_key(|&region| {
            touching[region].iter().filter(|other| !order.contains(*other)).count()
        })
    {
        order.push(last);
    }
    order.reverse();
    let mut levels = vec![None; touching.len()];
    assign_levels(&order, &touching, &mut levels, &mut 10_000);

    let shades = Shades::of(theme);
    let mut chosen: Vec<Option<(usize, usize)>> = vec![None; touching.len()];
    for &region in &order {
        // Regions in several pieces can make a map that four levels do not cover.
        let level = levels[region].unwrap_or(region % LEVELS);
        let merit = |&hue: &usize| {
            let beside = touching[region].iter().filter_map(|&other| chosen[other]);
            let least = beside.map(|(other, _)| shades.distance(hue, other)).min();
            let uses = chosen.iter().flatten().filter(|used| used.0 == hue).count();
            let is_new = !shades.is_solid || !chosen.contains(&Some((hue, level)));
            let apart = least.unwrap_or(AMPLE).min(AMPLE);
            (apart > 0, is_new, Reverse(uses), apart, Reverse(shades.misfit(hue, level)))
        };
        chosen[region] = (0..theme.regions.len()).rev().max_by_key(merit).map(|hue| (hue, level));
    }
    let mut taken = Vec::new();
    chosen.into_iter().flatten().map(|(hue, level)| shades.fill(hue, level, &mut taken)).collect()
}

/// Gives the regions in `order` levels that their neighbours lack, within so many `tries`.
fn assign_levels(
    order: &[usize],
    touching: &[Vec<usize>],
    levels: &mut [Option<usize>],
    tries: &mut usize,
) -> bool {
    let Some((&region, rest)) = order.split_first() else { return true };
    let mut choices: [usize; LEVELS] = std::array::from_fn(|level| level);
    choices.sort_by_key(|&level| levels.iter().filter(|&&used| used == Some(level)).count());
    for level in choices {
        if *tries > 0 && touching[region].iter().all(|&other| levels[other] != Some(level)) {
            *tries -= 1;
            levels[region] = Some(level);
            if assign_levels(rest, touching, levels, tries) {
                return true;
            }
        }
    }
    levels[region] = None;
    false
}

/// A theme's colours for regions, each at any of the levels of lightness.
struct Shades<'a> {
    theme: &'a Theme,
    is_solid: bool,
    darkest: f64,
    /// Each colour's own lightness, and the colour at the middle of the levels.
    hues: Vec<(f64, Color)>,
}

impl<'a> Shades<'a> {
    fn of(theme: &'a Theme) -> Self {
        let colors = theme.regions.iter().map(|fill| fill.bg.unwrap_or_default());
        let lightness = |color| color::rgb(color).map_or(0.0, color::lightness);
        let mean = colors.clone().map(lightness).sum::<f64>() / theme.regions.len().max(1) as f64;
        // The levels lie around the theme's own, but clear of the page, the cursor and the crowns.
        let (page, span) = (color::lightness(theme.page()), LEVEL_STEP * (LEVELS - 1) as f64);
        // The darker of the 256 colours are few, and glaring.
        let least = if theme.depth == Depth::Ansi256 { 39.0 } else { 33.0 };
        let darkest = match Tone::of(theme.page()) {
            Tone::Dark => (mean - span / 2.0).min(38.0).max(page + 16.0).max(least),
            Tone::Light => (mean - span / 2.0).max(55.0).min(page - 7.0 - span),
        };
        let hue = |color| (lightness(color), color::at_lightness(color, darkest + span / 2.0));
        Self { theme, is_solid: are_solid(theme), darkest, hues: colors.map(hue).collect() }
    }

    fn lightness(&self, level: usize) -> f64 {
        self.darkest + LEVEL_STEP * level as f64
    }

    fn distance(&self, one: usize, other: usize) -> u32 {
        color::distance(self.hues[one].1, self.hues[other].1)
    }

    /// Returns how far a colour has to be moved to reach a level.
    fn misfit(&self, hue: usize, level: usize) -> u32 {
        (self.hues[hue].0 - self.lightness(level)).abs() as u32
    }

    /// Among 256 colours, it takes one that is not `taken` yet.
    fn fill(&self, hue: usize, level: usize, taken: &mut Vec<Color>) -> Style {
        let own = self.theme.regions[hue];
        if !self.is_solid {
            return own;
        }
        let shade = color::at_lightness(own.bg.unwrap_or_default(), self.lightness(level));
        own.bg(self.theme.settled(shade, taken))
    }
}
