//! A deduction puzzle stated plainly: its facts, its givens and its constraints.
//!
//! The ladder has a fast representation for each game. Everything else that needs a game's rules,
//! such as conflict marks and SAT formulas, works from this one.

use super::{Fact, Value};
use crate::hex::{Cell, Coverage, Grid};

/// The number of a [`Fact`] in its [`Description`]. Facts count from 0, cell by cell.
pub type FactId = usize;

#[derive(Clone, Debug)]
pub struct Description {
    pub grid: &'static Grid,
    /// The game and its size, as in `hexakai of size 5`.
    pub title: String,
    /// What a fact asserts, as in `the cell holds the value`.
    pub meaning: &'static str,
    /// How many values a cell can hold. With `None`, a cell is only taken or not.
    pub values: Option<usize>,
    /// How many facts hold in a solution, givens included.
    pub solution_size: usize,
    pub givens: Vec<Fact>,
    pub rules: Vec<Rule>,
}

/// One of a game's rules, with each place where it applies.
#[derive(Clone, Debug)]
pub struct Rule {
    /// The rule in words, as in `each line has one crown`.
    pub text: &'static str,
    /// Whether the constraints are regions that the setter draws, so that one may be drawn wrongly.
    pub is_drawn: bool,
    pub constraints: Vec<Constraint>,
}

/// A part of a puzzle that its setter chooses.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Clue {
    Given(Fact),
    /// A region's cells in reading order. It has at least one.
    Region(Vec<Cell>),
}

impl Clue {
    pub fn cells(&self) -> &[Cell] {
        match self {
            Self::Given(fact) => std::slice::from_ref(&fact.cell),
            Self::Region(cells) => cells,
        }
    }

    /// Returns the cell by which the clue is named, which is its first.
    pub fn cell(&self) -> Cell {
        self.cells()[0]
    }

    pub fn noun(&self) -> &'static str {
        match self {
            Self::Given(_) => "given",
            Self::Region(_) => "region",
        }
    }
}

/// A set of facts of which exactly one holds, or at most one.
#[derive(Clone, Debug)]
pub struct Constraint {
    pub facts: Vec<FactId>,
    pub coverage: Coverage,
}

impl Constraint {
    pub fn exactly_one(facts: impl IntoIterator<Item = FactId>) -> Self {
        Self { facts: facts.into_iter().collect(), coverage: Coverage::ExactlyOnce }
    }
}

impl Description {
    fn facts_per_cell(&self) -> usize {
        self.values.unwrap_or(1)
    }

    pub fn fact_count(&self) -> usize {
        self.grid.cell_count() * self.facts_per_cell()
    }

    pub fn id(&self, fact: Fact) -> FactId {
        fact.cell.index() * self.facts_per_cell() + fact.value.index()
    }

    pub fn fact(&self, id: FactId) -> Fact {
        Fact::new(Cell::new(id / self.facts_per_cell()), Value::new(id % self.facts_per_cell()))
    }

    pub fn facts(&self) -> impl Iterator<Item = Fact> {
        (0..self.fact_count()).map(|id| self.fact(id))
    }

    pub fn constraints(&self) -> impl Iterator<Item = &Constraint> {
        self.rules.iter().flat_map(|rule| &rule.constraints)
    }

    /// Returns a rule by which two different facts cannot both hold.
    pub fn rule_against(&self, one: Fact, other: Fact) -> Option<&Rule> {
        let ids = [one, other].map(|fact| self.id(fact));
        let has_both = |it: &Constraint| one != other && ids.iter().all(|id| it.facts.contains(id));
        self.rules.iter().find(|rule| rule.constraints.iter().any(has_both))
    }

    /// Returns the givens and `entries` that share a constraint with another of them.
    pub fn conflicts(&self, entries: impl IntoIterator<Item = Fact>) -> Vec<Fact> {
        let mut holds = vec![false; self.fact_count()];
        for fact in self.givens.iter().copied().chain(entries) {
            holds[self.id(fact)] = true;
        }
        let mut conflicts = Vec::new();
        for constraint in self.constraints() {
            let holding = constraint.facts.iter().filter(|&&id| holds[id]);
            if holding.clone().count() > 1 {
                conflicts.extend(holding.map(|&id| self.fact(id)));
            }
        }
        conflicts
    }
}
