//! Finding the boards among a run of lines, and telling them from their titles.
//!
//! Blank lines mean little, as people leave them inside boards and omit them between boards. The
//! lengths of the rows decide, and looks only where a board is broken.

use std::ops::Range;

use super::drawing::{self, Drawing};
use super::row::{Appearance, Row};
use crate::hex::Shape;

/// What a run of lines begins with.
pub enum Passage<'a> {
    /// A board, sound or not, without the titles above it.
    Drawing(Drawing<'a>),
    /// Lines with no board among them.
    Text(&'a [Row]),
    /// A line above a board that may be a title, or a row too many.
    Doubtful(&'a Row),
}

/// The first passage of `rows`, which are not empty, and how many of them it takes up.
pub fn first(rows: &[Row], named: bool) -> (Passage<'_>, usize) {
    let head = before_keyword(rows);
    let sound = (0..head.len()).find_map(|start| sound_board(head, start));
    let lead = &head[..sound.as_ref().map_or(head.len(), |board| board.start)];
    let lone_board = named && sound.is_none();
    let (board, doubtful) = match (broken_board(lead, lone_board), sound) {
        (Some(broken), _) => (broken, None),
        (None, Some(sound)) => {
            let top = &head[sound.start];
            let doubtful = lead.last().filter(|above| !top.after_gap && could_extend(above, top));
            let is_cells = |row: &Row| row.is_fragment() || row.is_bare_board();
            if let (None, Some(last)) = (doubtful, lead.iter().rposition(is_cells)) {
                return (Passage::Text(&rows[..=last]), last + 1);
            }
            (sound.start..with_surplus(head, sound.end), doubtful)
        }
        (None, None) => {
            let end = head.len().max(1);
            return (Passage::Text(&rows[..end]), end);
        }
    };

    let mut end = board.end;
    let board = &rows[board];
    let position =
        rows.get(end).filter(|word| word.appearance == Appearance::Position).map(|word| {
            let below = before_keyword(&rows[end + 1..]);
            let alike = below.len() >= board.len()
                && below.iter().zip(board).all(|(a, b)| a.fits(b.width) || b.fits(a.width));
            let length = if alike { with_surplus(below, board.len()) } else { extent(below) };
            end += 1 + length;
            (word, &below[..length])
        });
    let crossed =
        rows[end..].iter().take_while(|row| row.appearance == Appearance::Crossed).count();
    let drawing = Drawing { named, board, position, crossed: &rows[end..end + crossed] };
    (doubtful.map_or(Passage::Drawing(drawing), Passage::Doubtful), end + crossed)
}

fn before_keyword(rows: &[Row]) -> &[Row] {
    &rows[..rows.iter().position(Row::is_keyword).unwrap_or(rows.len())]
}

/// The rows from `start` that make up some shape exactly.
fn sound_board(rows: &[Row], start: usize) -> Option<Range<usize>> {
    let below = &rows[start..];
    let side = |side: usize| u8::try_from(side).ok().filter(|&side| side > 1);
    let rising = below.iter().zip(1..).take_while(|(row, width)| row.fits(*width)).count();
    let shapes = [side(rising).map(Shape::Diamond), side(below.first()?.width).map(Shape::Hexagon)];
    shapes.into_iter().flatten().find_map(|shape| {
        let board = below.get(..2 * shape.side() - 1)?;
        let range = start..start + board.len();
        let plausible = shape.side() > 2 || board.iter().all(Row::could_be_cells);
        let is_board = plausible && drawing::is_shaped(board, shape);
        (is_board && !is_within_diamond(rows, range.clone(), shape)).then_some(range)
    })
}

/// The middle rows of a broken diamond have the lengths of a hexagon's.
fn is_within_diamond(rows: &[Row], board: Range<usize>, shape: Shape) -> bool {
    let narrower = |at: Option<usize>| {
        let row = at.and_then(|at| rows.get(at));
        row.is_some_and(|row| row.could_be_cells() && row.fits(shape.side() - 1))
    };
    let (above, below) = (narrower(board.start.checked_sub(1)), narrower(Some(board.end)));
    let has_gaps = || rows[board].iter().any(|row| row.text.contains(['.', '_', '-', '?']));
    matches!(shape, Shape::Hexagon(_)) && (above || below) && has_gaps()
}

/// The first rows of `lead` that are too like a board to be passed over as titles.
fn broken_board(lead: &[Row], expected: bool) -> Option<Range<usize>> {
    let mut start = 0;
    loop {
        start += lead[start..].iter().position(Row::could_be_cells)?;
        let rows = &lead[start..start + extent(&lead[start..])];
        let certain = rows.iter().filter(|row| row.appearance == Appearance::Cells).count();
        let is_last = !lead[start + rows.len()..].iter().any(Row::could_be_cells);
        if certain >= 2 || rows.len() >= 3 || (expected && is_last) {
            let words = rows.iter().take_while(|row| row.appearance == Appearance::Word).count();
            let titles = (0..=words.min(2).min(rows.len() - 1)).rev();
            let titles = titles.max_by_key(|&titles| {
                (drawing::is_square(&rows[titles..]), drawing::best_likeness(&rows[titles..]))
            })?;
            return Some(start + titles..start + rows.len());
        }
        start += rows.len();
    }
}

/// How many of the first rows belong together, going by looks alone.
fn extent(rows: &[Row]) -> usize {
    let double_spaced = rows.iter().skip(1).take(3).all(|row| row.after_gap);
    let belongs = |(at, row): &(usize, &Row)| {
        let next = rows.get(at + 1).filter(|next| !next.after_gap);
        let amid_cells = *at > 0
            && rows[at - 1].appearance == Appearance::Cells
            && next.is_some_and(|next| {
                next.appearance == Appearance::Cells && next.width.abs_diff(row.width) < 3
            });
        (*at == 0 || double_spaced || !row.after_gap) && (row.could_be_cells() || amid_cells)
    };
    rows.iter().enumerate().take_while(belongs).count()
}

fn could_extend(row: &Row, edge: &Row) -> bool {
    row.appearance == Appearance::Cells && row.width.abs_diff(edge.width) <= 1
}

/// Where a board that should end at `end` does, counting a last row too many.
fn with_surplus(rows: &[Row], end: usize) -> usize {
    let surplus =
        rows.get(end).is_some_and(|row| !row.after_gap && could_extend(row, &rows[end - 1]));
    let ends_there = rows.get(end + 1).is_none_or(|next| next.after_gap || !next.could_be_cells());
    end + usize::from(surplus && ends_there && sound_board(rows, end).is_none())
}
