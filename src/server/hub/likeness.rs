//! Knowing a ranked puzzle again, though it is turned, mirrored, renamed or changed a little.

use std::cmp::Reverse;

use hexwise_core::games::input;

use crate::protocol::Puzzle;

/// A copy shares this much of its own clues with the original, or of the original's. Two dealt
/// puzzles of the smallest daily size are so alike about once in 4,000 pairs.
const PERCENT_IN_COMMON: usize = 85;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Likeness {
    Same,
    /// Its answer tells of the original's.
    Copy,
}

/// A puzzle that is ranked or raced.
pub struct Original {
    puzzle: Puzzle,
    /// Its clues under each symmetry of the board.
    images: Vec<Vec<u8>>,
}

impl Original {
    /// A line that cannot be read is like no puzzle but itself.
    pub fn new(line: String) -> Self {
        let position = input::parse_encoded(&line).ok();
        let puzzle = Puzzle { line, ..position.as_deref().map(Puzzle::of).unwrap_or_default() };
        let solvable = position.as_ref().and_then(|position| position.solvable());
        let images = solvable.into_iter().flat_map(|it| it.description().grid.symmetries());
        let clues = |image: Vec<hexwise_core::hex::Cell>| {
            image.into_iter().map(|cell| puzzle.clues[cell.index()]).collect()
        };
        Self { images: images.map(clues).collect(), puzzle }
    }

    pub fn line(&self) -> &str {
        &self.puzzle.line
    }

    pub fn likeness(&self, other: &Puzzle) -> Option<Likeness> {
        if other.line == self.puzzle.line {
            return Some(Likeness::Same);
        }
        if (&other.game, other.clues.len()) != (&self.puzzle.game, self.puzzle.clues.len()) {
            return None;
        }
        let count = |puzzle: &Puzzle| puzzle.clues.iter().filter(|&&clue| clue != 0).count();
        let (own, others) = (count(&self.puzzle), count(other));
        // With fewer than half of the clues, the editor can tell next to nothing of the answer.
        let needed = (own.min(others) * PERCENT_IN_COMMON).div_ceil(100).max(own / 2 + 1);
        let is_copy = self.images.iter().any(|image| in_common(image, &other.clues) >= needed);
        is_copy.then_some(Likeness::Copy)
    }
}

/// Counts the cells that have the same clue, once the clues of `other` are renamed to suit.
fn in_common(one: &[u8], other: &[u8]) -> usize {
    let mut pairs: Vec<_> = one.iter().zip(other).filter(|&(&a, &b)| a != 0 && b != 0).collect();
    pairs.sort_unstable();
    let mut runs: Vec<_> = pairs.chunk_by(PartialEq::eq).collect();
    runs.sort_by_key(|run| Reverse(run.len()));
    let (mut named, mut names) = (Vec::new(), Vec::new());
    runs.retain(|run| {
        let (clue, name) = run[0];
        let is_free = !named.contains(clue) && !names.contains(name);
        if is_free {
            named.push(*clue);
            names.push(*name);
        }
        is_free
    });
    runs.iter().map(|run| run.len()).sum()
}
