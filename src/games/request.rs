//! Asking for a puzzle: what was wished for, and whether it can be had.

use super::Game;
use crate::logic::{Level, Rule};
use crate::prose;
use crate::rng::Rng;

/// Why something cannot be had, and what can.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Refusal(pub String);

/// A request as a person makes it, with gaps and perhaps with mistakes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Wish {
    pub size: Option<usize>,
    pub level: Option<Level>,
    /// The name of a game's own choice, such as `pattern`, and the option.
    pub variant: Option<(&'static str, String)>,
    /// The id of a rule.
    pub needs: Option<String>,
}

/// What kind of puzzle to deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Request {
    pub size: u8,
    /// Means nothing in a game without levels.
    pub level: Level,
    /// An index into the options of the game's variant; 0 is the default.
    pub variant: usize,
    /// A rule that must at some point be the easiest way on.
    pub needs: Option<&'static Rule>,
}

impl Request {
    /// The randomness for a deal. One seed gives unrelated puzzles at each size and level.
    pub fn rng(&self, game: &str, seed: &str) -> Rng {
        Rng::from_seed(&format!("{game}:{}:{}:{seed}", self.size, self.level))
    }
}

impl Wish {
    /// Fills the gaps with what is usual for `game`, or says why it cannot be met.
    pub fn resolve(&self, game: &dyn Game) -> Result<Request, Refusal> {
        let about = game.about();
        let no_such_size = |size: usize| {
            let sizes = prose::ranges(about.sizes, "and");
            Refusal(format!("{} has no size {size}; its sizes are {sizes}", about.name))
        };
        let size =
            self.size.map(|size| u8::try_from(size).map_err(|_| no_such_size(size))).transpose()?;
        let needs = self.needs.as_deref().map(|id| rule_of(game, id)).transpose()?;
        let (size, level) = game.usual(size, self.level.or(needs.map(|rule| rule.level)));
        let request = Request { size, level, variant: self.variant_of(game)?, needs };

        game.vet(&request)?;
        if !about.sizes.contains(&size) {
            return Err(no_such_size(size.into()));
        }
        if about.levels.is_empty() && self.level.is_some() {
            return Err(Refusal(format!("{} has no levels, only sizes", about.name)));
        }
        if !about.levels.is_empty() && !about.levels.contains(&level) {
            let levels = prose::list(about.levels, "and");
            return Err(Refusal(format!(
                "{} has no level {level}; its levels are {levels}",
                about.name
            )));
        }
        match needs {
            Some(rule) if rule.level > level => Err(Refusal(format!(
                "no {level} puzzle needs {}; ask for level {} or above",
                rule.id, rule.level
            ))),
            _ => Ok(request),
        }
    }

    fn variant_of(&self, game: &dyn Game) -> Result<usize, Refusal> {
        let about = game.about();
        let Some((name, option)) = &self.variant else { return Ok(0) };
        let Some(variant) = about.variant.as_ref().filter(|variant| variant.name == *name) else {
            return Err(Refusal(format!("{} has no choice of {name}", about.name)));
        };
        variant.options.iter().position(|known| known.eq_ignore_ascii_case(option)).ok_or_else(
            || {
                let advice = prose::suggestion(option, variant.options.iter().copied());
                Refusal(format!("there is no {name} {}; {advice}", prose::quoted(option)))
            },
        )
    }
}

fn rule_of(game: &dyn Game, id: &str) -> Result<&'static Rule, Refusal> {
    let name = game.about().name;
    if game.ladder().is_empty() {
        return Err(Refusal(format!(
            "{name} is not solved by deduction rules, so none can be needed"
        )));
    }
    match super::rule_by_id(id)? {
        (owner, rule) if owner.about().id == game.about().id => Ok(rule),
        (owner, rule) => {
            Err(Refusal(format!("{} is a rule of {}, not of {name}", rule.id, owner.about().name)))
        }
    }
}
