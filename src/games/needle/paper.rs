//! Needle on paper, where all the tiles to find are in view at once.

use super::hunt::square;
use super::puzzle::Puzzle;
use super::tile;
use crate::play::{Board, Highlight, Ink, Scene};

pub fn task(puzzle: &Puzzle) -> Scene {
    let tiles = puzzle.rounds.iter().zip('1'..).map(|(round, number)| Board {
        title: Some(number.to_string()),
        ..square(2, &round.tile.0)
    });
    let boards = [square(puzzle.size, &puzzle.cells)].into_iter().chain(tiles).collect();
    Scene { boards, ..Scene::default() }
}

/// Each tile is lit where it lies, and numbered at its middle: a label prints on a cell's lower
/// right corner.
pub fn answer(puzzle: &Puzzle) -> Scene {
    let mut scene = task(puzzle);
    let cells = &mut scene.boards[0].cells;
    cells.iter_mut().for_each(|cell| cell.ink = Ink::Faint);
    for (round, number) in puzzle.rounds.iter().zip('1'..) {
        cells[round.corner].label = Some(number);
        for cell in tile::frame(round.corner, puzzle.size) {
            cells[cell].ink = Ink::Given;
            cells[cell].light(Highlight::Focus);
        }
    }
    scene
}
