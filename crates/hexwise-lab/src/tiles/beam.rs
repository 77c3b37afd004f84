//! Beam search, for the boards that need nearly every class: tiles are laid in reading order, and
//! only the most promising partial boards are kept.

use hexwise_core::games::needle::tile::{self, Symbol, Tile};
use hexwise_core::hex::{Cell, CellSet};
use hexwise_core::rng::Rng;

use super::pairings::{BIT, Pairings, Stock, sides};

/// How many partial boards are kept, in each try.
const WIDTHS: [usize; 8] = [1_000, 4_000, 16_000, 32_000, 64_000, 64_000, 128_000, 128_000];

/// Those of 2x166, the longest board there can be.
const MOST_CELLS: usize = 332;

/// Chance breaks ties by up to this much, so that each seed finds its own board.
const JITTER: usize = BIT as usize / 16;

#[derive(Clone)]
struct Partial {
    cells: [Symbol; MOST_CELLS],
    /// The classes laid, each as the cell of its number.
    used: CellSet<3>,
    stock: Stock,
    /// The sum of [`Piece::rarity`].
    rarity: i32,
}

/// A tile, with what the search needs to know of it.
struct Piece {
    tile: Tile,
    class: Cell,
    sides: [usize; 4],
    /// A symmetric class lies in fewer ways, which makes it harder to use up late.
    rarity: i32,
}

struct Beam {
    columns: usize,
    rows: usize,
    /// By [`Tile::index`].
    pieces: Vec<Piece>,
    pairings: Pairings,
}

/// The cells of a board that has no more tiles than there are classes, in reading order.
pub fn search(columns: usize, rows: usize, rng: &mut Rng) -> Option<Vec<Symbol>> {
    // Short rows leave few edges open at a time.
    if columns > rows {
        let tall = search(rows, columns, rng)?;
        let turned = |at: usize| tall[(columns - 1 - at % columns) * rows + at / columns].turned(1);
        return Some((0..tall.len()).map(turned).collect());
    }
    let beam = Beam::new(columns, rows);
    let board = WIDTHS.into_iter().find_map(|width| beam.run(width, rng))?;
    Some(board.cells[..columns * rows].to_vec())
}

impl Beam {
    fn new(columns: usize, rows: usize) -> Self {
        let piece = |tile: Tile| {
            let symmetries = (0..4).filter(|&quarters| tile.turned(quarters) == tile).count();
            let rarity = symmetries.ilog2() as i32 * BIT;
            Piece { tile, class: Cell::new(tile.class()), sides: sides(tile), rarity }
        };
        let (classes, across, down) = (tile::class_count(), columns - 1, rows - 1);
        let loose = 2 * (across + down) + 4 * (classes - across * down);
        let pairings = Pairings::new(classes, loose);
        Self { columns, rows, pieces: Tile::all().map(piece).collect(), pairings }
    }

    fn empty(&self) -> Partial {
        let (mut stock, mut counted) = (Stock::default(), CellSet::<3>::EMPTY);
        for piece in &self.pieces {
            if !counted.contains(piece.class) {
                counted.insert(piece.class);
                piece.sides.iter().for_each(|&side| stock.unused[side] += 1);
            }
        }
        Partial { cells: [Symbol::Blank; MOST_CELLS], used: CellSet::EMPTY, stock, rarity: 0 }
    }

    fn run(&self, width: usize, rng: &mut Rng) -> Option<Partial> {
        let (mut boards, mut next) = (vec![self.empty()], Vec::new());
        for corner in tile::corners(self.columns, self.rows) {
            let children = self.best_children(&boards, corner, width, rng);
            next.extend(children.map(|(board, piece)| self.laid(board, piece, corner)));
            boards.clear();
            std::mem::swap(&mut boards, &mut next);
        }
        boards.into_iter().next()
    }

    fn best_children<'a>(
        &'a self,
        boards: &'a [Partial],
        corner: usize,
        width: usize,
        rng: &mut Rng,
    ) -> impl Iterator<Item = (&'a Partial, &'a Piece)> + use<'a> {
        let joined = self.joined(corner);
        let frame = tile::frame(corner, self.columns);
        // Cells not yet filled are blank, which is the digit 0 in a tile's index.
        let [left, _, _, top] = joined[0];
        let filled = [left || top, top, left, false];
        let is_choice =
            |tile: &Tile| tile.0.iter().zip(filled).all(|(&it, full)| !full || it == Symbol::Blank);
        let choices: Vec<usize> = Tile::all().filter(is_choice).map(Tile::index).collect();

        let mut children = Vec::new();
        for (parent, board) in boards.iter().enumerate() {
            let so_far = Tile(frame.map(|cell| board.cells[cell])).index();
            for index in choices.iter().map(|choice| so_far + choice) {
                let piece = &self.pieces[index];
                if !board.used.contains(piece.class)
                    && let Some(ways) = self.pairings.ways(&self.spend(board.stock, piece, joined))
                {
                    let promise = ways + board.rarity + piece.rarity + rng.below(JITTER) as i32;
                    children.push((-promise, parent as u32, index as u16));
                }
            }
        }
        // A cut-off, not a selection in place, whose order could differ between versions of Rust.
        if children.len() > width {
            let cut_off = *children.clone().select_nth_unstable(width).1;
            children.retain(|child| *child < cut_off);
        }
        let child = |(_, parent, index)| (&boards[parent as usize], &self.pieces[index as usize]);
        children.into_iter().map(child)
    }

    /// Which [`sides`] of the tile at `corner` meet an earlier tile, and which a later one.
    fn joined(&self, corner: usize) -> [[bool; 4]; 2] {
        let (x, y) = (corner % self.columns, corner / self.columns);
        [[x > 0, false, false, y > 0], [false, y + 2 < self.rows, x + 2 < self.columns, false]]
    }

    fn spend(&self, mut stock: Stock, piece: &Piece, [earlier, later]: [[bool; 4]; 2]) -> Stock {
        for (side, &domino) in piece.sides.iter().enumerate() {
            stock.unused[domino] -= 1;
            stock.promised[domino] -= u8::from(earlier[side]);
            stock.promised[self.pairings.mates[domino]] += u8::from(later[side]);
        }
        stock
    }

    fn laid(&self, board: &Partial, piece: &Piece, corner: usize) -> Partial {
        let mut board = board.clone();
        for (cell, symbol) in tile::frame(corner, self.columns).into_iter().zip(piece.tile.0) {
            board.cells[cell] = symbol;
        }
        board.used.insert(piece.class);
        board.stock = self.spend(board.stock, piece, self.joined(corner));
        board.rarity += piece.rarity;
        board
    }
}
