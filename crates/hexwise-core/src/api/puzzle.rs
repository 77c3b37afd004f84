//! A puzzle, and the questions that can be asked of it.

use std::fmt;
use std::str::FromStr;
use std::sync::OnceLock;

use super::{Cell, Check, Diagnosis, Error, Explanation, Game, Soundness, Step, Verdict};
use crate::games::{self, input};
use crate::logic::sat::{Blame, Detail, Survey};
use crate::logic::{
    self, CannotTell, CellNaming, Claim, Clue, Effort, Grade, Level, Review, Solution, Solutions,
    Value,
};
use crate::play::{Outcome, Position, Solvable};

/// A puzzle of any game, with whatever a player has marked on it.
///
/// It displays as its one-line form, which every later version reads. It is parsed from that, or
/// from any other form that the commands read, such as a drawn board.
///
/// The methods that return a `Result`, other than the repairs, fail only
/// for a game that is not solved by deduction.
#[derive(Clone)]
pub struct Puzzle {
    position: Box<dyn Position>,
    title: Option<String>,
    review: OnceLock<Review>,
}

impl Puzzle {
    #[doc(hidden)]
    pub fn new(position: Box<dyn Position>) -> Self {
        Self { position, title: None, review: OnceLock::new() }
    }

    #[doc(hidden)]
    pub fn titled(self, title: Option<String>) -> Self {
        Self { title, ..self }
    }

    /// Returns the title that followed its line, as in `LINE # TITLE`. It is safe to print.
    pub fn title(&self) -> Option<&str> {
        self.title.as_deref()
    }

    /// Returns the position, for the commands that draw it.
    #[doc(hidden)]
    pub fn position(&self) -> &dyn Position {
        &*self.position
    }

    /// Returns the game that this is a puzzle of.
    pub fn game(&self) -> Game {
        Game::in_mode(games::of(self.position()))
    }

    /// Returns the number of cells along a side.
    pub fn size(&self) -> u8 {
        self.position.size()
    }

    /// Returns the level, or `None` if the game has no levels or no technique can finish the puzzle.
    pub fn level(&self) -> Option<Level> {
        self.position.level()
    }

    /// Returns whether the player's marks solve the puzzle.
    pub fn is_solved(&self) -> bool {
        self.position.outcome() == Outcome::Solved
    }

    /// Returns the puzzle as a drawing in ASCII, which parses as the same puzzle.
    pub fn drawing(&self) -> String {
        self.position.drawing()
    }

    /// Counts the solutions up to two, and checks the player's marks against them.
    pub fn check(&self) -> Result<Check, Error> {
        let solvable = self.solvable()?;
        let (grid, solutions) = (solvable.description().grid, solvable.solutions());
        let cells = |is_wanted: &dyn Fn(crate::hex::Cell) -> bool| {
            grid.cells().filter(|&cell| is_wanted(cell)).map(|cell| Cell::new(grid, cell)).collect()
        };
        let (verdict, differences) = match solutions {
            Solutions::Unique(_) => (Verdict::Unique, Vec::new()),
            Solutions::Multiple(one, other) => {
                (Verdict::Multiple, cells(&|cell| one.at(cell) != other.at(cell)))
            }
            Solutions::None => (Verdict::Impossible, Vec::new()),
            Solutions::Unknown(_) => (Verdict::Unknown, Vec::new()),
        };
        let (marks, wrong) = match self.review(solvable).wrong_marks() {
            Ok(none @ []) => (Soundness::Sound, none),
            Ok(wrong) => (Soundness::Mistaken, wrong),
            Err(CannotTell) => (Soundness::Unknown, &[][..]),
        };
        Ok(Check {
            marks,
            verdict,
            solutions: solutions.found().map(|one| with_marks(solvable, &one.claims())).collect(),
            differences,
            mistakes: cells(&|cell| wrong.iter().any(|mark| mark.cell() == cell)),
        })
    }

    /// Says where the trouble lies in a puzzle that has no solution or several, which can take a
    /// second longer than [`Self::check`]. For any other puzzle it returns `None`, as it does if the
    /// bound on its work is reached first.
    pub fn diagnose(&self) -> Result<Option<Diagnosis>, Error> {
        let solvable = self.solvable()?;
        let description = solvable.description();
        let cell = |cell| Cell::new(description.grid, cell);
        Ok(match solvable.solutions() {
            _ if description.rules.is_empty() => None,
            Solutions::None => {
                let Blame { conflict, slips, suspects } = Blame::new(description, &|| false);
                let clues = conflict.iter().map(|clue| clue.cells().iter().copied().map(cell));
                match conflict.first() {
                    None if suspects.is_empty() => None,
                    Some(Clue::Region(_)) => {
                        Some(Diagnosis::ConflictingRegions(clues.map(Iterator::collect).collect()))
                    }
                    None | Some(Clue::Given(_)) => Some(Diagnosis::ConflictingGivens {
                        cells: clues.flatten().collect(),
                        slips,
                        suspects: suspects.into_iter().map(cell).collect(),
                    }),
                }
            }
            Solutions::Multiple(one, other) => {
                let survey = Survey::new(description, one, [other], Detail::Cells, &|| false);
                Some(Diagnosis::Undecided {
                    cells: survey.undecided().map(cell).collect(),
                    is_complete: survey.is_complete,
                    solutions: survey.count,
                })
            }
            Solutions::Unique(_) | Solutions::Unknown(_) => None,
        })
    }

