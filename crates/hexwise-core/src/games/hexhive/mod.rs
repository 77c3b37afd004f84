//! Hexhive: a crown in every region, and on every line of all three directions.

mod about;
mod editor;
mod energy;
mod generator;
mod journey;
mod motif;
mod pieces;
mod play;
mod puzzle;
mod repair;
mod search;
mod state;
mod surround;
mod techniques;
#[cfg(test)]
mod tests;
pub mod text;
mod unit_map;
mod units;

use about::ABOUT;
pub use puzzle::Hexhive;
use techniques::TechniqueId;

use super::deduction::MarkedPuzzle;
use super::editing::Editor;
use super::input::{Drawing, Read};
use super::journey::Itinerary;
use super::repeats::canonical_cells;
use super::{About, Game, Interrupt, Interrupted, InvalidOptions, Request};
use crate::hex::Shape;
use crate::logic::{Ladder, Level, Pace, Technique};
use crate::play::Position;

pub const GAME: &dyn Game = &HexhiveGame;

/// The daily puzzles from Monday to Sunday, each with its ratings.
/// Side 6 is the largest that is a honeycomb on 80x24.
const DAILIES: [(u8, Level, (u32, u32)); 7] = [
    (5, Level::Easy, (0, 140)),
    (6, Level::Easy, (170, 220)),
    (6, Level::Medium, (240, 290)),
    (6, Level::Medium, (310, 370)),
    (6, Level::Hard, (380, 440)),
    (6, Level::Hard, (450, 540)),
    (6, Level::Expert, (560, 800)),
];

struct HexhiveGame;

impl Game for HexhiveGame {
    fn about(&self) -> &'static About {
        &ABOUT
    }

    fn defaults(&self, size: Option<u8>, level: Option<Level>) -> (u8, Level) {
        (size.unwrap_or(6), level.unwrap_or(Level::Medium))
    }

    fn validate(&self, request: &Request) -> Result<(), InvalidOptions> {
        let reason = if request.needs == Some(TechniqueId::Trial.technique()) {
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
        Err(InvalidOptions(reason.to_owned()))
    }

    fn deal(
        &self,
        request: &Request,
        seed: &str,
        interrupt: Interrupt,
    ) -> Result<Box<dyn Position>, Interrupted> {
        let mut rng = request.rng(ABOUT.id, seed);
        let dealt = request.first_rated(|| generator::deal(request, &mut rng, interrupt))?;
        Ok(MarkedPuzzle::dealt(dealt, request.level))
    }

    fn parse_encoded(&self, fields: &str) -> Read {
        text::parse_encoded(fields).map(MarkedPuzzle::open)
    }

    fn printed_rules(&self) -> &'static [&'static str] {
        &self.about().rules[..2]
    }

    fn read_drawing(&self, drawing: &Drawing) -> Option<Read> {
        Some(text::read_drawing(drawing)?.map(MarkedPuzzle::open))
    }

    fn read_json(&self, json: &serde_json::Value) -> Option<Read> {
        Some(text::read_json(json)?.map(MarkedPuzzle::open))
    }

    fn ladder(&self) -> Vec<&'static Technique> {
        TechniqueId::techniques()
    }

    fn practice(&self, technique: &'static Technique) -> Request {
        // The smallest board has little room for the harder rules, so they are slow to find there.
        let size = if technique.level >= Level::Hard { 5 } else { 4 };
        Request { needs: Some(technique), pace: Pace::Any, ..Request::new(size, technique.level) }
    }

    fn editor(&self) -> Option<&'static dyn Editor> {
        Some(&editor::HexhiveEditor)
    }

    fn daily(&self, weekday: usize) -> Option<Request> {
        let &(size, level, ratings) = DAILIES.get(weekday)?;
        Some(Request { ratings: Some(ratings), ..Request::new(size, level) })
    }

    fn stored_dailies(&self) -> &'static str {
        include_str!("dailies.txt")
    }

    fn itinerary(&self) -> Option<&'static Itinerary> {
        Some(&journey::ITINERARY)
    }

    fn canonical(&self, line: &str) -> String {
        canonical_cells(line, ABOUT.sizes, Shape::Hexagon).unwrap_or_else(|| line.to_owned())
    }
}
