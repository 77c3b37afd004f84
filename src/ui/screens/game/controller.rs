//! What each key does to a game, and the keys that wait for a second one.

use hexwise_core::games::editing::Draft;
use hexwise_core::hex::{Axis, Cell};
use hexwise_core::logic::Value;
use hexwise_core::play::{Control, Session, Verb};

use super::active::ActiveGame;
use super::hints::Showing;
use super::selection::Selecting;
use super::view::ScreenLayout;
use crate::store::settings::{LayoutChoice, Setting};
use crate::ui::board::{Point, Waypoint};
use crate::ui::list::List;
use crate::ui::screen::Input;
use crate::ui::{Action, Context};

/// What the next key is taken as the answer to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    ValueToCross,
    ValueToNote,
    ValueToFocus,
    /// Which way the line to cross out runs. The cursor holds the direction so far.
    LineToCross,
    /// The same for the line that is spared when the rest of a region is crossed out.
    LineToSpare,
    ReallyReveal,
    ReallyGiveUp,
}

impl Question {
    pub fn text(self) -> &'static str {
        match self {
            Self::ValueToCross => "Cross out which value?",
            Self::ValueToNote => "Note which value?",
            Self::ValueToFocus => {
                "Focus on which value? {focus} again takes the one under the cursor."
            }
            Self::LineToCross => {
                "{cross_line} turns the line, and {cross} crosses out its marked cells."
            }
            Self::LineToSpare => {
                "{cross_region} turns the line, and {cross} crosses out the region's other cells."
            }
            Self::ReallyReveal => "Reveal the answer here? Press {reveal} again if so.",
            Self::ReallyGiveUp => "Give up and see the solution? Press {give_up} again if so.",
        }
    }
}

#[derive(Default)]
pub struct Controller {
    pub question: Option<Question>,
    pub selecting: Selecting,
    waypoint: Waypoint,
}

