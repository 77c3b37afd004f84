//! AP Math: as many stones as possible, with none midway between two others.
//!
//! From Al Zimmermann's Programming Contests.

pub mod search;
pub mod stones;

mod about;
mod generator;
mod hints;
mod medals;
mod orbits;
mod play;
mod puzzle;
mod scene;
mod state;
#[cfg(test)]
mod tests;
mod text;
mod walk;

use about::ABOUT;
use state::ApMathState;
use stones::Stones;

use super::input::Read;
use super::{About, Game, Interrupt, Interrupted, Request};
use crate::hex::Shape;
use crate::play::Position;

pub const GAME: &dyn Game = &ApMath;

struct ApMath;

impl Game for ApMath {
    fn about(&self) -> &'static About {
        &ABOUT
    }

    fn other_modes(&self) -> &'static [&'static dyn Game] {
        &[puzzle::GAME]
    }

    fn deal(
        &self,
        request: &Request,
        seed: &str,
        _: Interrupt,
    ) -> Result<Box<dyn Position>, Interrupted> {
        let grid = Shape::Hexagon(request.size).grid();
        let fixed = match request.variant {
            0 => Stones::none(grid),
            _ => generator::half_of_gold(grid, request.rng(ABOUT.id, seed)),
        };
        Ok(Box::new(ApMathState::new(fixed)))
    }

    /// The game has no levels, so a win leads to the next size.
    fn after_win(&self, request: Request) -> Request {
        let larger = ABOUT.sizes.iter().copied().find(|&size| size > request.size);
        Request { size: larger.unwrap_or(request.size), ..request }
    }

    fn parse_encoded(&self, fields: &str) -> Read {
        puzzle::GAME.parse_encoded(fields)
    }
}
