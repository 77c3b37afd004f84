//! A sprint while it is run: a board, a score and a clock that counts down.

use std::time::Duration;

use hexwise_core::games::{About, Game};
use hexwise_core::hex::Cell;
use hexwise_core::logic::Claim;
use hexwise_core::play::{Readout, Session};
use hexwise_core::prose;
use jiff::Timestamp;

use super::course::{self, Task};
use super::outcome::{Miss, Outcome};
use crate::protocol::Showing;
use crate::store::{SavedGame, SprintRecord, SprintResult};
use crate::ui::canvas::Canvas;
use crate::ui::screen::{Flow, Input, Kind, Screen};
use crate::ui::screens::board::{self, BoardView, Captions, Change, Controls, OpenBoard, Policy};
use crate::ui::screens::guests::standings;
use crate::ui::screens::waiting::Waiting;
use crate::ui::{Action, Context};

pub const LENGTH: Duration = Duration::from_secs(180);
pub const PENALTY: Duration = Duration::from_secs(10);
/// A fresh seed is short enough to pass on by word of mouth.
const SEEDS: usize = 1_000_000;

/// Deals a run, and opens it. With no seed it is a new one.
pub fn start(game: &'static dyn Game, seed: Option<String>, cx: &mut Context) -> Flow {
    // A seed that is given can be rehearsed.
    let is_ranked = seed.is_none() && cx.server.is_some();
    let seed = seed.unwrap_or_else(|| cx.seeds.below(SEEDS).to_string());
    let kept = seed.clone();
    let job_handle = cx.start(move |interrupt| course::deal(game, &seed, interrupt));
    Flow::Open(Waiting::boxed("Dealing", job_handle, move |tasks, cx| {
        Flow::switch(Sprint { is_ranked, ..Sprint::new(game, kept, tasks, cx) })
    }))
}

struct Sprint {
    game: &'static dyn Game,
    seed: String,
    tasks: Vec<Task>,
    /// Whether each answer so far was right.
    answers: Vec<bool>,
    misses: Vec<Miss>,
    board: OpenBoard,
    controls: Controls,
    best: u32,
    /// `None` until the first key starts the clock.
    time_left: Option<Duration>,
    is_ranked: bool,
    /// When the clock of a ranked run started. Nothing stops that one, not even the help.
    started: Option<Timestamp>,
    /// Whether the last key asked to end the run.
    is_leaving: bool,
    outcome: Option<Outcome>,
}

/// Opens a position with the cursor in the middle, from where no cell is far.
fn open(task: &Task, cx: &Context) -> OpenBoard {
    use Action::*;
    let mut saved = SavedGame::begin(task.position.clone(), None, &cx.local_time());
    saved.cursor.cell = Cell::new(task.position.cell_count() / 2);
    let about = hexwise_core::games::of(&*task.position).about();
    let is_offered = |action: &Action| match action {
        Value(_) | Choose | Cross | Clear | Focus | Undo => action.is_part_of(about),
        NextOpen | PreviousOpen | Layout | Help | HomeScreen | Back | Quit => true,
        _ => action.heading().is_some(),
    };
    OpenBoard::offering(saved, Policy::Sprint, about, Action::all().filter(is_offered).collect())
}

impl Sprint {
    fn new(game: &'static dyn Game, seed: String, tasks: Vec<Task>, cx: &mut Context) -> Self {
        Self {
            game,
            seed,
            board: open(&tasks[0], cx),
            tasks,
            answers: Vec::new(),
            misses: Vec::new(),
            controls: Controls::default(),
            best: SprintRecord::of(&cx.store.sprints(), game.about().id).best,
            time_left: None,
            is_ranked: false,
            started: None,
            is_leaving: false,
            outcome: None,
        }
    }

    fn score(&self) -> u32 {
        self.answers.iter().filter(|&&is_right| is_right).count() as u32
    }

    fn play(&mut self, input: Input, cx: &mut Context) -> Flow {
        self.board.touch(cx.now);
        let was_leaving = std::mem::take(&mut self.is_leaving);
        let is_plain = self.controls.question(&self.board).is_none()
            && self.board.saved.cursor.focus.is_none();
        match input {
            Input::Action(Action::Back) if self.time_left.is_none() => return Flow::Close,
            Input::Action(Action::Back) if was_leaving => self.finish(cx),
            Input::Action(Action::Back) if is_plain => {
                self.is_leaving = true;
                self.board.say("Press {back} again to end the sprint.");
            }
            Input::Action(Action::Value(_) | Action::Choose) | Input::Cell(..) => {
                return self.pass_on(input, cx);
            }
            Input::Action(action) if !self.board.offers(action) => {
                self.board.say(format!("\"{}\" is not part of a sprint.", action.label()));
            }
            input => return self.pass_on(input, cx),
        }
        Flow::Stay
    }

    fn pass_on(&mut self, input: Input, cx: &mut Context) -> Flow {
        let (flow, change) = self.controls.handle(input, &mut self.board, cx);
        if change.is_some() {
            self.time_left.get_or_insert(LENGTH);
            self.started = self.started.or(self.is_ranked.then_some(cx.now));
        }
        if let Some(Change::Position { .. }) = change {
            self.judge(cx);
        }
        flow
    }

