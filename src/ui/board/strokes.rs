//! Lines across a board, drawn in the room that the cells' own text leaves.

use hexwise_core::hex::{Cell, Grid};
use hexwise_core::play::{Edges, Highlight, Stroke, StrokeKind};

use super::char_grid::CharGrid;
use super::layout::{Point, Strip};
use super::shading::Shader;
use crate::ui::theme::Role;

/// The marks of a shallow line, from the top of a row to its bottom.
const SHALLOW: [char; 4] = ['\'', '-', '.', '_'];

pub fn role(kind: StrokeKind) -> Role {
    match kind {
        StrokeKind::ShortLine => Role::ShortLine,
        StrokeKind::FullLine => Role::Line,
        StrokeKind::EarlierSight => Role::Faint,
        StrokeKind::HintLine => Role::HintLine,
        StrokeKind::Sight => Role::Sight,
    }
}

pub fn draw(chars: &mut CharGrid, grid: &Grid, shader: &Shader) {
    let Shader { board, layout, theme, .. } = *shader;
    let mut strokes = board.strokes.clone();
    strokes.sort_by_key(|stroke| stroke.kind);
    let is_outlined = layout.form.is_honeycomb() && board.edges == Edges::Cells;
    for stroke in strokes {
        // Coloured outlines show a line well enough.
        let is_on_lit_line = || stroke.cells(grid).all(|cell| shader.has_line_outline(cell));
        let needs_marks = match stroke.kind {
            _ if !is_outlined => true,
            StrokeKind::FullLine => theme.style(Role::Line).fg.is_none(),
            StrokeKind::ShortLine => true,
            _ => !is_on_lit_line(),
        };
        if needs_marks {
            draw_stroke(chars, grid, shader, stroke);
        }
    }
}

fn draw_stroke(chars: &mut CharGrid, grid: &Grid, shader: &Shader, stroke: Stroke) {
    let Shader { board, layout, .. } = *shader;
    // Marks beside values and notes would be read as part of them.
    let is_spared = |&cell: &Cell| {
        let view = board.cells[cell.index()];
        let has_value = view.content.value().is_some() && !chars.is_filler(layout.centre(cell));
        has_value
            || !(view.notes | view.crossed).is_empty()
            || view.highlight == Highlight::HintTarget
            || board.cursor.contains(&cell) && !shader.is_spotlit
    };
    let spared = stroke.cells(grid).filter(is_spared).flat_map(|cell| {
        let strips = layout.strips(layout.coord(cell));
        let upper =
            if board.cursor.contains(&cell) { strips.len() } else { strips.len().max(2) - 1 };
        strips.into_iter().take(upper).flat_map(Strip::points)
    });
    let spared: Vec<Point> = spared.collect();
    let centres: Vec<Point> = stroke.cells(grid).map(|cell| layout.centre(cell)).collect();
    let &[first, .., last] = &centres[..] else { return };
    let slash = if (last.0 - first.0) * (last.1 - first.1) > 0 { '\\' } else { '/' };
    for ((x, y), mut symbol) in marks(&centres, slash, stroke.kind == StrokeKind::ShortLine) {
        let is_free = |at: &Point| chars.is_filler(*at) && !spared.contains(at);
        // Between brackets only one mark fits, and that has to show the direction alone.
        if first.1 != last.1 && symbol == '-' && !is_free(&(x - 1, y)) && !is_free(&(x + 1, y)) {
            symbol = slash;
        }
        // A steep line has one mark in each cell, which moves aside for the cell's text.
        let is_steep = symbol == slash && !layout.form.is_honeycomb();
        let aside = usize::from(is_steep) + usize::from(is_steep && shader.is_lettered);
        let free = [x, x - 1, x + 2].into_iter().take(1 + aside).map(|x| (x, y)).find(is_free);
        if let Some((at, (_, behind))) = free.and_then(|at| Some((at, chars.get(at)?))) {
            chars.fill(at, symbol, shader.mark_on(role(stroke.kind), behind));
        }
    }
}

/// Returns the characters that join the centres of a line's cells. A short line is only dotted.
fn marks(centres: &[Point], slash: char, is_dotted: bool) -> Vec<(Point, char)> {
    let &[(left, top), .., (right, bottom)] = centres else { return Vec::new() };
    let (across, down) = (right - left, bottom - top);
    let columns = left.min(right)..=left.max(right);
    let at_centres = |symbol| centres.iter().map(|&at| (at, symbol)).collect();
    if is_dotted {
        at_centres(':')
    } else if across == 0 {
        (top.min(bottom)..=top.max(bottom)).map(|y| ((left, y), '|')).collect()
    } else if down == 0 {
        columns.map(|x| ((x, top), '-')).collect()
    } else if across.abs() <= 3 * down.abs() {
        at_centres(slash)
    } else {
        // A shallow line takes several characters to cross a row, each a quarter of it lower.
        let mark = |x: i32| {
            let eighths = (8 * (x - left) * down * across.signum()).div_euclid(across.abs());
            let quarters = (eighths + 1).div_euclid(2) + 1;
            ((x, top + quarters.div_euclid(4)), SHALLOW[quarters.rem_euclid(4) as usize])
        };
        columns.map(mark).collect()
    }
}
