//! The help that a player has taken in a game. Undo does not give it back.

use crate::prose;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Help {
    Hint,
    Reveal,
    Check,
    Rewind,
}

impl Help {
    pub const ALL: [Self; 4] = [Self::Hint, Self::Reveal, Self::Check, Self::Rewind];

    pub fn noun(self) -> &'static str {
        ["hint", "reveal", "check", "rewind"][self as usize]
    }
}

/// How often each kind of help was taken.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct HelpTaken {
    pub hints: u32,
    pub reveals: u32,
    pub checks: u32,
    pub rewinds: u32,
    pub gave_up: bool,
}

impl HelpTaken {
    fn counts(self) -> [u32; 4] {
        [self.hints, self.reveals, self.checks, self.rewinds]
    }

    pub fn add(&mut self, kind: Help) {
        let count = match kind {
            Help::Hint => &mut self.hints,
            Help::Reveal => &mut self.reveals,
            Help::Check => &mut self.checks,
            Help::Rewind => &mut self.rewinds,
        };
        *count = count.saturating_add(1);
    }

    pub fn total(self) -> u64 {
        self.counts().into_iter().map(u64::from).sum()
    }

    /// Returns words such as `2 hints and 1 check`, or `no hints` if there was no help at all.
    pub fn in_words(self) -> String {
        if self.total() == 0 {
            return "no hints".to_owned();
        }
        let taken = Help::ALL.into_iter().zip(self.counts()).filter(|&(_, count)| count > 0);
        prose::list(taken.map(|(kind, count)| prose::count(count as usize, kind.noun())), "and")
    }
}

/// One occasion on which help was taken.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HelpEvent {
    pub kind: Help,
    /// How many of the history's moves stood at the time.
    pub after: usize,
    /// The id of the technique that a hint showed.
    pub technique: Option<String>,
    /// A hash of what the player was told, so that being told it again is free.
    pub digest: Option<u32>,
}
