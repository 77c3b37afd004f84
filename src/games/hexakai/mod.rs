//! Hexakai: fill a diamond so that no line, in any of three directions, repeats a value.

mod deal;
mod few;
mod game;
mod ladder;
mod lanes;
mod play;
mod puzzle;
mod search;
mod spot;
mod state;
pub mod text;

pub use deal::complete_board;
pub use puzzle::Hexakai;

pub const GAME: &dyn super::Game = &game::HexakaiGame;
