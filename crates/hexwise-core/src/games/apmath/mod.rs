//! AP Math: as many stones as possible, with none midway between two others.
//!
//! From Al Zimmermann's Programming Contests.

pub(super) mod puzzle;
pub mod search;
pub mod stones;

mod about;
mod generator;
mod hints;
mod medals;
mod orbits;
mod play;
mod scene;
mod state;
#[cfg(test)]
mod tests;
mod text;
mod walk;

use about::ABOUT;
use state::ApMathState;
use stones::Stones;

use super::input::{Read, ReadError};
use super::{About, Game, Interrupt, Interrupted, Request};
use crate::hex::Shape;
use crate::play::Position;

pub const GAME: &dyn Game = &ApMath;

struct ApMath;

impl Game for ApMath {
    fn about(&self) -> &'static About {
        &ABOUT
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
            _ => generator::half_of_gold(grid, request.rng(ABOUT.family.id, seed)),
        };
        Ok(Box::new(ApMathState::new(fixed)))
    }

    /// The game has no levels, so a win leads to the next size.
    fn after_win(&self, request: Request) -> Request {
        let larger = ABOUT.sizes.iter().copied().find(|&size| size > request.size);
        Request { size: larger.unwrap_or(request.size), ..request }
    }

    /// A line that names no mode may be a puzzle, as the first releases wrote them.
    fn parse_encoded(&self, fields: &str) -> Read {
        let (game, crosses) = text::read(fields)?;
        let is_puzzle = !text::names_classic(fields) && text::looks_like_puzzle(&game.fixed);
        match (is_puzzle, crosses.first()) {
            (true, _) => puzzle::open(&game, &crosses, None),
            (false, None) => Ok(Box::new(game)),
            (false, Some(&cell)) => Err(ReadError::new(format!(
                "{} is crossed out, but only the puzzle mode takes crosses",
                game.fixed.grid.name(cell)
            ))),
        }
    }

    fn respell(&self, fields: &str) -> Option<String> {
        Some(fields.contains('o').then(|| self.parse_encoded(fields))?.ok()?.encode())
    }
}
