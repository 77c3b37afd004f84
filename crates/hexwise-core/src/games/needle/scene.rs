//! What Needle looks like, on screen and on paper.

use super::about::ROTATION;
use super::puzzle::{Puzzle, ROUNDS};
use super::state::NeedleState;
use super::tile::{self, Symbol};
use crate::hex::Cell;
use crate::play::{
    Aids, Board, Compass, Content, Control, CursorState, Draw, Edges, Glyph, Highlight, Ink,
    Lattice, Readout, Scene,
};

impl Draw for NeedleState {
    fn scene(&self, cursor: Option<CursorState>, _: Aids) -> Scene {
        let mut scene = Scene { boards: vec![self.haystack(cursor)], ..Scene::default() };
        scene.control = Control::Frame;
        scene.readouts = vec![
            Readout { label: "Found", value: format!("{}/{ROUNDS}", self.found) },
            Readout { label: "Misses", value: self.misses().to_string() },
        ];
        // The last tile stays, so that the board does not jump when the game ends.
        let number = self.found.min(ROUNDS - 1);
        let tile = self.puzzle.rounds[number]
            .tile
            .turned(cursor.map_or(0, |cursor| cursor.extras[ROTATION]));
        let title = Some(format!("Tile {} of {ROUNDS}", number + 1));
        scene.boards.push(Board { title, ..square(2, &tile.0) });
        scene.prompt = cursor.and(self.round()).map(|_| {
            "Frame the tile and press {choose}. It may lie turned: {turn} turns it.".to_owned()
        });
        scene
    }

    fn printed(&self) -> Scene {
        task(&self.puzzle)
    }

    fn printed_answer(&self) -> Option<Scene> {
        Some(answer(&self.puzzle))
    }
}

impl NeedleState {
    fn haystack(&self, cursor: Option<CursorState>) -> Board {
        let frame = |corner| tile::frame(corner, self.puzzle.size);
        let mut board = square(self.puzzle.size, &self.puzzle.cells);
        let found = self.puzzle.rounds[..self.found].iter().map(|round| (round.corner, Ink::Entry));
        for (corner, ink) in found.chain(self.missed.last().map(|&corner| (corner, Ink::Wrong))) {
            frame(corner).into_iter().for_each(|cell| board.cells[cell].ink = ink);
        }
        if let Some(cursor) = cursor.filter(|_| self.round().is_some()) {
            let cells = frame(self.puzzle.corner_near(cursor.cell.index()));
            cells.into_iter().for_each(|cell| board.cells[cell].light(Highlight::Focus));
            board.cursor = cells.map(Cell::new).into();
        }
        board
    }
}

/// Returns the glyph of a symbol, unless it is the blank.
fn arrow(symbol: Symbol) -> Option<Glyph> {
    Some(Glyph::Arrow(match symbol {
        Symbol::Blank => return None,
        Symbol::Up => Compass::Up,
        Symbol::Right => Compass::Right,
        Symbol::Down => Compass::Down,
        Symbol::Left => Compass::Left,
    }))
}

fn square(size: usize, symbols: &[Symbol]) -> Board {
    let size = size as u8;
    let mut board = Board::new(Lattice::Square { columns: size, rows: size }, Edges::Cells);
    for (cell, symbol) in board.cells.iter_mut().zip(symbols) {
        cell.content = arrow(*symbol).map_or(Content::Empty, Content::Glyph);
    }
    board
}

/// On paper, all the tiles to find are in view at once.
fn task(puzzle: &Puzzle) -> Scene {
    let tiles = puzzle.rounds.iter().zip('1'..).map(|(round, number)| Board {
        title: Some(number.to_string()),
        ..square(2, &round.tile.0)
    });
    let boards = [square(puzzle.size, &puzzle.cells)].into_iter().chain(tiles).collect();
    Scene { boards, ..Scene::default() }
}

/// Each tile is lit where it lies, and numbered at its middle: a label prints on a cell's lower
/// right corner.
fn answer(puzzle: &Puzzle) -> Scene {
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
