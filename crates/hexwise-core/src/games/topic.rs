//! What there is a lesson on.

use super::{Game, InvalidOptions, Method};
use crate::logic::Technique;
use crate::prose;

#[derive(Clone, Copy)]
pub enum Topic {
    Technique(&'static Technique),
    Method(&'static Method),
}

impl From<&'static Technique> for Topic {
    fn from(technique: &'static Technique) -> Self {
        Self::Technique(technique)
    }
}

impl Topic {
    /// Returns the topics of one mode of a game, in the order in which they are taught.
    pub fn all_of(game: &dyn Game) -> impl Iterator<Item = Self> + use<> {
        game.ladder().into_iter().map(Self::Technique).chain(game.method().map(Self::Method))
    }

    /// Returns the topic with this id, whichever game it belongs to.
    pub fn by_id(id: &str) -> Result<(&'static dyn Game, Self), InvalidOptions> {
        find(id, Self::all_of, |topic| topic.id())
    }

    pub fn id(self) -> &'static str {
        match self {
            Self::Technique(technique) => technique.id,
            Self::Method(method) => method.id,
        }
    }

    /// Returns the summary, and the lesson in full.
    pub fn texts(self) -> (&'static str, &'static str) {
        match self {
            Self::Technique(technique) => (technique.summary, technique.lesson),
            Self::Method(method) => (method.summary, method.lesson),
        }
    }
}

/// Returns the technique with this id, whichever game it belongs to.
pub fn technique_by_id(
    id: &str,
) -> Result<(&'static dyn Game, &'static Technique), InvalidOptions> {
    find(id, |game| game.ladder().into_iter(), |technique| technique.id)
}

fn find<T, I: Iterator<Item = T>>(
    id: &str,
    of_game: impl Fn(&'static dyn Game) -> I,
    id_of: fn(&T) -> &'static str,
) -> Result<(&'static dyn Game, T), InvalidOptions> {
    let all = || super::all().flat_map(|game| of_game(game).map(move |it| (game, it)));
    let wanted = id.trim().to_ascii_lowercase().replace([' ', '_'], "-");
    all().find(|(_, it)| id_of(it) == wanted).ok_or_else(|| {
        let advice = prose::suggestion(id, all().map(|(_, it)| id_of(&it)));
        InvalidOptions(format!("there is no rule {}; {advice}", prose::quoted(id)))
    })
}
