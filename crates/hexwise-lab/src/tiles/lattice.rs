//! How many tiles differ when turned, by Burnside's lemma, and how large a board that allows.

use crate::{Error, ErrorKind};

/// The kind of board, which fixes its symbols and its tiles. Arrows turn with their tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Lattice {
    /// Four arrows and a blank, in tiles of 2x2 cells.
    Square,
    /// Six arrows and a blank, in tiles of three mutually adjacent cells.
    Hexagonal,
}

impl Lattice {
    /// For each turn that brings a tile onto its own outline, how many tiles it leaves unchanged.
    pub fn unchanged_by_turns(self) -> Vec<usize> {
        let (symbols, cells): (usize, u32) = match self {
            Self::Square => (5, 4),
            Self::Hexagonal => (7, 3),
        };
        // A turn moves the cells round in cycles. Any symbol may start one, since going round it
        // takes whole turns, and fixes the rest.
        let cycles = |turn: u32| {
            let length = (1..cells).find(|times| (times * turn).is_multiple_of(cells));
            cells / length.unwrap_or(cells)
        };
        (0..cells).map(|turn| symbols.pow(cycles(turn))).collect()
    }

    /// How many tiles differ however they are turned: the mean of [`Self::unchanged_by_turns`].
    pub fn classes(self) -> usize {
        let unchanged = self.unchanged_by_turns();
        unchanged.iter().sum::<usize>() / unchanged.len()
    }

    /// The side of the largest square, or hexagon, that has no more tiles than there are classes.
    pub fn largest_side(self) -> usize {
        let (_, tiles_at_side_two) = self.regular_board();
        (self.classes() / tiles_at_side_two).isqrt() + 1
    }

    fn regular_board(self) -> (&'static str, usize) {
        match self {
            Self::Square => ("square", 1),
            Self::Hexagonal => ("hexagon", 6),
        }
    }

    /// Refuses a board with no tiles or too many. `name` is the subject of the refusal.
    pub(super) fn admit(self, name: &str, tiles: u128) -> Result<(), Error> {
        let (classes, largest, (shape, _)) =
            (self.classes(), self.largest_side(), self.regular_board());
        if tiles == 0 {
            Err(ErrorKind::OutOfReach
                .because(format!("{name} has no tiles; a side needs at least 2 cells")))
        } else if tiles > classes as u128 {
            Err(ErrorKind::Impossible.because(format!(
                "{name} is impossible: it has {tiles} tiles, and only {classes} differ when \
                 turned; the largest {shape} has side {largest}"
            )))
        } else {
            Ok(())
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use hexwise_core::games::needle::tile::Tile;

    use super::*;
    use crate::tiles::triangles::CLASSES;

    #[test]
    fn enumeration_confirms_burnsides_lemma() {
        let count = |classes: &[u8]| classes.iter().collect::<BTreeSet<_>>().len();
        assert_eq!([Lattice::Square.classes(), count(Tile::classes())], [165; 2]);
        assert_eq!([Lattice::Hexagonal.classes(), count(&CLASSES)], [119; 2]);
        let unchanged = |turn| Tile::all().filter(|tile| tile.turned(turn) == *tile).count();
        assert_eq!(Lattice::Square.unchanged_by_turns(), [0, 1, 2, 3].map(unchanged));
    }
}
