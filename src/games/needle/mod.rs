//! Needle: find a tile, turned at random, on a board where every tile is different.

pub mod fill;
pub mod tile;

mod hints;
mod hunt;
mod paper;
mod puzzle;
#[cfg(test)]
mod tests;
mod text;

use std::sync::Arc;

use super::input::ReadError;
use super::{About, Game, Interrupt, Interrupted, Refusal, Request, Tool};
use crate::logic::Level;
use crate::play::Position;
use hunt::Hunt;
use puzzle::Puzzle;

pub const GAME: &dyn Game = &Needle;

const SIZES: &[u8] = &[5, 6, 7, 8, 9, 10, 11, 12, 13];

/// Each level with the size that goes with it when none is asked for.
const USUAL: [(u8, Level); 4] =
    [(6, Level::Easy), (8, Level::Medium), (10, Level::Hard), (13, Level::Expert)];

static ABOUT: About = About {
    id: "needle",
    name: "Needle",
    tagline: "Spot the tile in a haystack of arrows",
    goal: "Find each small tile on the board. It may lie turned, arrows and all.",
    rules: &[
        "The board is full of arrows and blanks, and no two of its 2x2 tiles are alike, however \
         they are turned. Beside it is one of those tiles, turned at random.",
        "Move the frame onto the place where the tile lies and choose it. The arrows turn with \
         the tile, and you can turn it as often as you like to compare.",
        "Find five tiles against the clock. They may overlap. A miss adds ten seconds. Higher \
         levels ask for tiles with fewer blanks and more near twins.",
        "Look for what turning cannot change: blanks side by side or corner to corner, and arrows \
         that face, follow or flee each other.",
    ],
    sizes: SIZES,
    levels: &[Level::Easy, Level::Medium, Level::Hard, Level::Expert],
    variant: None,
    first_size: USUAL[0].0,
    tools: &[(Tool::Choose, "it's here"), (Tool::Turn, "turn tile")],
};

struct Needle;

impl Game for Needle {
    fn about(&self) -> &'static About {
        &ABOUT
    }

    fn usual(&self, size: Option<u8>, level: Option<Level>) -> (u8, Level) {
        let suits = |usual: &(u8, Level)| match level {
            Some(level) => usual.1 <= level,
            None => size.is_some_and(|size| usual.0 <= size),
        };
        let usual = USUAL.into_iter().rfind(suits).unwrap_or(USUAL[0]);
        (size.unwrap_or(usual.0), level.unwrap_or(usual.1))
    }

    fn vet(&self, request: &Request) -> Result<(), Refusal> {
        let (size, classes) = (usize::from(request.size), tile::class_count());
        let tiles = size.saturating_sub(1).pow(2);
        if tiles > classes {
            let largest = classes.isqrt() + 1;
            return Err(Refusal(format!(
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
        let mut rng = request.rng(ABOUT.id, seed);
        let puzzle = Puzzle::deal(request.size.into(), request.level, &mut rng);
        Ok(Box::new(Hunt::new(Arc::new(puzzle))))
    }

    fn read_line(&self, fields: &str) -> Result<Box<dyn Position>, ReadError> {
        Ok(Box::new(text::read(fields)?))
    }
}
