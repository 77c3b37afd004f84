//! Hexhive: a crown in every region, and on every line of all three directions.

mod generator;
mod layout;
mod play;
mod puzzle;
mod search;
mod state;
mod techniques;
#[cfg(test)]
mod tests;
pub mod text;
mod units;
mod wording;

pub use generator::generate_and_filter;
pub use puzzle::Hexhive;

use super::input::{Drawing, ReadError};
use super::sheet::Sheet;
use super::{About, Drawn, Game, Interrupt, Interrupted, Refusal, Request, Tool};
use crate::logic::{Claim, Level, Rule, Technique};
use crate::play::Position;
use techniques::Rung;

pub const GAME: &dyn Game = &HexhiveGame;

static ABOUT: About = About {
    id: "hexhive",
    name: "Hexhive",
    tagline: "A crown in every region and line",
    goal: "Put one crown in every region, and one on every line in all three directions.",
    rules: &[
        "The board is cut into regions. Place crowns so that every region holds exactly one, and \
         so does every straight line of cells, in all three directions.",
        "A crown closes the other cells of its region and of its three lines. Cross out any \
         further cells that you can show to be empty. When a region or a line has only one open \
         cell left, its crown goes there.",
        "Every puzzle that is dealt has one solution, and can be reasoned out without guessing. \
         Crosses are only for your own use: the crowns alone solve it.",
    ],
    sizes: &[4, 5, 6, 7, 8, 9, 10, 11, 12],
    levels: &[Level::Easy, Level::Medium, Level::Hard, Level::Expert],
    variant: None,
    first_size: 4,
    tools: &[
        (Tool::Choose, "crown"),
        (Tool::Cross, "cross"),
        (Tool::CrossLine, "cross line"),
        (Tool::Clear, "clear"),
        (Tool::Paint, "colour"),
        (Tool::Reveal, "reveal"),
        (Tool::GiveUp, "give up"),
    ],
};

/// From Monday. Side 6 is the largest that is a honeycomb on 80x24.
const WEEK: [(u8, Level); 7] = [
    (5, Level::Easy),
    (6, Level::Easy),
    (5, Level::Medium),
    (6, Level::Medium),
    (5, Level::Hard),
    (6, Level::Hard),
    (6, Level::Expert),
];

struct HexhiveGame;

impl Game for HexhiveGame {
    fn about(&self) -> &'static About {
        &ABOUT
    }

    fn usual(&self, size: Option<u8>, level: Option<Level>) -> (u8, Level) {
        (size.unwrap_or(6), level.unwrap_or(Level::Medium))
    }

    fn vet(&self, request: &Request) -> Result<(), Refusal> {
        let reason = if request.needs == Some(Rung::Trial.rule()) {
            "Hexhive never deals a puzzle that needs trial; the hardest rule that one can need is \
             set, at level expert"
        } else if request.level == Level::Ultra {
            "Hexhive never deals ultra, which is its grade for puzzles from outside that need \
             trial; its levels are easy, medium, hard and expert"
        } else if (1..ABOUT.first_size).contains(&request.size) {
            "a Hexhive board below size 4 has too few ways to place its crowns to make a puzzle; \
             its sizes are 4 to 12"
        } else {
            return Ok(());
        };
        Err(Refusal(reason.to_owned()))
    }

    fn deal(
        &self,
        request: &Request,
        seed: &str,
        interrupt: Interrupt,
    ) -> Result<Box<dyn Position>, Interrupted> {
        Ok(Sheet::open(generator::generate(request, seed, interrupt)?, &[]))
    }

    fn read_line(&self, fields: &str) -> Result<Box<dyn Position>, ReadError> {
        text::read_line(fields).map(open)
    }

    fn read_drawing(&self, drawing: &Drawing) -> Drawn {
        Some(text::read_drawing(drawing)?.map(open))
    }

    fn read_json(&self, json: &serde_json::Value) -> Drawn {
        Some(text::read_json(json)?.map(open))
    }

    fn ladder(&self) -> Vec<&'static Rule> {
        Rung::LADDER.iter().map(|rung| rung.rule()).collect()
    }

    fn practice(&self, rule: &'static Rule) -> Request {
        // The smallest board has little room for the harder rules, so they are slow to find there.
        let size = if rule.level >= Level::Hard { 5 } else { 4 };
        Request { size, level: rule.level, variant: 0, needs: Some(rule) }
    }

    fn daily(&self, weekday: usize) -> Option<(u8, Level)> {
        WEEK.get(weekday).copied()
    }
}

fn open((puzzle, marks): (Hexhive, Vec<Claim>)) -> Box<dyn Position> {
    Sheet::open(puzzle, &marks)
}
