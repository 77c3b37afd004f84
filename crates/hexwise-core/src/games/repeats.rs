//! Telling a puzzle that has been dealt before, though it may be mirrored or renamed.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};

use super::{Game, Interrupt, Interrupted, Request};
use crate::hex::Shape;
use crate::play::Position;

/// After this many repeats in a row, it is taken that no other puzzle of the kind exists.
const MOST_REPEATS: usize = 200;

/// A puzzle, and the seed that dealt it.
type Seeded = (Box<dyn Position>, String);

/// Some puzzles of one game.
pub struct Seen {
    game: &'static dyn Game,
    hashes: HashSet<u64>,
}

impl Seen {
    pub fn new(game: &'static dyn Game) -> Self {
        Self { game, hashes: HashSet::new() }
    }

    /// Adds the puzzle with this line, and returns whether it is new.
    pub fn insert(&mut self, line: &str) -> bool {
        let mut hasher = DefaultHasher::new();
        self.game.canonical(line).hash(&mut hasher);
        self.hashes.insert(hasher.finish())
    }

    /// Deals from `seed` with `/2`, `/3` and so on after it, until a puzzle is new. Returns that
    /// with its seed, or `None` if there seems to be no other.
    pub fn deal_another(
        &mut self,
        request: &Request,
        seed: &str,
        interrupt: Interrupt,
    ) -> Result<Option<Seeded>, Interrupted> {
        for number in 2..=MOST_REPEATS {
            let seed = format!("{seed}/{number}");
            let puzzle = self.game.deal(request, &seed, interrupt)?;
            if self.insert(&puzzle.encode()) {
                return Ok(Some((puzzle, seed)));
            }
        }
        Ok(None)
    }
}

/// Returns the least form of a puzzle's line under the board's symmetries, with the symbols renamed
/// in order of appearance. The line must be `GAME:SIZE:CELLS`, with a dot for an empty cell.
pub fn canonical_cells(line: &str, sizes: &[u8], shape: fn(u8) -> Shape) -> Option<String> {
    let (head, cells) = line.rsplit_once(':')?;
    let size = head.rsplit_once(':')?.1.parse().ok().filter(|size| sizes.contains(size))?;
    let grid = Some(shape(size).grid()).filter(|grid| grid.cell_count() == cells.len())?;
    let images = grid.symmetries().into_iter().map(|image| {
        let mut names = vec![b'.'];
        let rename = |symbol: u8| {
            let known = names.iter().position(|&name| name == symbol);
            let number = known.unwrap_or_else(|| {
                names.push(symbol);
                names.len() - 1
            });
            char::from(b'0'.wrapping_add(number as u8))
        };
        image.iter().map(|cell| cells.as_bytes()[cell.index()]).map(rename).collect::<String>()
    });
    Some(format!("{head}:{}", images.min()?))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::by_id;

    #[test]
    fn a_mirrored_or_renamed_puzzle_is_not_new() {
        let mut seen = Seen::new(by_id("hexakai").unwrap());
        assert!(seen.insert("hexakai:3:0....1..."));
        assert!(!seen.insert("hexakai:3:2....0..."));
        assert!(!seen.insert("hexakai:3:...1....0"));
        assert!(seen.insert("hexakai:3:01......."));
    }
}
