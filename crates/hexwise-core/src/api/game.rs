//! The games, and dealing their puzzles.

use std::fmt;
use std::str::FromStr;

use super::{Error, Puzzle};
use crate::games::{self, DealOptions, Family, Request};
use crate::logic::{Level, Technique};

/// One of the games. It is parsed from its id, such as `hexakai`, and displays as that.
///
/// Its sizes, levels and techniques are those of its default mode, or of the puzzle that it came from.
#[derive(Clone, Copy)]
pub struct Game {
    /// The mode that is dealt unless the options ask for another.
    mode: &'static dyn games::Game,
    name: &'static str,
}

impl Game {
    fn of_family(family: Family) -> Self {
        Self { mode: family.default_game(), name: family.name }
    }

    pub(super) fn in_mode(mode: &'static dyn games::Game) -> Self {
        Self { mode, name: mode.about().name }
    }

    /// Returns every game, in the order of the menus.
    pub fn all() -> impl Iterator<Item = Self> {
        games::families().map(Self::of_family)
    }

    /// Returns the game's name on the command line, such as `apmath`.
    pub fn id(self) -> &'static str {
        self.mode.about().family.id
    }

    /// Returns the name that players see, such as `AP Math`.
    pub fn name(self) -> &'static str {
        self.name
    }

    /// Returns the sizes that are dealt, ascending.
    pub fn sizes(self) -> &'static [u8] {
        self.mode.about().sizes
    }

    /// Returns the levels that are dealt, ascending. The smallest sizes may lack some of them.
    pub fn levels(self) -> &'static [Level] {
        self.mode.about().levels
    }

    /// Returns the game's techniques, easiest first. A game without deductions has none.
    pub fn techniques(self) -> Vec<&'static Technique> {
        self.mode.ladder()
    }
}

impl FromStr for Game {
    type Err = Error;

    fn from_str(id: &str) -> Result<Self, Error> {
        Ok(Self::of_family(Family::by_id(id)?))
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Game").field(&self.id()).finish()
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        self.id() == other.id()
    }
}

impl Eq for Game {}

/// Makes puzzles of one kind.
#[derive(Clone, Debug)]
pub struct Dealer {
    game: &'static dyn games::Game,
    request: Request,
}

impl Dealer {
    /// Checks the options against the game, and fills in its defaults.
    ///
    /// # Errors
    /// If no such puzzle can be dealt. The message says what can be.
    pub fn new(game: Game, options: &DealOptions) -> Result<Self, Error> {
        let game = options.in_mode(game.mode)?;
        Ok(Self { game, request: options.resolve(game)? })
    }

    /// Deals the puzzle that `seed` determines. Within one version of this crate, a seed gives the
    /// same puzzle on every machine.
    pub fn deal(&self, seed: &str) -> Puzzle {
        self.deal_unless(seed, &|| false).expect("a deal only stops when it is interrupted")
    }

    /// Returns what is dealt.
    #[doc(hidden)]
    pub fn kind(&self) -> (&'static dyn games::Game, Request) {
        (self.game, self.request)
    }

    /// Deals as [`Self::deal`] does, but gives up once `is_unwanted` returns true.
    #[doc(hidden)]
    pub fn deal_unless(&self, seed: &str, is_unwanted: games::Interrupt) -> Option<Puzzle> {
        self.game.deal(&self.request, seed, is_unwanted).ok().map(Puzzle::new)
    }
}
