//! Whether a puzzle has one solution and a position any mistake, as every command tells it.

use crate::hex::{Cell, Grid};
use crate::logic::{Claim, Review, Solutions};
use crate::play::Worksheet;
use crate::prose;

/// Beyond this many, the cells where solutions differ are counted and not named.
const MOST_NAMED: usize = 8;

pub struct Verdict<'a> {
    grid: &'static Grid,
    pub solutions: &'a Solutions,
    /// The marks that may be reasoned from.
    pub premises: Vec<Claim>,
    /// In reading order.
    pub mistakes: Vec<Cell>,
}

impl<'a> Verdict<'a> {
    pub fn of(sheet: &'a dyn Worksheet) -> Self {
        let (reasoner, solutions) = (sheet.reasoner(), sheet.solutions());
        let (premises, wrong) = match reasoner.review(solutions, &sheet.marks()) {
            Review::Sound(premises) => (premises, Vec::new()),
            Review::Mistakes(wrong) => (Vec::new(), wrong),
            Review::Clash(mark) => (Vec::new(), vec![mark]),
            Review::Hopeless => (Vec::new(), Vec::new()),
        };
        let mut mistakes: Vec<Cell> = wrong.into_iter().map(Claim::cell).collect();
        mistakes.sort();
        mistakes.dedup();
        Self { grid: reasoner.board(), solutions, premises, mistakes }
    }

    pub fn word(&self) -> &'static str {
        match self.solutions {
            Solutions::Unique(_) => "unique",
            Solutions::Multiple(..) => "multiple",
            Solutions::None => "impossible",
            Solutions::Unknown(_) => "unknown",
        }
    }

    /// The cells in which two solutions differ.
    pub fn differences(&self) -> Vec<Cell> {
        let Solutions::Multiple(one, other) = self.solutions else { return Vec::new() };
        self.grid.cells().filter(|&cell| one.at(cell) != other.at(cell)).collect()
    }

    pub fn names(&self, cells: &[Cell]) -> Vec<String> {
        cells.iter().map(|&cell| self.grid.name(cell)).collect()
    }

    /// `r1c1 and r2c1`, or the first few and how many more.
    pub fn where_solutions_differ(&self) -> String {
        let mut names = self.names(&self.differences());
        if names.len() > MOST_NAMED + 1 {
            let more = names.split_off(MOST_NAMED).len();
            names.push(format!("{more} more cells"));
        }
        prose::list(names, "and")
    }

    /// What is wrong with the puzzle itself.
    pub fn flaw(&self) -> Option<String> {
        Some(match self.solutions {
            Solutions::Unique(_) => return None,
            Solutions::Multiple(..) => format!(
                "the puzzle has several solutions; two differ at {}",
                self.where_solutions_differ()
            ),
            Solutions::None => "the puzzle has no solution".into(),
            Solutions::Unknown(None) => "the search reached its limit without a solution".into(),
            Solutions::Unknown(Some(_)) => {
                "the search found one solution, and reached its limit before ruling out others"
                    .into()
            }
        })
    }

    /// What is wrong with the player's marks.
    pub fn fault(&self) -> Option<String> {
        let cells = prose::list(self.names(&self.mistakes), "and");
        match self.mistakes.len() {
            0 => None,
            1 => Some(format!("there is a mistake at {cells}")),
            _ => Some(format!("there are mistakes at {cells}")),
        }
    }

    /// Why the exit code is 1, if it is.
    pub fn objection(&self) -> Option<String> {
        let reasons: Vec<String> = self.flaw().into_iter().chain(self.fault()).collect();
        (!reasons.is_empty()).then(|| reasons.join("; "))
    }
}

pub fn indexes(cells: &[Cell]) -> Vec<usize> {
    cells.iter().map(|cell| cell.index()).collect()
}

pub fn sentence(clause: &str) -> String {
    format!("{}.", prose::capitalised(clause))
}
