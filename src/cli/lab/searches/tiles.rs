//! `hexwise lab tiles`

use hexwise_lab::tiles::{self, Lattice};

use crate::cli::Exit;
use crate::cli::deal::or_fresh;
use crate::cli::lab::text;

/// Make a board of arrows on which no two tiles are alike, however they are turned
///
/// A rectangle has four arrows and a blank, and tiles of 2x2 cells. A hexagon has tiles of three
/// cells and six arrows, written 0 to 5 in sixths of a turn clockwise from the right.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  hexwise lab tiles --size 13x13 --seed 7     the largest square
  hexwise lab tiles --size 12x16              every tile exactly once
  hexwise lab tiles --hex 5
  hexwise lab tiles --bound                   why there is no 14x14")]
pub struct Tiles {
    /// Columns by rows, or one number for a square [default: the largest square]
    #[arg(long, value_name = "WxH", value_parser = dimensions)]
    size: Option<[usize; 2]>,
    /// Make a hexagon with this many cells along a side
    #[arg(long, value_name = "SIDE", conflicts_with = "size")]
    hex: Option<usize>,
    /// Any text; the same seed gives the same board
    #[arg(long, value_name = "S", allow_hyphen_values = true)]
    seed: Option<String>,
    /// Make no board; count the different tiles, and say how large a board they allow
    #[arg(long, conflicts_with = "seed")]
    bound: bool,
}

fn dimensions(text: &str) -> Result<[usize; 2], &'static str> {
    let (columns, rows) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    let numbers = columns.parse().ok().zip(rows.parse().ok());
    numbers.map(Into::into).ok_or("expected columns and rows, as in 12x16")
}

impl Tiles {
    pub fn run(self) -> anyhow::Result<Exit> {
        let side = Lattice::Square.largest_side();
        let ([columns, rows], seed) = (self.size.unwrap_or([side; 2]), or_fresh(self.seed));
        text::write(match self.hex {
            _ if self.bound => bounds(self.hex.is_none(), self.size.is_none()),
            Some(side) => tiles::hexagon(side, &seed)?,
            None => tiles::rectangle(columns, rows, &seed)?,
        })?;
        Ok(Exit::Yes)
    }
}

fn bounds(of_squares: bool, of_hexagons: bool) -> String {
    let count = |lattice: Lattice, tiles: &str| {
        let terms: Vec<String> =
            lattice.unchanged_by_turns().iter().map(usize::to_string).collect();
        let (classes, sum, turns) = (lattice.classes(), terms.join(" + "), terms.len());
        format!("{classes} {tiles} differ when turned: ({sum}) / {turns}.\n")
    };
    let mut report = String::new();
    if of_squares {
        let side = Lattice::Square.largest_side();
        report += &count(Lattice::Square, "tiles of 2x2 cells");
        report += &format!("The largest square is {side}x{side}.\n");
    }
    if of_hexagons {
        report += &count(Lattice::Hexagonal, "tiles of three hexagons");
        report += &format!("The largest hexagon has side {}.\n", Lattice::Hexagonal.largest_side());
    }
    report
}
