//! For a puzzle with several solutions: how many there are, and what they leave undecided.

use super::solver::{Answer, Solver};
use super::verdict::{guess, is_sparse};
use crate::hex::Cell;
use crate::logic::{Claim, Description, Fact, Interrupt, Solution, ValueSet};
use crate::rng::Rng;

/// Solutions are counted as far as this.
const FEW: usize = 20;
/// How often a sparse puzzle is guessed at. With the two solutions in hand, it is less than [`FEW`].
const GUESSES: usize = 12;
/// The conflicts allowed for one question, on the first pass and on the second.
const PER_QUESTION: [usize; 2] = [300, 3_000];

/// How much a survey has to find out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    /// Which cells differ between solutions.
    Cells,
    /// Every value that some solution has in each cell.
    Values,
}

impl Detail {
    fn conflicts(self) -> usize {
        match self {
            Self::Cells => 10_000,
            Self::Values => 40_000,
        }
    }
}

/// What a puzzle's solutions have in each cell. All that it lists was seen in some solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Survey {
    /// The number of solutions, if they are few and all were found.
    pub count: Option<usize>,
    /// For each cell, the values that some solution has there.
    pub values: Vec<ValueSet>,
    /// For each cell, whether two solutions differ there.
    differs: Vec<bool>,
    /// Whether nothing is missing. If the work ran out, there may be more cells and values.
    pub is_complete: bool,
}

impl Survey {
    /// Surveys a puzzle, of which `first` and `others` are different solutions.
    pub fn new<'a>(
        description: &Description,
        first: &Solution,
        others: impl IntoIterator<Item = &'a Solution>,
        detail: Detail,
        interrupt: Interrupt,
    ) -> Self {
        let cell_count = description.grid.cell_count();
        let mut survey = Self {
            count: None,
            values: vec![ValueSet::EMPTY; cell_count],
            differs: vec![false; cell_count],
            is_complete: true,
        };
        // A solution that has been recorded has nothing to add, so it may be forbidden throughout.
        let mut solver = Solver::new(description, &[], detail.conflicts(), interrupt);
        let mut count = 1;
        survey.record(first, first, &mut solver);
        for other in others {
            survey.record(other, first, &mut solver);
            count += 1;
        }
        // The solver keeps close to its last solution, whereas guesses lead to quite different ones.
        let mut rng = Rng::from_seed("survey");
        for _ in 0..if is_sparse(description) { GUESSES } else { 0 } {
            if solver.spent() < detail.conflicts() / 2
                && !solver.is_spent()
                && let Answer::Solved(next) = guess(&mut solver, description, &mut rng)
            {
                survey.record(&next, first, &mut solver);
                count += 1;
            }
        }
        while count <= FEW {
            match solver.solve(&[], detail.conflicts() / 2) {
                Answer::Solved(next) => survey.record(&next, first, &mut solver),
                Answer::Impossible => return Self { count: Some(count), ..survey },
                Answer::Undecided => break,
            }
            count += 1;
        }

        let absent = description.facts().filter(|&fact| first.at(fact.cell) != Some(fact));
        let mut questions: Vec<Claim> = first.facts().iter().copied().map(Claim::Exclude).collect();
        questions.extend(absent.map(Claim::Place));
        for conflicts in PER_QUESTION {
            questions
                .retain(|&claim| survey.is_left_open(claim, detail, first, conflicts, &mut solver));
        }
        survey.is_complete = questions.iter().all(|&claim| survey.has_seen(claim, detail));
        survey
    }

    /// Asks whether some solution agrees with `claim`, and returns true if there was no answer.
    fn is_left_open(
        &mut self,
        claim: Claim,
        detail: Detail,
        first: &Solution,
        conflicts: usize,
        solver: &mut Solver,
    ) -> bool {
        if self.has_seen(claim, detail) || solver.has_refuted(claim) {
            return false;
        }
        match solver.solve(&[solver.literal(claim)], conflicts) {
            Answer::Solved(next) => self.record(&next, first, solver),
            Answer::Impossible => solver.require(claim.opposite()),
            Answer::Undecided => return true,
        }
        false
    }

    fn has_seen(&self, claim: Claim, detail: Detail) -> bool {
        let Fact { cell, value } = claim.fact();
        match (claim, detail) {
            (Claim::Place(_), Detail::Values) => self.values[cell.index()].contains(value),
            _ => self.differs[cell.index()],
        }
    }

    fn record(&mut self, solution: &Solution, first: &Solution, solver: &mut Solver) {
        solver.forbid(solution);
        for &Fact { cell, value } in solution.facts() {
            self.values[cell.index()] = self.values[cell.index()] | ValueSet::only(value);
        }
        for &Fact { cell, .. } in solution.facts().iter().chain(first.facts()) {
            self.differs[cell.index()] |= solution.at(cell) != first.at(cell);
        }
    }

    /// Returns the cells in which two solutions differ, in reading order.
    pub fn undecided(&self) -> impl Iterator<Item = Cell> {
        (0..self.differs.len()).filter(|&at| self.differs[at]).map(Cell::new)
    }
}
