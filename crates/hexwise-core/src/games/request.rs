//! Asking for a puzzle: the options that a person gives, and the valid request that they make.

use super::{Game, Interrupted};
use crate::logic::{Level, Pace, Reasoner, Solution, Technique};
use crate::prose;
use crate::rng::Rng;

/// Why some options cannot be met, and which can.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct InvalidOptions(pub String);

/// What kind of puzzle is wanted. Whatever is left out takes the game's default.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DealOptions {
    #[doc(hidden)]
    pub mode: Option<String>,
    #[doc(hidden)]
    pub size: Option<usize>,
    #[doc(hidden)]
    pub level: Option<Level>,
    /// The name of a game's own choice, such as `pattern`, and the option.
    #[doc(hidden)]
    pub variant: Option<(String, String)>,
    /// The id of a technique.
    #[doc(hidden)]
    pub needs: Option<String>,
    #[doc(hidden)]
    pub pace: Pace,
}

/// What kind of puzzle to deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Request {
    pub size: u8,
    /// The level, which means nothing in a game without levels.
    pub level: Level,
    /// An index into the options of the game's variant; 0 is the default.
    pub variant: usize,
    /// A technique that must at some point be the easiest way on.
    pub needs: Option<&'static Technique>,
    /// Whether the solve must have a shape, in a game that is solved by deduction.
    pub pace: Pace,
    /// The least and the greatest rating allowed, in a game that is solved by deduction.
    pub ratings: Option<(u32, u32)>,
}

impl Request {
    pub fn new(size: u8, level: Level) -> Self {
        Self { size, level, variant: 0, needs: None, pace: Pace::Good, ratings: None }
    }

    /// Calls `deal` until it gives a puzzle whose rating is allowed.
    pub fn first_rated<P: Reasoner>(
        &self,
        mut deal: impl FnMut() -> Result<(P, Solution), Interrupted>,
    ) -> Result<(P, Solution), Interrupted> {
        loop {
            let dealt = deal()?;
            let is_allowed = |(least, most)| (least..=most).contains(&dealt.0.grade().rating);
            if self.ratings.is_none_or(is_allowed) {
                return Ok(dealt);
            }
        }
    }

    /// Returns the randomness for a deal. One seed gives unrelated puzzles at each size and level.
    pub fn rng(&self, game: &str, seed: &str) -> Rng {
        Rng::from_seed(&format!("{game}:{}:{}:{seed}", self.size, self.level))
    }
}

impl DealOptions {
    /// Asks for a way to play the game, such as `classic` or `jigsaw` for Needle. Without one, the
    /// game's first mode is dealt, unless only another has the size or the options asked for.
    #[must_use]
    pub fn mode(self, mode: &str) -> Self {
        Self { mode: Some(mode.to_owned()), ..self }
    }

    /// Asks for so many cells along a side.
    #[must_use]
    pub fn size(self, size: u8) -> Self {
        Self { size: Some(size.into()), ..self }
    }

    /// Asks for a level.
    #[must_use]
    pub fn level(self, level: Level) -> Self {
        Self { level: Some(level), ..self }
    }

    /// Makes a choice that is the game's own, as `variant("pattern", "symmetric")` does for Hexakai.
    /// The names and options are those of the command line.
    #[must_use]
    pub fn variant(self, name: &str, option: &str) -> Self {
        Self { variant: Some((name.to_owned(), option.to_owned())), ..self }
    }

    /// Asks for a puzzle in which the technique with this id is at some point the easiest way on.
    #[must_use]
    pub fn needs(self, technique: &str) -> Self {
        Self { needs: Some(technique.to_owned()), ..self }
    }

    /// Says whether the solve must have a shape, which by default it must.
    #[must_use]
    pub fn pace(self, pace: Pace) -> Self {
        Self { pace, ..self }
    }

