//! How AP Math answers a player's verbs.

use super::hints;
use super::state::ApMathState;
use crate::hex::Cell;
use crate::play::{Aids, CursorState, HintResult, Outcome, Respond, Response, Rules, Verb};

impl Respond for ApMathState {
    fn respond(
        &self,
        verb: Verb,
        CursorState { cell: cursor, .. }: CursorState,
        _: Aids,
    ) -> Response {
        match verb {
            _ if cursor.index() >= self.stones.grid.cell_count() => Response::default(),
            Verb::Choose | Verb::Clear if self.fixed.contains(cursor) => {
                Response::say("This stone is fixed.")
            }
            Verb::Choose | Verb::Clear if self.stones.contains(cursor) => {
                self.move_to(&self.stones.toggled(cursor))
            }
            Verb::Choose if self.stones.is_free(cursor) => {
                self.move_to(&self.stones.toggled(cursor))
            }
            Verb::Choose => Response::say("Not here: the two lit stones close this cell."),
            _ => Response::default(),
        }
    }

    fn hints(&self, cursor: CursorState, _: Aids, _: usize) -> HintResult {
        if self.outcome() == Outcome::Solved {
            return HintResult::Nothing("This is gold: no better layout is known.".to_owned());
        }
        match hints::gain(self, cursor) {
            Some(hint) => HintResult::Hints(vec![hint]),
            None => HintResult::Nothing("No way to gain a stone was found from here.".to_owned()),
        }
    }

    /// The free cells, or while there are none, the stones that are worth lifting.
    fn is_open(&self, cell: Cell, _: Aids) -> bool {
        match self.stones.contains(cell) {
            true => self.stones.free().count() == 0 && self.makes_room(&self.stones, cell),
            false => self.stones.is_free(cell),
        }
    }
}