impl Controller {
    /// Returns what the next key will be taken for, if that is not the usual.
    pub fn instruction(&self, game: &ActiveGame) -> Option<&'static str> {
        let selecting = self.selecting.instruction().filter(|_| game.message.is_none());
        self.question.map(Question::text).or(selecting)
    }

    /// Carries out an action, and returns false if it is not about the game on the board.
    pub fn act(&mut self, action: Action, game: &mut ActiveGame, cx: &mut Context) -> bool {
        let (revision, cell) = (game.saved.session.revision(), game.cursor());
        let is_taken = self.dispatch(action, game, cx);
        if game.saved.session.revision() != revision {
            self.selecting = Selecting::Off;
        }
        if game.cursor() != cell {
            self.selecting.cursor_moved(&mut game.saved.cursor);
        }
        is_taken
    }

    fn dispatch(&mut self, action: Action, game: &mut ActiveGame, cx: &mut Context) -> bool {
        if move_in_hint_list(action, game, cx) || self.answer(action, game, cx) {
            return true;
        }
        if let Some(heading) = action.heading() {
            self.go(heading, game, cx);
            return true;
        }
        if !game.offers(action) && action != Action::Choose {
            if !matches!(action, Action::Value(_)) {
                let here = match Draft::of(game.position()) {
                    Some(_) => "this editor",
                    None if action.is_for_drafts() => "a game, only of the editor",
                    None => game.about().name,
                };
                game.say(format!("\"{}\" is not part of {here}.", action.label()));
            }
            return true;
        }
        let settings = &cx.settings;
        match action {
            Action::NextOpen => go_to_open(true, game, cx),
            Action::PreviousOpen => go_to_open(false, game, cx),
            Action::Value(value) if game.saved.pencil || game.saved.cursor.selection.len() > 1 => {
                game.perform(Verb::Note(value), settings);
            }
            Action::Value(value) => game.perform(Verb::Assign(value), settings),
            Action::FillNotes => game.perform(Verb::FillNotes, settings),
            Action::ClearNotes => game.perform(Verb::ClearNotes, settings),
            Action::Note => self.question = Some(Question::ValueToNote),
            Action::Select => self.selecting.press(&mut game.saved.cursor),
            Action::Rewind => game.rewind(),
            Action::Finish => game.perform(Verb::Finish, settings),
            Action::Focus => self.question = Some(Question::ValueToFocus),
            Action::Pencil => game.saved.pencil ^= true,
            Action::Hint => game.advance_hint(settings),
            Action::HintBack => game.previous_hint_page(settings),
            Action::AllHints => game.list_hints(settings),
            Action::Check => game.check(settings),
            Action::Undo if game.travel(Session::undo) => {}
            Action::Undo => game.say("There is nothing to undo."),
            Action::Redo if game.travel(Session::redo) => {}
            Action::Redo => game.say("There is nothing to redo."),
            Action::ToSavepoint if game.travel(Session::return_to_savepoint) => {
                game.say("Back at the savepoint. {redo} replays what followed.");
            }
            Action::ToSavepoint => game.say("There is no earlier savepoint."),
            Action::Savepoint => {
                game.saved.session.add_savepoint();
                game.say(
                    "Savepoint added: entries are now tentative. {to_savepoint} comes back here.",
                );
            }
            Action::Restart => {
                game.restart();
                game.say("Restarted. {undo} brings it all back.");
            }
            Action::Back => {
                return game.close_hint()
                    || self.selecting.stop(&mut game.saved.cursor)
                    || game.saved.cursor.focus.take().is_some();
            }
            _ => match action.verb() {
                Some(verb) => self.begin(verb, game, cx),
                None => return false,
            },
        }
        true
    }

    /// Performs a verb, or asks for what it still needs.
    pub fn begin(&mut self, verb: Verb, game: &mut ActiveGame, cx: &Context) {
        match verb {
            Verb::Cross if game.about().controls.takes_values => {
                self.question = Some(Question::ValueToCross);
            }
            Verb::CrossLine => self.ask_for_line(Question::LineToCross, Axis::Row, game),
            Verb::CrossRegion => self.ask_for_line(Question::LineToSpare, Axis::Row, game),
            Verb::Reveal => self.question = Some(Question::ReallyReveal),
            Verb::GiveUp => self.question = Some(Question::ReallyGiveUp),
            _ => game.perform(verb, &cx.settings),
        }
    }

    fn ask_for_line(&mut self, question: Question, axis: Axis, game: &mut ActiveGame) {
        self.question = Some(question);
        game.saved.cursor.is_line_spared = question == Question::LineToSpare;
        game.saved.cursor.line = Some(axis);
    }

    pub fn drop_question(&mut self, game: &mut ActiveGame) {
        self.question = None;
        game.saved.cursor.line = None;
    }

    /// Takes a key as the answer to the open question, and returns whether it was one. Any other
    /// key drops the question.
    fn answer(&mut self, action: Action, game: &mut ActiveGame, cx: &Context) -> bool {
        use Question::*;
        let Some(question) = self.question else { return false };
        let mut is_answer = true;
        match (question, action) {
            (_, Action::Back) | (ValueToCross, Action::Cross) | (ValueToNote, Action::Note) => {}
            (ValueToNote, Action::Value(value)) => game.perform(Verb::Note(value), &cx.settings),
            (ValueToCross, Action::Value(value)) => {
                game.perform(Verb::CrossValue(value), &cx.settings);
            }
            (ValueToFocus, Action::Value(value)) => focus_on(Some(value), game, cx),
            (ValueToFocus, Action::Focus | Action::Choose) => {
                let here = game.scene(&cx.settings).boards[0].cells[game.cursor().index()];
                focus_on(here.content.value(), game, cx);
            }
            (LineToCross, Action::Choose | Action::Cross) => {
                game.perform(Verb::CrossLine, &cx.settings);
            }
            (LineToSpare, Action::Choose | Action::Cross) => {
                game.perform(Verb::CrossRegion, &cx.settings);
            }
            (LineToCross | LineToSpare, _)
                if action.heading().is_some()
                    || matches!(
                        (question, action),
                        (LineToCross, Action::CrossLine) | (LineToSpare, Action::CrossRegion)
                    ) =>
            {
                let form = ScreenLayout::of(game, &game.scene(&cx.settings), cx).form();
                let pointed = action.heading().and_then(|heading| form.dir(heading));
                let next = game.saved.cursor.line.map_or(0, |axis| (axis as usize + 1) % 3);
                self.ask_for_line(
                    question,
                    pointed.map_or(Axis::ALL[next], |dir| dir.axis()),
                    game,
                );
                return true;
            }
            (ReallyReveal, Action::Reveal | Action::Choose) => {
                game.perform(Verb::Reveal, &cx.settings);
            }
            (ReallyGiveUp, Action::GiveUp | Action::Choose) => {
                game.perform(Verb::GiveUp, &cx.settings);
            }
            _ => is_answer = false,
        }
        self.drop_question(game);
        is_answer
    }

    fn go(&mut self, heading: Point, game: &mut ActiveGame, cx: &Context) {
        let scene = game.scene(&cx.settings);
        let layout = ScreenLayout::of(game, &scene, cx);
        if scene.control == Control::Steer {
            return match layout.form().dir(heading) {
                Some(dir) => game.perform(Verb::Step(dir), &cx.settings),
                None => game.say(
                    "No cell lies straight that way: use {up_left} {up_right} {down_left} \
                     {down_right}.",
                ),
            };
        }
        let (layout, aids) = (&layout.boards[0].layout, game.aids(&cx.settings));
        let next = match scene.control {
            Control::Frame => {
                let stops = layout.cells().filter(|&cell| game.position().is_open(cell, aids));
                layout.nearest_ahead(game.cursor(), heading, stops)
            }
            _ => layout.step(game.cursor(), heading, &mut self.waypoint),
        };
        if let Some(next) = next {
            game.saved.cursor.cell = next;
        }
    }
}

