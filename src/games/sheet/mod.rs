//! A deduction puzzle with a player's marks on it: the [`Position`] that such games share.

mod advice;
mod marks;

use std::borrow::Cow;
use std::sync::{Arc, OnceLock};

pub use marks::Marks;

use super::input::Written;
use crate::hex::Cell;
use crate::logic::{Claim, Fact, Level, Puzzle, Reasoner, Solution, Solutions, ValueSet};
use crate::play::{
    Advice, Aids, CellView, Edit, IllegalMove, Outcome, Position, Response, Scene, Verb, View,
    Worksheet,
};

/// Why a verb does nothing here, as a sentence for the player.
pub type Objection = Cow<'static, str>;

/// How a deduction game is played by hand.
pub trait Played: Puzzle + Written {
    const ID: &'static str;

    /// What the player may write in `cell`: nothing, if it is a given.
    fn values(&self, cell: Cell) -> ValueSet;

    /// Carries out one of the game's own verbs.
    fn mark(
        &self,
        marks: &mut Marks,
        verb: Verb,
        cursor: Cell,
        aids: Aids,
    ) -> Result<(), Objection>;

    /// Writes a claim down as a player would, tidying what it outdates.
    fn write(&self, marks: &mut Marks, claim: Claim, aids: Aids);

    /// The part of `solution` that a player at `cursor` is asking for.
    fn answer_for(&self, solution: &Solution, cursor: Cell) -> Option<Fact>;

    /// A wrong mark, as the subject of a sentence: `the 7 in p`.
    fn describe(&self, mark: Claim, cell_name: &str) -> String;

    fn is_full(&self, marks: &Marks) -> bool;

    fn has_conflict(&self, marks: &Marks) -> bool;

    fn is_open(&self, marks: &Marks, cell: Cell, aids: Aids) -> bool;

    fn scene(&self, marks: &Marks, view: Option<View>, aids: Aids) -> Scene;
}

/// What all positions of one puzzle have in common.
struct Shared<P> {
    puzzle: P,
    solutions: OnceLock<Solutions>,
    level: OnceLock<Option<Level>>,
}

pub struct Sheet<P> {
    shared: Arc<Shared<P>>,
    marks: Marks,
}

impl<P: Played> Sheet<P> {
    pub fn open(puzzle: P, marks: &[Claim]) -> Box<dyn Position> {
        let none = Marks::none(puzzle.grid().cell_count());
        let shared =
            Arc::new(Shared { puzzle, solutions: OnceLock::new(), level: OnceLock::new() });
        Self { shared, marks: none }.with_marks(marks)
    }

    fn puzzle(&self) -> &P {
        &self.shared.puzzle
    }

    /// The move that `change` makes on a copy of the marks.
    fn changed(&self, change: impl FnOnce(&mut Marks) -> Result<(), Objection>) -> Response {
        let mut after = self.marks.clone();
        match change(&mut after) {
            Ok(()) => Response { play: self.marks.move_to(&after), ..Response::default() },
            Err(objection) => Response::say(objection),
        }
    }

    fn reveal(&self, marks: &mut Marks, cursor: Cell, aids: Aids) -> Result<(), Objection> {
        let Solutions::Unique(solution) = self.solutions() else {
            return Err("This puzzle has no single solution to reveal.".into());
        };
        let fact = self.puzzle().answer_for(solution, cursor);
        let fact = fact.filter(|fact| marks[fact.cell].entry != Some(fact.value));
        self.puzzle().write(marks, Claim::Place(fact.ok_or("That is right already.")?), aids);
        Ok(())
    }

    fn marks_from(&self, claims: &[Claim]) -> Marks {
        let mut marks = Marks::none(self.puzzle().grid().cell_count());
        let writable =
            |claim: &&Claim| self.puzzle().values(claim.cell()).contains(claim.fact().value);
        claims.iter().filter(writable).for_each(|&claim| marks.record(claim));
        marks
    }
}

impl<P: Played> Position for Sheet<P> {
    fn game(&self) -> &'static str {
        P::ID
    }

    fn size(&self) -> u8 {
        self.puzzle().grid().side() as u8
    }

    fn level(&self) -> Option<Level> {
        *self.shared.level.get_or_init(|| self.puzzle().graded_level())
    }

    fn duplicate(&self) -> Box<dyn Position> {
        Box::new(Self { shared: Arc::clone(&self.shared), marks: self.marks.clone() })
    }

    fn blank(&self) -> Box<dyn Position> {
        self.with_marks(&[])
    }

    fn line(&self) -> String {
        self.puzzle().line(&self.marks.claims())
    }

    fn drawing(&self) -> String {
        self.puzzle().drawing(&self.marks.claims())
    }

    fn respond(&self, verb: Verb, View { cursor, .. }: View, aids: Aids) -> Response {
        self.changed(|marks| match verb {
            Verb::Paint => {
                marks.cell(cursor).paint = (marks[cursor].paint + 1) % (CellView::PAINTS + 1);
                Ok(())
            }
            Verb::Reveal => self.reveal(marks, cursor, aids),
            Verb::GiveUp => {
                let solution = self.solutions().found().next().ok_or("No solution is known.")?;
                *marks = self.marks_from(&solution.claims());
                Ok(())
            }
            _ => self.puzzle().mark(marks, verb, cursor, aids),
        })
    }

    fn apply(&mut self, edit: Edit) -> Result<(), IllegalMove> {
        self.marks.apply(edit, |cell| self.shared.puzzle.values(cell))
    }

    fn outcome(&self) -> Outcome {
        let solved = self.is_full() && !self.puzzle().has_conflict(&self.marks);
        if solved { Outcome::Solved } else { Outcome::Playing }
    }

    fn scene(&self, view: Option<View>, aids: Aids) -> Scene {
        self.puzzle().scene(&self.marks, view, aids)
    }

    fn advise(&self, view: View, aids: Aids, limit: usize) -> Advice {
        self.advice(view.cursor, aids, limit)
    }

    fn is_open(&self, cell: Cell, aids: Aids) -> bool {
        self.puzzle().is_open(&self.marks, cell, aids)
    }

    fn worksheet(&self) -> Option<&dyn Worksheet> {
        Some(self)
    }
}

impl<P: Played> Worksheet for Sheet<P> {
    fn reasoner(&self) -> &dyn Reasoner {
        self.puzzle()
    }

    fn solutions(&self) -> &Solutions {
        self.shared.solutions.get_or_init(|| self.puzzle().solve())
    }

    fn marks(&self) -> Vec<Claim> {
        self.marks.claims()
    }

    fn is_full(&self) -> bool {
        self.puzzle().is_full(&self.marks)
    }

    fn with_marks(&self, marks: &[Claim]) -> Box<dyn Position> {
        Box::new(Self { shared: Arc::clone(&self.shared), marks: self.marks_from(marks) })
    }
}
