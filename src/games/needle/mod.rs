//! Needle.

pub const GAME: Option<&dyn super::Game> = None;
