//! A Needle board as clauses: no two of its 2x2 tiles are the same when turned.

use hexwise_core::games::needle::tile::{self, Symbol, Tile, class_count};

use super::clauses::{Clauses, Literal, variable};
use super::model::Model;
use crate::{Error, ErrorKind};

const SYMBOLS: usize = Symbol::ALL.len();

#[derive(Clone, Copy)]
pub struct Rectangle {
    width: usize,
    height: usize,
}

impl Rectangle {
    pub fn new(width: usize, height: usize) -> Result<Self, Error> {
        if width < 2 || height < 2 {
            let reason = format!("a {width}x{height} board has no tile; the smallest is 2x2");
            return Err(ErrorKind::OutOfReach.because(reason));
        }
        let (tiles, classes) = ((width as u128 - 1) * (height as u128 - 1), class_count());
        if tiles > classes as u128 {
            return Err(ErrorKind::Impossible.because(format!(
                "a {width}x{height} board has {tiles} tiles, but only {classes} differ when turned"
            )));
        }
        Ok(Self { width, height })
    }

    /// A class has a variable for each tile in reading order, which says that it has been used by
    /// then. That keeps it to one tile with a clause for each tile, not for each pair of them.
    pub fn clauses(self) -> Clauses {
        let Self { width, height } = self;
        let corners: Vec<usize> = tile::corners(width, height).collect();
        let (shown, classes) = (width * height * SYMBOLS, class_count());
        let shows = |cell: usize, symbol: Symbol| variable(cell * SYMBOLS + symbol as usize);
        let used_by = |tile: usize, class: usize| variable(shown + tile * classes + class);
        let symbols: String = Symbol::ALL.map(Symbol::to_char).iter().collect();
        let legend = vec![
            format!("{width}x{height} board of unique tiles; all count from 0 in reading order"),
            format!("variable {SYMBOLS} * cell + symbol + 1: the cell shows that one of {symbols}"),
            format!("variable {classes} * tile + class + {}: the class is used by then", shown + 1),
        ];
        let mut clauses = Clauses::new(shown + corners.len() * classes, legend);

        let group = clauses.rule("each cell shows one symbol");
        for cell in 0..width * height {
            group.exactly_one(Symbol::ALL.into_iter().map(|symbol| shows(cell, symbol)));
        }
        let group = clauses.rule("each tile is the first of its class");
        for (at, &corner) in corners.iter().enumerate() {
            let cells = tile::frame(corner, width);
            for tile in Tile::all() {
                let differs: [Literal; 4] = std::array::from_fn(|k| -shows(cells[k], tile.0[k]));
                group.any(differs.into_iter().chain([used_by(at, tile.class())]));
                if at > 0 {
                    group.any(differs.into_iter().chain([-used_by(at - 1, tile.class())]));
                }
            }
        }
        let group = clauses.rule("a class stays used");
        for at in 1..corners.len() {
            (0..classes).for_each(|class| group.any([-used_by(at - 1, class), used_by(at, class)]));
        }
        clauses
    }

    /// The board's rows, with no newline after the last.
    pub fn rows(self, model: &Model) -> String {
        let symbol = |cell: usize| Symbol::ALL[model.choice(cell * SYMBOLS, SYMBOLS)].to_char();
        let row = |row: usize| (0..self.width).map(|at| symbol(row * self.width + at)).collect();
        (0..self.height).map(row).collect::<Vec<String>>().join("\n")
    }
}
