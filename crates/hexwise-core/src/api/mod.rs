//! The public API of the games. The puzzle commands and the benchmarks are its clients.

mod answers;
mod diagnosis;
mod game;
mod puzzle;
mod repair;

pub use answers::{Cell, Change, Check, Explanation, Fact, Repair, Soundness, Step, Verdict};
pub use diagnosis::Diagnosis;
pub use game::{Dealer, Game};
pub use puzzle::Puzzle;

/// Why a puzzle could not be dealt, read or reasoned about. It displays as a message for a person.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// There is no such game, or it cannot be dealt with these options.
    #[error("{0}")]
    InvalidOptions(String),
    /// The text is not one puzzle.
    #[error("{0}")]
    Parse(String),
    /// The question only applies to games that are solved by deduction.
    #[error("{} is not solved by deduction", .0.name())]
    NotDeductive(Game),
    /// The game's puzzles cannot be edited or repaired.
    #[error("{} has no givens or regions to edit", .0.name())]
    NotEditable(Game),
    /// No proper puzzle was found nearby, for this reason.
    #[error("{0}")]
    Unrepaired(String),
    /// What a repair was to keep allows no puzzle.
    #[error("{reason}")]
    #[non_exhaustive]
    InTheWay {
        /// Givens, or the first cells of regions, that cannot all be kept.
        cells: Vec<Cell>,
        /// The same as a clause for a person.
        reason: String,
    },
}

impl From<crate::games::InvalidOptions> for Error {
    fn from(invalid: crate::games::InvalidOptions) -> Self {
        Self::InvalidOptions(invalid.0)
    }
}
