//! Another guest's game, which is only drawn.

use hexwise_core::play::Outcome;

use super::board::{self, BoardView, Captions, OpenBoard, Policy};
use crate::store::SavedGame;
use crate::ui::canvas::Canvas;
use crate::ui::{Action, Context};

const KEY_TIPS: [(Action, &str); 3] =
    [(Action::Back, "stop watching"), (Action::Themes, "themes"), (Action::Quit, "quit")];

pub struct WatchedGame {
    board: OpenBoard,
    captions: Captions,
}

impl WatchedGame {
    /// `title` is the player's own for the puzzle, which saves grading it again.
    pub fn new(saved: SavedGame, name: &str, title: &str) -> Self {
        let instruction = match saved.session.outcome() {
            Outcome::Playing => format!("You are watching {name}."),
            Outcome::Solved => format!("{name} has solved it."),
            Outcome::Lost => format!("{name} did not solve it."),
        };
        let captions = Captions {
            title: Some(title.to_owned()),
            instruction: Some(instruction),
            key_tips: Some(KEY_TIPS.into()),
            ..Captions::default()
        };
        Self { board: OpenBoard::new(saved, Policy::Bare), captions }
    }

    pub fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let view = BoardView::new(&self.board, &self.captions, None);
        let view = BoardView { is_clock_shown: cx.settings.clock, ..view };
        board::draw(view, &self.board.scene(&cx.settings), canvas, cx);
    }
}
