//! Hexamaze played blind: work out where on the map the pawn is from its moves and bumps alone.

mod about;
mod generator;
mod hints;
mod maze;
mod play;
mod puzzle;
mod responses;
mod scene;
mod state;
mod strategy;
#[cfg(test)]
mod tests;
mod text;
mod trail;

use std::sync::Arc;

use about::{ABOUT, METHOD};
use state::BlindState;

use crate::games::input::Read;
use crate::games::{About, Game, Interrupt, Interrupted, Method, Request};
use crate::play::Position;

pub const GAME: &dyn Game = &Blind;

struct Blind;

impl Game for Blind {
    fn about(&self) -> &'static About {
        &ABOUT
    }

    fn deal(
        &self,
        request: &Request,
        seed: &str,
        _: Interrupt,
    ) -> Result<Box<dyn Position>, Interrupted> {
        let puzzle =
            generator::deal(request.size, request.level, &mut request.rng(ABOUT.name, seed));
        Ok(Box::new(BlindState::new(Arc::new(puzzle))))
    }

    fn parse_encoded(&self, fields: &str) -> Read {
        Ok(Box::new(text::read(fields)?))
    }

    fn method(&self) -> Option<&'static Method> {
        Some(&METHOD)
    }
}
