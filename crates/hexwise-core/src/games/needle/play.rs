//! How Needle answers a player's verbs.

use super::about::ROTATION;
use super::hints;
use super::puzzle::{ROUNDS, Round};
use super::state::{MISS_SECONDS, NeedleState};
use crate::hex::Cell;
use crate::play::{Aids, CursorState, Edit, HintResult, Respond, Response, Verb};

impl NeedleState {
    fn choose(&self, round: Round, cursor: CursorState) -> Response {
        let corner = self.puzzle.corner_near(cursor.cell.index());
        if self.missed.contains(&corner) {
            return Response::say("You have tried this place already.");
        }
        // The frame rests on a tile that has just been found, so one press too many lands here.
        if self.puzzle.rounds[..self.found].iter().any(|found| found.corner == corner) {
            return Response::say("You have found this one already.");
        }
        let guess = Response::play(Edit::Guess(Cell::new(corner), 0));
        if corner != round.corner {
            let likeness = self.puzzle.likeness(round.tile, corner);
            return guess.saying(format!(
                "Not there: at best {likeness} of the 4 cells match. {MISS_SECONDS} seconds added."
            ));
        }
        let message = match ROUNDS - self.found - 1 {
            0 => "Found them all!".to_owned(),
            1 => "Found! Here is the last tile.".to_owned(),
            left => format!("Found! {left} more to go."),
        };
        Response { cursor: Some(cursor.with_extra(ROTATION, 0)), ..guess }.saying(message)
    }
}

impl Respond for NeedleState {
    fn respond(&self, verb: Verb, cursor: CursorState, _: Aids) -> Response {
        match (verb, self.round()) {
            (Verb::Choose, Some(round)) => self.choose(round, cursor),
            (Verb::Rotate, Some(_)) => Response::move_cursor(
                cursor.with_extra(ROTATION, (cursor.extras[ROTATION] % 4 + 1) % 4),
            ),
            _ => Response::default(),
        }
    }

    fn hints(&self, cursor: CursorState, _: Aids, _: usize) -> HintResult {
        match self.round() {
            Some(round) => HintResult::Hints(vec![hints::narrowing(&self.puzzle, round, cursor)]),
            None => HintResult::Nothing("Every tile has been found.".to_owned()),
        }
    }

    fn is_open(&self, cell: Cell, _: Aids) -> bool {
        self.puzzle.corner_near(cell.index()) == cell.index()
    }
}
