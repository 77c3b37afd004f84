//! A saved game as it is on disk. `docs/stored-formats.md` describes the format.

use std::io;
use std::path::PathBuf;
use std::time::Duration;

use hexwise_core::games::editing::Draft;
use hexwise_core::games::{self, Extra};
use hexwise_core::hex::Cell;
use hexwise_core::play::{
    CursorState, HelpEvent, HelpTaken, History, HistoryEntry, Outcome, Position, Session,
};
use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value as Json};

use super::SavedGame;
use super::files::{Unreadable, parse_versioned};
use super::move_format::{EntriesAsText, read_entry};

const VERSION: u64 = 2;

/// The fields with a default are those that version 1 lacks.
#[derive(Serialize, Deserialize)]
struct SaveFile<Moves = Vec<String>> {
    version: u64,
    start: String,
    moves: Moves,
    /// The milliseconds played when each move was made.
    #[serde(default)]
    times: Vec<Option<u64>>,
    done: usize,
    savepoints: Vec<usize>,
    milliseconds: u64,
    hints: u32,
    reveals: u32,
    #[serde(default)]
    checks: u32,
    #[serde(default)]
    rewinds: u32,
    gave_up: bool,
    #[serde(default)]
    help: Vec<HelpEvent>,
    best_score: Option<u32>,
    cursor: u16,
    /// The game's own part of the cursor's state, under the names that the game declares.
    #[serde(flatten)]
    extras: Map<String, Json>,
    pencil: bool,
    daily: Option<Date>,
    #[serde(default)]
    guided: bool,
    #[serde(default)]
    seen_before: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    file: Option<PathBuf>,
    begun: Date,
    #[serde(default)]
    ended: Option<Date>,
    played_at: Timestamp,
}

impl SaveFile {
    fn parse(json: &[u8]) -> Result<Self, Unreadable> {
        parse_versioned(json, VERSION, |file: &Self| file.version)
    }

    fn help_taken(&self) -> HelpTaken {
        let Self { hints, reveals, checks, rewinds, gave_up, .. } = *self;
        HelpTaken { hints, reveals, checks, rewinds, gave_up }
    }

    fn entries(&self) -> Option<Vec<HistoryEntry>> {
        self.moves.iter().map(|text| read_entry(text)).collect()
    }
}

pub(super) fn write(game: &SavedGame) -> io::Result<Vec<u8>> {
    let (session, history) = (&game.session, game.session.history());
    let milliseconds = |time: Duration| time.as_millis() as u64;
    let mut json = serde_json::to_vec(&SaveFile {
        version: VERSION,
        start: session.start().encode(),
        moves: EntriesAsText(&history.entries),
        times: history.times.iter().map(|time| time.map(milliseconds)).collect(),
        done: history.done,
        savepoints: history.savepoints.clone(),
        milliseconds: milliseconds(session.played),
        hints: session.help.hints,
        reveals: session.help.reveals,
        checks: session.help.checks,
        rewinds: session.help.rewinds,
        gave_up: session.help.gave_up,
        help: history.help.clone(),
        best_score: session.best_score,
        cursor: game.cursor.cell.index() as u16,
        extras: write_extras(session.start(), game.cursor),
        pencil: game.pencil,
        daily: game.daily,
        guided: game.is_guided,
        seen_before: game.was_seen_before,
        // JSON cannot hold a name that is not Unicode, and the game matters more than the name.
        file: game.file.clone().filter(|path| path.to_str().is_some()),
        begun: game.begun,
        ended: game.ended,
        played_at: game.played_at,
    })?;
    json.push(b'\n');
    Ok(json)
}

pub(super) fn read(id: String, json: Vec<u8>) -> Result<SavedGame, Unreadable> {
    let file = SaveFile::parse(&json)?;
    let start = Draft::parse_any(&file.start).map_err(Unreadable::damaged)?;
    let entries = file.entries().ok_or_else(|| Unreadable::damaged("a move cannot be read"))?;
    let mut times: Vec<_> = file.times.iter().map(|time| time.map(Duration::from_millis)).collect();
    times.resize(entries.len(), None);
    let help_taken = file.help_taken();
    let history =
        History { entries, times, done: file.done, savepoints: file.savepoints, help: file.help };
    let mut session = Session::replay(start, history).map_err(Unreadable::damaged)?;
    session.played = Duration::from_millis(file.milliseconds);
    session.help = help_taken;
    session.best_score = file.best_score;

    let cursor = CursorState {
        cell: Cell::new(usize::from(file.cursor).min(session.start().cell_count() - 1)),
        extras: read_extras(session.start(), &file.extras),
        ..CursorState::default()
    };
    Ok(SavedGame {
        id,
        ended: file.ended.filter(|_| session.outcome() != Outcome::Playing),
        session,
        cursor,
        pencil: file.pencil,
        daily: file.daily,
        is_guided: file.guided,
        was_seen_before: file.seen_before,
        file: file.file,
        begun: file.begun,
        played_at: file.played_at,
        on_disk: Some(json.into()),
    })
}

