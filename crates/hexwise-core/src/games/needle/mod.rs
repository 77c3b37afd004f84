//! Needle: find a tile, turned at random, on a board where every tile is different.

pub mod fill;
pub(super) mod jigsaw;
pub mod tile;

mod about;
mod hints;
mod play;
mod puzzle;
mod scene;
mod state;
#[cfg(test)]
mod tests;
mod text;

use std::sync::Arc;

use about::{ABOUT, USUAL};
use puzzle::Puzzle;
use state::NeedleState;

use super::input::Read;
use super::{About, Game, Interrupt, Interrupted, InvalidOptions, Request};
use crate::logic::Level;
use crate::play::Position;

pub const GAME: &dyn Game = &Needle;

struct Needle;

impl Game for Needle {
    fn about(&self) -> &'static About {
        &ABOUT
    }

    fn defaults(&self, size: Option<u8>, level: Option<Level>) -> (u8, Level) {
        let suits = |usual: &(u8, Level)| match level {
            Some(level) => usual.1 <= level,
            None => size.is_some_and(|size| usual.0 <= size),
        };
        let usual = USUAL.into_iter().rfind(suits).unwrap_or(USUAL[0]);
        (size.unwrap_or(usual.0), level.unwrap_or(usual.1))
    }

    fn validate(&self, request: &Request) -> Result<(), InvalidOptions> {
        let (size, classes) = (usize::from(request.size), tile::class_count());
        let tiles = size.saturating_sub(1).pow(2);
        if tiles > classes {
            let largest = classes.isqrt() + 1;
            return Err(InvalidOptions(format!(
                "Needle has no size {size}: it would have {tiles} tiles, and only {classes} \
                 differ when turned; {largest} is the largest size"
            )));
        }
        Ok(())
    }

    fn deal(
        &self,
        request: &Request,
        seed: &str,
        _: Interrupt,
    ) -> Result<Box<dyn Position>, Interrupted> {
        let mut rng = request.rng(ABOUT.family.id, seed);
        let puzzle = Puzzle::deal(request.size.into(), request.level, &mut rng);
        Ok(Box::new(NeedleState::new(Arc::new(puzzle))))
    }

    fn parse_encoded(&self, fields: &str) -> Read {
        Ok(Box::new(text::read(fields)?))
    }
}
