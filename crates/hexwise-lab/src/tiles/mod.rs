//! Boards of arrows and blanks on which no two tiles are the same, however they are turned.
//!
//! ```
//! use hexwise_lab::tiles::{self, Lattice};
//!
//! assert_eq!((Lattice::Square.classes(), Lattice::Square.largest_side()), (165, 13));
//! assert_eq!(tiles::rectangle(13, 13, "any seed")?.lines().count(), 13);
//! assert!(tiles::rectangle(14, 14, "any seed").is_err());
//! # Ok::<(), hexwise_lab::Error>(())
//! ```

mod beam;
mod lattice;
mod pairings;
mod triangles;

use hexwise_core::games::input::draw;
use hexwise_core::games::needle::fill::TileSites;
use hexwise_core::games::needle::tile::Symbol;
use hexwise_core::hex::Shape;
use hexwise_core::rng::Rng;
pub use lattice::Lattice;

use super::{Error, ErrorKind};

/// Backtracking is tried this often before the beam search takes over.
const ATTEMPTS: usize = 30;

/// A rectangle whose 2x2 tiles all differ, as rows of `^ > v < .`, each ending in a newline.
///
/// # Errors
/// If it has no tiles, or more than there are classes, or if the search gives up.
pub fn rectangle(columns: usize, rows: usize, seed: &str) -> Result<String, Error> {
    let name = format!("a board of {columns}x{rows}");
    let [across, down] = [columns, rows].map(|cells| cells.saturating_sub(1) as u128);
    Lattice::Square.admit(&name, across * down)?;
    let (layout, mut rng) = (TileSites::rectangle(columns, rows), Rng::from_seed(seed));
    let symbols = |board: Vec<usize>| board.into_iter().map(|it| Symbol::ALL[it]).collect();
    let backtracked = (0..ATTEMPTS).find_map(|_| layout.attempt(&mut rng)).map(symbols);
    let board = backtracked.or_else(|| beam::search(columns, rows, &mut rng)).ok_or_else(|| {
        ErrorKind::OutOfReach.because(format!("the search for {name} gave up; try another seed"))
    })?;
    let row = |row: &[Symbol]| row.iter().map(|it| it.to_char()).chain(['\n']).collect::<String>();
    Ok(board.chunks(columns).map(row).collect())
}

/// A hexagon on which all tiles of three mutually adjacent cells differ, as staggered rows. A dot
/// is a blank, and `0` to `5` are arrows, in sixths of a turn clockwise from the right.
///
/// # Errors
/// If it has no tiles, or more than there are classes.
pub fn hexagon(side: usize, seed: &str) -> Result<String, Error> {
    let tiles = (side.saturating_sub(1) as u128).pow(2).saturating_mul(6);
    Lattice::Hexagonal.admit(&format!("a hexagon of side {side}"), tiles)?;
    let grid = Shape::Hexagon(side as u8).grid();
    let (layout, mut rng) = (triangles::layout(grid), Rng::from_seed(seed));
    loop {
        if let Some(board) = layout.attempt(&mut rng) {
            let symbols: String = board.into_iter().map(|it| triangles::SYMBOLS[it]).collect();
            return Ok(draw(grid, &symbols, 1));
        }
    }
}
