//! Hexhive.

mod play;
mod puzzle;
pub mod text;

pub use puzzle::Hexhive;

pub const GAME: Option<&dyn super::Game> = None;
