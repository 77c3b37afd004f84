//! The registry, and a folder for each game.

pub mod apmath;
pub mod daily;
pub mod editing;
pub mod hexakai;
pub mod hexamaze;
pub mod hexhive;
pub mod input;
pub mod journey;
pub mod needle;

mod about;
#[cfg(test)]
mod checks;
mod deduction;
mod game;
mod repeats;
mod request;
mod topic;

pub use about::{About, Controls, Family, Guide, Method, Variant};
pub use game::{Game, Interrupt, Interrupted};
pub use repeats::Seen;
pub use request::{DealOptions, InvalidOptions, Request};
pub use topic::{Topic, technique_by_id};

use crate::play::Position;
use crate::prose;

/// The registry, in the order of the menus. The first game of a family is its default mode.
static GAMES: &[&dyn Game] = &[
    hexakai::GAME,
    hexhive::GAME,
    hexamaze::blind::GAME,
    hexamaze::GAME,
    needle::jigsaw::GAME,
    needle::GAME,
    apmath::puzzle::GAME,
    apmath::GAME,
];

pub fn all() -> impl Iterator<Item = &'static dyn Game> + Clone {
    GAMES.iter().copied()
}

/// Returns what the menus and the command line list.
pub fn families() -> impl Iterator<Item = Family> + Clone {
    GAMES.chunk_by(|a, b| a.about().family == b.about().family).map(|it| it[0].about().family)
}

impl Family {
    pub fn by_id(id: &str) -> Result<Self, InvalidOptions> {
        families().find(|family| family.id.eq_ignore_ascii_case(id)).ok_or_else(|| {
            let advice = prose::suggestion(id, families().map(|family| family.id));
            InvalidOptions(format!("there is no game {}; {advice}", prose::quoted(id)))
        })
    }

    /// Returns the family's games, beginning with its default.
    pub fn games(self) -> impl Iterator<Item = &'static dyn Game> + Clone {
        all().filter(move |game| game.about().family == self)
    }

    pub fn default_game(self) -> &'static dyn Game {
        self.games().next().expect("every family is that of a game in the registry")
    }

    /// Returns the game whose mode is among the words of a line or a result. These name every
    /// mode but the classic one.
    pub fn game_named<'a>(self, mut words: impl Iterator<Item = &'a str>) -> &'static dyn Game {
        let with = |mode: &str| self.games().find(|it| it.about().mode.eq_ignore_ascii_case(mode));
        words.find_map(with).or_else(|| with(About::CLASSIC)).unwrap_or_else(|| self.default_game())
    }
}

/// Lists the names on the command line of some games, as in `hexakai or hexhive`.
pub fn one_of(games: impl Iterator<Item = &'static dyn Game>) -> String {
    let mut ids: Vec<&str> = games.map(|game| game.about().family.id).collect();
    ids.dedup();
    prose::list(ids, "or")
}

/// The game that a new player is offered.
pub fn first() -> &'static dyn Game {
    GAMES[0]
}

pub fn of(position: &dyn Position) -> &'static dyn Game {
    by_id(position.game()).expect("every position is of a game in the registry")
}

/// Returns a position's title, such as `Hexakai 10 hard`.
pub fn title(position: &dyn Position) -> String {
    let title = of(position).about().title(position.size(), position.level());
    if editing::Draft::of(position).is_some() { title + " draft" } else { title }
}

/// Returns the game with this id, or the default game of the family with it.
pub fn by_id(id: &str) -> Result<&'static dyn Game, InvalidOptions> {
    let game = all().find(|game| game.about().id == id);
    game.map_or_else(|| Family::by_id(id).map(Family::default_game), Ok)
}
