//! The ways from wanting a puzzle to having it on screen.

use hexwise_core::games::{self, Game, Guide, Request, Topic, daily, input};
use hexwise_core::logic::{Level, Solutions, Technique};
use hexwise_core::play::{Position, Solvable};
use hexwise_core::prose;
use jiff::civil::Date;

use super::confirm::Confirm;
use super::doubt::Doubt;
use super::game::GameScreen;
use super::game::purpose::{
    Exercise, Guided, Play, Practice, Purpose, Walkthrough, length_of_step,
};
use super::guests::gate;
use super::waiting::Waiting;
use crate::store::SavedGame;
use crate::ui::event::JobHandle;
use crate::ui::screen::{Flow, Screen};
use crate::ui::{Context, Route};

/// Deals the puzzle that `seed` determines.
pub fn deal(game: &'static dyn Game, request: Request, seed: String, cx: &mut Context) -> Flow {
    let kept = seed.clone();
    let job_handle = cx.start(move |interrupt| game.deal(&request, &seed, interrupt));
    wait_for_deal(job_handle, request, kept)
}

/// Deals as [`deal`] does, but passes over the player's recent puzzles. One that was dealt ahead
/// from the same seed opens at once.
pub fn deal_unseen(
    game: &'static dyn Game,
    request: Request,
    seed: String,
    cx: &mut Context,
) -> Flow {
    match cx.dealt_ahead(game, request).filter(|(_, its_seed)| *its_seed == seed) {
        Some((puzzle, _)) => Flow::Go(Route::Dealt(puzzle, request, seed)),
        None => wait_for_deal(cx.deal_unseen(game, request, seed.clone(), None), request, seed),
    }
}

fn wait_for_deal(job_handle: JobHandle, request: Request, seed: String) -> Flow {
    let then = move |puzzle, _: &mut Context| Flow::Go(Route::Dealt(puzzle, request, seed));
    Flow::Open(Waiting::boxed("Dealing", job_handle, then))
}

/// Opens the day's puzzle, as it was left if it has been begun.
pub fn daily(game: &'static dyn Game, date: Date, cx: &mut Context) -> Flow {
    let id = game.about().id;
    let mut begun = cx.store.begun_dailies();
    begun.retain(|&(its_game, its_date, _)| (its_game, its_date) == (id, date));
    if let Some(saved) = begun.iter().find_map(|(.., id)| cx.store.saved_game(id)) {
        return Flow::Go(Route::Continue(Box::new(saved)));
    }
    let daily = match daily::Daily::of(game, date) {
        Ok(daily) => daily,
        Err(invalid) => return Flow::open(Confirm::notice("No daily puzzle", invalid.to_string())),
    };
    let played = cx.store.daily_puzzle(id, date).and_then(|line| input::parse_encoded(&line).ok());
    let job_handle = cx.start(move |interrupt| played.map_or_else(|| daily.puzzle(interrupt), Ok));
    Flow::Open(Waiting::boxed("Dealing", job_handle, move |puzzle, cx| {
        // It may have been begun as a puzzle like any other.
        if let Some(mut saved) = cx.store.begun_game(&*puzzle) {
            saved.daily = Some(date);
            return Flow::Go(Route::Continue(Box::new(saved)));
        }
        let screen = GameScreen::begin(puzzle, Some(date), Play::default(), cx);
        Flow::switch(match cx.store.results().daily(id, date) {
            Some(solved) => screen.saying(&format!(
                "You have solved this one before, in {}.",
                prose::clock(solved.time)
            )),
            None => screen,
        })
    }))
}

