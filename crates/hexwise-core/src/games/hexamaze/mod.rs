//! Hexamaze: find where a piece lies on the map, then steer a pawn out of it past unseen walls.
//!
//! After Timwi's module for Keep Talking and Nobody Explodes.

mod about;
mod blind;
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

    fn other_modes(&self) -> &'static [&'static dyn Game] {
        &[blind::GAME]
    }

    fn deal(
        &self,
        request: &Request,
        seed: &str,
        _: Interrupt,
    ) -> Result<Box<dyn Position>, Interrupted> {
        let (half, mut rng) = (Half::ALL[request.variant], request.rng(ABOUT.id, seed));
        let puzzle = generator::deal(request.size, request.level, half, &mut rng);
        Ok(Box::new(HexamazeState::new(Arc::new(puzzle))))
    }

    fn parse_encoded(&self, fields: &str) -> Read {
        if fields
            .split(':')
            .nth(2)
            .is_some_and(|it| it.eq_ignore_ascii_case(blind::GAME.about().mode))
        {
            return blind::GAME.parse_encoded(fields);
        }
        Ok(Box::new(text::read(fields)?))
    }
}
