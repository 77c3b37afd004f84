//! Fields of a line that several games have.

use std::ops::RangeInclusive;

use super::ReadError;
use crate::games::About;
use crate::logic::Level;
use crate::prose;

/// A field that names one of a game's levels.
pub fn level_of(field: &str, about: &About) -> Result<Level, ReadError> {
    field.parse().ok().filter(|level| about.levels.contains(level)).ok_or_else(|| {
        let (found, levels) = (prose::quoted(field), prose::list(about.levels, "or"));
        ReadError::new(format!("the level is {found}; expected {levels}"))
    })
}

/// A field that holds a number. `what` names it in an error.
pub fn number_in(
    field: &str,
    what: &str,
    range: RangeInclusive<usize>,
) -> Result<usize, ReadError> {
    field.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
        let (found, least, most) = (prose::quoted(field), range.start(), range.end());
        ReadError::new(format!("the {what} is {found}; expected a number from {least} to {most}"))
    })
}

/// A line, then a picture as comments, so that the whole reads back as the line.
pub fn captioned(line: &str, picture: &str) -> String {
    let comments = picture.lines().map(|row| format!("# {row}").trim_end().to_owned() + "\n");
    format!("{line}\n{}", comments.collect::<String>())
}
