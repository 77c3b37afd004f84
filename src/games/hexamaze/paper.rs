//! Hexamaze's answer on paper.

use std::sync::Arc;

use super::escape::Escape;
use super::puzzle::{Half, Puzzle};
use super::scene;
use crate::play::{Content, Glyph, Highlight, Ink, Scene};

/// The map, with the piece lit where it lies and a shortest way out traced from the pawn.
pub fn answer(puzzle: &Puzzle) -> Scene {
    let Puzzle { map, placement, start, .. } = puzzle;
    let map_alone = Escape::new(Arc::new(Puzzle { half: Half::Map, ..puzzle.clone() }));
    let mut scene = scene::of(&map_alone, None);
    let board = &mut scene.boards[0];
    board.title = None;
    board.cells.iter_mut().for_each(|cell| cell.ink = Ink::Faint);
    map.covered(*placement).for_each(|(_, under)| board.cell(under).light(Highlight::Possible));
    for (cell, step) in puzzle.way_out(*start) {
        let Some(under) = map.under(*placement, cell) else { continue };
        let onward = Glyph::Pointer(step.turned(placement.turn));
        let glyph = if cell == *start { Glyph::Pawn } else { onward };
        board.cell(under).show(Content::Glyph(glyph), Ink::Entry);
        board.cell(under).light(Highlight::Focus);
    }
    scene
}