/// While the list of hints is open, up and down are for it. Returns whether it took the key.
fn move_in_hint_list(action: Action, game: &mut ActiveGame, cx: &Context) -> bool {
    let Some(hints) = game.hints.as_mut().filter(|hints| hints.showing == Showing::List) else {
        return false;
    };
    if !matches!(action, Action::Up | Action::Down | Action::Choose) {
        return false;
    }
    let mut list = List { selected: hints.chosen };
    let chosen = list.handle(&Input::Action(action), hints.hints.len());
    hints.chosen = list.selected;
    if let Some(item) = chosen {
        game.explain_listed_hint(item, &cx.settings);
    }
    true
}

fn focus_on(value: Option<Value>, game: &mut ActiveGame, cx: &Context) {
    let values = game.scene(&cx.settings).boards[0].values;
    let focus = &mut game.saved.cursor.focus;
    *focus = value.filter(|&value| value.index() < values && *focus != Some(value));
}

fn go_to_open(forwards: bool, game: &mut ActiveGame, cx: &Context) {
    let (count, from) = (game.position().cell_count(), game.cursor().index());
    let steps = (1..=count).map(|steps| if forwards { steps } else { count - steps });
    let mut cells = steps.map(|steps| Cell::new((from + steps) % count));
    match cells.find(|&cell| game.position().is_open(cell, cx.settings.aids())) {
        Some(cell) => game.saved.cursor.cell = cell,
        None => game.say("No cell is open."),
    }
}

/// Goes from `auto` to the picture where there is one, then to the other text layout, and back.
pub fn next_layout(game: &mut ActiveGame, cx: &mut Context) {
    use LayoutChoice::*;
    let (scene, before) = (game.scene(&cx.settings), cx.settings.layout);
    let mut look = |choice| {
        cx.settings.layout = choice;
        std::mem::discriminant(&ScreenLayout::of(game, &scene, cx).form())
    };
    let mut round = Vec::new();
    for choice in [Auto, Picture, Honeycomb, Rows] {
        let look = look(choice);
        round.extend(round.iter().all(|&(_, other)| other != look).then_some((choice, look)));
    }
    let shown = look(before);
    if round.len() == 1 {
        return game.say("This game has only one layout.");
    }
    let next = round.iter().position(|&(_, look)| look == shown).map_or(0, |index| index + 1);
    let name = LayoutChoice::WORDS[round[next % round.len()].0 as usize];
    cx.choose(Setting::Layout, name);
    game.say(format!("Layout: {name}."));
}

/// Tells a player of the picture layout, once, when it works and nothing else is being said.
pub fn offer_pictures(game: &mut ActiveGame, cx: &mut Context) {
    let is_quiet = game.message.is_none() && !game.policy.is_teaching;
    if cx.graphics().is_ok() && !cx.choices.knows_pictures && is_quiet {
        cx.remember(|choices| choices.knows_pictures = true);
        if cx.settings.layout != LayoutChoice::Picture {
            game.say("This terminal can show the board as a picture: try {layout}.");
        }
    }
}
