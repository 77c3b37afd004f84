//! The screen on which a game is played. It only passes input to its parts, and draws them.

mod active;
mod autosave;
mod controller;
mod ending;
mod hints;
mod mouse;
pub mod purpose;
mod reporter;
mod selection;
mod view;

use std::time::Duration;

use active::ActiveGame;
use autosave::Autosave;
use controller::Controller;
use ending::Ending;
use hexwise_core::games::About;
use hexwise_core::play::{Outcome, Position};
use jiff::civil::Date;
use mouse::Mouse;
use purpose::{Finished, Purpose, Review, Watched};
use reporter::Reporter;
use view::GameView;

use super::copied::Copied;
use super::help::Help;
use super::menu::Menu;
use super::new_game::NewGame;
use crate::store::SavedGame;
use crate::ui::canvas::Canvas;
use crate::ui::screen::{Flow, Input, Kind, Screen};
use crate::ui::{Action, Context};

enum Phase {
    Playing,
    Paused,
    Over(Ending),
}

pub struct GameScreen {
    game: ActiveGame,
    purpose: Box<dyn Purpose>,
    phase: Phase,
    controller: Controller,
    mouse: Mouse,
    autosave: Autosave,
    reporter: Reporter,
    is_clock_shown: bool,
}

impl GameScreen {
    pub fn new(saved: SavedGame, purpose: impl Purpose + 'static) -> Self {
        Self {
            game: ActiveGame::new(saved, purpose.policy()),
            purpose: Box::new(purpose),
            phase: Phase::Playing,
            controller: Controller::default(),
            mouse: Mouse::default(),
            autosave: Autosave::default(),
            reporter: Reporter::default(),
            is_clock_shown: false,
        }
    }

    /// Starts a game that is not on disk yet.
    pub fn begin(
        position: Box<dyn Position>,
        daily: Option<Date>,
        purpose: impl Purpose + 'static,
        cx: &mut Context,
    ) -> Self {
        let mut saved = SavedGame::begin(position, daily, &cx.local_time());
        if saved.session.outcome() != Outcome::Playing {
            return Self::new(saved, Finished);
        }
        saved.was_seen_before = cx.store.has_seen(saved.session.start());
        Self::new(saved, purpose)
    }

    /// Returns another guest's game, which must only be drawn.
    pub fn watched(saved: SavedGame, name: &str, title: &str, cx: &Context) -> Self {
        let purpose = Watched { name: name.to_owned(), title: title.to_owned() };
        Self { is_clock_shown: cx.settings.clock, ..Self::new(saved, purpose) }
    }

    pub fn saying(mut self, message: &str) -> Self {
        self.game.say(message);
        self
    }

    fn play(&mut self, input: Input, cx: &mut Context) -> Flow {
        let game = &mut self.game;
        let (revision, cursor) = (game.saved.session.revision(), game.cursor());
        let marked = game.hints.as_ref().map(|hints| hints.page().spotlight.targets.clone());
        match input {
            Input::Action(action) => {
                self.mouse = Mouse::default();
                let Some(action) = self.purpose.filter(action, game) else { return Flow::Stay };
                if let Some(flow) = self.purpose.act(action, game, cx) {
                    return flow;
                }
                if !self.controller.act(action, game, cx) {
                    return self.navigate(action, cx);
                }
            }
            Input::Cell(cell, _) if game.policy.is_read_only => game.saved.cursor.cell = cell,
            Input::Cell(cell, gesture) => {
                self.mouse.point((cell, gesture), &mut self.controller, game, cx);
            }
            Input::Item(item) => game.explain_listed_hint(item, &cx.settings),
            Input::Ready => {}
        }
        if game.saved.session.revision() != revision {
            match self.purpose.position_changed(game, &marked.unwrap_or_default(), cx) {
                Some(ending) => self.end(ending),
                None => self.check_position(cx),
            }
        } else if game.cursor() != cursor {
            self.purpose.cursor_moved(game, cx);
        }
        Flow::Stay
    }

    /// Brings the marked mistakes up to date, and notices the end of the game.
    fn check_position(&mut self, cx: &mut Context) {
        let game = &mut self.game;
        game.update_mistakes(&cx.settings);
        self.reporter.update(game, cx);
        let mut ending = match game.saved.session.outcome() {
            _ if game.policy.is_read_only => return,
            Outcome::Playing => return,
            Outcome::Solved => self.purpose.solved(game, cx),
            Outcome::Lost if game.saved.session.help.gave_up => {
                Ending::plain("Given up", "This is the solution.")
            }
            Outcome::Lost => {
                Ending::plain("Lost", game.message.as_deref().unwrap_or("The game is over."))
            }
        };
        self.reporter.add_scores(&mut ending, game, cx);
        self.end(ending);
    }

    fn end(&mut self, ending: Ending) {
        let is_won = self.game.saved.session.outcome() == Outcome::Solved;
        self.phase = Phase::Over(Ending { is_won, ..ending });
    }

