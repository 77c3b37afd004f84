//! Giving regions colours that differ well from their neighbours'.

use hexwise_core::play::{Board, Lattice};
use ratatui::style::Style;

use super::Form;
use crate::ui::theme::{Role, Theme, color};

/// A difference beyond this is plain to see, so an unused colour is preferred to a larger one.
const AMPLE: u32 = 70;

/// For each region, those that touch it.
pub fn neighbours(board: &Board) -> Vec<Vec<usize>> {
    let Lattice::Hex(grid) = board.lattice else { return Vec::new() };
    let region = |cell: hexwise_core::hex::Cell| board.cells[cell.index()].region.map(usize::from);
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

/// Returns whether cells show their region's letter. They do where regions have no borders, where
/// two share a colour, and where no faint edges can be drawn to show the cells.
pub fn are_lettered(fills: &[Style], form: Form, theme: &Theme) -> bool {
    let can_shade = |fill: &Style| fill.bg.and_then(color::rgb).is_some();
    let has_faint_edges =
        fills.first().is_some_and(can_shade) && can_shade(&theme.style(Role::Text));
    let is_alone = |(at, &fill): (usize, &Style)| {
        fills[..at].iter().all(|&other| difference(theme, fill, other) > 0)
    };
    !(form.is_honeycomb() && has_faint_edges && fills.iter().enumerate().all(is_alone))
}

pub fn difference(theme: &Theme, one: Style, other: Style) -> u32 {
    let shown = |style: Style| color::reduce(style.bg.unwrap_or_default(), theme.depth);
    color::distance(shown(one), shown(other))
}

/// A fill for each region, or none if the theme has no colours for them.
pub fn fills(board: &Board, theme: &Theme) -> Vec<Style> {
    let touching = neighbours(board);
    let mut chosen: Vec<Option<Style>> = vec![None; touching.len()];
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
    for &region in order.iter().rev() {
        let merit = |fill: &&Style| {
            let beside = touching[region].iter().filter_map(|&other| chosen[other]);
            let least = beside.map(|other| difference(theme, **fill, other)).min().unwrap_or(AMPLE);
            let uses = chosen.iter().filter(|used| **used == Some(**fill)).count();
            (least.min(AMPLE), std::cmp::Reverse(uses))
        };
        chosen[region] = theme.regions.iter().rev().max_by_key(merit).copied();
    }
    chosen.into_iter().flatten().collect()
}
