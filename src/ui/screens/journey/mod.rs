//! The journey: its map, and the way from each of its puzzles to the next.

mod map;
mod waypoint;

pub use map::JourneyMap;
pub use waypoint::{Waypoint, next_step};