    /// Takes a new value or crown as the answer. The player's own crosses are only an aid.
    fn judge(&mut self, cx: &mut Context) -> Option<()> {
        let old = self.board.saved.session.start().solvable()?.marks();
        let now = self.board.position().solvable()?;
        let marks = now.marks();
        if old.iter().any(|mark| !marks.contains(mark)) {
            self.board.travel(Session::undo);
            self.board.say("The marks that were here are right, so they stay.");
            return None;
        }
        let answer = marks.into_iter().find(|mark| mark.places() && !old.contains(mark))?;
        let is_right = now.solutions().found().any(|solution| solution.agrees_with(answer));
        if !is_right {
            self.miss(Some(answer));
            self.time_left = self.time_left.map(|left| left.saturating_sub(PENALTY));
        }
        self.answers.push(is_right);
        match self.tasks.get(self.answers.len()).filter(|_| !self.is_out_of_time()) {
            Some(task) => (self.board, self.controls) = (open(task, cx), Controls::default()),
            None => self.finish(cx),
        }
        self.board.say(match is_right {
            true => format!("Right: {}.", self.score()),
            false => format!("Missed: {} seconds off.", PENALTY.as_secs()),
        });
        None
    }

    fn miss(&mut self, answer: Option<Claim>) {
        let number = self.answers.len() + 1;
        self.misses.push(Miss { number, task: self.tasks[number - 1].clone(), answer });
    }

    fn is_out_of_time(&self) -> bool {
        self.time_left == Some(Duration::ZERO)
    }

    fn notice_the_time(&mut self, cx: &mut Context) {
        if let Some(started) = self.started {
            let penalties = PENALTY * (self.answers.len() as u32 - self.score());
            let taken = cx.now.duration_since(started).unsigned_abs() + penalties;
            self.time_left = Some(LENGTH.saturating_sub(taken));
        }
        if self.is_out_of_time() && self.outcome.is_none() {
            self.miss(None);
            self.finish(cx);
        }
    }

    /// Ends the run, however that comes about, and records it unless it had no answer.
    fn finish(&mut self, cx: &mut Context) {
        let result = SprintResult {
            game: self.game.about().id.to_owned(),
            seed: self.seed.clone(),
            score: self.score(),
            misses: self.answers.len() as u32 - self.score(),
            date: cx.today(),
        };
        let (answers, misses) = (self.answers.clone(), std::mem::take(&mut self.misses));
        let mut outcome = Outcome::new(self.game, &result, &cx.store.sprints(), answers, misses);
        if self.is_ranked && result.score > 0 {
            outcome.standing = standings::rank_sprint(&result.game, result.score, cx);
        }
        self.outcome = Some(outcome);
        if !self.answers.is_empty() {
            let written = cx.store.record_sprint(result);
            cx.wrote(written);
        }
    }
}

impl Screen for Sprint {
    fn game(&self) -> Option<&'static About> {
        Some(self.game.about())
    }

    fn kind(&self) -> Kind {
        if self.outcome.is_some() { Kind::Page } else { Kind::Board }
    }

    fn handle(&mut self, input: Input, cx: &mut Context) -> Flow {
        self.notice_the_time(cx);
        match (&mut self.outcome, input) {
            (_, Input::Ready) => Flow::Stay,
            (Some(outcome), input) => outcome.handle(input, cx),
            (None, input) => self.play(input, cx),
        }
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        if let Some(outcome) = &self.outcome {
            return outcome.draw(canvas);
        }
        let mut scene = self.board.scene(&cx.settings);
        // The clock is rounded up, so that it shows 0:00 only at the end.
        let time = self.time_left.unwrap_or(LENGTH) + Duration::from_millis(999);
        let figures = [("Time", prose::clock(time)), ("Score", self.score().to_string())];
        let best = (self.best > 0).then(|| ("Best", self.best.to_string()));
        let figures = figures.into_iter().chain(best);
        scene.readouts = figures.map(|(label, value)| Readout { label, value }).collect();
        scene.prompt = None;
        let guide = self.game.about().guide.as_ref().filter(|_| self.answers.is_empty());
        let instruction = guide.map(|guide| {
            let clock = match self.time_left {
                None if self.is_ranked => " A move starts the ranked clock.",
                None => " A move starts the clock.",
                Some(_) => "",
            };
            format!("Go to any cell you are sure of, and {}.{clock}", guide.how_to_place)
        });
        let captions =
            Captions { title: Some("Sprint".into()), instruction, ..Captions::default() };
        let view = BoardView::new(&self.board, &captions, self.controls.question(&self.board));
        board::draw(view, &scene, canvas, cx);
    }

    fn advance(&mut self, elapsed: Duration) {
        match &mut self.outcome {
            Some(outcome) => outcome.age += elapsed,
            None => self.time_left = self.time_left.map(|left| left.saturating_sub(elapsed)),
        }
    }

    fn next_change(&self) -> Option<Duration> {
        let left = self.time_left.filter(|_| self.outcome.is_none())?;
        Some(Duration::from_nanos(left.subsec_nanos().into())).filter(|it| !it.is_zero())
    }

    fn save(&mut self, cx: &mut Context) {
        self.notice_the_time(cx);
    }

    fn enter(&mut self, cx: &mut Context) {
        cx.show(Showing::Sprint);
    }

    fn leave(&mut self, cx: &mut Context) {
        cx.show(Showing::NoBoard);
        if self.outcome.is_none() {
            self.finish(cx);
        }
    }
}
