//! The screen on which a game is played.

mod actions;
mod captions;
mod chrome;
mod ending;
mod hinting;
mod hints;
mod key_tips;
mod panels;
mod pointer;
mod shown;
mod space;
mod stage;
mod tallies;
mod teaching;

use std::time::Duration;

use jiff::civil::Date;

pub use actions::offers;
pub use teaching::Purpose;

use crate::games::{self, Game, Request, Tool};
use crate::hex::{Axis, Cell};
use crate::logic::{Claim, Page};
use crate::play::{Outcome, Position};
use crate::store::SavedGame;
use crate::ui::Context;
use crate::ui::board::Bearing;
use crate::ui::canvas::Canvas;
use crate::ui::screen::{Flow, Input, Kind, Screen};
use ending::Ending;
use hinting::Hinting;

/// While nothing else changes, the clock is saved this often.
const CLOCK_SAVES: u64 = 5;

/// What the next key will be taken for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Mode {
    Playing,
    /// The value to cross out.
    Crossing,
    /// The value to focus on.
    Focusing,
    /// The direction of the line to cross out.
    Lining(Axis),
    GivingUp,
    Paused,
}

pub struct GameScreen {
    game: &'static dyn Game,
    saved: SavedGame,
    purpose: Purpose,
    mode: Mode,
    bearing: Bearing,
    /// Shown until the next key.
    message: Option<String>,
    hinting: Option<Hinting>,
    /// The last page of each hint that has been counted, so that none counts twice.
    counted: Vec<Page>,
    /// Marks that a check found wrong.
    mistakes: Vec<Claim>,
    drag: Option<pointer::Drag>,
    ending: Option<Ending>,
    /// How it was dealt, if that was in this run, so that the next can follow from it.
    origin: Option<(Request, String)>,
    /// The best score at this size in other games.
    best_before: Option<u32>,
    is_unsaved: bool,
    is_clock_shown: bool,
}

impl GameScreen {
    pub fn resume(saved: SavedGame, purpose: Purpose) -> Self {
        Self {
            game: games::of(saved.session.position()),
            saved,
            purpose,
            mode: Mode::Playing,
            bearing: Bearing::default(),
            message: None,
            hinting: None,
            counted: Vec::new(),
            mistakes: Vec::new(),
            drag: None,
            ending: None,
            origin: None,
            best_before: None,
            is_unsaved: false,
            is_clock_shown: false,
        }
    }

    pub fn begin(position: Box<dyn Position>, daily: Option<Date>, cx: &Context) -> Self {
        // A position that is over before it starts would be a win in no time.
        let purpose =
            if position.outcome() == Outcome::Playing { Purpose::Play } else { Purpose::Look };
        Self::resume(SavedGame::begin(position, daily, &cx.local_time()), purpose)
    }

    pub fn dealt_as(self, request: Request, seed: String) -> Self {
        Self { origin: Some((request, seed)), ..self }
    }

    pub fn saying(self, message: &str) -> Self {
        Self { message: Some(message.to_owned()), ..self }
    }

    fn position(&self) -> &dyn Position {
        self.saved.session.position()
    }

    fn has(&self, tool: Tool) -> bool {
        self.game.about().has(tool)
    }

    fn cursor(&self) -> Cell {
        self.saved.view.cursor
    }

    fn say(&mut self, message: impl Into<String>) {
        self.message = Some(message.into());
    }

    fn is_running(&self) -> bool {
        self.ending.is_none() && self.mode != Mode::Paused
    }

    fn touch(&mut self, cx: &Context) {
        (self.saved.played_at, self.is_unsaved) = (cx.now, true);
    }
}

impl Screen for GameScreen {
    fn kind(&self) -> Kind {
        Kind::Board
    }

    fn handle(&mut self, input: Input, cx: &mut Context) -> Flow {
        self.message = None;
        self.drag = self.drag.filter(|_| matches!(input, Input::Cell(..)));
        self.touch(cx);
        match input {
            Input::Action(action) if self.ending.is_some() => {
                return self.act_when_over(action, cx);
            }
            _ if self.ending.is_some() => {}
            _ if self.mode == Mode::Paused => self.mode = Mode::Playing,
            Input::Action(action) => return self.act(action, cx),
            Input::Cell(cell, gesture) => self.point(cell, gesture, cx),
            Input::Item(item) => self.explain_listed(item, cx),
            Input::Ready(..) => {}
        }
        Flow::Stay
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        chrome::draw(self, canvas, cx);
    }

    fn enter(&mut self, cx: &mut Context) {
        self.is_clock_shown = cx.settings.clock && self.purpose == Purpose::Play;
        cx.store.release(&self.saved);
        if self.position().score().is_some() {
            let kind = (self.position().game(), self.position().size());
            let results = cx.store.results_so_far(cx.today()).into_iter();
            self.best_before = results
                .filter(|it| (it.game.as_str(), it.size) == kind)
                .filter_map(|it| it.score)
                .max();
        }
        self.touch(cx);
        self.take_stock(cx);
        self.begin_teaching(cx);
    }

    fn advance(&mut self, elapsed: Duration) {
        if let Some(ending) = &mut self.ending {
            ending.age += elapsed;
        }
        if self.is_running() {
            let played = &mut self.saved.session.played;
            self.is_unsaved |=
                (*played + elapsed).as_secs() / CLOCK_SAVES > played.as_secs() / CLOCK_SAVES;
            *played += elapsed;
            self.hinting.iter_mut().for_each(|hinting| hinting.advance(elapsed));
        }
    }

    fn next_change(&self) -> Option<Duration> {
        if let Some(ending) = &self.ending {
            return ending.next_change();
        }
        let into_second = Duration::from_nanos(self.saved.session.played.subsec_nanos().into());
        let clock = self.is_clock_shown.then(|| Duration::from_secs(1) - into_second);
        let hint = self.hinting.as_ref().and_then(|hinting| hinting.time_left);
        clock.into_iter().chain(hint).min().filter(|_| self.is_running())
    }

    fn save(&mut self, cx: &mut Context) {
        if !self.is_unsaved || !self.purpose.is_kept() {
            return;
        }
        let written = match &mut self.ending {
            Some(ending) if ending.is_recorded => Ok(()),
            // Saving first lets the next start record the result, should this process die now.
            Some(ending) => {
                let _ = cx.store.save(&mut self.saved);
                let retired = cx.store.retire(&self.saved, cx.today());
                ending.is_recorded = retired.is_ok();
                retired
            }
            None => cx.store.save(&mut self.saved),
        };
        self.is_unsaved = !cx.wrote(written);
    }

    fn leave(&mut self, cx: &mut Context) {
        self.is_unsaved = true;
        self.save(cx);
        if self.is_unsaved && self.purpose.is_kept() {
            cx.store.hold(self.saved.clone());
        }
        cx.store.sync(&self.saved);
    }
}
