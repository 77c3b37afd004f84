//! What a jigsaw looks like, on screen and on paper.

use super::layout::{Layout, Way};
use super::state::JigsawState;
use super::table::Spot;
use crate::games::needle::tile::{self, Symbol};
use crate::play::{
    Aids, Board, Compass, Content, Control, CursorState, Draw, Edges, Glyph, Highlight, Ink,
    Lattice, Outcome, Readout, Rules, Scene,
};

/// In the order of [`Symbol`]. A blank is a ring, because an empty cell is one that is not known yet.
const GLYPHS: [Glyph; 5] = {
    use Compass::*;
    [Glyph::Ring, Glyph::Arrow(Up), Glyph::Arrow(Right), Glyph::Arrow(Down), Glyph::Arrow(Left)]
};

fn content(symbol: Symbol) -> Content {
    Content::Glyph(GLYPHS[symbol as usize])
}

impl Draw for JigsawState {
    fn scene(&self, cursor: Option<CursorState>, aids: Aids) -> Scene {
        let cursor = cursor.filter(|_| self.outcome() == Outcome::Playing);
        let mut board = self.whole_table(cursor.unwrap_or_default());
        let prompt = cursor.map(|cursor| self.show_cursor(&mut board, cursor, aids));
        let laid = format!("{} of {}", self.laid.len(), self.tiles().loose.len());
        let readouts = vec![Readout { label: "Laid", value: laid }];
        Scene { boards: vec![board], control: Control::Frame, readouts, prompt, ..Scene::default() }
    }

    fn printed(&self) -> Scene {
        let loose = self.tiles().loose.iter().enumerate().filter(|&(tile, _)| self.is_loose(tile));
        let tiles = loose.map(|(_, tile)| square(2, &tile.0.map(Some)));
        let boards = [self.board_alone(&self.layout())].into_iter().chain(tiles).collect();
        Scene { boards, ..Scene::default() }
    }

    fn printed_answer(&self) -> Option<Scene> {
        let solved = Self { laid: self.puzzle.solution.clone(), ..self.clone() };
        Some(solved.printed())
    }
}

fn square(size: usize, symbols: &[Option<Symbol>]) -> Board {
    let lattice = Lattice::Square { columns: size as u8, rows: size as u8 };
    let mut board = Board::new(lattice, Edges::Cells);
    for (cell, symbol) in board.cells.iter_mut().zip(symbols) {
        cell.content = symbol.map_or(Content::Empty, content);
    }
    board
}

impl JigsawState {
    fn board_alone(&self, layout: &Layout) -> Board {
        let size = self.tiles().size;
        let mut board = square(size, &layout.cells);
        for (index, cell) in board.cells.iter_mut().enumerate() {
            cell.ink = if tile::frame(0, size).contains(&index) { Ink::Given } else { Ink::Entry };
        }
        board
    }

    fn whole_table(&self, cursor: CursorState) -> Board {
        let table = self.table();
        let mut board = Board { glyphs: &GLYPHS, ..Board::new(table.lattice(), Edges::Cells) };
        for cell in &mut board.cells {
            cell.is_gap = true;
        }
        for (index, cell) in self.board_alone(&self.layout()).cells.into_iter().enumerate() {
            *board.cell(table.board_cell(index)) = cell;
        }
        for tile in (0..self.tiles().loose.len()).filter(|&tile| self.is_loose(tile)) {
            let face = self.tiles().face(self.as_shown(tile, cursor));
            for (cell, symbol) in table.cells(Spot::Tile(tile)).into_iter().zip(face.0) {
                board.cell(cell).is_gap = false;
                board.cell(cell).show(content(symbol), Ink::Given);
            }
        }
        board
    }

    /// Draws the frame and what goes with it, and returns what the player can do there.
    fn show_cursor(&self, board: &mut Board, cursor: CursorState, aids: Aids) -> String {
        let (table, layout, hand) = (self.table(), self.layout(), self.in_hand(cursor));
        let spot = table.spot_near(cursor.cell);
        let place = match spot {
            Spot::Place(place) => Some(place).filter(|&place| self.is_vacant(place)),
            Spot::Tile(_) => self.aim(cursor),
        };
        let mut light = |spot, highlight| {
            for cell in table.cells(spot) {
                board.cell(cell).light(highlight);
                board.cell(cell).is_gap = false;
            }
        };
        light(spot, Highlight::Focus);
        for other in place.map(Spot::Place).into_iter().chain(hand.map(|it| Spot::Tile(it.tile))) {
            light(other, Highlight::Focus);
        }
        let is_begun = |&place: &usize| layout.under(place).iter().any(Option::is_some);
        let ways = place.filter(is_begun).map(|place| layout.fits(place));
        for way in ways.filter(|_| aids.auto_notes).into_iter().flat_map(|ways| ways.iter()) {
            light(Spot::Tile(way.tile), Highlight::Possible);
        }
        board.cursor = table.cells(spot).into();

        let count = match ways.map(|ways| ways.len()) {
            None => String::new(),
            Some(0) => return "No tile fits this place, so one that is laid is wrong.".to_owned(),
            Some(1) => "1 way fits this place. ".to_owned(),
            Some(count) => format!("{count} ways fit this place. "),
        };
        let advice = match (spot, place, hand) {
            (Spot::Place(_), Some(place), Some(way)) => {
                self.show_in_hand(board, &layout, place, way);
                match (1..4).any(|quarters| layout.agrees(place, way.turned(quarters))) {
                    true => "{choose} lays the tile. It fits turned too: {turn}.",
                    false => "{choose} lays the tile, and {clear} puts it back.",
                }
            }
            (Spot::Place(_), Some(_), None) => "{choose} goes to pick a tile for it.",
            (Spot::Place(_), None, _) => "A tile lies here. {clear} lifts it.",
            (Spot::Tile(_), ..) => "{choose} takes this tile, and {turn} turns it.",
        };
        count + advice
    }

    fn show_in_hand(&self, board: &mut Board, layout: &Layout, place: usize, way: Way) {
        let cells = self.table().cells(Spot::Place(place)).into_iter().zip(layout.under(place));
        for ((cell, known), symbol) in cells.zip(self.tiles().face(way).0) {
            match known {
                None => board.cell(cell).show(content(symbol), Ink::Tentative),
                Some(known) if known != symbol => {
                    board.cell(cell).show(content(symbol), Ink::Wrong)
                }
                Some(_) => {}
            }
        }
    }
}