    /// Carries out the actions that are about something other than the position.
    fn navigate(&mut self, action: Action, cx: &mut Context) -> Flow {
        let game = &mut self.game;
        let offered = || Action::all().filter(|&action| game.offers(action)).collect();
        match (action, &self.phase) {
            (Action::Pause, Phase::Playing) => self.phase = Phase::Paused,
            (Action::Layout, _) => controller::next_layout(game, cx),
            (Action::Choose, Phase::Over(ending)) if ending.can_be_skipped() => {
                return self.purpose.next(game, cx);
            }
            (Action::Undo, Phase::Over(_)) if game.policy.is_saved => {
                self.autosave.update(&mut game.saved, cx);
                let (today, results) = (cx.today(), cx.store.known_results());
                let recorded = results.by_id(game.saved.id()).cloned();
                let result = recorded.unwrap_or_else(|| results.result_of(&game.saved, today));
                let moves = game.saved.session.history().done.saturating_sub(1);
                return Flow::open(Review::screen(&game.saved, moves, Some(result)));
            }
            (Action::Back, _) if game.policy.returns => return Flow::Close,
            (Action::Back, Phase::Over(_)) | (Action::HomeScreen, _) => return Flow::Home,
            (Action::Back, _) => return Flow::open(Menu::new(game.about(), offered())),
            (Action::Help, _) => return Flow::open(Help::of(game.about(), offered())),
            (Action::NewGame, _) => return Flow::open(NewGame::new(game.game, cx)),
            (Action::Copy, Phase::Over(Ending { share: Some(share), .. })) => {
                return Flow::open(Copied::new("Your result", share.clone(), cx));
            }
            (Action::Copy, _) => {
                let encoded = game.position().blank().encode();
                return Flow::open(Copied::new("The puzzle's line", encoded, cx));
            }
            _ => return super::open_common(action, cx),
        }
        Flow::Stay
    }
}

impl Screen for GameScreen {
    fn game(&self) -> Option<&'static About> {
        Some(self.game.about())
    }

    fn kind(&self) -> Kind {
        Kind::Board
    }

    fn handle(&mut self, input: Input, cx: &mut Context) -> Flow {
        if matches!(input, Input::Ready) {
            self.purpose.job_done(&mut self.game, cx);
            controller::offer_pictures(&mut self.game, cx);
            return Flow::Stay;
        }
        self.game.message = None;
        self.game.saved.played_at = cx.now;
        match (&self.phase, input) {
            (Phase::Playing, input) => return self.play(input, cx),
            (Phase::Over(_), Input::Action(action)) => return self.navigate(action, cx),
            (Phase::Over(_), _) => {}
            (Phase::Paused, _) => self.phase = Phase::Playing,
        }
        Flow::Stay
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let ending = match &self.phase {
            Phase::Paused => {
                return view::draw_pause(canvas, self.reporter.is_timed_by_server(&self.game, cx));
            }
            Phase::Playing => None,
            Phase::Over(ending) => Some(ending),
        };
        let view = GameView {
            game: &self.game,
            purpose: &*self.purpose,
            question: self.controller.instruction(&self.game),
            ending,
            is_clock_shown: self.is_clock_shown,
        };
        view::draw(view, canvas, cx);
    }

    fn enter(&mut self, cx: &mut Context) {
        self.is_clock_shown =
            cx.settings.clock && self.game.policy.is_timed && self.game.saved.is_timed();
        if !self.game.policy.is_read_only {
            cx.store.release(&self.game.saved);
        }
        self.game.saved.played_at = cx.now;
        self.reporter.forget_board();
        self.purpose.enter(&mut self.game, cx);
        if !matches!(self.phase, Phase::Over(_)) {
            self.check_position(cx);
            controller::offer_pictures(&mut self.game, cx);
        }
    }

    fn advance(&mut self, elapsed: Duration) {
        match &mut self.phase {
            Phase::Playing => {
                self.game.saved.session.played += elapsed;
                if let Some(hints) = &mut self.game.hints {
                    hints.advance(elapsed);
                }
            }
            Phase::Paused => {}
            Phase::Over(ending) => ending.age += elapsed,
        }
    }

    fn next_change(&self) -> Option<Duration> {
        match &self.phase {
            Phase::Playing => {
                let into_second = self.game.saved.session.played.subsec_nanos();
                let tick = Duration::from_secs(1) - Duration::from_nanos(into_second.into());
                let hint = self.game.hints.as_ref().and_then(|hints| hints.time_left);
                self.is_clock_shown.then_some(tick).into_iter().chain(hint).min()
            }
            Phase::Paused => None,
            Phase::Over(ending) => ending.next_change(),
        }
    }

    fn save(&mut self, cx: &mut Context) {
        if self.reporter.update(&self.game, cx) && self.purpose.is_worth_saving(&self.game) {
            self.autosave.update(&mut self.game.saved, cx);
        }
    }

    fn leave(&mut self, cx: &mut Context) {
        if self.reporter.update(&self.game, cx) && self.purpose.is_worth_saving(&self.game) {
            self.autosave.close(&mut self.game.saved, cx);
        }
        self.reporter.take_board_down(cx);
    }
}
