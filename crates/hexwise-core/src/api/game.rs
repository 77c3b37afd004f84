//! The games, and dealing their puzzles.

use std::fmt;
use std::str::FromStr;

use super::{Error, Puzzle};
use crate::games::{self, DealOptions, Request};
use crate::logic::{Level, Technique};

/// One of the games. It is parsed from its id, such as `hexakai`, and displays as that.
#[derive(Clone, Copy)]
pub struct Game(#[doc(hidden)] pub &'static dyn games::Game);

impl Game {
    /// Returns every game, in the order of the menus.
    pub fn all() -> impl Iterator<Item = Self> {
        games::all().map(Self)
    }

    /// Returns the game's name on the command line, such as `apmath`.
    pub fn id(self) -> &'static str {
        self.0.about().id
    }

    /// Returns the name that players see, such as `AP Math`.
    pub fn name(self) -> &'static str {
        self.0.about().name
    }

    /// Returns the sizes that are dealt, ascending.
    pub fn sizes(self) -> &'static [u8] {
        self.0.about().sizes
    }

    /// Returns the levels that are dealt, ascending. The smallest sizes may lack some of them.
    pub fn levels(self) -> &'static [Level] {
        self.0.about().levels
    }

    /// Returns the game's techniques, easiest first. A game without deductions has none.
    pub fn techniques(self) -> Vec<&'static Technique> {
        self.0.ladder()
    }
}

impl FromStr for Game {
    type Err = Error;

    fn from_str(id: &str) -> Result<Self, Error> {
        Ok(Self(games::by_id(id)?))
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
    game: Game,
    request: Request,
}

impl Dealer {
    /// Checks the options against the game, and fills in its defaults.
    ///
    /// # Errors
    /// If no such puzzle can be dealt. The message says what can be.
    pub fn new(game: Game, options: &DealOptions) -> Result<Self, Error> {
        let game = Game(options.in_mode(game.0)?);
        Ok(Self { game, request: options.resolve(game.0)? })
    }

    /// Deals the puzzle that `seed` determines. Within one version of this crate, a seed gives the
    /// same puzzle on every machine.
    pub fn deal(&self, seed: &str) -> Puzzle {
        self.deal_unless(seed, &|| false).expect("a deal only stops when it is interrupted")
    }

    /// Returns what is dealt.
    #[doc(hidden)]
    pub fn kind(&self) -> (&'static dyn games::Game, Request) {
        (self.game.0, self.request)
    }

    /// Deals as [`Self::deal`] does, but gives up once `is_unwanted` returns true.
    #[doc(hidden)]
    pub fn deal_unless(&self, seed: &str, is_unwanted: games::Interrupt) -> Option<Puzzle> {
        self.game.0.deal(&self.request, seed, is_unwanted).ok().map(Puzzle::new)
    }
}
