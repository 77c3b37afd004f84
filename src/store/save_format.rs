//! A saved game as it is on disk. `docs/storage.md` describes the format.

use std::time::Duration;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::SavedGame;
use super::files::{Unreadable, parse_versioned};
use crate::games::input::read_line;
use crate::hex::{Cell, Dir};
use crate::logic::{Value, ValueSet};
use crate::play::{Aids, Edit, Help, History, Move, Session, Turn, View};

const VERSION: u64 = 1;
const RESTART: &str = "restart";
const DIRECTIONS: [&str; 6] = ["e", "se", "sw", "w", "nw", "ne"];

#[derive(Serialize, Deserialize)]
pub(super) struct SaveFile {
    version: u64,
    start: String,
    #[serde(flatten)]
    pub progress: Progress,
    milliseconds: u64,
    hints: u32,
    reveals: u32,
    gave_up: bool,
    best_score: Option<u32>,
    cursor: u16,
    turn: u8,
    steering: bool,
    pencil: bool,
    daily: Option<String>,
    begun: String,
    played_at: String,
}

/// The part of a save by which two copies of a game can come to differ.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Progress {
    moves: Vec<String>,
    done: usize,
    savepoints: Vec<usize>,
}

impl SaveFile {
    pub fn of(game: &SavedGame) -> Self {
        let (session, history) = (&game.session, game.session.history());
        Self {
            version: VERSION,
            start: session.start().line(),
            progress: Progress {
                moves: history.turns.iter().map(write_turn).collect(),
                done: history.done,
                savepoints: history.savepoints.clone(),
            },
            milliseconds: session.played.as_millis() as u64,
            hints: session.help.hints,
            reveals: session.help.reveals,
            gave_up: session.help.gave_up,
            best_score: session.best_score,
            cursor: game.view.cursor.index() as u16,
            turn: game.view.turn,
            steering: game.view.steering,
            pencil: game.pencil,
            daily: game.daily.map(|date| date.to_string()),
            begun: game.begun.to_string(),
            played_at: game.played_at.to_string(),
        }
    }

    pub fn parse(json: &[u8]) -> Result<Self, Unreadable> {
        parse_versioned(json, VERSION)
    }

    pub fn into_game(self, id: String) -> Result<SavedGame, Unreadable> {
        let start = read_line(&self.start).map_err(Unreadable::damaged)?;
        let turns = self.progress.moves.iter().map(|text| read_turn(text)).collect::<Option<_>>();
        let turns = turns.ok_or_else(|| Unreadable::damaged("a move cannot be read"))?;
        let history = History {
            turns,
            done: self.progress.done,
            savepoints: self.progress.savepoints.clone(),
        };
        let mut session = Session::replay(start, history).map_err(Unreadable::damaged)?;
        session.played = Duration::from_millis(self.milliseconds);
        session.help = Help { hints: self.hints, reveals: self.reveals, gave_up: self.gave_up };
        session.best_score = self.best_score;

        let cells = session.position().scene(None, Aids::default()).boards[0].cells.len();
        let cursor = Cell::new(usize::from(self.cursor).min(cells - 1));
        Ok(SavedGame {
            id,
            session,
            view: View { cursor, focus: None, turn: self.turn % 6, steering: self.steering },
            pencil: self.pencil,
            daily: self.daily.map(|date| date.parse()).transpose().map_err(Unreadable::damaged)?,
            begun: self.begun.parse().map_err(Unreadable::damaged)?,
            played_at: self.played_at.parse::<Timestamp>().map_err(Unreadable::damaged)?,
            on_disk: Some(self.progress),
        })
    }
}

fn write_turn(turn: &Turn) -> String {
    match turn {
        Turn::Restart => RESTART.to_owned(),
        Turn::Play(Move(edits)) => {
            edits.iter().copied().map(write_edit).collect::<Vec<_>>().join(" ")
        }
    }
}

fn read_turn(text: &str) -> Option<Turn> {
    if text == RESTART {
        return Some(Turn::Restart);
    }
    text.split_whitespace()
        .map(read_edit)
        .collect::<Option<_>>()
        .map(|edits| Turn::Play(Move(edits)))
}

fn write_edit(edit: Edit) -> String {
    let symbols = |values: ValueSet| values.iter().map(Value::to_char).collect::<String>();
    let (cell, kind, detail) = match edit {
        Edit::Step(dir) => return DIRECTIONS[dir as usize].to_owned(),
        Edit::Entry(cell, entry) => (cell, '=', symbols(entry.into_iter().collect())),
        Edit::Crosses(cell, values) => (cell, 'x', symbols(values)),
        Edit::Notes(cell, values) => (cell, 'n', symbols(values)),
        Edit::Paint(cell, paint) => (cell, 'p', paint.to_string()),
        Edit::Guess(cell, turn) => (cell, 'g', turn.to_string()),
    };
    format!("{}{kind}{detail}", cell.index())
}

fn read_edit(text: &str) -> Option<Edit> {
    if let Some(dir) = DIRECTIONS.iter().position(|&name| name == text) {
        return Some(Edit::Step(Dir::ALL[dir]));
    }
    let (cell, rest) = text.split_at(text.find(|c: char| !c.is_ascii_digit())?);
    let (kind, detail) = rest.split_at_checked(1)?;
    let cell = Cell::new(cell.parse::<u16>().ok()?.into());
    let values = || detail.chars().map(Value::from_char).collect::<Option<ValueSet>>();
    Some(match kind {
        "=" if detail.len() <= 1 => Edit::Entry(cell, values()?.iter().next()),
        "x" => Edit::Crosses(cell, values()?),
        "n" => Edit::Notes(cell, values()?),
        "p" => Edit::Paint(cell, detail.parse().ok()?),
        "g" => Edit::Guess(cell, detail.parse().ok()?),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kind_of_edit_reads_back() {
        let text = "12=A 12= 3x07F 3n 40p2 7g5 e se sw w nw ne";
        let Some(Turn::Play(Move(edits))) = read_turn(text) else { panic!("unreadable") };
        assert_eq!(edits[2], Edit::Crosses(Cell::new(3), ValueSet(0x8081)));
        assert_eq!(edits[8], Edit::Step(Dir::DownLeft));
        assert_eq!(write_turn(&Turn::Play(Move(edits))), text);
    }
}
