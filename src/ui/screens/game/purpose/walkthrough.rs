//! A small puzzle on which to try a game's method, by oneself or by following its hints.

use hexwise_core::games::Topic;

use super::Purpose;
use crate::ui::screen::Flow;
use crate::ui::screens::board::{Captions, Change, Ending, OpenBoard, Policy, Showing};
use crate::ui::{Action, Context, Route};

pub struct Walkthrough {
    pub topic: Topic,
    /// Whether the next hint opens by itself after every move.
    pub is_example: bool,
}

impl Walkthrough {
    fn explain(&self, game: &mut OpenBoard, cx: &Context) {
        if self.is_example && game.hints.is_none() {
            // What the last move did is worth more than why there is no hint.
            let message = game.message.take();
            game.find_hints(1, Showing::Panel, &cx.settings);
            game.show_hint_page(0, &cx.settings);
            game.message = message;
        }
    }
}

impl Purpose for Walkthrough {
    fn policy(&self) -> Policy {
        Policy::Lesson { shows_candidates: false }
    }

    fn captions(&self, game: &OpenBoard) -> Captions {
        let is_new = self.is_example && game.saved.session.history().entries.is_empty();
        let instruction =
            is_new.then(|| "Follow the hints. {help} has the whole lesson.".to_owned());
        Captions { instruction, ..Captions::default() }
    }

    fn act(&mut self, action: Action, game: &mut OpenBoard, _: &mut Context) -> Option<Flow> {
        (action == Action::Help && self.is_example)
            .then(|| Flow::Go(Route::Reading(game.game, self.topic)))
    }

    fn begin(&mut self, game: &mut OpenBoard, cx: &mut Context) {
        self.explain(game, cx);
    }

    fn changed(
        &mut self,
        change: &Change,
        game: &mut OpenBoard,
        cx: &mut Context,
    ) -> Option<Ending> {
        if let Change::Position { .. } = change {
            self.explain(game, cx);
        }
        None
    }

    fn solved(&self, game: &mut OpenBoard, _: &mut Context) -> Ending {
        match game.saved.session.help.hints {
            0 => Ending::plain("Solved", "You worked it out yourself."),
            _ => Ending::plain("Solved", "That is the whole method. Now try one without hints."),
        }
    }

    fn next_label(&self) -> &'static str {
        "another"
    }

    fn next(&self, game: &OpenBoard, _: &mut Context) -> Flow {
        Flow::Instead(Route::Practice { game: game.game, topic: self.topic })
    }
}
