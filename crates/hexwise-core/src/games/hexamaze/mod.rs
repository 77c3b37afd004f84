//! Hexamaze: find where a piece lies on the map, then steer a pawn out of it past unseen walls.
//!
//! After Timwi's module for Keep Talking and Nobody Explodes.

pub(super) mod blind;

mod about;
mod generator;
mod hints;
mod map;
mod play;
mod puzzle;
mod recipe;
mod scene;
mod state;
#[cfg(test)]
mod tests;
mod text;

use std::sync::Arc;

use about::ABOUT;
use puzzle::Half;
use state::HexamazeState;

use super::input::Read;
use super::{About, Game, Interrupt, Interrupted, Request};
use crate::play::Position;

pub const GAME: &dyn Game = &Hexamaze;

struct Hexamaze;

impl Game for Hexamaze {
    fn about(&self) -> &'static About {
        &ABOUT
    }

    fn deal(
        &self,
        request: &Request,
        seed: &str,
        _: Interrupt,
    ) -> Result<Box<dyn Position>, Interrupted> {
        let (half, mut rng) = (Half::ALL[request.variant], request.rng(ABOUT.family.id, seed));
        let puzzle = generator::deal(request.size, request.level, half, &mut rng);
        Ok(Box::new(HexamazeState::new(Arc::new(puzzle))))
    }

    fn parse_encoded(&self, fields: &str) -> Read {
        Ok(Box::new(text::read(fields)?))
    }
}
