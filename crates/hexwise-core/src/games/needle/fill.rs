//! Filling a board, cell by cell with backtracking, so that no two tiles are of one class.

use super::tile::{self, Symbol, Tile};
use crate::rng::Rng;

/// An unlucky start can take for ever to undo, and most starts are lucky.
const PLACEMENTS_PER_ATTEMPT: u32 = 4_000;
const MOST_SYMBOLS: usize = 8;

/// A board of any lattice, as the search sees it.
pub struct TileSites {
    symbols: usize,
    /// For each cell, the tiles that it completes.
    completed_by: Vec<Vec<Site>>,
}

/// Where a tile lies, and how to tell its class.
#[derive(Clone)]
pub struct Site {
    pub cells: Vec<usize>,
    /// Indexed by the symbols in `cells`, read as the digits of a number.
    pub classes: &'static [u8],
}

impl TileSites {
    pub fn new(cells: usize, symbols: usize, sites: impl IntoIterator<Item = Site>) -> Self {
        debug_assert!(symbols <= MOST_SYMBOLS);
        let mut completed_by = vec![Vec::new(); cells];
        for site in sites {
            completed_by[site.cells.iter().copied().max().unwrap_or(0)].push(site);
        }
        Self { symbols, completed_by }
    }

    /// Its symbols are indexes into [`Symbol::ALL`].
    pub fn rectangle(columns: usize, rows: usize) -> Self {
        let site =
            |corner| Site { cells: tile::frame(corner, columns).into(), classes: Tile::classes() };
        Self::new(columns * rows, Symbol::ALL.len(), tile::corners(columns, rows).map(site))
    }

    /// A symbol for every cell, unless a fixed amount of work was not enough.
    pub fn attempt(&self, rng: &mut Rng) -> Option<Vec<usize>> {
        let mut attempt = Attempt {
            layout: self,
            board: vec![0; self.completed_by.len()],
            used: [false; 256],
            placements_left: PLACEMENTS_PER_ATTEMPT,
            rng,
        };
        attempt.fill_from(0).then_some(attempt.board)
    }
}

struct Attempt<'a> {
    layout: &'a TileSites,
    board: Vec<usize>,
    used: [bool; 256],
    placements_left: u32,
    rng: &'a mut Rng,
}

impl Attempt<'_> {
    fn fill_from(&mut self, cell: usize) -> bool {
        let Some(sites) = self.layout.completed_by.get(cell) else { return true };
        if self.placements_left == 0 {
            return false;
        }
        self.placements_left -= 1;
        let mut order: [usize; MOST_SYMBOLS] = std::array::from_fn(|symbol| symbol);
        let order = &mut order[..self.layout.symbols];
        self.rng.shuffle(order);
        order.iter().any(|&symbol| {
            self.board[cell] = symbol;
            self.claim(sites, cell)
        })
    }

    /// Takes the classes of `sites` if they are free, and goes on to the cell after `cell`.
    fn claim(&mut self, sites: &[Site], cell: usize) -> bool {
        let Some((site, rest)) = sites.split_first() else { return self.fill_from(cell + 1) };
        let digits = site.cells.iter().map(|&at| self.board[at]);
        let index = digits.fold(0, |index, digit| index * self.layout.symbols + digit);
        let class = usize::from(site.classes[index]);
        if std::mem::replace(&mut self.used[class], true) {
            return false;
        }
        self.used[class] = self.claim(rest, cell);
        self.used[class]
    }
}
