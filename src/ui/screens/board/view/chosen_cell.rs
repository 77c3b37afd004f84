//! The cell under the cursor, in words. They serve a screen reader, and notes that a cell cannot hold.

use hexwise_core::play::{CellView, Content, Glyph, Ink, StrokeKind};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::frame::BoardFrame;
use super::occupancy::{Corner, Occupant};
use crate::ui::board::{Form, regions};
use crate::ui::theme::{Role, color};

/// The caption always takes this much room, so that it stays in one place.
const WIDTH: u16 = 22;
/// The most notes that the caption has room to space out.
const MOST_NOTES: usize = 6;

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
    // The words have the colours of the lines, where those can be made to read.
    let words = |role: Role, text: String| {
        let ink = theme.style(role).fg.filter(|&ink| color::rgb(ink).is_some());
        let ink = ink.map(|ink| color::legible(ink, color::from_rgb(theme.page()), theme.depth));
        Span::styled(text, theme.style(Role::Muted).patch(Style { fg: ink, ..Style::new() }))
    };
    let remark = match (count(StrokeKind::FullLine), count(StrokeKind::ShortLine)) {
        _ if view.content == Content::Empty && !view.crossed.is_empty() => {
            vec![theme.span(Role::Crossed, format!("crossed out {}", view.crossed.spaced()))]
        }
        (0, _) => Vec::new(),
        (full, 0) => vec![words(Role::Line, format!("{full} full lines"))],
        (full, short) => vec![
            words(Role::Line, format!("{full} full lines, ")),
            words(Role::ShortLine, format!("{short} short")),
        ],
    };
    lines.extend(board.has_row_numbers.then(|| remark.into()));
    // In a column, a blank line keeps the next panel at a distance.
    lines.extend(frame.layout.column.map(|_| Line::default()));
    let corner = Corner::TopLeft;
    let padded = |lines: &[Line<'static>], width: u16| {
        let mut lines = lines.to_vec();
        let padding = usize::from(width.min(WIDTH)).saturating_sub(lines[0].width());
        lines[0].push_span(" ".repeat(padding));
        lines
    };
    if frame.place(corner, |_, width| padded(&lines, width)).is_none() {
        frame.place(corner, |_, width| padded(&lines[..1], width));
    }
}

fn contents(view: CellView, takes_values: bool) -> String {
    let held = match view.content {
        Content::Value(value) => value.to_string(),
        Content::Empty if view.region.is_some() => "open".into(),
        Content::Empty if view.notes.len() > MOST_NOTES => {
            format!("notes {}", view.notes.spaced().replace(' ', ""))
        }
        Content::Empty if !view.notes.is_empty() => format!("notes {}", view.notes.spaced()),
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

/// Spells out the notes of a cell that cannot show them all, as near to it as there is room.
pub fn notes(frame: &mut BoardFrame, view: CellView) {
    let (cell, placed) = (frame.view.board.cursor(), &frame.layout.boards[0]);
    let is_small = matches!(placed.layout.form, Form::Picture(_)) && view.notes.len() > MOST_NOTES;
    if frame.view.board.lit_hint().is_some() || !(is_small || frame.crowded.contains(&cell)) {
        return;
    }
    let (Some(at), false) = (placed.areas_of(cell).next(), view.notes.is_empty()) else { return };
    let line = Line::from(frame.canvas.theme.span(Role::Title, view.notes.spaced()));
    let width = line.width() as u16;
    let around = Rect { x: at.x.saturating_sub(width / 2), ..at };
    if let Some(place) = frame.occupancy.free(width, 1, Corner::TopLeft, around) {
        frame.canvas.line(place, line);
        frame.occupancy.take(place, Occupant::Text);
    }
}
