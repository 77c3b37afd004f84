//! Hexakai.

mod play;
mod puzzle;
pub mod text;

pub use puzzle::Hexakai;

pub const GAME: Option<&dyn super::Game> = None;
