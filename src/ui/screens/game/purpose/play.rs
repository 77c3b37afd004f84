//! A game that is played for its own sake: it is timed, saved and counted.

use std::cell::OnceCell;

use hexwise_core::games::{DealOptions, Game, Request, daily};
use hexwise_core::play::Outcome;

use super::{Purpose, victory};
use crate::store::stats;
use crate::ui::screen::Flow;
use crate::ui::screens::board::{Captions, Ending, OpenBoard, Policy};
use crate::ui::screens::new_game::NewGame;
use crate::ui::{Context, Route};

#[derive(Default)]
pub struct Play {
    /// The request and seed, if the puzzle was dealt in this run, from which the next one follows.
    origin: Option<(Request, String)>,
    /// The request and seed of the puzzle that follows a win, once it is being dealt ahead.
    following: OnceCell<Option<(Request, String)>>,
    /// After a daily puzzle, a game whose puzzle of the same day is unsolved.
    other_daily: Option<&'static dyn Game>,
    best_score: Option<u32>,
    /// The title that came with the puzzle.
    title: Option<String>,
}

impl Play {
    pub fn dealt(request: Request, seed: String) -> Self {
        Self { origin: Some((request, seed)), ..Self::default() }
    }

    pub fn titled(title: Option<String>) -> Self {
        Self { title, ..Self::default() }
    }

    /// Returns another deal of the same kind, if that can be dealt. Its seed follows from this
    /// one's, so that two people who share a seed stay together.
    fn another(&self, game: &OpenBoard, cx: &mut Context) -> Option<(Request, String)> {
        if let Some((request, seed)) = &self.origin {
            return Some((*request, format!("{seed}+")));
        }
        let (size, level) = (game.position().size(), game.position().level());
        let usual = NewGame::new(game.game, cx).options();
        let options = DealOptions { size: Some(size.into()), level, ..usual };
        Some((options.resolve(game.game).ok()?, cx.fresh_seed()))
    }

    /// Returns the deal that follows a win, and starts it if it has not been started.
    fn deal_ahead(&self, game: &OpenBoard, cx: &mut Context) -> Option<(Request, String)> {
        let start = || {
            let (request, seed) = self.another(game, cx)?;
            let request = game.game.after_win(request);
            cx.deal_ahead(game.game, request, seed.clone(), game.position().blank().encode());
            Some((request, seed))
        };
        self.following.get_or_init(start).clone()
    }
}

impl Purpose for Play {
    fn policy(&self) -> Policy {
        Policy::Timed
    }

    /// A deal that was only looked at would take over Continue, and another is a key away.
    fn is_saved(&self, game: &OpenBoard) -> bool {
        self.origin.is_none() || !game.saved.is_untouched()
    }

    fn begin(&mut self, game: &mut OpenBoard, cx: &mut Context) {
        game.saved.title = self.title.take().or(game.saved.title.take());
        if self.origin.is_some() {
            self.deal_ahead(game, cx);
        }
        if let Some(date) = game.saved.daily {
            let results = cx.store.results();
            let is_open = |id| id != game.about().id && results.daily(id, date).is_none();
            self.other_daily = daily::games().find(|other| is_open(other.about().id));
        }
        if game.saved.was_seen_before && game.saved.is_untouched() && game.message.is_none() {
            game.say("You have seen this puzzle before, so it is not timed.");
        }
        if game.position().score().is_some() {
            let unfinished = cx.store.unfinished_scores();
            let results = cx.store.results();
            let own = results.result_of(&game.saved, game.saved.begun);
            self.best_score = stats::record_for(results.iter().chain(&unfinished), &own).best_score;
        }
    }

    fn captions(&self, _: &OpenBoard) -> Captions {
        Captions { best_score: self.best_score, ..Captions::default() }
    }

    fn solved(&self, game: &mut OpenBoard, cx: &mut Context) -> Ending {
        let next = match self.other_daily {
            Some(other) => Some(format!("the day's {}", other.about().name)),
            None => self.deal_ahead(game, cx).map(|(Request { size, level, .. }, _)| {
                game.about().title(size, game.position().level().and(Some(level)))
            }),
        };
        victory::ending(game, next.map(|next| format!("Next: {next}.")), cx)
    }

    fn next_label(&self) -> &'static str {
        if self.other_daily.is_some() { "other daily" } else { "next puzzle" }
    }

    fn next(&self, game: &OpenBoard, cx: &mut Context) -> Flow {
        if let (Some(other), Some(date)) = (self.other_daily, game.saved.daily) {
            return Flow::Go(Route::Daily(Some(other), Some(date)));
        }
        let is_won = game.saved.session.outcome() == Outcome::Solved;
        match if is_won { self.deal_ahead(game, cx) } else { self.another(game, cx) } {
            Some((request, seed)) => Flow::Instead(Route::DealUnseen(game.game, request, seed)),
            None => Flow::Go(Route::NewGame(Some(game.game))),
        }
    }
}
