//! How hard a puzzle is.

use std::fmt;
use std::str::FromStr;

use crate::prose;

/// A level names the hardest reasoning that a puzzle needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// The first steps of a game's ladder are enough.
    Easy,
    /// More to look for, with simple techniques.
    Medium,
    /// Needs reasoning about several cells or lines at once.
    Hard,
    /// Needs the hardest techniques short of trial.
    Expert,
    /// Needs trial: assume something and follow it to a dead end.
    Ultra,
}

impl Level {
    #[doc(hidden)]
    pub const ALL: [Self; 5] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Ultra];

    /// Returns the level's name in lower case, which it is also displayed as and parsed from.
    pub const fn name(self) -> &'static str {
        ["easy", "medium", "hard", "expert", "ultra"][self as usize]
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Level {
    type Err = String;

    fn from_str(word: &str) -> Result<Self, String> {
        match word.to_ascii_lowercase().as_str() {
            "difficult" => Ok(Self::Hard),
            "ultra-difficult" => Ok(Self::Ultra),
            name => Self::ALL.into_iter().find(|level| level.name() == name).ok_or_else(|| {
                let advice = prose::suggestion(name, Self::ALL.map(Self::name));
                format!("there is no level {}; {advice}", prose::quoted(word))
            }),
        }
    }
}
