//! What a guest's game and `hexwise serve` say to each other, as a line of JSON for each message.
//!
//! Both ends are the same version of the program, so this is no stored format and may change freely.

mod client;

use std::time::Duration;

pub use client::{Client, Error};
use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

pub const VERSION: &str = env!("CARGO_PKG_VERSION");
pub const MOST_RACERS: usize = 8;
pub const CODE_DIGITS: usize = 5;

/// From the game to the server. Each but [`Request::Show`] gets one [`Reply`].
#[derive(Debug, Serialize, Deserialize)]
pub enum Request {
    /// Has the server store what decides a rank. The game draws nothing until it has the reply.
    Record(Attempt),
    /// Says which board is on the screen, if any.
    Show(Option<Board>),
    Scores(Date),
    /// Asks for the other guests who can be watched.
    Players,
    /// Starts to follow the guest of this name, or stops.
    Watch(Option<String>),
    AllowWatching(bool),
    Rename(String),
    /// Joins the race with this code. With none, returns to an unfinished race or opens a new one.
    JoinRace(Option<String>),
    /// Says whether the race's lobby is on the screen.
    InLobby(bool),
    /// Tells the other racers what kind of puzzle the leader has chosen.
    ChoosePuzzle(PuzzleKind),
    /// Starts the countdown to the puzzle with this line.
    StartRace(String),
    LeaveRace,
}

/// From the server to the game.
#[derive(Debug, Serialize, Deserialize)]
pub enum Message {
    Status(Box<Status>),
    /// The error is the reason for a refusal, in words for the guest.
    Reply(Result<Reply, String>),
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    Done,
    /// The guest's ranking, if the puzzle is a daily whose day is not over.
    Recorded(Option<Ranking>),
    /// The ranked solves of a day, best first.
    Scores(Vec<Score>),
    Players(Vec<Player>),
}

/// How far one game has come, in all that matters to a rank.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    /// The puzzle's line, with nothing filled in.
    pub puzzle: String,
    pub daily: Option<Date>,
    /// Whether the guest has had help with the puzzle, or a head start, in this game or another.
    pub has_help: bool,
    pub stage: Stage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stage {
    Untouched,
    Begun,
    Solved,
    Lost,
}

/// Where a guest stands with a daily puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ranking {
    pub date: Date,
    /// Whether the server's clock is running, so that a solve would still be ranked.
    pub is_open: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Board {
    /// The puzzle's line, with nothing filled in.
    pub puzzle: String,
    pub title: String,
    /// How much is filled in, rightly or not.
    pub percent: u8,
    /// The game as its save would hold it. It is only sent while someone watches.
    pub save: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Score {
    /// The game's id.
    pub game: String,
    pub name: String,
    pub time: Duration,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Player {
    pub name: String,
    /// The title of the puzzle on their screen.
    pub title: Option<String>,
}

/// All that can change without the guest's doing. Each one replaces the last.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Status {
    pub name: String,
    pub allows_watching: bool,
    /// How many are following this guest.
    pub watchers: usize,
    pub race: Option<Race>,
    pub watched: Option<Watched>,
}

/// What a watcher may see of the guest whom they follow.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Watched {
    Board(Board),
    /// The guest has no board on their screen.
    NotPlaying,
    /// The puzzle is ranked or raced, and the watcher has yet to finish it.
    Hidden,
    /// The guest has left, or no longer allows watching.
    Gone,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Race {
    pub code: String,
    /// What kind of puzzle comes next, if the leader has changed it.
    pub kind: Option<PuzzleKind>,
    /// The name of the racer who chooses the puzzle and starts the race.
    pub leader: Option<String>,
    pub starts: Option<Timestamp>,
    /// The puzzle's line, once the countdown is over.
    pub puzzle: Option<String>,
    /// Best first.
    pub racers: Vec<Racer>,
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
    /// Whether they have the lobby or the puzzle on a screen.
    pub is_present: bool,
    pub has_help: bool,
    pub progress: Progress,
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

impl Status {
    /// Returns whether the guest is in a race that has started, and has yet to finish it.
    pub fn is_racing(&self) -> bool {
        let mut racers = self.race.iter().flat_map(|race| &race.racers);
        racers.any(|racer| racer.name == self.name && racer.progress.is_solving())
    }

    /// Returns the guest's race, if this is its puzzle.
    pub fn race_on(&self, puzzle: &str) -> Option<&Race> {
        self.race.as_ref().filter(|race| race.puzzle.as_deref() == Some(puzzle))
    }
}

/// Returns a message as it is sent.
pub fn to_line(message: &impl Serialize) -> serde_json::Result<Vec<u8>> {
    let mut line = serde_json::to_vec(message)?;
    line.push(b'\n');
    Ok(line)
}
