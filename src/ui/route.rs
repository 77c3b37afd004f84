//! Where the program opens, and where one screen sends the player. `screens::router` resolves it.

use std::path::PathBuf;

use hexwise_core::games::editing::Draft;
use hexwise_core::games::{Game, Request, Topic};
use hexwise_core::logic::Technique;
use hexwise_core::play::Position;
use jiff::civil::Date;

use crate::store::{DraftFile, GameResult, SavedGame};

/// A puzzle from outside, with the title that came with it.
pub type Titled = (Box<dyn Position>, Option<String>);

pub enum Route {
    Home,
    /// The list of games, each of which leads to its form.
    Games,
    /// All that the home screen leaves out.
    More,
    /// The form for a new game. With no game, that which was last dealt.
    NewGame(Option<&'static dyn Game>),
    /// The puzzle that a seed determines.
    Deal(&'static dyn Game, Request, String),
    /// A deal with no seed, which is not one of the player's recent puzzles.
    DealNew(&'static dyn Game, Request),
    /// The same from a seed, which may have been dealt ahead.
    DealUnseen(&'static dyn Game, Request, String),
    /// A puzzle that has just been dealt, with its request and seed.
    Dealt(Box<dyn Position>, Request, String),
    /// The tests' short way to an untitled puzzle.
    #[cfg(test)]
    Outside(Box<dyn Position>),
    Titled(Titled),
    /// Several puzzles, to be played in order, and the file that holds them.
    Pack(Vec<Titled>, Option<PathBuf>),
    Gallery,
    /// With no game, the calendar. With no date, today.
    Daily(Option<&'static dyn Game>, Option<Date>),
    /// A sprint, or with no game the choice of one. With no seed, its boards are new.
    Sprint(Option<&'static dyn Game>, Option<String>),
    /// The game or draft that was last played.
    Resume,
    Continue(Box<SavedGame>),

    /// A game's guided puzzle.
    FirstPuzzle(&'static dyn Game),
    AfterFirstPuzzle(&'static dyn Game),
    /// The map. With no game, that of the journey that was last played.
    Journey(Option<&'static dyn Game>),
    /// The puzzle with this number in a game's journey.
    Stage(&'static dyn Game, usize),
    /// A lesson that leads on to the puzzle with this number.
    Chapter(&'static dyn Game, &'static Technique, usize),
    /// A lesson, or the list of them.
    Learn(Option<(&'static dyn Game, Topic)>),
    /// The whole text of a lesson.
    Reading(&'static dyn Game, Topic),
    /// A board on which to try what a lesson teaches.
    Practice {
        game: &'static dyn Game,
        topic: Topic,
    },

    NewDraft,
    /// A draft, its title, and the file in which to keep its line.
    Edit(Draft, Option<String>, Option<DraftFile>),

    SavedGames,
    FinishedGames,
    Summary(Box<GameResult>, Box<SavedGame>),
    /// The board of a finished game after some moves. With its result, it leads on to the summary.
    Review(Box<SavedGame>, usize, Option<Box<GameResult>>),
    Statistics,
    Settings,
    Themes,
    Looks,

    OtherGuests,
    /// The race that a guest has joined.
    Race,
    /// The guest whom the server has agreed to show. With no name, those who can be watched.
    Watch(Option<String>),

    /// Another route, with a notice that stays on the screen until the first key.
    Noting(Option<String>, Box<Route>),
}

impl Route {
    pub fn lesson(game: &'static dyn Game, topic: impl Into<Topic>) -> Self {
        Self::Learn(Some((game, topic.into())))
    }
}
