//! What each key does during a game.

use ratatui::layout::Rect;

use super::stage::Stage;
use super::{GameScreen, Mode, Purpose};
use crate::games::{About, Tool};
use crate::hex::{Axis, Cell};
use crate::logic::Value;
use crate::play::{Control, Position, Response, Scene, Session, Verb};
use crate::prose;
use crate::store::settings::{LayoutChoice, Setting};
use crate::ui::board::{Form, Point};
use crate::ui::screen::Flow;
use crate::ui::screens::{self, copied::Copied, help::Help, menu::Menu, new_game::NewGame};
use crate::ui::{Action, Context};

/// Whether an action means anything in a game.
pub fn offers(about: &About, position: &dyn Position, action: Action) -> bool {
    match action {
        Action::Value(_) | Action::Pencil | Action::FillNotes | Action::Focus => {
            about.has(Tool::Values)
        }
        Action::Choose => about.has(Tool::Choose),
        Action::Cross => about.has(Tool::Cross),
        Action::CrossLine => about.has(Tool::CrossLine),
        Action::Clear => about.has(Tool::Clear),
        Action::Paint => about.has(Tool::Paint),
        Action::Turn => about.has(Tool::Turn),
        Action::Reveal => about.has(Tool::Reveal),
        Action::GiveUp => about.has(Tool::GiveUp),
        Action::Check | Action::AllHints => position.worksheet().is_some(),
        Action::Undo | Action::Redo | Action::Savepoint | Action::ToSavepoint | Action::Restart => {
            position.allows_undo()
        }
        _ => true,
    }
}

impl GameScreen {
    pub(super) fn act(&mut self, action: Action, cx: &mut Context) -> Flow {
        if self.steer_hint_list(action, cx) || self.finish_mode(action, cx) {
            return Flow::Stay;
        }
        if let Some(heading) = action.heading() {
            self.go(heading, cx);
            return Flow::Stay;
        }
        let about = self.game.about();
        if !offers(about, self.position(), action) && action != Action::Choose {
            if !matches!(action, Action::Value(_)) {
                self.say(format!("\"{}\" is not part of {}.", action.label(), about.name));
            }
            return Flow::Stay;
        }
        match action {
            Action::NextOpen | Action::PreviousOpen => {
                self.go_to_open(action == Action::NextOpen, cx)
            }
            Action::Value(value) if self.saved.pencil => self.perform(Verb::Note(value), cx),
            Action::Value(value) => self.perform(Verb::Assign(value), cx),
            Action::Cross if self.has(Tool::Values) => self.mode = Mode::Crossing,
            Action::Cross => self.perform(Verb::Cross, cx),
            Action::Choose => self.perform(Verb::Choose, cx),
            Action::Clear => self.perform(Verb::Clear, cx),
            Action::Paint => self.perform(Verb::Paint, cx),
            Action::FillNotes => self.perform(Verb::FillNotes, cx),
            Action::Turn => self.perform(Verb::Turn, cx),
            Action::Reveal | Action::GiveUp if matches!(self.purpose, Purpose::Practice(_)) => {
                self.say("In practice, {hint} shows the step.")
            }
            Action::Reveal => self.perform(Verb::Reveal, cx),
            Action::CrossLine => self.mode = Mode::Lining(Axis::Row),
            Action::Focus => self.mode = Mode::Focusing,
            Action::GiveUp => self.mode = Mode::GivingUp,
            Action::Pause => self.mode = Mode::Paused,
            Action::Pencil => self.saved.pencil ^= true,
            Action::Hint => self.hint(cx),
            Action::HintBack => self.hint_back(cx),
            Action::AllHints => self.list_hints(cx),
            Action::Check => self.check(),
            Action::Undo => self.travel(Session::undo, None, "There is nothing to undo.", cx),
            Action::Redo => self.travel(Session::redo, None, "There is nothing to redo.", cx),
            Action::ToSavepoint => {
                let done = "Back at the savepoint. {redo} replays what followed.";
                self.travel(
                    Session::return_to_savepoint,
                    Some(done),
                    "There is no earlier savepoint.",
                    cx,
                );
            }
            Action::Savepoint => {
                self.saved.session.add_savepoint();
                self.say(
                    "Savepoint added: entries are now tentative. {to_savepoint} comes back here.",
                );
            }
            Action::Restart => {
                self.saved.session.restart();
                self.position_changed(cx);
                self.say("Restarted. {undo} brings it all back.");
            }
            Action::Back if self.close_hint() || self.saved.view.focus.take().is_some() => {}
            _ => return self.leave_for(action, cx),
        }
        Flow::Stay
    }

    /// The actions that are about something other than the position.
    pub(super) fn leave_for(&mut self, action: Action, cx: &mut Context) -> Flow {
        let (about, position) = (self.game.about(), self.position());
        let offered = || Action::all().filter(|&action| offers(about, position, action)).collect();
        match action {
            Action::Back if matches!(self.purpose, Purpose::Practice(_)) => Flow::Close,
            Action::Back => Flow::open(Menu::new(about, offered())),
            Action::Help => Flow::open(Help::of(about, offered())),
            Action::NewGame => Flow::open(NewGame::new(self.game, cx)),
            Action::Copy => {
                Flow::open(Copied::new("The puzzle's line", position.blank().line(), cx))
            }
            Action::HomeScreen => Flow::Home,
            Action::Layout => {
                self.next_layout(cx);
                Flow::Stay
            }
            _ => screens::open_common(action, cx),
        }
    }

