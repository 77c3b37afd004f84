//! Narrowing the area in which a tile lies.

use std::ops::Range;

use super::about::ROTATION;
use super::puzzle::{Puzzle, Round};
use super::tile;
use crate::hex::Cell;
use crate::logic::{Page, Spotlight};
use crate::play::{CursorState, Hint, Response};

/// A quarter of the board, a quarter of that if it is large, and at last the place itself.
pub fn narrowing(puzzle: &Puzzle, round: Round, cursor: CursorState) -> Hint {
    let size = puzzle.size;
    let (mut columns, mut rows) = (0..size - 1, 0..size - 1);
    let mut pages = Vec::new();
    for text in ["The tile lies in the highlighted area.", "Closer: it lies in this smaller area."]
    {
        if columns.len().max(rows.len()) < 4 {
            break;
        }
        columns = half_holding(columns, round.corner % size);
        rows = half_holding(rows, round.corner / size);
        // These are ranges of corners, and a tile reaches one cell further.
        let row = |y: usize| (columns.start..=columns.end).map(move |x| Cell::new(y * size + x));
        let area = (rows.start..=rows.end).flat_map(row).collect();
        pages.push(Page {
            text: text.into(),
            spotlight: Spotlight { area, ..Spotlight::default() },
        });
    }
    let targets = tile::frame(round.corner, size).map(Cell::new).into();
    pages.push(Page {
        text: "The marked cells are the tile.".to_owned(),
        spotlight: Spotlight { targets, ..Spotlight::default() },
    });

    let lies = puzzle.tile_at(round.corner);
    let turn = (0..4).find(|&quarters| round.tile.turned(quarters) == lies).unwrap_or(0);
    let framed = Response::move_cursor(
        CursorState { cell: Cell::new(round.corner), ..cursor }.with_extra(ROTATION, turn),
    )
    .saying("The tile is framed, and turned to match. Press {choose}.");
    Hint { technique: None, title: "Where to look".to_owned(), pages, apply: Some(framed) }
}

fn half_holding(range: Range<usize>, place: usize) -> Range<usize> {
    let middle = range.start.midpoint(range.end);
    if place < middle { range.start..middle } else { middle..range.end }
}
