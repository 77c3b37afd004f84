//! Needle.

pub mod tile;

pub const GAME: Option<&dyn super::Game> = None;