    /// Takes a key as the answer that the mode is waiting for. Any other key ends the mode.
    fn finish_mode(&mut self, action: Action, cx: &mut Context) -> bool {
        match (std::mem::replace(&mut self.mode, Mode::Playing), action) {
            (Mode::Playing, _) => return false,
            (_, Action::Back) | (Mode::Crossing, Action::Cross) => {}
            (Mode::Crossing, Action::Value(value)) => self.perform(Verb::CrossValue(value), cx),
            (Mode::Focusing, Action::Value(value)) => self.focus_on(Some(value), cx),
            (Mode::Focusing, Action::Focus | Action::Choose) => {
                let here = self.scene(cx).boards[0].cells[self.cursor().index()].content;
                self.focus_on(here.value(), cx);
            }
            (Mode::Lining(axis), Action::Choose | Action::Cross) => {
                self.perform(Verb::CrossLine(axis), cx)
            }
            (Mode::Lining(axis), _)
                if action == Action::CrossLine || action.heading().is_some() =>
            {
                let form = self.stage(&self.scene(cx), cx).boards[0].layout.form;
                let pointed = action.heading().and_then(|heading| form.dir(heading));
                self.mode = Mode::Lining(
                    pointed.map_or(Axis::ALL[(axis as usize + 1) % 3], |dir| dir.axis()),
                );
            }
            (Mode::GivingUp, Action::GiveUp | Action::Choose) => {
                let response =
                    self.position().respond(Verb::GiveUp, self.saved.view, self.aids(cx));
                self.saved.session.help.gave_up = response.play.is_some();
                self.carry_out(response, cx);
            }
            _ => return false,
        }
        true
    }

    fn focus_on(&mut self, value: Option<Value>, cx: &Context) {
        let values = self.scene(cx).tally.len();
        self.saved.view.focus =
            value.filter(|&value| value.index() < values && self.saved.view.focus != Some(value));
    }

    pub(super) fn stage(&self, scene: &Scene, cx: &Context) -> Stage {
        let body = Rect::new(0, 0, cx.size.width, cx.size.height.saturating_sub(1));
        Stage::new(scene, body, cx.settings.layout, self.cursor(), self.purpose.is_teaching())
    }

    fn go(&mut self, heading: Point, cx: &mut Context) {
        let scene = self.scene(cx);
        let stage = self.stage(&scene, cx);
        if scene.control == Control::Steer {
            return match stage.boards[stage.boards.len() - 1].layout.form.dir(heading) {
                Some(dir) => self.perform(Verb::Step(dir), cx),
                None => self.say("No cell lies straight that way: use {up_left} {up_right} {down_left} {down_right}."),
            };
        }
        let next = stage.boards[0].layout.step(self.cursor(), heading, &mut self.bearing);
        let may_stop = |&cell: &Cell| {
            scene.control != Control::Frame || self.position().is_open(cell, self.aids(cx))
        };
        if let Some(next) = next.filter(may_stop) {
            self.saved.view.cursor = next;
            self.cursor_moved(cx);
        }
    }

    fn go_to_open(&mut self, forwards: bool, cx: &Context) {
        let count = self.scene(cx).boards[0].cells.len();
        let steps = (1..=count).map(|steps| if forwards { steps } else { count - steps });
        let mut cells = steps.map(|steps| Cell::new((self.cursor().index() + steps) % count));
        match cells.find(|&cell| self.position().is_open(cell, cx.settings.aids)) {
            Some(cell) => self.saved.view.cursor = cell,
            None => self.say("No cell is open."),
        }
        self.cursor_moved(cx);
    }

    pub(super) fn perform(&mut self, verb: Verb, cx: &mut Context) {
        let response = self.position().respond(verb, self.saved.view, self.aids(cx));
        self.saved.session.help.reveals +=
            u32::from(verb == Verb::Reveal && response.play.is_some());
        self.carry_out(response, cx);
    }

    pub(super) fn carry_out(&mut self, response: Response, cx: &mut Context) {
        self.message = response.message;
        if let Some(view) = response.view {
            (self.saved.view, self.hinting) = (view, None);
        }
        match response.play.map(|change| self.saved.session.play(change)) {
            Some(Ok(())) => self.position_changed(cx),
            Some(Err(illegal)) => {
                self.say(format!("{}.", prose::capitalised(&illegal.to_string())))
            }
            None => {}
        }
    }

    fn travel(
        &mut self,
        go: fn(&mut Session) -> bool,
        done: Option<&str>,
        impossible: &str,
        cx: &mut Context,
    ) {
        if go(&mut self.saved.session) {
            self.message = done.map(str::to_owned);
            self.position_changed(cx);
        } else {
            self.say(impossible);
        }
    }

    pub(super) fn position_changed(&mut self, cx: &mut Context) {
        let shown = self.hinting.take();
        self.teach(shown.as_ref(), cx);
        self.take_stock(cx);
    }

    /// Goes to the other layout, by way of `auto` if that gives it.
    fn next_layout(&mut self, cx: &mut Context) {
        let scene = self.scene(cx);
        let is_honeycomb = |cx: &Context| {
            matches!(self.stage(&scene, cx).boards[0].layout.form, Form::Honeycomb { .. })
        };
        let (before, was_honeycomb) = (cx.settings.layout, is_honeycomb(cx));
        let other = if was_honeycomb { LayoutChoice::Rows } else { LayoutChoice::Honeycomb };
        let differing = [LayoutChoice::Auto, other].into_iter().find(|&choice| {
            cx.settings.layout = choice;
            is_honeycomb(cx) != was_honeycomb
        });
        cx.settings.layout = before;
        let Some(choice) = differing else { return self.say("This game has only one layout.") };
        let name = LayoutChoice::WORDS[choice as usize];
        cx.choose(Setting::Layout, name);
        self.say(format!("Layout: {name}."));
    }
}
