//! What is left to place: of each value, or in each region.

use hexwise_core::play::{Content, Glyph};
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::frame::BoardFrame;
use super::occupancy::{Corner, OverlapCost};
use crate::ui::Action;
use crate::ui::board::{Form, keeps_region_colours, regions};
use crate::ui::canvas::Target;
use crate::ui::theme::{Depth, Role, Symbol, color};

pub fn value_tally(frame: &mut BoardFrame) {
    const LABEL: usize = 5;
    let tally = &frame.scene.tally;
    if tally.is_empty() || frame.view.ending.is_some() {
        return;
    }
    let pitch = if tally.iter().any(|count| count.left > 9) { 3 } else { 2 };
    let per_line = |width: u16| evenly(tally.len(), (usize::from(width) - LABEL) / pitch);
    let corner = if frame.layout.column.is_some() { Corner::TopLeft } else { Corner::TopRight };
    let placed = frame.place(corner, OverlapCost::Panel, |canvas, width| {
        let lines = tally.chunks(per_line(width.max(8))).flat_map(|counts| {
            let mut lines =
                ["value", "left "].map(|label| Line::from(canvas.theme.span(Role::Muted, label)));
            for count in counts {
                let (role, left) = if count.left == 0 {
                    (Role::Muted, "-".into())
                } else {
                    (Role::Given, count.left.to_string())
                };
                lines[0].push_span(
                    canvas.theme.span(role, format!("{:>pitch$}", count.value.to_char())),
                );
                lines[1].push_span(canvas.theme.span(Role::Muted, format!("{left:>pitch$}")));
            }
            lines
        });
        lines.collect()
    });
    let Some(area) = placed else { return };
    for (index, count) in tally.iter().enumerate() {
        let (line, place) = (index / per_line(area.width), index % per_line(area.width));
        let button = Rect::new(
            area.x + (LABEL + place * pitch) as u16,
            area.y + 2 * line as u16,
            pitch as u16,
            2,
        );
        frame.canvas.targets.push((button, Target::Action(Action::Value(count.value))));
    }
}

/// A swatch for each region, with a crown once it has one.
pub fn region_tally(frame: &mut BoardFrame) {
    const PITCH: usize = 4;
    let (board, theme) = (&frame.scene.boards[0], frame.canvas.theme);
    let count = board.cells.iter().filter_map(|cell| cell.region).max();
    let has_crowns = frame.view.board.position().solvable().is_some();
    let Some(last) = count.filter(|_| has_crowns && frame.layout.column.is_some()) else { return };
    let is_picture = matches!(frame.layout.form(), Form::Picture(_));
    if is_picture && !keeps_region_colours(theme) {
        return;
    }
    let fills = regions::fills(board, theme);
    let is_lettered = !is_picture && regions::are_lettered(&fills, frame.layout.form(), theme);
    let swatch = |region: u8| {
        let mut cells = board.cells.iter().filter(|cell| cell.region == Some(region));
        let symbol = match cells.any(|cell| cell.content == Content::Glyph(Glyph::Crown)) {
            true => theme.symbol(Symbol::Crown),
            false if is_lettered => regions::letter(region),
            false => ' ',
        };
        let style = theme
            .style(Role::Text)
            .patch(fills.get(usize::from(region)).copied().unwrap_or_default());
        let ink =
            style.fg.zip(style.bg).map(|(text, fill)| color::legible(text, fill, Depth::TrueColor));
        [Span::styled(format!(" {symbol} "), style.fg(ink.unwrap_or_default())), Span::raw(" ")]
    };
    let swatches: Vec<_> = (0..=last).map(swatch).collect();
    frame.place(Corner::TopLeft, OverlapCost::Panel, |_, width| {
        let lines = swatches.chunks(evenly(swatches.len(), usize::from(width) / PITCH));
        lines.flat_map(|line| [Line::from(line.concat()), Line::default()]).collect()
    });
}

/// How many of `count` things go on a line that holds `most`, if the lines are to be alike.
fn evenly(count: usize, most: usize) -> usize {
    count.div_ceil(count.div_ceil(most.max(1)))
}
