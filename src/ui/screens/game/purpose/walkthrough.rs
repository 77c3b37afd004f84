//! A small puzzle on which to try a game's method, by oneself or by following its hints.

use hexwise_core::games::{Game, Request};
use hexwise_core::hex::Cell;

use super::Purpose;
use crate::store::SavedGame;
use crate::ui::Context;
use crate::ui::screen::{Flow, Screen};
use crate::ui::screens::game::GameScreen;
use crate::ui::screens::game::active::{ActiveGame, Policy};
use crate::ui::screens::game::ending::Ending;
use crate::ui::screens::game::hints::Showing;
use crate::ui::screens::waiting::Waiting;

pub struct Walkthrough {
    /// Whether the next hint opens by itself after every move.
    is_example: bool,
}

impl Walkthrough {
    /// Deals the game's smallest puzzle. It is not of the first level, which needs little method.
    pub fn open(game: &'static dyn Game, is_example: bool, cx: &mut Context) -> Box<dyn Screen> {
        let (about, seed) = (game.about(), cx.fresh_seed());
        let (size, level) = game.defaults(Some(about.sizes[0]), about.levels.get(1).copied());
        let request = Request::new(size, level);
        let job_handle = cx.start(move |interrupt| game.deal(&request, &seed, interrupt));
        Waiting::boxed("Dealing", job_handle, move |position, cx| {
            let saved = SavedGame::begin(position, None, &cx.local_time());
            Flow::Replace(Box::new(GameScreen::new(saved, Self { is_example })))
        })
    }

    fn explain(&self, game: &mut ActiveGame, cx: &Context) {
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
        Policy { is_teaching: true, returns: true, ..Policy::default() }
    }

    fn enter(&mut self, game: &mut ActiveGame, cx: &mut Context) {
        self.explain(game, cx);
    }

    fn position_changed(
        &mut self,
        game: &mut ActiveGame,
        _: &[Cell],
        cx: &mut Context,
    ) -> Option<Ending> {
        self.explain(game, cx);
        None
    }

    fn solved(&self, game: &mut ActiveGame, _: &mut Context) -> Ending {
        match game.saved.session.help.hints {
            0 => Ending::plain("Solved", "You worked it out yourself."),
            _ => Ending::plain("Solved", "That is the whole method. Now try one without hints."),
        }
    }

    fn next_label(&self) -> &'static str {
        "another"
    }

    fn next(&self, game: &ActiveGame, cx: &mut Context) -> Flow {
        Flow::Replace(Self::open(game.game, false, cx))
    }
}
