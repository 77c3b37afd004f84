//! Reading a SAT solver's answer.

use hexwise_core::prose;

use super::clauses::{Clauses, Literal, variable};
use crate::{Error, ErrorKind};

/// An assignment that satisfies the clauses it was read for.
pub struct Model {
    values: Vec<Option<bool>>,
    /// Whether the closing 0 has been read.
    ended: bool,
}

enum Verdict {
    Satisfiable,
    Unsatisfiable,
    Unknown,
}

impl Verdict {
    fn of(line: &str) -> Option<Self> {
        let line = line.to_ascii_uppercase();
        let words: Vec<&str> = line.split_whitespace().take(4).collect();
        match words.strip_prefix(&["S"]).unwrap_or(&words) {
            // `picosat --all` ends with the number of models.
            ["UNSAT" | "UNSATISFIABLE"] | ["SOLUTIONS", "0"] => Some(Self::Unsatisfiable),
            ["SAT" | "SATISFIABLE"] | ["SOLUTIONS", _] => Some(Self::Satisfiable),
            // CaDiCaL gives this verdict as a comment.
            ["UNKNOWN" | "INDET" | "INDETERMINATE"] | ["C", "UNKNOWN"] => Some(Self::Unknown),
            _ => None,
        }
    }
}

impl Model {
    /// Reads the SAT competitions' output, MiniSat's, or bare literals, of which the false ones may
    /// be left out. Of several models it takes the first. `None` means that there is no solution.
    pub fn read(answer: &str, clauses: &Clauses) -> Result<Option<Self>, Error> {
        let lines = answer.trim_start_matches('\u{feff}').lines();
        // Without a verdict this may be no solver's output, so no line is passed over as a remark.
        let has_verdict = lines.clone().any(|line| Verdict::of(line).is_some());
        let mut model = Self { values: vec![None; clauses.variables], ended: false };
        for (number, line) in (1..).zip(lines) {
            let words: Vec<&str> = line.split_whitespace().collect();
            let read = match (Verdict::of(line), &words[..]) {
                (Some(_), _) if model.ended => break,
                (Some(Verdict::Unsatisfiable), _) => return Ok(None),
                (Some(Verdict::Unknown), _) => {
                    Err(malformed("the solver gave up without an answer"))
                }
                (Some(Verdict::Satisfiable), _) | (None, ["c", ..]) => Ok(()),
                (None, ["p", ..]) => {
                    Err(malformed("this is a formula; expected a solver's answer to it"))
                }
                (None, [first, ..])
                    if has_verdict && *first != "v" && first.parse::<i64>().is_err() =>
                {
                    Ok(())
                }
                (None, ["v", literals @ ..] | literals) => {
                    literals.iter().try_for_each(|it| model.take(it))
                }
            };
            read.map_err(|error| error.kind().because(format!("line {number}: {error}")))?;
        }
        if has_verdict && model.values.iter().all(Option::is_none) {
            return Err(malformed(
                "found no model, though the solver says that there is one; MiniSat writes it only \
                 to the file given as its second argument, and Glucose needs -model",
            ));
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
