//! The words in which every command reports a [`Check`].

use hexwise_core::prose;

use crate::{Check, Soundness, Verdict};

pub fn where_solutions_differ(check: &Check) -> String {
    prose::some_of(&check.differences, "cells")
}

/// Says what is wrong with the puzzle itself, if anything is.
pub fn puzzle_problem(check: &Check) -> Option<String> {
    Some(match check.verdict {
        Verdict::Unique => return None,
        Verdict::Multiple => format!(
            "the puzzle has several solutions; two differ at {}",
            where_solutions_differ(check)
        ),
        Verdict::Impossible => "the puzzle has no solution".into(),
        Verdict::Unknown if check.solutions.is_empty() => {
            "the search reached its limit without a solution".into()
        }
        Verdict::Unknown => {
            "the search found one solution, and reached its limit before ruling out others".into()
        }
    })
}

/// Says what is wrong with the player's marks, if anything is.
pub fn marks_problem(check: &Check) -> Option<String> {
    let cells = prose::list(&check.mistakes, "and");
    match check.mistakes.len() {
        0 if check.marks == Soundness::Unknown => Some(
            "the search reached its limit, so it cannot tell whether the marks are right".into(),
        ),
        0 => None,
        1 => Some(format!("there is a mistake at {cells}")),
        _ => Some(format!("there are mistakes at {cells}")),
    }
}

/// Says why the exit code is 1, if it is.
pub fn problems(check: &Check) -> Option<String> {
    let both: Vec<String> = puzzle_problem(check).into_iter().chain(marks_problem(check)).collect();
    (!both.is_empty()).then(|| both.join("; "))
}

/// Returns `mistaken r1c1 r2c1` or `unchecked`, for the format `line`, of marks that are not sound.
pub fn marks_word(check: &Check) -> String {
    let word = if check.marks == Soundness::Unknown { "unchecked" } else { "mistaken" };
    check.mistakes.iter().fold(word.to_owned(), |line, cell| format!("{line} {cell}"))
}

pub fn sentence(clause: &str) -> String {
    format!("{}.", prose::capitalised(clause))
}
