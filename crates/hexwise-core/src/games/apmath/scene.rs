//! The stones, the cells that they close, and what the cell under the cursor has to do with them.

use super::about::ABOUT;
use super::medals::Medal;
use super::state::ApMathState;
use super::stones::Stones;
use crate::hex::Cell;
use crate::play::{
    Aids, Board, Content, CursorState, Draw, Edges, Glyph, Highlight, Ink, Lattice, Outcome,
    Readout, Rules, Scene,
};
use crate::prose;

impl Draw for ApMathState {
    fn scene(&self, cursor: Option<CursorState>, _: Aids) -> Scene {
        draw(self, cursor.filter(|_| self.outcome() == Outcome::Playing))
    }

    fn printed(&self) -> Scene {
        let target = |medal: Medal| format!("{} {}", medal.name(), medal.target(self.stones.grid));
        let (technique, targets) = (ABOUT.tagline, Medal::ALL.map(target).join(", "));
        let prompt = Some(format!("{technique}. At size {}: {targets}.", self.size()));
        Scene { prompt, ..draw(self, None) }
    }
}

fn draw(game: &ApMathState, cursor: Option<CursorState>) -> Scene {
    let (grid, free) = (game.stones.grid, game.stones.free());
    let mut board = Board::new(Lattice::Hex(grid), Edges::Cells);
    for cell in grid.cells().filter(|&cell| !free.contains(cell)) {
        let (glyph, ink) = match (game.stones.contains(cell), game.fixed.contains(cell)) {
            (true, true) => (Glyph::Stone, Ink::Given),
            (true, false) => (Glyph::Stone, Ink::Entry),
            (false, _) => (Glyph::Cross, Ink::Faint),
        };
        board.cell(cell).show(Content::Glyph(glyph), ink);
    }
    let cursor = cursor.map(|cursor| cursor.cell).filter(|cell| cell.index() < grid.cell_count());
    let prompt = cursor.map(|cursor| {
        let (lit, highlight, words) = explain(game, &free, cursor);
        lit.into_iter().for_each(|cell| board.cell(cell).light(highlight));
        words
    });

    let count = game.stones.count();
    let medal = |medal: Medal| {
        let target = medal.target(grid);
        let value = if count < target { target.to_string() } else { "won".to_owned() };
        Readout { label: medal.name(), value }
    };
    let mut readouts = vec![
        Readout { label: "Stones", value: count.to_string() },
        Readout { label: "Free", value: free.count().to_string() },
    ];
    readouts.extend(Medal::ALL.map(medal));
    Scene { boards: vec![board], readouts, prompt, ..Scene::default() }
}

/// The cells to light for the one under the cursor, and the words that go with them.
fn explain(game: &ApMathState, free: &Stones, cursor: Cell) -> (Vec<Cell>, Highlight, String) {
    if game.fixed.contains(cursor) {
        return (Vec::new(), Highlight::None, "This stone is fixed.".to_owned());
    }
    if let Some((pair, words)) = closure(&game.stones, cursor) {
        return (pair.into(), Highlight::Focus, words);
    }
    let after = game.stones.toggled(cursor).free();
    let (mut changed, highlight, opening) = match game.stones.contains(cursor) {
        true => (after.without(free), Highlight::Focus, "{choose} lifts this stone, freeing"),
        false => (free.without(&after), Highlight::Peer, "{choose} places a stone here, closing"),
    };
    changed.retain(|&cell| cell != cursor);
    let words = match changed.len() {
        0 => format!("{opening} no other cell."),
        1 => format!("{opening} the lit cell."),
        number => format!("{opening} the {number} lit cells."),
    };
    (changed, highlight, words)
}

/// If `cell` is closed, the nearest pair that closes it, and how.
pub fn closure(stones: &Stones, cell: Cell) -> Option<([Cell; 2], String)> {
    let span =
        |pair: &[Cell; 2]| pair.map(|stone| stones.grid.distance(cell, stone)).into_iter().max();
    let [a, b] = stones.pairs_closing(cell).min_by_key(span)?;
    let how = match a < cell && cell < b {
        true => "it is midway between the two lit stones",
        false => "the nearer lit stone would be midway to the other",
    };
    let words = match stones.pairs_closing(cell).count() - 1 {
        0 => format!("Closed: {how}."),
        more => format!("Closed: {how} (and {}).", prose::count(more, "more pair")),
    };
    Some(([a, b], words))
}