/// Examines a puzzle that was not dealt here, and warns if it is not a proper one.
pub fn outside(
    position: Box<dyn Position>,
    purpose: impl Purpose + 'static,
    cx: &mut Context,
) -> Box<dyn Screen> {
    let today = cx.today();
    let job_handle = cx.start(move |interrupt| {
        // A position keeps its level and its solutions, so the first frame will not wait for them.
        position.level();
        position.solvable().map(Solvable::solutions);
        Ok((daily::date_of(&*position, today, interrupt), position))
    });
    Waiting::boxed("Checking the puzzle", job_handle, |(date, position), cx| {
        let doubt = position.solvable().and_then(|solvable| match solvable.solutions() {
            Solutions::Unique(_) => None,
            Solutions::None => Some("This puzzle has no solution. Perhaps something was mistyped."),
            Solutions::Multiple(..) => Some("This puzzle has several solutions, so reasoning alone cannot finish it. Any of them wins."),
            Solutions::Unknown(_) => Some("The search reached its limit, so it is unknown whether this puzzle has a single solution."),
        });
        let doubt = doubt.filter(|_| !gate::is_at_stake(&*position, cx));
        let is_beyond = position.solvable().is_some() && position.level().is_none();
        let screen = GameScreen::begin(position, date, purpose, cx);
        match doubt {
            Some(doubt) => Flow::Replace(Box::new(Doubt::new(doubt, screen))),
            None if is_beyond => {
                Flow::switch(screen.saying(
                    "Warning: it has one solution, but hints cannot reach all the way to it.",
                ))
            }
            None => Flow::switch(screen),
        }
    })
}

/// Opens a board on which a topic is shown or practised.
pub fn exercise(
    game: &'static dyn Game,
    topic: Topic,
    exercise: Exercise,
    cx: &mut Context,
) -> Flow {
    match topic {
        Topic::Technique(technique) => practice(game, technique, exercise, cx),
        Topic::Method(_) => {
            walkthrough(game, Walkthrough { topic, is_example: exercise != Exercise::Practice }, cx)
        }
    }
}

/// A position in which `technique` is the next step. A lesson always has the same, and the smallest.
fn practice(
    game: &'static dyn Game,
    technique: &'static Technique,
    exercise: Exercise,
    cx: &mut Context,
) -> Flow {
    let usual = game.practice(technique);
    let small = game.about().guide.as_ref().map(|guide| Request { size: guide.size, ..usual });
    let (request, mut seed, count) = match (exercise, small.filter(|it| game.validate(it).is_ok()))
    {
        (Exercise::Practice, _) => (usual, cx.fresh_seed(), 1),
        // Small boards are quick to deal, so there the plainest of several is taken.
        (_, Some(small)) => (small, "lesson".to_owned(), 6),
        (_, None) => (usual, "lesson".to_owned(), 1),
    };
    let job_handle = cx.start(move |interrupt| {
        let mut found = Vec::new();
        while found.len() < count && !interrupt() {
            seed.push('+');
            let puzzle = game.deal(&request, &seed, interrupt)?;
            found.extend(puzzle.solvable().and_then(|solvable| {
                Some(solvable.with_marks(&solvable.reasoner().lead_up_to(technique)?))
            }));
        }
        found
            .into_iter()
            .min_by_key(|it| length_of_step(&**it, technique))
            .ok_or(games::Interrupted)
    });
    teach("Finding a position", job_handle, move |it| Practice::new(it, technique, exercise))
}

/// Deals the game's smallest puzzle. It is not of the first level, which needs little method.
fn walkthrough(game: &'static dyn Game, walkthrough: Walkthrough, cx: &mut Context) -> Flow {
    let (about, seed) = (game.about(), cx.fresh_seed());
    let (size, level) = game.defaults(Some(about.sizes[0]), about.levels.get(1).copied());
    let request = Request::new(size, level);
    let job_handle = cx.start(move |interrupt| game.deal(&request, &seed, interrupt));
    teach("Dealing", job_handle, move |_| walkthrough)
}

/// Deals the guided puzzle of a game that has no journey to begin with it.
pub fn guided(game: &'static dyn Game, guide: &'static Guide, cx: &mut Context) -> Flow {
    let request = Request::new(guide.size, Level::Easy);
    let job_handle = cx.start(move |interrupt| game.deal(&request, "first puzzle", interrupt));
    teach("Dealing", job_handle, move |_| Guided::new(guide))
}

/// Waits for a position to learn on, and opens it over the screen that asked for it.
fn teach<P: Purpose + 'static>(
    title: &'static str,
    job_handle: JobHandle,
    purpose: impl FnOnce(&dyn Position) -> P + 'static,
) -> Flow {
    Flow::Open(Waiting::boxed(title, job_handle, |position, cx| {
        let purpose = purpose(&*position);
        let saved = SavedGame::begin(position, None, &cx.local_time());
        Flow::Replace(Box::new(GameScreen::new(saved, purpose)))
    }))
}
