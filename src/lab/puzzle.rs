//! The games' puzzles, as the lab takes them in.

use super::{Error, ErrorKind};
use crate::games::input;
use crate::play::{Aids, CellView, Position};
use crate::prose;

/// The one puzzle or position in `text`, in any form that the games read.
pub fn read(text: &str) -> Result<Box<dyn Position>, Error> {
    let found: Result<Vec<_>, _> = input::read_all(text.as_bytes()).into_iter().collect();
    let found = found.map_err(|error| ErrorKind::Malformed.because(error.message))?;
    let [position] = <[_; 1]>::try_from(found).map_err(|found| {
        let found = prose::count(found.len(), "puzzle");
        ErrorKind::Malformed.because(format!("found {found}; expected one"))
    })?;
    Ok(position)
}

/// What each cell shows, in reading order.
pub fn cells(position: &dyn Position) -> Vec<CellView> {
    let boards = position.scene(None, Aids::default()).boards;
    boards.into_iter().next().map(|board| board.cells).unwrap_or_default()
}
