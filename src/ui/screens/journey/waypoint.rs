//! A place in a journey, and the way from it to the next.

use std::collections::HashMap;

use hexwise_core::games::journey::{self, Journey, Part, Stage};
use hexwise_core::games::{Game, input};
use hexwise_core::play::Position;
use hexwise_core::prose;

use crate::store::{Origin, Results, SavedGame};
use crate::ui::screen::Flow;
use crate::ui::screens::game::GameScreen;
use crate::ui::screens::game::purpose::{Guided, InSeries, Place};
use crate::ui::{Context, Route};

/// A place in a game's journey. Which puzzles are solved is known from the player's results.
#[derive(Clone)]
pub struct Waypoint {
    pub(super) journey: Journey,
    pub(super) at: usize,
}

/// Says which puzzle the map will open at, and how far its journey has come.
pub fn next_step(results: &Results) -> String {
    let journeys: Vec<Journey> = journeys().collect();
    let Some(last) = last_travelled(&journeys, results) else {
        return "Learn to play, a rule at a time".to_owned();
    };
    let journey = journeys[last].clone();
    let (game, all) = (journey.game.about().name, journey.stages.len());
    let is_open = |stage: &Stage| !results.has_solved(stage.line);
    let solved = all - journey.stages.iter().filter(|stage| is_open(stage)).count();
    match journey.stages.iter().position(is_open) {
        Some(at) => format!("Next: {} ({solved} of {all} solved)", Waypoint { journey, at }.name()),
        None => format!("All {all} of {game} are solved"),
    }
}

/// Returns the journey of the puzzle that was last finished, if any was.
pub(super) fn last_travelled(journeys: &[Journey], results: &Results) -> Option<usize> {
    let lines = journeys
        .iter()
        .zip(0..)
        .flat_map(|(journey, number)| journey.stages.iter().map(move |stage| (stage.line, number)));
    let numbers: HashMap<&str, usize> = lines.collect();
    results.iter().rev().find_map(|result| numbers.get(result.puzzle.as_str()).copied())
}

pub(super) fn journeys() -> impl Iterator<Item = Journey> {
    journey::games().filter_map(|game| Journey::of(game).ok())
}

pub(super) fn chapter_name(stage: &Stage) -> String {
    stage.technique.map_or("First steps".to_owned(), |technique| prose::capitalised(technique.name))
}

/// Says what a puzzle asks of the player.
pub(super) fn describe(stage: &Stage) -> String {
    let name = chapter_name(stage);
    match stage.part {
        Part::Guided => "A small puzzle, with a guide for the first moves.".to_owned(),
        Part::Alone => format!("{name} is the key to this one. It needs little else."),
        Part::Among => format!("{name}, among the rules that came before."),
        Part::Closing => "The hardest of the chapter, to close it.".to_owned(),
    }
}

impl Waypoint {
    /// Returns the puzzle with this number, if `game` has a journey. The first is the guided one.
    pub fn new(game: &'static dyn Game, at: usize) -> Option<Self> {
        Some(Self { journey: Journey::of(game).ok()?, at })
    }

    /// Returns the place of a puzzle in a journey, if it has one.
    pub fn of(puzzle: &dyn Position) -> Option<Self> {
        Journey::through(puzzle).map(|(journey, at)| Self { journey, at })
    }

    pub(super) fn stage(&self) -> &Stage {
        &self.journey.stages[self.at]
    }

    fn chapter(&self) -> std::ops::Range<usize> {
        self.journey.chapters().into_iter().find(|it| it.contains(&self.at)).unwrap_or_default()
    }

    /// Opens the puzzle, as it was left if it has been begun.
    pub fn play(self, cx: &mut Context) -> Flow {
        if let Some(saved) = cx.store.saved_game_from(self.stage().line) {
            return self.resume(saved);
        }
        let puzzle = input::parse_encoded(self.stage().line).expect("a test reads every line");
        Flow::switch(match self.journey.game.about().guide.as_ref() {
            Some(guide) if self.stage().part == Part::Guided => {
                GameScreen::begin(puzzle, None, Guided::new(guide), cx)
            }
            _ => GameScreen::begin(puzzle, None, InSeries(self), cx),
        })
    }

    fn resume(self, saved: SavedGame) -> Flow {
        Flow::switch(match self.journey.game.about().guide.as_ref().filter(|_| saved.is_guided()) {
            Some(guide) => GameScreen::new(saved, Guided::resumed(guide)),
            None => GameScreen::new(saved, InSeries(self)),
        })
    }

    /// Returns the lesson of this puzzle's chapter, from which one key leads to the puzzle.
    pub(super) fn lesson(&self) -> Option<Route> {
        Some(Route::Chapter(self.journey.game, self.stage().technique?, self.at))
    }

    /// Returns the unsolved puzzles other than this one.
    fn unsolved(&self, cx: &mut Context) -> Vec<usize> {
        let (stages, results) = (&self.journey.stages, cx.store.results());
        (0..stages.len())
            .filter(|&at| at != self.at && !results.has_solved(stages[at].line))
            .collect()
    }
}

impl Place for Waypoint {
    fn name(&self) -> String {
        let stage = self.stage();
        format!("{} {}/{}", chapter_name(stage), stage.place + 1, self.chapter().len())
    }

    fn origin(&self) -> Option<Origin> {
        Some(Origin::Journey)
    }

    fn introduction(&self) -> Option<String> {
        (self.stage().part != Part::Guided).then(|| describe(self.stage()))
    }

    fn progress(&self, cx: &mut Context) -> String {
        let (unsolved, chapter) = (self.unsolved(cx), self.chapter());
        let next = unsolved.iter().find(|&&at| at > self.at);
        match (unsolved.iter().filter(|at| chapter.contains(at)).count(), next) {
            _ if unsolved.is_empty() => "That was the last: the journey is complete.".to_owned(),
            (0, Some(&next)) => {
                format!("Chapter done. Next: {}.", chapter_name(&self.journey.stages[next]))
            }
            (0, None) => "Chapter done.".to_owned(),
            (left, _) => format!("{left} left in this chapter."),
        }
    }

    /// A new chapter opens with its lesson, and after the last comes the map.
    fn go_on(&self, cx: &mut Context) -> Flow {
        let Some(at) = self.unsolved(cx).into_iter().find(|&at| at > self.at) else {
            return Flow::Instead(Route::Journey(Some(self.journey.game)));
        };
        let next = Self { at, ..self.clone() };
        match next.lesson().filter(|_| !self.chapter().contains(&at)) {
            Some(lesson) => Flow::Instead(lesson),
            None => next.play(cx),
        }
    }
}