/// A watcher gets a game again at each move, so a longer history is left out.
const MOST_MOVES_SHARED: usize = 1000;

impl SavedGame {
    /// Returns the game as its file would hold it, for another process to show.
    pub fn to_json(&self) -> Option<String> {
        if self.session.history().entries.len() <= MOST_MOVES_SHARED {
            return String::from_utf8(write(self).ok()?).ok();
        }
        let mut session = Session::new(self.session.position().duplicate());
        (session.played, session.help) = (self.session.played, self.session.help);
        Self { session, id: String::new(), file: None, on_disk: None, ..*self }.to_json()
    }

    pub fn from_json(json: &str) -> Option<Self> {
        read(String::new(), json.into()).ok()
    }
}

/// What a list of saves needs to know of each. It is read without replaying any move.
#[derive(Deserialize)]
pub(super) struct Summary {
    version: u64,
    pub start: String,
    hints: u32,
    reveals: u32,
    #[serde(default)]
    checks: u32,
    #[serde(default)]
    rewinds: u32,
    pub best_score: Option<u32>,
    pub daily: Option<Date>,
    pub ended: Option<Date>,
    pub played_at: Timestamp,
}

impl Summary {
    pub fn read(json: Vec<u8>) -> Result<Self, Unreadable> {
        let summary = parse_versioned(&json, VERSION, |summary: &Self| summary.version)?;
        Ok(Self { start: games::input::respelled(summary.start), ..summary })
    }

    pub fn of(game: &SavedGame) -> Self {
        let HelpTaken { hints, reveals, checks, rewinds, .. } = game.session.help;
        let SavedGame { daily, ended, played_at, .. } = *game;
        let (start, best_score) = (game.session.start().encode(), game.session.best_score);
        Self {
            version: VERSION,
            start,
            hints,
            reveals,
            checks,
            rewinds,
            best_score,
            daily,
            ended,
            played_at,
        }
    }

    pub fn has_help(&self) -> bool {
        [self.hints, self.reveals, self.checks, self.rewinds] != [0; 4]
    }
}

/// The part of a save in which two copies of one game can come to differ.
pub(super) struct Progress {
    entries: Vec<HistoryEntry>,
    done: usize,
    savepoints: Vec<usize>,
    pub help: HelpTaken,
    pub help_events: Vec<HelpEvent>,
    pub played: Duration,
}

impl Progress {
    pub fn read(json: &[u8]) -> Option<Self> {
        let file = SaveFile::parse(json).ok()?;
        Some(Self {
            entries: file.entries()?,
            help: file.help_taken(),
            done: file.done,
            savepoints: file.savepoints,
            help_events: file.help,
            played: Duration::from_millis(file.milliseconds),
        })
    }

    pub fn of(game: &SavedGame) -> Self {
        let History { entries, done, savepoints, help: help_events, .. } =
            game.session.history().clone();
        Self {
            entries,
            done,
            savepoints,
            help: game.session.help,
            help_events,
            played: game.session.played,
        }
    }

    pub fn has_same_moves(&self, other: &Self) -> bool {
        (&self.entries, self.done, &self.savepoints, self.help.gave_up)
            == (&other.entries, other.done, &other.savepoints, other.help.gave_up)
    }

    /// Returns whether undo or redo can reach every position of `other` from here.
    pub fn includes(&self, other: &Self) -> bool {
        self.entries.starts_with(&other.entries)
    }
}

fn write_extras(position: &dyn Position, cursor: CursorState) -> Map<String, Json> {
    let field = |(extra, number): (&Extra, u8)| match *extra {
        Extra::Number(name) => (name.to_owned(), number.into()),
        Extra::Flag(name) => (name.to_owned(), (number != 0).into()),
    };
    games::of(position).about().controls.extras.iter().zip(cursor.extras).map(field).collect()
}

fn read_extras(position: &dyn Position, fields: &Map<String, Json>) -> [u8; 2] {
    let declared = games::of(position).about().controls.extras;
    let read = |index: usize| match *declared.get(index)? {
        Extra::Number(name) => u8::try_from(fields.get(name)?.as_u64()?).ok(),
        Extra::Flag(name) => fields.get(name)?.as_bool().map(u8::from),
    };
    std::array::from_fn(|index| read(index).unwrap_or(0))
}
