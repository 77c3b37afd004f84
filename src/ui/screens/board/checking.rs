//! Finding a board's mistakes: on request, as the player goes, and by going back.

use hexwise_core::logic::{CannotTell, Review};
use hexwise_core::play::{Help, Outcome};
use hexwise_core::prose;

use super::hints::Showing;
use super::inquiry::{Ask, Inquiry};
use super::open::OpenBoard;
use crate::store::settings::{Checking, Settings};
use crate::ui::Context;

const CANNOT_TELL: &str = "Cannot tell whether there is a mistake: the search reached its limit.";

impl OpenBoard {
    /// Starts any search that a question waits for, and returns whether one was just answered.
    pub fn pursue_inquiry(&mut self, cx: &mut Context) -> bool {
        let Some(ask) = Inquiry::pursue(&mut self.inquiry, &self.saved.session, cx) else {
            return false;
        };
        self.message.take_if(|_| ask != Ask::Mistakes);
        match ask {
            Ask::Check => self.check(&cx.settings),
            Ask::Rewind => self.rewind(),
            Ask::Hints(_, Showing::List) => self.list_hints(&cx.settings),
            Ask::Hints(limit, showing) => {
                self.find_hints(limit, showing, &cx.settings);
                self.show_hint_page(0, &cx.settings);
            }
            Ask::Mistakes => {}
        }
        true
    }

    /// Undoes moves until no mistake is left.
    pub fn rewind(&mut self) {
        if self.must_wait(Ask::Rewind) {
            return;
        }
        let done = self.saved.session.history().done;
        match self.saved.session.last_sound_position(&|| false) {
            Ok(Some(sound)) if sound < done => {
                self.travel(|session| session.go_to(sound));
                self.saved.session.take_help(Help::Rewind);
                let moves = prose::count(done - sound, "move");
                self.say(format!(
                    "Back by {moves}, to before the first mistake. {{redo}} replays."
                ));
            }
            Ok(Some(_)) => {
                self.count_check();
                self.say(mistakes_in_words(0));
            }
            Ok(None) => {
                self.count_check();
                self.say("The game began with a mistake. {check} shows it.");
            }
            Err(CannotTell) => self.say("Cannot tell how far to go: the search reached its limit."),
        }
    }

    pub fn check(&mut self, settings: &Settings) {
        if let Some(cells) = self.position().wrong_cells() {
            self.count_check();
            self.say(mistakes_in_words(cells.len()));
            self.wrong_cells = cells;
        }
        if self.must_wait(Ask::Check) {
            return;
        }
        let Some(solvable) = self.position().solvable() else { return };
        let review = solvable.review();
        let Ok(wrong) = review.wrong_marks() else { return self.say(CANNOT_TELL) };
        self.wrong_notes = solvable.wrong_notes(self.aids(settings));
        self.mistakes = wrong.to_vec();
        self.count_check();
        let verdict = match review {
            Review::Unsolvable => "This puzzle has no solution.".to_owned(),
            _ => mistakes_in_words(self.mistakes.len()),
        };
        self.say(match self.wrong_notes.len() {
            0 => verdict,
            1 => format!("{verdict} The notes in the lit cell leave out its value."),
            count => format!("{verdict} The notes in {count} lit cells leave out their values."),
        });
    }

    /// Brings the marked mistakes up to date after a move.
    pub fn update_mistakes(&mut self, settings: &Settings) {
        let still_wrong = self.position().wrong_cells().unwrap_or_default();
        self.wrong_cells.retain(|cell| still_wrong.contains(cell));
        let Some(solvable) = self.saved.session.position().solvable() else { return };
        if self.saved.session.outcome() != Outcome::Playing {
            return self.mistakes.clear();
        }
        let (is_full, marks) = (solvable.is_full(), solvable.marks());
        self.mistakes.retain(|mistake| marks.contains(mistake));
        if settings.checking == Checking::AsYouGo || self.policy.is_teaching() {
            self.mark_mistakes();
        } else if is_full && settings.checking == Checking::WhenFull {
            self.check(settings);
        }
        if is_full && self.message.is_none() {
            self.say("The board is full, but something clashes. {check} shows the mistakes.");
        }
    }

    fn mark_mistakes(&mut self) {
        if self.must_wait(Ask::Mistakes) {
            return;
        }
        let Some(review) = self.position().solvable().map(|it| it.review()) else { return };
        let Ok(wrong) = review.wrong_marks() else {
            self.message.get_or_insert(CANNOT_TELL.to_owned());
            return;
        };
        let known = std::mem::replace(&mut self.mistakes, wrong.to_vec());
        // Being shown a mistake is a check, whether or not it was asked for.
        if self.mistakes.iter().any(|mistake| !known.contains(mistake)) {
            self.count_check();
        }
    }
}

fn mistakes_in_words(count: usize) -> String {
    match count {
        0 => "No mistakes so far.".to_owned(),
        _ => format!("{}, marked with !", prose::count(count, "mistake")),
    }
}
