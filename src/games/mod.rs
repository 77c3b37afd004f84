//! The registry, and a folder for each game.

pub mod apmath;
pub mod daily;
pub mod hexakai;
pub mod hexamaze;
pub mod hexhive;
pub mod input;
pub mod needle;

#[cfg(test)]
mod checks;
mod game;
mod request;
mod sheet;

pub use game::{About, Drawn, Game, Interrupt, Interrupted, Tool, Variant};
pub use request::{Refusal, Request, Wish};

use crate::logic::Rule;
use crate::play::Position;
use crate::prose;

/// Every game, in the order of the menus.
pub fn all() -> impl Iterator<Item = &'static dyn Game> + Clone {
    [hexakai::GAME, hexhive::GAME, hexamaze::GAME, needle::GAME, apmath::GAME].into_iter()
}

/// The game that a new player is offered.
pub fn first() -> &'static dyn Game {
    all().next().expect("a game")
}

pub fn of(position: &dyn Position) -> &'static dyn Game {
    by_id(position.game()).expect("every position is of a game in the registry")
}

/// `Hexakai 10 hard`
pub fn title(position: &dyn Position) -> String {
    of(position).about().title(position.size(), position.level())
}

pub fn by_id(id: &str) -> Result<&'static dyn Game, Refusal> {
    all().find(|game| game.about().id.eq_ignore_ascii_case(id)).ok_or_else(|| {
        let advice = prose::suggestion(id, all().map(|game| game.about().id));
        Refusal(format!("there is no game {}; {advice}", prose::quoted(id)))
    })
}

/// The rule with this id, whichever game it belongs to.
pub fn rule_by_id(id: &str) -> Result<(&'static dyn Game, &'static Rule), Refusal> {
    let rules = || all().flat_map(|game| game.ladder().into_iter().map(move |rule| (game, rule)));
    let wanted = id.trim().to_ascii_lowercase().replace([' ', '_'], "-");
    rules().find(|(_, rule)| rule.id == wanted).ok_or_else(|| {
        let advice = prose::suggestion(id, rules().map(|(_, rule)| rule.id));
        Refusal(format!("there is no rule {}; {advice}", prose::quoted(id)))
    })
}
