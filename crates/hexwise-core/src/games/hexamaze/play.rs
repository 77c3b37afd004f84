//! How Hexamaze answers a player's verbs.

use super::about::{STEERING, turned};
use super::hints;
use super::puzzle::Half;
use super::state::HexamazeState;
use crate::hex::Cell;
use crate::play::{Aids, CursorState, HintResult, Outcome, Respond, Response, Rules, Verb};

impl Respond for HexamazeState {
    fn respond(&self, verb: Verb, cursor: CursorState, _: Aids) -> Response {
        match (verb, self.puzzle.half) {
            _ if self.outcome() != Outcome::Playing => Response::default(),
            (Verb::Step(dir), Half::Both | Half::Piece) => self.step(dir),
            (Verb::Step(dir), Half::Map) if self.pinned => {
                self.step(dir.turned(self.puzzle.placement.turn_back()))
            }
            (Verb::Choose | Verb::Rotate, Half::Piece) => {
                Response::say("Your partner has the map and the outline. You steer.")
            }
            (Verb::Choose | Verb::Rotate, _) if self.is_settled(cursor) => {
                Response::say("The piece is found. Steer the pawn out.")
            }
            (Verb::Choose, _)
                if self.confirms() && self.outline(cursor) != self.puzzle.placement =>
            {
                Response::say("Not yet: the pawn appears on the map once the outline is right.")
            }
            (Verb::Choose, Half::Both) => Response::move_cursor(
                cursor.with_extra(STEERING, u8::from(!self.is_steering(cursor))),
            ),
            (Verb::Choose, Half::Map) => self.pin(self.outline(cursor)),
            (Verb::Rotate, _) if self.puzzle.recipe().turned => {
                Response::move_cursor(turned(cursor))
            }
            (Verb::Rotate, _) => Response::say("At this level the piece is not turned."),
            _ => Response::default(),
        }
    }

    fn hints(&self, cursor: CursorState, _: Aids, _: usize) -> HintResult {
        match self.outcome() {
            Outcome::Playing => HintResult::Hints(vec![hints::next(self, cursor)]),
            Outcome::Solved | Outcome::Lost => HintResult::Nothing("The game is over.".to_owned()),
        }
    }

    fn is_open(&self, cell: Cell, _: Aids) -> bool {
        match self.puzzle.half {
            Half::Both | Half::Map => self.puzzle.map.is_centre(cell),
            Half::Piece => cell == self.pawn(),
        }
    }
}
