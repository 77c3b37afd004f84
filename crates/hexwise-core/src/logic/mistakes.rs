//! Which of a player's marks are wrong, and which may be reasoned from.

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::{CannotTell, Claim, Completion, Effort, Interrupt, Reasoner, Solutions};

/// So many of the marks that are in doubt get a full search each, and the others a glance.
const MOST_SEARCHED: usize = 12;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Review {
    /// These marks fit a solution together, or follow from the givens, and may be premises.
    Sound(Vec<Claim>),
    /// Each of these fits no solution.
    Mistakes(Vec<Claim>),
    /// No one mark was found wrong, but this one cannot stand with the others. Only a puzzle with
    /// several solutions allows that.
    Clash(Claim),
    /// The puzzle itself has no solution.
    Unsolvable,
    /// The search reached its limit. Only these marks, which follow from the givens, are safe.
    CannotTell(Vec<Claim>),
}

impl Review {
    /// Checks marks against a puzzle's solutions, and by `complete` where those do not settle it.
    pub fn new(
        puzzle: &dyn Reasoner,
        solutions: &Solutions,
        marks: &[Claim],
        complete: &dyn Fn(&[Claim], Effort) -> Completion,
    ) -> Self {
        let fits_one_in_hand = |marks: &[Claim]| solutions.found().any(|one| one.fits(marks));
        if *solutions == Solutions::None {
            return Self::Unsolvable;
        }
        if marks.is_empty() || fits_one_in_hand(marks) {
            return Self::Sound(marks.to_vec());
        }
        let doubted = marks.iter().copied().filter(|&mark| !fits_one_in_hand(&[mark]));
        if let Solutions::Unique(_) = solutions {
            return Self::Mistakes(doubted.collect());
        }
        match complete(marks, Effort::Thorough) {
            Ok(Some(_)) => return Self::Sound(marks.to_vec()),
            Ok(None) => {}
            Err(CannotTell) => {
                let proven = puzzle.proven(marks);
                return if proven == marks {
                    Self::Sound(proven)
                } else {
                    Self::CannotTell(proven)
                };
            }
        }
        let is_refuted = |marks: &[Claim], effort| complete(marks, effort) == Ok(None);
        let effort = |at| if at < MOST_SEARCHED { Effort::Thorough } else { Effort::Glance };
        let wrong = doubted.enumerate().filter(|&(at, mark)| is_refuted(&[mark], effort(at)));
        let wrong: Vec<Claim> = wrong.map(|(_, mark)| mark).collect();
        if !wrong.is_empty() {
            return Self::Mistakes(wrong);
        }
        let lengths: Vec<usize> = (1..marks.len()).collect();
        let last_straw =
            lengths.partition_point(|&length| !is_refuted(&marks[..length], Effort::Thorough));
        Self::Clash(marks[last_straw])
    }

    /// Returns the marks that may be reasoned from.
    pub fn premises(&self) -> &[Claim] {
        match self {
            Self::Sound(premises) | Self::CannotTell(premises) => premises,
            _ => &[],
        }
    }

    pub fn wrong_marks(&self) -> Result<&[Claim], CannotTell> {
        match self {
            Self::Mistakes(marks) => Ok(marks),
            Self::Clash(mark) => Ok(std::slice::from_ref(mark)),
            Self::Sound(_) | Self::Unsolvable => Ok(&[]),
            Self::CannotTell(_) => Err(CannotTell),
        }
    }
}

/// The searches that have been made from the positions of one puzzle, so that none is made twice.
#[derive(Default)]
pub struct Completions(Mutex<Vec<(Vec<Claim>, Effort, Completion)>>);

impl Completions {
    fn made(&self) -> MutexGuard<'_, Vec<(Vec<Claim>, Effort, Completion)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Returns the answer, if an earlier search gives it.
    pub fn recall(&self, marks: &[Claim], effort: Effort) -> Option<Completion> {
        let made = self.made();
        let answers = made.iter().filter(|(asked, spent, answer)| match answer {
            Ok(Some(solution)) => solution.fits(marks),
            Ok(None) => asked.iter().all(|mark| marks.contains(mark)),
            Err(CannotTell) => asked == marks && *spent >= effort,
        });
        answers.map(|(.., answer)| answer).min_by_key(|answer| answer.is_err()).cloned()
    }

    pub fn search(
        &self,
        puzzle: &dyn Reasoner,
        marks: &[Claim],
        effort: Effort,
        interrupt: Interrupt,
    ) -> Completion {
        self.recall(marks, effort).unwrap_or_else(|| {
            let answer = puzzle.complete(marks, effort, interrupt);
            if !interrupt() {
                self.made().push((marks.to_vec(), effort, answer.clone()));
            }
            answer
        })
    }
}
