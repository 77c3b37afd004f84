//! Needle as a jigsaw: rebuild a board from its overlapping tiles, which all differ.

mod about;
mod generator;
mod hints;
mod layout;
mod play;
mod scene;
mod solver;
mod state;
mod table;
#[cfg(test)]
mod tests;
mod text;

use about::{ABOUT, METHOD};
use state::JigsawState;

use crate::games::input::Read;
use crate::games::{About, Game, Interrupt, Interrupted, Method, Request};
use crate::play::Position;

pub const GAME: &dyn Game = &Jigsaw;

struct Jigsaw;

impl Game for Jigsaw {
    fn about(&self) -> &'static About {
        &ABOUT
    }

    fn deal(
        &self,
        request: &Request,
        seed: &str,
        interrupt: Interrupt,
    ) -> Result<Box<dyn Position>, Interrupted> {
        let mut rng = request.rng(ABOUT.name, seed);
        let tiles = generator::deal(request.size.into(), request.level, &mut rng, interrupt)?;
        let game = JigsawState::new(tiles, request.level).expect("the generator has solved it");
        Ok(Box::new(game))
    }

    fn parse_encoded(&self, fields: &str) -> Read {
        Ok(Box::new(text::read(fields)?))
    }

    fn method(&self) -> Option<&'static Method> {
        Some(&METHOD)
    }
}
