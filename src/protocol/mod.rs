//! What a guest's game and `hexwise serve` say to each other, as a line of JSON for each message.
//!
//! Both ends are the same version of the program, so this is no stored format and may change freely.

mod client;
mod race;
mod rank;

pub use client::{Client, Error};
use jiff::civil::Date;
pub use race::{CODE_DIGITS, MOST_RACERS, OpenRace, Presence, Progress, PuzzleKind, Race, Racer};
pub use rank::{Attempt, Caution, Puzzle, Rank, Score, Stage, Table, Unranked};
use serde::{Deserialize, Serialize};

pub const VERSION: &str = env!("CARGO_PKG_VERSION");

/// From the game to the server. Each but [`Request::Show`] gets one [`Reply`].
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Request {
    /// Has the server store what decides a rank. The game draws nothing until it has the reply.
    /// Unless the guest has agreed, news that would start a clock or end a rank gets a [`Caution`]
    /// and is not stored.
    Record {
        attempt: Attempt,
        is_agreed: bool,
    },
    Show(Showing),
    /// Has the server keep a ranked sprint's score for a game, if it is the guest's best.
    RecordSprint(String, u32),
    Scores(Table),
    /// Asks who is on, up to so many of them, and which races are open.
    Club(usize),
    /// Says that the guest is about to see the dailies of a date, so that the server knows them.
    LookAt(Date),
    /// Starts to follow the guest of this name, or stops.
    Watch(Option<String>),
    AllowWatching(bool),
    Rename(String),
    /// Asks for a code by which another key can join this guest.
    LinkCode,
    /// Joins this key to the guest who asked for the code.
    Link(String),
    /// Returns to an unfinished race, or else opens a new one.
    OpenRace {
        is_private: bool,
    },
    JoinRace(String),
    /// Says whether the race's lobby is on the screen.
    InLobby(bool),
    /// Tells the other racers what kind of puzzle the leader has chosen.
    ChoosePuzzle(PuzzleKind),
    MakeRacePrivate(bool),
    RemoveRacer(String),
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
    Caution(Caution),
    /// Best first, and the solves that had help last.
    Scores(Vec<Score>),
    Club(Club),
    /// A sentence for the guest.
    Said(String),
}

/// What is on a guest's screen.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Showing {
    #[default]
    NoBoard,
    /// A draft may be a ranked puzzle in the making, so it is shown to nobody.
    Draft,
    Sprint,
    Board(Board),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Board {
    pub puzzle: Puzzle,
    /// The game, the size and the level. It holds no words that a guest chose.
    pub title: String,
    /// How much is filled in, rightly or not. It is only sent in a race.
    pub percent: u8,
    /// The game as its save would hold it. It is only sent while someone watches.
    pub save: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Club {
    pub title: Option<String>,
    pub welcome: Vec<String>,
    /// How many guests are on.
    pub count: usize,
    /// As many of them as were asked for, by name.
    pub people: Vec<Person>,
    /// The races that anyone may join, oldest first.
    pub races: Vec<OpenRace>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Person {
    pub name: String,
    /// Such as `playing Hexakai 7 easy`.
    pub doing: String,
    pub allows_watching: bool,
}

/// All that can change without the guest's doing. Each one replaces the last.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Status {
    pub name: String,
    /// The name that the guest logged in with, if they have it only with a number after it.
    pub taken_name: Option<String>,
    pub allows_watching: bool,
    /// How many are following this guest.
    pub watchers: usize,
    /// Where the guest stands with the puzzle that this connection last recorded.
    pub rank: Option<Rank>,
    pub race: Option<Race>,
    pub watched: Option<Watched>,
    /// The latest word for this guest, such as the host's, after a count of all so far.
    pub news: Option<(u32, String)>,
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

impl Status {
    /// Returns whether the guest is in a race that has started, and has yet to finish it.
    pub fn is_racing(&self) -> bool {
        let mut racers = self.race.iter().flat_map(|race| &race.racers);
        racers.any(|racer| racer.name == self.name && racer.progress.is_solving())
    }

    /// Returns the guest's race, if they wait for its start or have yet to finish it.
    pub fn unfinished_race(&self) -> Option<&Race> {
        let is_unfinished = |racer: &Racer| {
            racer.name == self.name
                && !matches!(racer.progress, Progress::Solved(_) | Progress::GaveUp)
        };
        self.race.as_ref().filter(|race| race.racers.iter().any(is_unfinished))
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
