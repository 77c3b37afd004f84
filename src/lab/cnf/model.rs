//! Reading a SAT solver's answer.

use super::clauses::{Clauses, Literal, variable};
use crate::lab::{Error, ErrorKind};
use crate::prose;

/// An assignment that satisfies the clauses it was read for.
pub struct Model {
    values: Vec<Option<bool>>,
    /// Whether the closing 0 has been read.
    ended: bool,
}

impl Model {
    /// Reads the SAT competitions' output, MiniSat's, or bare literals, of which the false ones may
    /// be left out. `None` if the solver says that there is no solution.
    pub fn read(answer: &str, clauses: &Clauses) -> Result<Option<Self>, Error> {
        let mut model = Self { values: vec![None; clauses.variables], ended: false };
        for (number, line) in (1..).zip(answer.trim_start_matches('\u{feff}').lines()) {
            let words: Vec<&str> = line.split_whitespace().collect();
            let read = match words.strip_prefix(&["s"]).unwrap_or(&words) {
                ["c", ..] | ["SAT" | "SATISFIABLE"] => Ok(()),
                ["UNSAT" | "UNSATISFIABLE"] => return Ok(None),
                ["UNKNOWN" | "INDET"] => Err(malformed("the solver gave up without an answer")),
                ["p", ..] => Err(malformed("this is a formula; expected a solver's answer to it")),
                ["v", literals @ ..] | literals => {
                    literals.iter().try_for_each(|it| model.take(it))
                }
            };
            read.map_err(|error| error.kind().because(format!("line {number}: {error}")))?;
        }
        model.check(clauses).map(|()| Some(model))
    }

    /// Whether the variable for the `index`th of anything is true.
    pub fn holds(&self, index: usize) -> bool {
        self.is_true(variable(index))
    }

    /// Which of the `count` variables from `first` on is true, where the clauses demand one.
    pub fn choice(&self, first: usize, count: usize) -> usize {
        (0..count).find(|at| self.holds(first + at)).unwrap_or_default()
    }

    fn is_true(&self, literal: Literal) -> bool {
        self.values[literal.unsigned_abs() as usize - 1].unwrap_or(false) == (literal > 0)
    }

    fn take(&mut self, word: &str) -> Result<(), Error> {
        let unexpected = |rest: &str| malformed(format!("found {}{rest}", prose::quoted(word)));
        let literal: Literal =
            word.parse().map_err(|_| unexpected("; expected a literal, as in v 1 -2 0"))?;
        if self.ended {
            return Err(unexpected(" after the 0 that ends the model"));
        }
        let (number, variables) = (literal.unsigned_abs() as usize, self.values.len());
        if number > variables {
            return Err(mismatch(format!("it has a variable {number}, of only {variables}")));
        }
        self.ended = number == 0;
        if !self.ended && self.values[number - 1].replace(literal > 0) == Some(literal < 0) {
            return Err(malformed(format!("variable {number} is both true and false")));
        }
        Ok(())
    }

    fn check(&self, clauses: &Clauses) -> Result<(), Error> {
        let Some(last) = self.values.iter().rposition(Option::is_some) else {
            return Err(malformed("found no model; expected a solver's lines, as in v 1 -2 0"));
        };
        let Some((number, rule)) = clauses.first_broken(|literal| self.is_true(literal)) else {
            return Ok(());
        };
        let (listed, variables) = (last + 1, self.values.len());
        Err(if listed < variables && !self.ended {
            malformed(format!("the model is cut short at variable {listed} of {variables}"))
        } else if listed < variables && self.values.contains(&Some(false)) {
            mismatch(format!("it ends at variable {listed} of {variables}"))
        } else {
            mismatch(format!("it breaks clause {number}, that {rule}"))
        })
    }
}

fn malformed(reason: impl Into<String>) -> Error {
    ErrorKind::Malformed.because(reason)
}

fn mismatch(reason: String) -> Error {
    ErrorKind::Invalid.because(format!("the model is not for this formula: {reason}"))
}
