//! AP Math as a deduction puzzle: some stones are fixed, and the rest can go only one way.

mod about;
mod generator;
mod model;
mod play;
mod state;
mod techniques;
#[cfg(test)]
mod tests;
mod text;
mod wording;

use about::ABOUT;
use techniques::TechniqueId;
pub(super) use text::open;

use crate::games::deduction::MarkedPuzzle;
use crate::games::input::Read;
use crate::games::{About, Game, Interrupt, Interrupted, Request};
use crate::logic::{Ladder, Technique};
use crate::play::Position;

pub const GAME: &dyn Game = &PuzzleMode;

struct PuzzleMode;

impl Game for PuzzleMode {
    fn about(&self) -> &'static About {
        &ABOUT
    }

    fn deal(
        &self,
        request: &Request,
        seed: &str,
        interrupt: Interrupt,
    ) -> Result<Box<dyn Position>, Interrupted> {
        let puzzle = generator::deal(request, &mut request.rng(ABOUT.name, seed), interrupt)?;
        Ok(MarkedPuzzle::open((puzzle, Vec::new())))
    }

    fn parse_encoded(&self, fields: &str) -> Read {
        text::read(fields)
    }

    fn doubt(&self, position: &dyn Position) -> Option<String> {
        text::doubt(position)
    }

    fn ladder(&self) -> Vec<&'static Technique> {
        TechniqueId::techniques()
    }
}
