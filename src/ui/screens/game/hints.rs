//! Asking for hints, and stepping through them.

use super::GameScreen;
use super::hinting::{Hinting, Showing};
use crate::play::Advice;
use crate::ui::list::List;
use crate::ui::screen::Input;
use crate::ui::{Action, Context};

impl GameScreen {
    /// Opens a hint, or goes on to its next page, or after the last applies it.
    pub(super) fn hint(&mut self, cx: &mut Context) {
        let Some(hinting) = &self.hinting else {
            self.ask(1, Showing::Panel, cx);
            return self.turn_hint_to(0, cx);
        };
        match hinting.hint().apply.clone() {
            _ if !hinting.is_on_last_page() => self.turn_hint_to(hinting.page + 1, cx),
            Some(response) => {
                self.hinting = None;
                self.carry_out(response, cx);
            }
            // With nothing to apply, the game may have more to say now that the cursor has moved.
            None => {
                let last = hinting.page;
                self.ask(1, Showing::Panel, cx);
                self.turn_hint_to(last, cx);
            }
        }
    }

    pub(super) fn hint_back(&mut self, cx: &Context) {
        if let Some(hinting) = &self.hinting {
            let back = usize::from(hinting.showing == Showing::Panel);
            self.turn_hint_to(hinting.page.saturating_sub(back), cx);
        }
    }

    pub(super) fn list_hints(&mut self, cx: &Context) {
        self.ask(usize::MAX, Showing::List, cx);
        self.count_hint();
    }

    pub(super) fn ask(&mut self, limit: usize, showing: Showing, cx: &Context) {
        self.hinting = None;
        match self.position().advise(self.saved.view, self.aids(cx), limit) {
            Advice::Hints(hints) => self.hinting = Some(Hinting::new(hints, showing)),
            Advice::Nothing(why) => self.say(why),
        }
    }

    pub(super) fn turn_hint_to(&mut self, page: usize, cx: &Context) {
        let seconds = if self.purpose.is_teaching() { Some(0) } else { cx.settings.hint_seconds };
        self.hinting.iter_mut().for_each(|hinting| hinting.turn_to(page, seconds));
        self.count_hint();
    }

    fn count_hint(&mut self) {
        let last_page = self.hinting.as_ref().and_then(|hinting| hinting.hint().pages.last());
        if let Some(page) = last_page.filter(|page| !self.counted.contains(page)) {
            self.counted.push(page.clone());
            self.saved.session.help.hints += 1;
        }
    }

    /// Says whether there was anything to close.
    pub(super) fn close_hint(&mut self) -> bool {
        let close =
            |hinting: &mut Hinting| std::mem::replace(&mut hinting.showing, Showing::Nothing);
        self.hinting.as_mut().is_some_and(|hinting| close(hinting) != Showing::Nothing)
    }

    /// While the list is open, up and down are for it. Says whether it took the key.
    pub(super) fn steer_hint_list(&mut self, action: Action, cx: &Context) -> bool {
        let Some(hinting) =
            self.hinting.as_mut().filter(|hinting| hinting.showing == Showing::List)
        else {
            return false;
        };
        if !matches!(action, Action::Up | Action::Down | Action::Choose) {
            return false;
        }
        let mut list = List { selected: hinting.chosen };
        let chosen = list.handle(&Input::Action(action), hinting.hints.len());
        hinting.chosen = list.selected;
        chosen.into_iter().for_each(|item| self.explain_listed(item, cx));
        true
    }

    pub(super) fn explain_listed(&mut self, item: usize, cx: &Context) {
        if let Some(hinting) = self.hinting.as_mut().filter(|hinting| item < hinting.hints.len()) {
            hinting.chosen = item;
            self.turn_hint_to(1, cx);
        }
    }
}
