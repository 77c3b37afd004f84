//! The sprint: three minutes of positions, each of which asks for one value or crown.

pub mod course;
mod lobby;
mod outcome;
mod run;

pub use lobby::SprintLobby;
pub use run::start;