    /// Returns the finished board, if one is found. Of several, it is the one that the player's
    /// marks lead to, or else the nearest to them. [`Self::check`] says whether there are several.
    pub fn solve(&self) -> Result<Option<Self>, Error> {
        let solvable = self.solvable()?;
        let (mut marks, solutions) = (solvable.marks(), solvable.solutions());
        if self.is_solved() {
            marks.retain(|mark| mark.places());
            return Ok(Some(with_marks(solvable, &marks)));
        }
        let at_odds = |one: &&Solution| marks.iter().filter(|&&it| !one.agrees_with(it)).count();
        let Some(nearest) = solutions.found().min_by_key(at_odds) else { return Ok(None) };
        let may_be_others = at_odds(&nearest) > 0 && !matches!(solutions, Solutions::Unique(_));
        let complete = || {
            solvable.completions().search(solvable.reasoner(), &marks, Effort::Thorough, &|| false)
        };
        let own = may_be_others.then(complete).and_then(Result::ok).flatten();
        Ok(Some(with_marks(solvable, &own.as_ref().unwrap_or(nearest).claims())))
    }

    /// Says how hard the puzzle is, whatever is marked on it.
    pub fn grade(&self) -> Result<Grade, Error> {
        Ok(self.solvable()?.reasoner().grade())
    }

    /// Works the puzzle through from where it stands, or from the start if it is solved already or
    /// has a mistake.
    pub fn explain(&self) -> Result<Explanation, Error> {
        let solvable = self.solvable()?;
        let (premises, deductions) = match self.review(solvable) {
            Review::Unsolvable => (&[][..], Vec::new()),
            review => {
                let premises = if self.is_solved() { &[] } else { review.premises() };
                (premises, solvable.reasoner().explain(premises, CellNaming::Coordinates))
            }
        };
        let claims = premises.iter().chain(deductions.iter().flat_map(|step| &step.claims));
        let placed: Vec<Claim> = claims.copied().filter(|claim| claim.places()).collect();
        Ok(Explanation {
            start: with_marks(solvable, premises),
            steps: deductions.iter().map(|it| Step::new(it, solvable.description())).collect(),
            is_finished: with_marks(solvable, &placed).is_solved(),
        })
    }

    /// Returns the best `limit` steps that are open now, best first. The first begins the shortest
    /// way to a placement. There are none while a mark is wrong.
    pub fn hints(&self, limit: usize) -> Result<Vec<Step>, Error> {
        let solvable = self.solvable()?;
        let (Review::Sound(premises) | Review::CannotTell(premises)) = self.review(solvable) else {
            return Ok(Vec::new());
        };
        let open = solvable.reasoner().deductions(premises, None, limit, CellNaming::Coordinates);
        Ok(open.iter().map(|deduction| Step::new(deduction, solvable.description())).collect())
    }

    /// Returns the shortest argument by which the first of [`Check::mistakes`] is wrong, from the
    /// marks that are right. It is empty if there is no mistake, or no technique can show it.
    pub fn why(&self) -> Result<Vec<Step>, Error> {
        let solvable = self.solvable()?;
        let Review::Mistakes(wrong) = self.review(solvable) else { return Ok(Vec::new()) };
        let steps = solvable.why(wrong, CellNaming::Coordinates);
        Ok(steps.iter().map(|deduction| Step::new(deduction, solvable.description())).collect())
    }

    /// Returns the puzzle with a step's conclusions marked on it. Whatever does not fit this
    /// puzzle, as in a step of another, is left out.
    pub fn after(&self, step: &Step) -> Result<Self, Error> {
        let solvable = self.solvable()?;
        let fact = |fact: &super::Fact| {
            let value = fact.value.unwrap_or(0).into();
            let fits = fact.cell.index() < self.position.cell_count() && value < Value::COUNT;
            fits.then(|| logic::Fact::new(fact.cell.cell, Value::new(value)))
        };
        let mut marks = solvable.marks();
        marks.extend(step.place.iter().filter_map(fact).map(Claim::Place));
        marks.extend(step.exclude.iter().filter_map(fact).map(Claim::Exclude));
        Ok(with_marks(solvable, &marks))
    }

    #[doc(hidden)]
    pub fn has_marks(&self) -> bool {
        self.position.solvable().is_some_and(|solvable| !solvable.marks().is_empty())
    }

    fn solvable(&self) -> Result<&dyn Solvable, Error> {
        self.position.solvable().ok_or_else(|| Error::NotDeductive(self.game()))
    }

    fn review(&self, solvable: &dyn Solvable) -> &Review {
        self.review.get_or_init(|| solvable.review())
    }
}

fn with_marks(solvable: &dyn Solvable, marks: &[Claim]) -> Puzzle {
    Puzzle::new(solvable.with_marks(marks))
}

impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let (position, title) = input::read_titled(text).map_err(|it| Error::Parse(it.message))?;
        Ok(Self::new(position).titled(title))
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.position.encode())
    }
}

impl fmt::Debug for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Puzzle").field(&self.position.encode()).finish()
    }
}
