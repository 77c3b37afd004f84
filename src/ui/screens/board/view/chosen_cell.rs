//! The cell under the cursor, in words. They serve a screen reader, and notes that a cell cannot hold.

use hexwise_core::play::{CellView, Content, Glyph, Ink, StrokeKind};
use ratatui::text::Line;

use super::frame::BoardFrame;
use super::occupancy::{Corner, OverlapCost};
use crate::ui::board::regions;
use crate::ui::theme::Role;

/// The caption always takes this much room, so that it stays in one place.
const WIDTH: u16 = 22;

/// Names the cell and what it holds, and says whether its lines are all full.
pub fn caption(frame: &mut BoardFrame, view: CellView) {
    let (board, theme) = (&frame.scene.boards[0], frame.canvas.theme);
    let Some(&cell) = board.cursor.first() else { return };
    if board.cells.iter().any(|cell| cell.is_gap) {
        // Rows and columns would be counted across the separate parts.
        return;
    }
    let mut lines = vec![Line::from(vec![
        theme.span(Role::Given, board.lattice.name(cell)),
        format!(" {}", contents(view, board.values > 0)).into(),
    ])];
    let count = |kind| board.strokes.iter().filter(|stroke| stroke.kind == kind).count();
    if board.has_row_numbers {
        lines.push(Line::from(match (count(StrokeKind::FullLine), count(StrokeKind::ShortLine)) {
            (0, _) => Vec::new(),
            (full, 0) => vec![theme.span(Role::Muted, format!("{full} full lines"))],
            (full, short) => {
                vec![theme.span(Role::Muted, format!("{full} full lines, {short} short"))]
            }
        }));
    }
    // In a column, a blank line keeps the next panel at a distance.
    lines.extend(frame.layout.column.map(|_| Line::default()));
    let corner = Corner::TopLeft;
    let padded = |lines: &[Line<'static>], width: u16| {
        let mut lines = lines.to_vec();
        let padding = usize::from(width.min(WIDTH)).saturating_sub(lines[0].width());
        lines[0].push_span(" ".repeat(padding));
        lines
    };
    if frame.place(corner, OverlapCost::Panel, |_, width| padded(&lines, width)).is_none() {
        frame.place(corner, OverlapCost::Panel, |_, width| padded(&lines[..1], width));
    }
}

fn contents(view: CellView, takes_values: bool) -> String {
    let held = match view.content {
        Content::Value(value) => value.to_string(),
        Content::Empty if view.region.is_some() => "open".into(),
        Content::Empty if !view.notes.is_empty() => "notes".into(),
        Content::Empty => "empty".into(),
        Content::Glyph(Glyph::Cross) if view.ink != Ink::Faint => "cross".into(),
        Content::Glyph(Glyph::Closed | Glyph::Cross) => "closed".into(),
        Content::Glyph(Glyph::Crown) => "crown".into(),
        Content::Glyph(Glyph::Stone) => "stone".into(),
        Content::Glyph(Glyph::Pawn) => "pawn".into(),
        Content::Glyph(Glyph::Ring) => "ring".into(),
        Content::Glyph(Glyph::Pointer(_) | Glyph::Arrow(_)) => "arrow".into(),
    };
    let remark = match (view.ink, view.content, view.region) {
        (Ink::Wrong, ..) => ", wrong".into(),
        (Ink::Tentative, ..) => ", tentative".into(),
        (.., Some(region)) => format!(", region {}", regions::letter(region)),
        (Ink::Given, Content::Value(_), _) if takes_values => ", given".into(),
        _ => String::new(),
    };
    held + &remark
}

/// Spells out the cell's notes, and says so if the board shows fewer notes than there are.
pub fn notes(frame: &mut BoardFrame, view: CellView) {
    if frame.view.board.lit_hint().is_some() {
        return;
    }
    let mut paragraphs = Vec::new();
    if !frame.crowded.is_empty() {
        let more = frame.canvas.theme.either('…', '+');
        paragraphs.push((
            Role::Muted,
            format!("{more} means more notes. {{focus}} shows where one value fits."),
        ));
    }
    let kinds = [("Crossed out", view.crossed, Role::Crossed), ("Notes", view.notes, Role::Text)];
    for (label, values, role) in kinds {
        if view.content == Content::Empty && !values.is_empty() {
            paragraphs.push((role, format!("{label}: {}", values.spaced())));
        }
    }
    // The notice keeps its place at the bottom while the cell's own lines come and go above it.
    for (role, text) in paragraphs {
        frame.place(Corner::BottomLeft, OverlapCost::Panel, |canvas, width| {
            canvas.wrap(role, &text, width)
        });
    }
}
