//! What each level of Hexamaze means.

use super::map::Mark;
use crate::hex::Dir;
use crate::logic::Level;
use crate::rng::Rng;

pub struct Recipe {
    pub turned: bool,
    /// Whether the outline carries the piece's marks over the map.
    pub ghosts: bool,
    /// Whether the pawn appears on the map once the outline is right.
    pub confirms: bool,
    /// Of four marks, how many are arrows. An arrow tells its turn, and a ring does not.
    pub arrows: usize,
    /// Marks beyond those needed, for each hundred cells.
    pub spare_marks: usize,
    /// The length of the way out, as near as the map allows.
    pub par: usize,
}

impl Recipe {
    pub fn of(level: Level) -> Self {
        let (arrows, spare_marks, par) = match level {
            Level::Easy => (3, 8, 4),
            Level::Medium => (3, 4, 6),
            Level::Hard => (1, 0, 8),
            Level::Expert | Level::Ultra => (0, 0, usize::MAX),
        };
        let (turned, confirms, ghosts) =
            (level > Level::Easy, level < Level::Hard, level < Level::Expert);
        Self { turned, ghosts, confirms, arrows, spare_marks, par }
    }

    pub fn mark(&self, rng: &mut Rng) -> Mark {
        if rng.below(4) < self.arrows { Mark::Arrow(Dir::ALL[rng.below(6)]) } else { Mark::Ring }
    }
}
