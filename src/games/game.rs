//! What menus, commands and tests need to know of a game.

use super::input::{Drawing, ReadError};
use super::{Refusal, Request};
use crate::logic::{Level, Rule};
use crate::play::Position;

pub struct About {
    /// Its name on the command line, and the first field of its lines.
    pub id: &'static str,
    pub name: &'static str,
    /// At most 40 characters, for the menu.
    pub tagline: &'static str,
    /// The goal in one line of at most 78 characters, shown beside a new player's board.
    pub goal: &'static str,
    /// How to play, in short paragraphs. It names no keys, as those can be rebound.
    pub rules: &'static [&'static str],
    /// The sizes that are dealt, ascending.
    pub sizes: &'static [u8],
    /// Empty if the game has none.
    pub levels: &'static [Level],
    pub variant: Option<Variant>,
    /// The size of a new player's first game, which is at the first level.
    pub first_size: u8,
    /// What the player can do, most used first, each with a word or two for the key bar.
    pub tools: &'static [(Tool, &'static str)],
}

impl About {
    pub fn has(&self, tool: Tool) -> bool {
        self.tools.iter().any(|(own, _)| *own == tool)
    }

    /// `Hexakai 10 hard`
    pub fn title(&self, size: u8, level: Option<Level>) -> String {
        let level = level.map(|level| format!(" {level}")).unwrap_or_default();
        format!("{} {size}{level}", self.name)
    }
}

/// A game's own choice beside size and level, such as Hexakai's pattern.
pub struct Variant {
    /// Also its flag on the command line.
    pub name: &'static str,
    /// What the options mean, in a sentence or two.
    pub about: &'static str,
    /// The default comes first.
    pub options: &'static [&'static str],
}

/// A family of verbs that a game answers to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    /// Assigning values; with it come pencil mode, filling notes, crossing values out and focus.
    Values,
    Choose,
    Cross,
    CrossLine,
    Clear,
    Paint,
    Turn,
    Reveal,
    GiveUp,
}

/// Asked every few milliseconds during long work; true means that the result is no longer wanted.
pub type Interrupt<'a> = &'a dyn Fn() -> bool;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("interrupted")]
pub struct Interrupted;

/// A drawn board read as one game's, or `None` if its rows are not of that game's shape.
pub type Drawn = Option<Result<Box<dyn Position>, ReadError>>;

pub trait Game: Sync {
    fn about(&self) -> &'static About;

    /// The size and level to deal where the request leaves either open.
    fn usual(&self, size: Option<u8>, level: Option<Level>) -> (u8, Level) {
        (size.unwrap_or(self.about().first_size), level.unwrap_or(Level::Easy))
    }

    /// Refuses at once what cannot be dealt, with the reason and what is possible. It is asked
    /// before the general checks against [`About`], so it may see any size and level.
    fn vet(&self, _request: &Request) -> Result<(), Refusal> {
        Ok(())
    }

    /// Makes the puzzle that a vetted request and `seed` determine.
    fn deal(
        &self,
        request: &Request,
        seed: &str,
        interrupt: Interrupt,
    ) -> Result<Box<dyn Position>, Interrupted>;

    /// Reads what follows `id:` in a line.
    fn read_line(&self, fields: &str) -> Result<Box<dyn Position>, ReadError>;

    fn read_drawing(&self, _drawing: &Drawing) -> Drawn {
        None
    }

    /// Reads another program's JSON, if it is of a kind that this game knows.
    fn read_json(&self, _json: &serde_json::Value) -> Drawn {
        None
    }

    /// Easiest first. Empty if the game has no deductions.
    fn ladder(&self) -> Vec<&'static Rule> {
        Vec::new()
    }

    /// A request for a small puzzle that needs `rule`. It is dealt without being vetted.
    fn practice(&self, rule: &'static Rule) -> Request {
        Request { size: self.about().first_size, level: rule.level, variant: 0, needs: Some(rule) }
    }

    /// The size and level of the daily puzzle, with Monday as day 0, if the game has one.
    fn daily(&self, _weekday: usize) -> Option<(u8, Level)> {
        None
    }
}
