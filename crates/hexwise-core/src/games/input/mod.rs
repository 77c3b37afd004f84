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
pub use decode::{Line, Lines};
pub use drawing::Drawing;
pub use fields::{captioned, level_of, number_in};
pub use line::{LONGEST_TITLE, title};
pub use reader::{Found, MOST_ERRORS_IN_A_ROW, Reader};

use super::editing::Draft;
use super::{Family, Game};
use crate::play::Position;
use crate::{prose, text};

/// What a draft's line has before that of a puzzle.
pub(super) const DRAFT: &str = "draft:";

pub type Read = Result<Box<dyn Position>, ReadError>;

/// Why some text is not a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct ReadError {
    /// The line's number from 1, where known.
    pub line: Option<usize>,
    /// Names the cell and what was expected. It is safe to print.
    pub message: String,
    /// The board as a draft's line, if it was read whole and only breaks the game's rules.
    pub draft: Option<String>,
    /// Whether that line is what was read, so that the board was never meant to be finished.
    pub is_draft: bool,
    /// The one-line form of the puzzle that must have been meant. [`Reader`] takes that puzzle,
    /// and passes the message on as a notice.
    pub meant: Option<String>,
}

impl ReadError {
    pub fn new(message: impl Into<String>) -> Self {
        Self { line: None, message: message.into(), meant: None, draft: None, is_draft: false }
    }

    pub fn at(line: usize, message: impl Into<String>) -> Self {
        Self { line: Some(line), ..Self::new(message) }
    }

    /// The error that follows [`MOST_ERRORS_IN_A_ROW`] others, and ends the reading.
    pub fn too_many() -> Self {
        Self::new(format!("over {MOST_ERRORS_IN_A_ROW} errors in a row. The rest is not read"))
    }
}

/// Returns a puzzle's line, or its drawing, with a title where the reader finds it.
pub fn titled(text: &str, title: Option<&str>) -> String {
    let (first, rest) = text.split_at(text.find('\n').unwrap_or(text.len()));
    title.map_or_else(|| text.to_owned(), |title| format!("{first} # {title}{rest}"))
}

/// Reads a draft's line as the puzzle that it is, or else says what it lacks.
fn parse_draft(line: &str) -> Read {
    let draft = Draft::parse_any(line)?;
    let draft = Draft::of(&*draft).expect("the line has a draft's prefix");
    draft.puzzle().map_err(|flaw| {
        // Any later sentence is about the editor's keys.
        let cause = flaw.text.split(". ").next().unwrap_or_default().trim_end_matches('.');
        let cell = flaw.cells.first().map(|&cell| draft.setup().grid.name(cell));
        let place = cell.map(|cell| format!(", as at {cell}")).unwrap_or_default();
        let message =
            format!("this draft is not a puzzle yet; edit and repair take it. {cause}{place}.");
        ReadError { draft: Some(line.to_owned()), is_draft: true, ..ReadError::new(message) }
    })
}

/// Reads one clean line, as a save holds it.
pub fn parse_encoded(line: &str) -> Read {
    if text::has_undecoded(line) {
        return Err(ReadError::new(text::UNDECODED));
    } else if line.starts_with(DRAFT) {
        return parse_draft(line);
    }
    let (game, fields) = game_of(line)?;
    game.parse_encoded(fields)
}

/// Returns a stored line as it is written today, so that one puzzle has one line.
pub fn respelled(line: String) -> String {
    game_of(&line).ok().and_then(|(game, fields)| game.respell(fields)).unwrap_or(line)
}

/// Returns the game that a line names, and what follows its family.
fn game_of(line: &str) -> Result<(&'static dyn Game, &str), ReadError> {
    let (id, fields) = line.split_once(':').unwrap_or((line, ""));
    let family = Family::by_id(id).map_err(|invalid| ReadError::new(invalid.0))?;
    Ok((family.game_named(fields.split(':').take(3)), fields))
}

/// Reads every puzzle in some text, in any form. Text with nothing in it gives nothing.
pub fn read_all(bytes: &[u8]) -> Vec<Read> {
    Reader::new(bytes).map(|found| found.read).collect()
}

/// Reads the one puzzle in some text, in any form.
pub fn read_one(text: &str) -> Read {
    read_titled(text).map(|(position, _)| position)
}

/// Reads the one puzzle in some text, with its title.
pub fn read_titled(text: &str) -> Result<(Box<dyn Position>, Option<String>), ReadError> {
    let found = Reader::new(text.as_bytes()).map(|found| Ok((found.read?, found.title)));
    let found: Vec<_> = found.collect::<Result<_, ReadError>>()?;
    let [only] = <[_; 1]>::try_from(found).map_err(|found| {
        ReadError::new(format!("found {}; expected one", prose::count(found.len(), "puzzle")))
    })?;
    Ok(only)
}
