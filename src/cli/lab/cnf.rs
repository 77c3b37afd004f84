//! `hexwise lab cnf`

use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use hexwise_lab::cnf::{Formula, hexakai_graph};

use super::text;
use crate::cli::Exit;
use crate::cli::puzzles::read_one;

/// Write a puzzle for a SAT solver, or read the solver's answer back
///
/// The formula is DIMACS CNF, under comments that say what its variables mean. A position's entries
/// and crosses are part of it. With --model, the same arguments turn the solver's answer into the
/// solved position or board, or into the word impossible.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  hexwise generate hexhive > puzzle.txt
  hexwise lab cnf puzzle.txt | cadical | hexwise lab cnf puzzle.txt --model -
  hexwise lab cnf --tiles 13x13 > tiles.cnf
  hexwise lab cnf --size 7 --graph")]
pub struct Cnf {
    /// A Hexakai, Hexhive or AP Math puzzle's line, a file, or - for standard input [default: -]
    #[arg(group = "subject")]
    input: Option<String>,
    /// Instead of a puzzle, the empty Hexakai board of this size, up to 26
    #[arg(long, value_name = "N", group = "subject")]
    size: Option<usize>,
    /// Instead of a puzzle, a Needle board, in which no two 2x2 tiles are the same when turned
    #[arg(long, value_name = "WxH", group = "subject", value_parser = rectangle)]
    tiles: Option<(usize, usize)>,
    /// Write Hexakai's constraint graph, without the givens, in DIMACS colouring format
    #[arg(long, conflicts_with_all = ["tiles", "model"])]
    graph: bool,
    /// Read a solver's answer from this file, or - for standard input
    #[arg(long, value_name = "FILE")]
    model: Option<PathBuf>,
}

fn rectangle(text: &str) -> Result<(usize, usize), &'static str> {
    let (width, height) = text.split_once(['x', 'X']).unwrap_or((text, text));
    width.parse().ok().zip(height.parse().ok()).ok_or("expected a width and a height, as in 13x13")
}

impl Cnf {
    pub fn run(self) -> anyhow::Result<Exit> {
        if self.graph {
            text::write(hexakai_graph(self.hexakai_size()?)?)?;
            return Ok(Exit::Yes);
        }
        let formula = self.formula()?;
        let Some(path) = &self.model else {
            text::write(formula)?;
            return Ok(Exit::Yes);
        };
        let answer = text::read(path, "a solver's answer")?;
        let board = formula.decode(&answer).with_context(|| text::name(path))?;
        text::write_line(board.as_deref().unwrap_or("impossible"))?;
        Ok(if board.is_some() { Exit::Yes } else { Exit::No })
    }

    fn input(&self) -> &str {
        self.input.as_deref().unwrap_or("-")
    }

    fn formula(&self) -> anyhow::Result<Formula> {
        if let Some((width, height)) = self.tiles {
            return Ok(Formula::of_tiles(width, height)?);
        }
        if let Some(size) = self.size {
            return Ok(Formula::of_empty_hexakai(size)?);
        }
        ensure!(
            !(text::is_stdin(Path::new(self.input()))
                && self.model.as_deref().is_some_and(text::is_stdin)),
            "the puzzle and the model cannot both come from standard input; name the puzzle"
        );
        Ok(Formula::of_puzzle(&read_one(self.input())?.encode())?)
    }

    fn hexakai_size(&self) -> anyhow::Result<usize> {
        if let Some(size) = self.size {
            return Ok(size);
        }
        let position = read_one(self.input())?;
        let game = hexwise_core::games::of(&*position).about().family.id;
        ensure!(game == "hexakai", "only hexakai is a colouring of a graph, and this is {game}");
        Ok(position.size().into())
    }
}
