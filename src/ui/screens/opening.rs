//! The ways from wanting a puzzle to having it on screen.

use std::path::PathBuf;

use hexwise_core::games::editing::Draft;
use hexwise_core::games::{self, Game, Guide, Request, Topic, daily, input};
use hexwise_core::logic::{Level, Solutions, Technique};
use hexwise_core::play::{Position, Solvable};
use hexwise_core::prose;
use jiff::civil::Date;

use super::confirm::Confirm;
use super::daily::Daily;
use super::doubt::Doubt;
use super::game::GameScreen;
use super::game::purpose::{Editing, Guided, InSeries, Play, Practice, Purpose};
use super::guests::{Lobby, OtherGuests, Watching};
use super::journey::{JourneyMap, Waypoint};
use super::learn::{Learn, Lesson};
use super::pack::Pack;
use super::waiting::Waiting;
use crate::store::SavedGame;
use crate::ui::Context;
use crate::ui::event::JobHandle;
use crate::ui::screen::{Flow, Screen};

/// What the program opens on.
pub enum Start {
    Home,
    Deal(&'static dyn Game, Request, String),
    /// A deal with no seed, which is not one of the player's recent puzzles.
    DealNew(&'static dyn Game, Request),
    Outside(Box<dyn Position>),
    /// Several puzzles, to be played in order, and the file that holds them.
    Pack(Vec<Box<dyn Position>>, Option<PathBuf>),
    /// With no game, the journey that was last played.
    Journey(Option<&'static dyn Game>),
    /// A draft, and the file in which to keep its line.
    Edit(Draft, Option<PathBuf>),
    Resume,
    /// With no game, the calendar. With no date, today.
    Daily(Option<&'static dyn Game>, Option<Date>),
    /// The race that a guest has joined.
    Race,
    /// The guest whom the server has agreed to show. With no name, those who can be watched.
    Watch(Option<String>),
    Learn(Option<(&'static dyn Game, Topic)>),
    /// Another start, with a notice that stays on the screen until the first key.
    Noting(Option<String>, Box<Start>),
}

impl Start {
    pub(in crate::ui) fn flow(self, cx: &mut Context) -> Flow {
        Flow::Switch(match self {
            Self::Home => return Flow::Home,
            Self::Deal(game, request, seed) => deal(game, request, seed, cx),
            Self::DealNew(game, request) => {
                // The deal waits for the results, and the saves can be listed in that time.
                cx.store.saved_ids();
                deal_unseen(game, request, cx.fresh_seed(), cx)
            }
            Self::Outside(position) => outside(position, Play::default(), cx),
            Self::Pack(puzzles, file) => return Pack::open(puzzles, file, cx),
            Self::Journey(game) => Box::new(JourneyMap::new(game)),
            Self::Edit(draft, output) => edit(draft, output, cx),
            Self::Resume => return resume_latest(cx),
            Self::Daily(Some(game), date) => return daily(game, date.unwrap_or(cx.today()), cx),
            Self::Daily(None, date) => Box::new(Daily::new(date)),
            Self::Learn(Some((game, topic))) => Box::new(Lesson::new(game, topic)),
            Self::Learn(None) => Box::new(Learn::default()),
            Self::Race => return Lobby::open(cx),
            Self::Watch(Some(name)) => Box::new(Watching::new(name)),
            Self::Watch(None) => Box::new(OtherGuests::for_watching()),
            Self::Noting(notice, start) => {
                cx.notices.extend(notice.as_deref().map(prose::printable));
                return start.flow(cx);
            }
        })
    }
}

pub fn resume_latest(cx: &mut Context) -> Flow {
    match cx.store.latest_game() {
        Some((saved, _)) => Flow::Switch(resume(saved)),
        None => {
            cx.notices.push("There is no unfinished game to go on with.".to_owned());
            Flow::Home
        }
    }
}

pub fn edit(draft: Draft, output: Option<PathBuf>, cx: &Context) -> Box<dyn Screen> {
    let mut saved = SavedGame::begin(Box::new(draft), None, &cx.local_time());
    saved.file = output;
    Box::new(GameScreen::new(saved, Editing::default()))
}

pub fn resume(saved: SavedGame) -> Box<dyn Screen> {
    if Draft::of(saved.session.position()).is_some() {
        let file = saved.file.as_ref().map(|path| prose::printable(&path.to_string_lossy()));
        let screen = GameScreen::new(saved, Editing::default());
        return Box::new(match file {
            Some(file) => screen.saying(&format!("Each change is written to {file}.")),
            None => screen,
        });
    }
    if let Some(pack) = Pack::of(&saved) {
        return Box::new(GameScreen::new(saved, InSeries(pack)));
    }
    if let Some(waypoint) = Waypoint::of(&saved) {
        return waypoint.resume(saved);
    }
    match games::of(saved.session.start()).about().guide.as_ref().filter(|_| saved.is_guided) {
        Some(guide) => Box::new(GameScreen::new(saved, Guided::resumed(guide))),
        None => Box::new(GameScreen::new(saved, Play::default())),
    }
}

/// Deals the puzzle that `seed` determines.
pub fn deal(
    game: &'static dyn Game,
    request: Request,
    seed: String,
    cx: &mut Context,
) -> Box<dyn Screen> {
    let kept = seed.clone();
    let job_handle = cx.start(move |interrupt| game.deal(&request, &seed, interrupt));
    wait_for_deal(job_handle, Play::dealt(request, kept))
}

/// Deals as [`deal`] does, but passes over the player's recent puzzles. One that was dealt ahead
/// from the same seed opens at once.
pub fn deal_unseen(
    game: &'static dyn Game,
    request: Request,
    seed: String,
    cx: &mut Context,
) -> Box<dyn Screen> {
    let play = Play::dealt(request, seed.clone());
    match cx.dealt_ahead(game, request).filter(|(_, its_seed)| *its_seed == seed) {
        Some((puzzle, _)) => Box::new(GameScreen::begin(puzzle, None, play, cx)),
        None => wait_for_deal(cx.deal_unseen(game, request, seed, None), play),
    }
}

fn wait_for_deal(job_handle: JobHandle, play: Play) -> Box<dyn Screen> {
    Waiting::boxed("Dealing", job_handle, move |puzzle, cx| {
        Flow::Switch(Box::new(GameScreen::begin(puzzle, None, play, cx)))
    })
}

/// Opens the day's puzzle, as it was left if it has been begun.
pub fn daily(game: &'static dyn Game, date: Date, cx: &mut Context) -> Flow {
    let id = game.about().id;
    let mut begun = cx.store.begun_dailies();
    begun.retain(|&(its_game, its_date, _)| (its_game, its_date) == (id, date));
    if let Some(saved) = begun.iter().find_map(|(.., id)| cx.store.saved_game(id)) {
        return Flow::Switch(resume(saved));
    }
    let (request, seed) = match daily::deal_for(game, date) {
        Ok(deal) => deal,
        Err(invalid) => return Flow::open(Confirm::notice("No daily puzzle", invalid.to_string())),
    };
    let played = cx.store.daily_puzzle(id, date).and_then(|line| input::parse_encoded(&line).ok());
    let job_handle =
        cx.start(move |interrupt| played.map_or_else(|| game.deal(&request, &seed, interrupt), Ok));
    Flow::Open(Waiting::boxed("Dealing", job_handle, move |puzzle, cx| {
        let screen = GameScreen::begin(puzzle, Some(date), Play::default(), cx);
        Flow::Switch(Box::new(match cx.store.results().daily(id, date) {
            Some(solved) => screen.saying(&format!(
                "You have solved this one before, in {}.",
                prose::clock(solved.time)
            )),
            None => screen,
        }))
    }))
}

/// Examines a puzzle that was not dealt here, and warns if it is not a proper one.
pub fn outside(
    position: Box<dyn Position>,
    purpose: impl Purpose + 'static,
    cx: &mut Context,
) -> Box<dyn Screen> {
    let job_handle = cx.start(|_| {
        // A position keeps its level and its solutions, so the first frame will not wait for them.
        position.level();
        position.solvable().map(Solvable::solutions);
        Ok(position)
    });
    Waiting::boxed("Checking the puzzle", job_handle, |position, cx| {
        let doubt = position.solvable().and_then(|solvable| match solvable.solutions() {
            Solutions::Unique(_) => None,
            Solutions::None => Some("This puzzle has no solution. Perhaps something was mistyped."),
            Solutions::Multiple(..) => Some("This puzzle has several solutions, so reasoning alone cannot finish it. Any of them wins."),
            Solutions::Unknown(_) => Some("The search reached its limit, so it is unknown whether this puzzle has a single solution."),
        });
        let is_beyond = position.solvable().is_some() && position.level().is_none();
        let screen = GameScreen::begin(position, None, purpose, cx);
        match doubt {
            Some(doubt) => Flow::Replace(Box::new(Doubt::new(doubt, screen))),
            None if is_beyond => Flow::Switch(Box::new(screen.saying(
                "Warning: it has one solution, but hints cannot reach all the way to it.",
            ))),
            None => Flow::Switch(Box::new(screen)),
        }
    })
}

pub fn offer_pasted(text: &str) -> Flow {
    Flow::open(match input::Reader::new(text.as_bytes()).next().map(|it| (it.read, it.notice)) {
        Some((Ok(position), notice)) => {
            let notice =
                notice.map(|it| format!(" {}.", prose::capitalised(&it))).unwrap_or_default();
            let (name, size) = (games::of(&*position).about().name, position.size());
            let offer = format!(
                "You pasted a {name} puzzle of size {size}.{notice} Open it? Any game in progress stays saved."
            );
            Confirm::new("Pasted puzzle", offer, "open it", |cx| {
                Flow::Replace(outside(position, Play::default(), cx))
            })
        }
        Some((Err(error), _)) => {
            Confirm::notice("Not a puzzle", format!("What you pasted cannot be opened: {error}."))
        }
        None => Confirm::notice("Not a puzzle", "What you pasted holds no puzzle.".to_owned()),
    })
}

/// A new position in which `technique` is the next step.
pub fn practice(
    game: &'static dyn Game,
    technique: &'static Technique,
    is_example: bool,
    cx: &mut Context,
) -> Box<dyn Screen> {
    let mut seed = cx.fresh_seed();
    let job_handle = cx.start(move |interrupt| {
        loop {
            seed.push('+');
            let puzzle = game.deal(&game.practice(technique), &seed, interrupt)?;
            let ready = puzzle.solvable().and_then(|solvable| {
                Some(solvable.with_marks(&solvable.reasoner().lead_up_to(technique)?))
            });
            match ready {
                Some(position) => break Ok(position),
                None if interrupt() => break Err(games::Interrupted),
                None => {}
            }
        }
    });
    Waiting::boxed("Finding a position", job_handle, move |position, cx| {
        let purpose = Practice::new(&*position, technique, is_example);
        Flow::Replace(Box::new(GameScreen::new(
            SavedGame::begin(position, None, &cx.local_time()),
            purpose,
        )))
    })
}

/// Deals the guided puzzle of a game that has no journey to begin with it.
pub fn guided(game: &'static dyn Game, guide: &'static Guide, cx: &mut Context) -> Box<dyn Screen> {
    let request = Request::new(guide.size, Level::Easy);
    let job_handle = cx.start(move |interrupt| game.deal(&request, "first puzzle", interrupt));
    Waiting::boxed("Dealing", job_handle, move |position, cx| {
        let saved = SavedGame::begin(position, None, &cx.local_time());
        Flow::Replace(Box::new(GameScreen::new(saved, Guided::new(guide))))
    })
}
