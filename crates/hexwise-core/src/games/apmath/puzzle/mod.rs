//! AP Math as a deduction puzzle: some stones are fixed, and the rest can go only one way.

mod about;
mod generator;
mod model;
mod play;
mod state;
mod techniques;
#[cfg(test)]
mod tests;
mod wording;

use about::ABOUT;
use model::Puzzle;
use techniques::TechniqueId;

use super::text;
use crate::games::deduction::MarkedPuzzle;
use crate::games::input::{Read, ReadError};
use crate::games::{About, Game, Interrupt, Interrupted, Request};
use crate::logic::{Claim, Fact, Ladder, Technique};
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

    /// The line does not name its mode, so this reads those of the classic game as well.
    fn parse_encoded(&self, fields: &str) -> Read {
        let (game, crosses) = text::read(fields)?;
        match (Puzzle::of(&game.fixed), crosses.first()) {
            (Some(puzzle), _) => {
                let stones = game.stones.cells().map(|cell| Claim::Place(Fact::taken(cell)));
                let crosses = crosses.into_iter().map(|cell| Claim::Exclude(Fact::taken(cell)));
                Ok(MarkedPuzzle::open((puzzle, stones.chain(crosses).collect())))
            }
            (None, None) => Ok(Box::new(game)),
            (None, Some(&cell)) => Err(ReadError::new(format!(
                "{} is crossed out, but only a puzzle with one solution takes crosses",
                game.fixed.grid.name(cell)
            ))),
        }
    }

    fn ladder(&self) -> Vec<&'static Technique> {
        TechniqueId::ALL.iter().map(|id| id.technique()).collect()
    }
}
