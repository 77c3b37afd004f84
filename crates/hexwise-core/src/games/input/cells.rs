//! A board's cells as text, whether they came from a line or from a drawing.

use std::fmt::Display;

use super::ReadError;
use crate::hex::{Cell, Grid};
use crate::prose;

/// What was typed for one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Token<'a> {
    pub text: &'a str,
    pub line: Option<usize>,
}

impl<'a> Token<'a> {
    /// A token for each character of `text`.
    pub fn each(text: &'a str, line: Option<usize>) -> impl Iterator<Item = Self> + Clone {
        text.char_indices().map(move |(at, c)| Self { text: &text[at..at + c.len_utf8()], line })
    }

    pub fn is_empty_cell(self) -> bool {
        matches!(self.text, "." | "_" | "-" | "?")
    }

    pub fn error(self, message: impl Into<String>) -> ReadError {
        ReadError { line: self.line, ..ReadError::new(message) }
    }
}

/// A token for every cell of a board, in reading order.
#[derive(Debug)]
pub struct Cells<'a> {
    pub grid: &'static Grid,
    pub tokens: Vec<Token<'a>>,
}

impl<'a> Cells<'a> {
    /// One field of a line, a character to a cell. `what` names the field in an error.
    pub fn from_field(grid: &'static Grid, field: &'a str, what: &str) -> Result<Self, ReadError> {
        let (found, wanted) = (field.chars().count(), grid.cell_count());
        if found != wanted {
            let (found, side) = (prose::count(found, "cell"), grid.side());
            return Err(ReadError::new(format!(
                "the {what} has {found}; expected {wanted} at size {side}"
            )));
        }
        Ok(Self { grid, tokens: Token::each(field, None).collect() })
    }

    pub fn iter(&self) -> impl Iterator<Item = (Cell, Token<'a>)> {
        self.grid.cells().zip(self.tokens.iter().copied())
    }

    /// An error that starts with the cell's name, on the line where the cell was typed.
    pub fn error(&self, cell: Cell, rest: impl Display) -> ReadError {
        self.tokens[cell.index()].error(format!("{} {rest}", self.grid.name(cell)))
    }

    /// The error for a cell that holds something other than `expected`.
    pub fn unexpected(&self, cell: Cell, expected: impl Display) -> ReadError {
        let found = prose::quoted(self.tokens[cell.index()].text);
        self.error(cell, format_args!("is {found}; expected {expected}"))
    }
}

/// The size field of a line, from 1 to `largest`.
pub fn side_of(field: &str, largest: u8) -> Result<u8, ReadError> {
    field.parse().ok().filter(|side| (1..=largest).contains(side)).ok_or_else(|| {
        let found = prose::quoted(field);
        ReadError::new(format!("the size is {found}; expected a number from 1 to {largest}"))
    })
}

/// One character for each cell, set out in staggered rows.
pub fn draw(grid: &Grid, symbols: &str, half_cell: usize) -> String {
    let widest = grid.rows().iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let gap = " ".repeat(2 * half_cell - 1);
    let mut symbols = symbols.chars().map(String::from);
    let mut text = String::new();
    for row in grid.rows() {
        text += &" ".repeat((widest - row.cells.len()) * half_cell);
        text += &symbols.by_ref().take(row.cells.len()).collect::<Vec<_>>().join(&gap);
        text.push('\n');
    }
    text
}
