//! A race, as its racers and other guests see it.

use std::time::Duration;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

pub const MOST_RACERS: usize = 8;
pub const CODE_DIGITS: usize = 5;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Race {
    pub code: String,
    /// Whether it takes the code to join, as the race is not listed.
    pub is_private: bool,
    /// What kind of puzzle comes next, if the leader has changed it.
    pub kind: Option<PuzzleKind>,
    /// The name of the racer who chooses the puzzle and starts the race.
    pub leader: Option<String>,
    pub starts: Option<Timestamp>,
    /// The puzzle's line, once the countdown is over, unless the guest waits for the next round.
    pub puzzle: Option<String>,
    /// Best first.
    pub racers: Vec<Racer>,
}

/// A race as it is listed for those who are not in it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OpenRace {
    pub code: String,
    pub leader: String,
    pub kind: Option<PuzzleKind>,
    /// How many racers are present.
    pub racers: usize,
    /// Whether one of them is solving, so that a newcomer has to wait.
    pub is_running: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PuzzleKind {
    /// The game's name.
    pub game: String,
    pub size: u8,
    pub level: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Racer {
    pub name: String,
    pub presence: Presence,
    pub has_help: bool,
    pub progress: Progress,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Presence {
    /// They have the lobby or the puzzle on a screen.
    Here,
    /// They have too, but have pressed no key for a while.
    Idle,
    Away,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Progress {
    Waiting,
    Solving { percent: u8 },
    Solved(Duration),
    GaveUp,
}

impl Progress {
    pub fn is_solving(self) -> bool {
        matches!(self, Self::Solving { .. })
    }
}
