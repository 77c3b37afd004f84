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

pub use about::{About, Controls, Extra, Guide, Method, Variant};
pub use game::{Game, Interrupt, Interrupted};
pub use repeats::Seen;
pub use request::{DealOptions, InvalidOptions, Request};
pub use topic::{Topic, technique_by_id};

use crate::play::Position;
use crate::prose;

/// Every game in its classic mode, in the order of the menus.
pub fn all() -> impl Iterator<Item = &'static dyn Game> + Clone {
    [hexakai::GAME, hexhive::GAME, hexamaze::GAME, needle::GAME, apmath::GAME].into_iter()
}

/// The modes of the game with this id, in the order in which they are offered.
pub fn modes(id: &str) -> impl Iterator<Item = &'static dyn Game> + Clone {
    all_modes().filter(move |mode| mode.about().id == id)
}

/// Every mode of every game.
pub fn all_modes() -> impl Iterator<Item = &'static dyn Game> + Clone {
    all().flat_map(|game| game.other_modes().iter().copied().chain([game]))
}

/// Lists the ids of some games for a message, as in `hexakai or hexhive`.
pub fn one_of(games: impl Iterator<Item = &'static dyn Game>) -> String {
    prose::list(games.map(|game| game.about().id), "or")
}

/// The game that a new player is offered.
pub fn first() -> &'static dyn Game {
    all().next().expect("a game")
}

pub fn of(position: &dyn Position) -> &'static dyn Game {
    let category = position.category();
    let is_it = |mode: &str| mode == About::CLASSIC || category.contains(&mode);
    let game = modes(position.game()).find(|game| is_it(game.about().mode));
    game.expect("every position is of a game in the registry")
}

/// Returns a position's title, such as `Hexakai 10 hard`.
pub fn title(position: &dyn Position) -> String {
    let title = of(position).about().title(position.size(), position.level());
    if editing::Draft::of(position).is_some() { title + " draft" } else { title }
}

pub fn by_id(id: &str) -> Result<&'static dyn Game, InvalidOptions> {
    all().find(|game| game.about().id.eq_ignore_ascii_case(id)).ok_or_else(|| {
        let advice = prose::suggestion(id, all().map(|game| game.about().id));
        InvalidOptions(format!("there is no game {}; {advice}", prose::quoted(id)))
    })
}
