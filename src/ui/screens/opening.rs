//! The ways from wanting a puzzle to having it on screen.

use jiff::civil::Date;

use super::confirm::Confirm;
use super::daily::Daily;
use super::game::{GameScreen, Purpose};
use super::learn::{Learn, Lesson};
use super::waiting::Waiting;
use crate::games::{self, Game, Request, daily, input};
use crate::logic::{Level, Rule, Solutions};
use crate::play::Position;
use crate::prose;
use crate::store::{SavedGame, stats};
use crate::ui::Context;
use crate::ui::screen::{Flow, Screen};

/// What the program opens on.
pub enum Start {
    Home,
    Deal(&'static dyn Game, Request, String),
    Outside(Box<dyn Position>),
    Resume,
    /// With no game, the calendar. With no date, today.
    Daily(Option<&'static dyn Game>, Option<Date>),
    Learn(Option<(&'static dyn Game, &'static Rule)>),
}

impl Start {
    pub(in crate::ui) fn flow(self, cx: &mut Context) -> Flow {
        Flow::Switch(match self {
            Self::Home => return Flow::Home,
            Self::Deal(game, request, seed) => deal(game, request, seed, None, cx),
            Self::Outside(position) => outside(position, cx),
            Self::Resume => return resume_latest(cx),
            Self::Daily(Some(game), date) => return daily(game, date.unwrap_or(cx.today()), cx),
            Self::Daily(None, date) => Box::new(Daily::new(date)),
            Self::Learn(Some((game, rule))) => Box::new(Lesson::new(game, rule)),
            Self::Learn(None) => Box::new(Learn::default()),
        })
    }
}

pub fn resume_latest(cx: &mut Context) -> Flow {
    match cx.store.saved_games().into_iter().next() {
        Some(saved) => Flow::Switch(resume(saved)),
        None => {
            cx.notices.push("There is no unfinished game to go on with.".to_owned());
            Flow::Home
        }
    }
}

pub fn resume(saved: SavedGame) -> Box<dyn Screen> {
    Box::new(GameScreen::resume(saved, Purpose::Play))
}

pub fn deal(
    game: &'static dyn Game,
    request: Request,
    seed: String,
    daily: Option<Date>,
    cx: &mut Context,
) -> Box<dyn Screen> {
    let kept = seed.clone();
    let ticket = cx.start(move |interrupt| game.deal(&request, &seed, interrupt));
    Waiting::boxed("Dealing", ticket, move |position, cx| {
        let screen = GameScreen::begin(position, daily, cx).dealt_as(request, kept);
        let solved = daily.and_then(|date| {
            Some(stats::daily_result(&cx.store.results(), game.about().id, date)?.time)
        });
        Flow::Switch(Box::new(match solved {
            Some(time) => screen
                .saying(&format!("You have solved this one before, in {}.", prose::clock(time))),
            None => screen,
        }))
    })
}

/// The day's puzzle as it was left, if it has been begun.
pub fn daily(game: &'static dyn Game, date: Date, cx: &mut Context) -> Flow {
    let is_it = |saved: &SavedGame| {
        saved.daily == Some(date) && saved.session.start().game() == game.about().id
    };
    match (cx.store.saved_games().into_iter().find(is_it), daily::deal_for(game, date)) {
        (Some(saved), _) => Flow::Switch(resume(saved)),
        (None, Ok((request, seed))) => Flow::Open(deal(game, request, seed, Some(date), cx)),
        (None, Err(refusal)) => Flow::open(Confirm::notice("No daily puzzle", refusal.to_string())),
    }
}

/// Examines a puzzle that was not dealt here, and warns if it is not a proper one.
fn outside(position: Box<dyn Position>, cx: &mut Context) -> Box<dyn Screen> {
    Waiting::boxed("Checking the puzzle", cx.start(|_| Ok(position)), |position, cx| {
        let doubt = position.worksheet().and_then(|sheet| match sheet.solutions() {
            Solutions::Unique(_) => None,
            Solutions::None => Some("This puzzle has no solution. Perhaps something was mistyped."),
            Solutions::Multiple(..) => Some("This puzzle has several solutions, so reasoning alone cannot finish it. Any of them wins."),
            Solutions::Unknown(_) => Some("The search reached its limit, so it is unknown whether this puzzle has a single solution."),
        });
        let is_beyond = position.worksheet().is_some() && position.level().is_none();
        let screen = GameScreen::begin(position, None, cx);
        match doubt {
            Some(doubt) => Flow::Replace(Box::new(Confirm::new(
                "Warning",
                doubt.to_owned(),
                "play anyway",
                |_| Flow::Switch(Box::new(screen)),
            ))),
            None if is_beyond => Flow::Switch(Box::new(screen.saying(
                "Warning: it has one solution, but hints cannot reach all the way to it.",
            ))),
            None => Flow::Switch(Box::new(screen)),
        }
    })
}

pub fn offer_pasted(text: &str) -> Flow {
    Flow::open(match input::read_all(text.as_bytes()).into_iter().next() {
        Some(Ok(position)) => {
            let (name, size) = (games::of(&*position).about().name, position.size());
            let offer = format!(
                "You pasted a {name} puzzle of size {size}. Open it? Any game in progress stays saved."
            );
            Confirm::new("Pasted puzzle", offer, "open it", |cx| {
                Flow::Replace(outside(position, cx))
            })
        }
        Some(Err(error)) => {
            Confirm::notice("Not a puzzle", format!("What you pasted cannot be opened: {error}."))
        }
        None => Confirm::notice("Not a puzzle", "What you pasted holds no puzzle.".to_owned()),
    })
}

/// A new position in which `rule` is the next step.
pub fn practice(
    game: &'static dyn Game,
    rule: &'static Rule,
    is_example: bool,
    cx: &mut Context,
) -> Box<dyn Screen> {
    let mut seed = cx.fresh_seed();
    let ticket = cx.start(move |interrupt| {
        loop {
            seed.push('+');
            let puzzle = game.deal(&game.practice(rule), &seed, interrupt)?;
            let ready = puzzle
                .worksheet()
                .and_then(|sheet| Some(sheet.with_marks(&sheet.reasoner().lead_up_to(rule)?)));
            match ready {
                Some(position) => break Ok(position),
                None if interrupt() => break Err(games::Interrupted),
                None => {}
            }
        }
    });
    Waiting::boxed("Finding a position", ticket, move |position, cx| {
        let purpose = Purpose::practice(&*position, rule, is_example);
        Flow::Replace(Box::new(GameScreen::resume(
            SavedGame::begin(position, None, &cx.local_time()),
            purpose,
        )))
    })
}

pub fn guided(game: &'static dyn Game, cx: &mut Context) -> Box<dyn Screen> {
    let about = game.about();
    // The smallest board that is more than a handful of cells.
    let size = about.sizes.iter().copied().find(|&size| size > 3).unwrap_or(about.first_size);
    let request = Request { size, level: Level::Easy, variant: 0, needs: None };
    let ticket = cx.start(move |interrupt| game.deal(&request, "first puzzle", interrupt));
    Waiting::boxed("Dealing", ticket, |position, cx| {
        let saved = SavedGame::begin(position, None, &cx.local_time());
        Flow::Replace(Box::new(GameScreen::resume(saved, Purpose::Guided { steps: 0 })))
    })
}
