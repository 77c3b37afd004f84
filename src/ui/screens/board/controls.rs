//! The keys and the mouse of a board, and what they have changed on it.

use hexwise_core::hex::Cell;

use super::controller::Controller;
use super::mouse::Mouse;
use super::open::{OpenBoard, Policy};
use crate::ui::Context;
use crate::ui::screen::{Flow, Input};

pub enum Change {
    /// The position has changed. `marked` has the cells that a hint had marked before.
    Position { marked: Vec<Cell> },
    /// Only the cursor has moved.
    Cursor,
}

#[derive(Default)]
pub struct Controls {
    controller: Controller,
    mouse: Mouse,
}

impl Controls {
    pub fn handle(
        &mut self,
        input: Input,
        board: &mut OpenBoard,
        cx: &mut Context,
    ) -> (Flow, Option<Change>) {
        let (revision, cursor) = (board.saved.session.revision(), board.cursor());
        let marked = board.hints.as_ref().map(|hints| hints.page().spotlight.targets.clone());
        let mut flow = Flow::Stay;
        match input {
            Input::Action(action) => {
                self.mouse = Mouse::default();
                flow = self.controller.act(action, board, cx);
            }
            Input::Cell(cell, _) if board.policy == Policy::Review => {
                board.saved.cursor.cell = cell
            }
            Input::Cell(cell, gesture) => {
                self.mouse.point((cell, gesture), &mut self.controller, board, cx);
            }
            Input::Item(item) => board.explain_listed_hint(item, &cx.settings),
            Input::Ready => {}
        }
        let change = match board.saved.session.revision() == revision {
            true => (board.cursor() != cursor).then_some(Change::Cursor),
            false => Some(Change::Position { marked: marked.unwrap_or_default() }),
        };
        (flow, change)
    }

    /// Drops a drag or a question, as the screen has taken a key for itself.
    pub fn interrupt(&mut self, board: &mut OpenBoard) {
        self.mouse = Mouse::default();
        self.controller.drop_question(board);
    }

    /// Returns what the next key will be taken for, if that is not the usual.
    pub fn question(&self, board: &OpenBoard) -> Option<&'static str> {
        let selecting = self.controller.selecting.instruction().filter(|_| board.message.is_none());
        self.controller.question.map(|question| question.text()).or(selecting)
    }
}
