//! Which of a player's marks are wrong, and which may be reasoned from.

use super::reasoner::state_after;
use super::{Candidates, Claim, DeductionPuzzle, Effort, Ladder, Level, Solutions, solve_with};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Review {
    /// Nothing is known to be wrong. These marks fit a solution together, and may be premises.
    Sound(Vec<Claim>),
    /// Each of these fits no solution.
    Mistakes(Vec<Claim>),
    /// No one mark is wrong, but this one cannot stand with the others. Only a puzzle with several
    /// solutions allows that.
    Clash(Claim),
    /// The puzzle itself has no solution.
    Unsolvable,
}

impl Review {
    /// Returns the marks that may be reasoned from.
    pub fn premises(&self) -> &[Claim] {
        match self {
            Self::Sound(premises) => premises,
            _ => &[],
        }
    }

    pub fn wrong_marks(&self) -> &[Claim] {
        match self {
            Self::Mistakes(marks) => marks,
            Self::Clash(mark) => std::slice::from_ref(mark),
            Self::Sound(_) | Self::Unsolvable => &[],
        }
    }
}

pub(super) fn review<P: DeductionPuzzle>(
    puzzle: &P,
    solutions: &Solutions,
    marks: &[Claim],
) -> Review {
    let fits_one_in_hand = |marks: &[Claim]| {
        solutions.found().any(|one| marks.iter().all(|&mark| one.agrees_with(mark)))
    };
    if *solutions == Solutions::None {
        return Review::Unsolvable;
    }
    if fits_one_in_hand(marks) {
        return Review::Sound(marks.to_vec());
    }
    let doubted = marks.iter().copied().filter(|&mark| !fits_one_in_hand(&[mark]));
    if let Solutions::Unique(_) = solutions {
        return Review::Mistakes(doubted.collect());
    }

    let together = puzzle.search(marks, Effort::Glance);
    if together.found().next().is_some() {
        return Review::Sound(marks.to_vec());
    }
    let impossible = |marks: &[Claim]| puzzle.search(marks, Effort::Glance) == Solutions::None;
    if together != Solutions::None {
        return Review::Sound(proven(puzzle, marks));
    }
    let mistakes: Vec<Claim> = doubted.filter(|&mark| impossible(&[mark])).collect();
    if !mistakes.is_empty() {
        return Review::Mistakes(mistakes);
    }
    let lengths: Vec<usize> = (1..marks.len()).collect();
    let last_straw = lengths.partition_point(|&length| !impossible(&marks[..length]));
    marks.get(last_straw).map_or(Review::Unsolvable, |&mark| Review::Clash(mark))
}

/// The marks that follow from the givens, for a puzzle too open to check the rest against.
fn proven<P: DeductionPuzzle>(puzzle: &P, marks: &[Claim]) -> Vec<Claim> {
    let Ok(mut state) = state_after(puzzle, &[]) else { return Vec::new() };
    solve_with(&mut state, Ladder::top_of(Level::Ultra));
    marks.iter().copied().filter(|&mark| state.knows(mark)).collect()
}
