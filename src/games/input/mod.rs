//! Reading puzzles as people and programs write them.

mod cells;
mod decode;
mod drawing;
mod fields;
mod json;
mod line;
mod passage;
mod reader;
mod row;
#[cfg(test)]
mod tests;

pub use cells::{Cells, Token, draw, side_of};
pub use decode::Decoder;
pub use drawing::Drawing;
pub use fields::{captioned, level_of, number_in};
pub use reader::{Found, Reader};

use crate::logic::Claim;
use crate::play::Position;

pub type Read = Result<Box<dyn Position>, ReadError>;

/// Why some text is not a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct ReadError {
    /// From 1, where known.
    pub line: Option<usize>,
    /// Names the cell and what was expected. Safe to print.
    pub message: String,
}

impl ReadError {
    pub fn new(message: impl Into<String>) -> Self {
        Self { line: None, message: message.into() }
    }

    pub fn at(line: usize, message: impl Into<String>) -> Self {
        Self { line: Some(line), message: message.into() }
    }
}

/// The text forms of a deduction game's puzzle, with a player's marks on it.
pub trait Written {
    /// With no marks, the puzzle's line.
    fn line(&self, marks: &[Claim]) -> String;

    fn drawing(&self, marks: &[Claim]) -> String;
}

/// Reads one clean line, as a save holds it.
pub fn read_line(line: &str) -> Read {
    let (id, fields) = line.split_once(':').unwrap_or((line, ""));
    super::by_id(id).map_err(|refusal| ReadError::new(refusal.0))?.read_line(fields)
}

/// Reads every puzzle in some text, in any form. Text with nothing in it gives nothing.
pub fn read_all(bytes: &[u8]) -> Vec<Read> {
    let mut reader = Reader::default();
    let found = reader.feed(bytes);
    found.into_iter().chain(reader.finish()).map(|found| found.read).collect()
}
