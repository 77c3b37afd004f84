//! A saved game as it is on disk. `docs/stored-formats.md` describes the format.

use std::io;
use std::path::PathBuf;
use std::time::Duration;

use hexwise_core::games::editing::Draft;
use hexwise_core::games::input;
use hexwise_core::games::journey::Journey;
use hexwise_core::hex::Cell;
use hexwise_core::play::{CursorState, Help, HelpEvent, HelpTaken, History, Outcome, Session};
use jiff::Timestamp;
use jiff::civil::Date;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};

use super::files::{Unreadable, parse_versioned};
use super::move_format::{EntriesAsText, read_entry};
use super::{DraftFile, Origin, SavedGame};

const VERSION: u64 = 2;

/// The fields with a default are those that some earlier save lacks. The parameters are the types
/// of the lists that grow with the game.
#[derive(Serialize, Deserialize)]
pub(super) struct SaveFile<Moves = Vec<String>, Times = Vec<Option<u64>>, Events = Vec<StoredHelp>>
{
    version: u64,
    pub start: String,
    moves: Moves,
    /// The milliseconds played when each move was made.
    #[serde(default)]
    times: Times,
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
    help: Events,
    pub best_score: Option<u32>,
    cursor: u16,
    /// The game's own part of the cursor's state.
    extras: Option<[u8; 2]>,
    /// A save without `extras` has the first and the second under the game's names for them.
    #[serde(default, skip_serializing, alias = "hand")]
    turn: u8,
    #[serde(default, skip_serializing, alias = "aim")]
    overlay: u8,
    #[serde(default, skip_serializing)]
    steering: bool,
    pencil: bool,
    pub daily: Option<Date>,
    #[serde(default)]
    guided: bool,
    /// A save without it is of the journey if its puzzle is.
    journey: Option<bool>,
    #[serde(default)]
    seen_before: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    file: Option<PathBuf>,
    /// The text that a draft has in that file, and the byte at which it begins.
    #[serde(skip_serializing_if = "Option::is_none")]
    file_line: Option<(String, usize)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    title: Option<String>,
    begun: Date,
    #[serde(default)]
    pub ended: Option<Date>,
    pub played_at: Timestamp,
}

/// A save without its lists, which is all that a list of saves needs. No move is replayed for it.
pub(super) type Summary = SaveFile<IgnoredAny, IgnoredAny, IgnoredAny>;

impl<Moves, Times, Events> SaveFile<Moves, Times, Events>
where
    Self: DeserializeOwned,
{
    pub fn parse(json: &[u8]) -> Result<Self, Unreadable> {
        let file = parse_versioned(json, VERSION, |file: &Self| file.version)?;
        Ok(Self { start: input::respelled(file.start), ..file })
    }

    fn help_taken(&self) -> HelpTaken {
        let Self { hints, reveals, checks, rewinds, gave_up, .. } = *self;
        HelpTaken { hints, reveals, checks, rewinds, gave_up }
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredHelp {
    #[serde(with = "HelpKind")]
    kind: Help,
    after: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    technique: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    digest: Option<u32>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Help", rename_all = "lowercase")]
enum HelpKind {
    Hint,
    Reveal,
    Check,
    Rewind,
}

pub(super) fn write(game: &SavedGame) -> io::Result<Vec<u8>> {
    let (session, history) = (&game.session, game.session.history());
    let milliseconds = |time: Duration| time.as_millis() as u64;
    let stored = |HelpEvent { kind, after, technique, digest }| StoredHelp {
        kind,
        after,
        technique,
        digest,
    };
    let (file, file_line) = match &game.origin {
        Origin::Pack(path) => (Some(path), None),
        Origin::Editor(Some(it)) => (Some(&it.path), it.line.clone().map(|line| (line, it.offset))),
        _ => (None, None),
    };
    let mut json = serde_json::to_vec(&SaveFile {
        version: VERSION,
        start: session.start().encode(),
        moves: EntriesAsText(&history.entries),
        times: Vec::from_iter(history.times.iter().map(|time| time.map(milliseconds))),
        done: history.done,
        savepoints: history.savepoints.clone(),
        milliseconds: milliseconds(session.played),
        hints: session.help.hints,
        reveals: session.help.reveals,
        checks: session.help.checks,
        rewinds: session.help.rewinds,
        gave_up: session.help.gave_up,
        help: Vec::from_iter(history.help.iter().cloned().map(stored)),
        best_score: session.best_score,
        cursor: game.cursor.cell.index() as u16,
        extras: Some(game.cursor.extras),
        turn: 0,
        overlay: 0,
        steering: false,
        pencil: game.pencil,
        daily: game.daily,
        guided: game.is_guided(),
        journey: Some(game.origin == Origin::Journey),
        seen_before: game.was_seen_before,
        // JSON cannot hold a name that is not Unicode, and the game matters more than the name.
        file: file.filter(|path| path.to_str().is_some()).cloned(),
        file_line,
        title: game.title.clone(),
        begun: game.begun,
        ended: game.ended,
        played_at: game.played_at,
    })?;
    json.push(b'\n');
    Ok(json)
}

pub(super) fn read(id: String, json: Vec<u8>) -> Result<SavedGame, Unreadable> {
    let file: SaveFile = SaveFile::parse(&json)?;
    let start = Draft::parse_any(&file.start).map_err(Unreadable::damaged)?;
    let entries = file.moves.iter().map(|text| read_entry(text)).collect::<Option<Vec<_>>>();
    let entries = entries.ok_or_else(|| Unreadable::damaged("a move cannot be read"))?;
    let mut times: Vec<_> = file.times.iter().map(|time| time.map(Duration::from_millis)).collect();
    times.resize(entries.len(), None);
    let help_taken = file.help_taken();
    let event = |StoredHelp { kind, after, technique, digest }| HelpEvent {
        kind,
        after,
        technique,
        digest,
    };
    let help = file.help.into_iter().map(event).collect();
    let history = History { entries, times, done: file.done, savepoints: file.savepoints, help };
    let mut session = Session::replay(start, history).map_err(Unreadable::damaged)?;
    session.played = Duration::from_millis(file.milliseconds);
    session.help = help_taken;
    session.best_score = file.best_score;

    let cursor = CursorState {
        cell: Cell::new(usize::from(file.cursor).min(session.start().cell_count() - 1)),
        extras: file.extras.unwrap_or([file.turn, file.overlay.max(file.steering.into())]),
        ..CursorState::default()
    };
    let origin = match file.file {
        path if Draft::of(session.start()).is_some() => {
            let (line, offset) = file.file_line.unzip();
            Origin::Editor(path.map(|path| DraftFile { path, line, offset: offset.unwrap_or(0) }))
        }
        Some(path) => Origin::Pack(path),
        None if file.guided => Origin::Guided,
        None if file.journey.unwrap_or_else(|| Journey::through(session.start()).is_some()) => {
            Origin::Journey
        }
        None => Origin::Single,
    };
    Ok(SavedGame {
        id,
        ended: file.ended.filter(|_| session.outcome() != Outcome::Playing),
        session,
        cursor,
        pencil: file.pencil,
        daily: file.daily,
        origin,
        title: file.title.as_deref().and_then(input::title),
        was_seen_before: file.seen_before,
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
        let (id, title) = (String::new(), self.title.clone());
        Self { session, id, origin: Origin::Single, title, on_disk: None, ..*self }.to_json()
    }

    pub fn from_json(json: &str) -> Option<Self> {
        read(String::new(), json.into()).ok()
    }
}