    /// Returns the game of `usual`'s family against which the rest is resolved: the mode that is
    /// named, or else `usual`, unless another comes nearer to the options.
    #[doc(hidden)]
    pub fn in_mode(&self, usual: &'static dyn Game) -> Result<&'static dyn Game, InvalidOptions> {
        let family = usual.about().family;
        let Some(wanted) = &self.mode else {
            let nearest = family.games().min_by_key(|&game| (self.misfit(game), game != usual));
            return Ok(nearest.unwrap_or(usual));
        };
        family.games().find(|game| game.about().mode.eq_ignore_ascii_case(wanted)).ok_or_else(
            || {
                let advice =
                    prose::suggestion(wanted, family.games().map(|game| game.about().mode));
                InvalidOptions(format!(
                    "{} has no mode {}; {advice}",
                    family.name,
                    prose::quoted(wanted)
                ))
            },
        )
    }

    /// Returns how far `game` is from having these options, the most telling of them first.
    fn misfit(&self, game: &dyn Game) -> impl Ord + use<> {
        let about = game.about();
        let has_variant = |name| about.variant.as_ref().is_some_and(|it| it.name == name);
        let distance = |size: usize| about.sizes.iter().map(|&it| size.abs_diff(it.into())).min();
        (
            self.variant.as_ref().is_some_and(|(name, _)| !has_variant(name)),
            self.needs.is_some() && game.ladder().is_empty(),
            self.size.and_then(distance),
            self.level.is_some_and(|level| !about.levels.contains(&level)),
        )
    }

    /// Fills the gaps with what is usual for `game`, or says why it cannot be met.
    #[doc(hidden)]
    pub fn resolve(&self, game: &dyn Game) -> Result<Request, InvalidOptions> {
        let about = game.about();
        let no_such_size = |size: usize| {
            let sizes = prose::ranges(about.sizes, "and");
            InvalidOptions(format!("{} has no size {size}; its sizes are {sizes}", about.name))
        };
        let size =
            self.size.map(|size| u8::try_from(size).map_err(|_| no_such_size(size))).transpose()?;
        let needs = self.needs.as_deref().map(|id| technique_of(game, id)).transpose()?;
        let (size, level) =
            game.defaults(size, self.level.or(needs.map(|technique| technique.level)));
        let request = Request {
            size,
            level,
            variant: self.variant_of(game)?,
            needs,
            pace: self.pace,
            ratings: None,
        };

        game.validate(&request)?;
        if !about.sizes.contains(&size) {
            return Err(no_such_size(size.into()));
        }
        if about.levels.is_empty() && self.level.is_some() {
            return Err(InvalidOptions(format!("{} has no levels, only sizes", about.name)));
        }
        if !about.levels.is_empty() && !about.levels.contains(&level) {
            let levels = prose::list(about.levels, "and");
            return Err(InvalidOptions(format!(
                "{} has no level {level}; its levels are {levels}",
                about.name
            )));
        }
        match needs {
            Some(technique) if technique.level > level => Err(InvalidOptions(format!(
                "no {level} puzzle needs {}; ask for level {} or above",
                technique.id, technique.level
            ))),
            _ => Ok(request),
        }
    }

    fn variant_of(&self, game: &dyn Game) -> Result<usize, InvalidOptions> {
        let about = game.about();
        let Some((name, option)) = &self.variant else { return Ok(0) };
        let Some(variant) = about.variant.as_ref().filter(|variant| variant.name == name) else {
            return Err(InvalidOptions(format!(
                "{} has no choice of {}",
                about.name,
                prose::printable(name)
            )));
        };
        variant.options.iter().position(|known| known.eq_ignore_ascii_case(option)).ok_or_else(
            || {
                let advice = prose::suggestion(option, variant.options.iter().copied());
                InvalidOptions(format!("there is no {name} {}; {advice}", prose::quoted(option)))
            },
        )
    }
}

fn technique_of(game: &dyn Game, id: &str) -> Result<&'static Technique, InvalidOptions> {
    let name = game.about().name;
    if game.ladder().is_empty() {
        return Err(InvalidOptions(format!(
            "{name} is not solved by deduction rules, so none can be needed"
        )));
    }
    match super::technique_by_id(id)? {
        (owner, technique) if owner.about().id == game.about().id => Ok(technique),
        (owner, technique) => Err(InvalidOptions(format!(
            "{} is a rule of {}, not of {name}",
            technique.id,
            owner.about().name
        ))),
    }
}
