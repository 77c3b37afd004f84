//! What menus, commands and tests ask of a game.

use std::fmt;

use super::editing::Editor;
use super::input::{Drawing, Read};
use super::journey::Itinerary;
use super::{About, InvalidOptions, Method, Request};
pub use crate::logic::Interrupt;
use crate::logic::{Level, Technique};
use crate::play::Position;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("interrupted")]
pub struct Interrupted;

pub trait Game: Sync {
    fn about(&self) -> &'static About;

    /// Returns the size and level to deal, where the player has left either open.
    fn defaults(&self, size: Option<u8>, level: Option<Level>) -> (u8, Level) {
        let first_level = self.about().levels.first().copied().unwrap_or(Level::Easy);
        (size.unwrap_or(self.about().first_size), level.unwrap_or(first_level))
    }

    /// Rejects a request that cannot be dealt, with the reason and what can be. It is called
    /// before the general checks against [`About`], so it may see any size and level.
    fn validate(&self, _request: &Request) -> Result<(), InvalidOptions> {
        Ok(())
    }

    /// Makes the puzzle that a valid request and `seed` determine.
    fn deal(
        &self,
        request: &Request,
        seed: &str,
        interrupt: Interrupt,
    ) -> Result<Box<dyn Position>, Interrupted>;

    /// Returns what to deal for a player who has solved a puzzle of this kind and wants another.
    fn after_win(&self, request: Request) -> Request {
        request
    }

    /// Reads the one-line form, from after the family's id and its colon.
    fn parse_encoded(&self, fields: &str) -> Read;

    /// Returns the line as it is written today, if `fields` may be in an earlier form.
    fn respell(&self, _fields: &str) -> Option<String> {
        None
    }

    /// Returns the paragraphs of the rules that hold on paper too.
    fn printed_rules(&self) -> &'static [&'static str] {
        &self.about().rules[..1]
    }

    /// Says how a position that a person typed was read, if they may have meant it otherwise.
    fn doubt(&self, _position: &dyn Position) -> Option<String> {
        None
    }

    /// Reads a drawn board. Returns `None` if its rows do not have this game's shape.
    fn read_drawing(&self, _drawing: &Drawing) -> Option<Read> {
        None
    }

    /// Reads another program's JSON. Returns `None` if it is not of a kind that this game knows.
    fn read_json(&self, _json: &serde_json::Value) -> Option<Read> {
        None
    }

    /// Returns the game's techniques, easiest first. A game without deductions has none.
    fn ladder(&self) -> Vec<&'static Technique> {
        Vec::new()
    }

    /// Returns how to solve a game that has no ladder, if there is a method to teach.
    fn method(&self) -> Option<&'static Method> {
        None
    }

    /// Returns a request for a small puzzle that needs `technique`. It is not validated.
    fn practice(&self, technique: &'static Technique) -> Request {
        Request { needs: Some(technique), ..Request::new(self.about().first_size, technique.level) }
    }

    /// Returns how the game's puzzles are edited and repaired, if they can be.
    fn editor(&self) -> Option<&'static dyn Editor> {
        None
    }

    /// Returns the request for the daily puzzle, if the game has one. Monday is day 0.
    fn daily(&self, _weekday: usize) -> Option<Request> {
        None
    }

    /// Returns the daily puzzles that `cargo xtask dailies` has made: a line and a date for each day.
    fn stored_dailies(&self) -> &'static str {
        ""
    }

    /// Returns the puzzles and the chapters of the game's journey, if it has one.
    fn itinerary(&self) -> Option<&'static Itinerary> {
        None
    }

    /// Returns a text that is the same for the lines of two puzzles that a player would call the
    /// same, as when one is the other mirrored.
    fn canonical(&self, line: &str) -> String {
        line.to_owned()
    }
}

impl PartialEq for dyn Game + '_ {
    fn eq(&self, other: &Self) -> bool {
        self.about().id == other.about().id
    }
}

impl Eq for dyn Game + '_ {}

impl fmt::Debug for dyn Game + '_ {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.about().id)
    }
}
