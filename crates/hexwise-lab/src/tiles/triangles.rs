//! The tiles of a hexagonal board: three mutually adjacent cells.

use std::sync::LazyLock;

use hexwise_core::games::needle::fill::{Site, TileSites};
use hexwise_core::hex::{Dir, Grid};

/// The blank, then the arrows clockwise from the right.
pub const SYMBOLS: [char; 7] = ['.', '0', '1', '2', '3', '4', '5'];

/// A tile that points up: its top cell, then the others clockwise.
type Triangle = [usize; 3];

/// The class of each tile that points up, by its [`index`].
pub static CLASSES: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let third = |[a, b, c]: Triangle| [c, a, b].map(|symbol| turned(symbol, 2));
    let least = |tile: Triangle| tile.min(third(tile)).min(third(third(tile)));
    let firsts: Vec<Triangle> = triangles().filter(|&tile| least(tile) == tile).collect();
    triangles().map(|tile| firsts.partition_point(|&first| first < least(tile)) as u8).collect()
});

/// The same for tiles that point down, read from the bottom cell: half a turn makes them point up.
static CLASSES_DOWN: LazyLock<Vec<u8>> = LazyLock::new(|| {
    triangles().map(|tile| CLASSES[index(tile.map(|symbol| turned(symbol, 3)))]).collect()
});

fn turned(symbol: usize, sixths: usize) -> usize {
    if symbol == 0 { 0 } else { 1 + (symbol - 1 + sixths) % 6 }
}

fn triangles() -> impl Iterator<Item = Triangle> {
    let base = SYMBOLS.len();
    (0..base.pow(3)).map(move |index| [index / base / base, index / base % base, index % base])
}

fn index(tile: Triangle) -> usize {
    tile.into_iter().fold(0, |index, symbol| index * SYMBOLS.len() + symbol)
}

pub fn layout(grid: &Grid) -> TileSites {
    let kinds = [(Dir::DownRight, &CLASSES), (Dir::UpLeft, &CLASSES_DOWN)];
    let sites = grid.cells().flat_map(|tip| {
        kinds.into_iter().filter_map(move |(dir, classes)| {
            let cells = [tip, grid.neighbour(tip, dir)?, grid.neighbour(tip, dir.turned(1))?];
            Some(Site { cells: cells.map(|cell| cell.index()).into(), classes })
        })
    });
    TileSites::new(grid.cell_count(), SYMBOLS.len(), sites)
}
