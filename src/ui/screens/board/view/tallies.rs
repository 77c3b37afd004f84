//! What is left to place: of each value, or in each region.

use hexwise_core::play::{Content, Glyph};
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::frame::BoardFrame;
use super::occupancy::Corner;
use crate::ui::Action;
use crate::ui::board::{Form, RegionLook, regions};
use crate::ui::canvas::Target;
use crate::ui::theme::{Depth, Role, Symbol, color};

/// The values on one line and what is left of each under it, in one place.
pub fn value_tally(frame: &mut BoardFrame) {
    const LABEL: u16 = 4;
    const PITCH: u16 = 3;
    let (tally, theme) = (&frame.scene.tally, frame.canvas.theme);
    if tally.is_empty() || frame.view.ending.is_some() || frame.view.board.lit_hint().is_some() {
        return;
    }
    let mut lines = ["    ", "left"].map(|label| Line::from(theme.span(Role::Muted, label)));
    for count in tally {
        let (role, left) = match count.left {
            0 => (Role::Muted, "-".into()),
            left => (Role::Text, left.to_string()),
        };
        let pitch = usize::from(PITCH);
        lines[0].push_span(theme.span(role, format!("{:>pitch$}", count.value.to_char())));
        lines[1].push_span(theme.span(Role::Muted, format!("{left:>pitch$}")));
    }
    let corner = if frame.layout.column.is_some() { Corner::TopLeft } else { Corner::BottomRight };
    let Some(area) = frame.place(corner, |_, _| lines.to_vec()) else { return };
    for (place, count) in (0..).zip(tally) {
        let button = Rect::new(area.x + LABEL + place * PITCH, area.y, PITCH, 2);
        frame.canvas.targets.push((button, Target::Action(Action::Value(count.value))));
    }
}

/// A swatch for each region, with its letter until it has a crown.
pub fn region_tally(frame: &mut BoardFrame) {
    const PITCH: usize = 4;
    let (board, theme) = (&frame.scene.boards[0], frame.canvas.theme);
    let count = board.cells.iter().filter_map(|cell| cell.region).max();
    let has_crowns = frame.view.board.position().solvable().is_some();
    let Some(last) = count.filter(|_| has_crowns && frame.layout.column.is_some()) else { return };
    let look = RegionLook::of(board, frame.layout.form(), theme);
    let is_picture = matches!(frame.layout.form(), Form::Picture(_));
    if look == RegionLook::Pegs || is_picture && look != RegionLook::Solid {
        // Such a board has no fills for swatches to match.
        return;
    }
    let fills = regions::fills(board, theme);
    let swatch = |region: u8| {
        let mut cells = board.cells.iter().filter(|cell| cell.region == Some(region));
        let symbol = match cells.any(|cell| cell.content == Content::Glyph(Glyph::Crown)) {
            true => theme.symbol(Symbol::Crown),
            false => regions::letter(region),
        };
        let style = theme
            .style(Role::Text)
            .patch(fills.get(usize::from(region)).copied().unwrap_or_default());
        let ink =
            style.fg.zip(style.bg).map(|(text, fill)| color::legible(text, fill, Depth::TrueColor));
        // The cursor's fill hides its region's colour, so that swatch is marked.
        let is_here = board.cursor.iter().any(|it| board.cells[it.index()].region == Some(region));
        let text = if is_here { format!("({symbol})") } else { format!(" {symbol} ") };
        [Span::styled(text, style.fg(ink.unwrap_or_default())), Span::raw(" ")]
    };
    let swatches: Vec<_> = (0..=last).map(swatch).collect();
    frame.place(Corner::TopLeft, |_, width| {
        let lines = swatches.chunks(evenly(swatches.len(), usize::from(width) / PITCH));
        lines.flat_map(|line| [Line::from(line.concat()), Line::default()]).collect()
    });
}

/// How many of `count` things go on a line that holds `most`, if the lines are to be alike.
fn evenly(count: usize, most: usize) -> usize {
    count.div_ceil(count.div_ceil(most.max(1)))
}
