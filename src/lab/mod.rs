//! The mathematics behind the games.

pub mod apmath;
pub mod tiles;
