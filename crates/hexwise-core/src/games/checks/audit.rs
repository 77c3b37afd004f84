//! Playing a puzzle by hints alone, and checking all that is said on the way.

use crate::games::Request;
use crate::logic::{CellNaming, Deduction, Page, Solution, Solutions};
use crate::play::{Aids, CursorState, Hint, HintResult, Outcome, Position};

/// What the hint panel holds on 80x24.
const LONGEST_PAGE: usize = 150;

pub fn only_solution(position: &dyn Position) -> Solution {
    match position.solvable().unwrap().solutions() {
        Solutions::Unique(solution) => solution.clone(),
        other => panic!("{}: {other:?}", position.encode()),
    }
}

/// Every deduction that is open, best first.
pub fn open_deductions(position: &dyn Position) -> Vec<Deduction> {
    let solvable = position.solvable().unwrap();
    solvable.reasoner().deductions(&solvable.marks(), None, usize::MAX, CellNaming::Labels)
}

pub fn best_hint(position: &dyn Position) -> Hint {
    match position.hints(CursorState::default(), Aids::default(), 1) {
        HintResult::Hints(mut hints) => hints.remove(0),
        HintResult::Nothing(why) => panic!("{}: {why}", position.encode()),
    }
}

pub fn follow(position: &mut dyn Position, hint: Hint) {
    let marks = |position: &dyn Position| position.solvable().unwrap().marks();
    let before = marks(position);
    let edits = hint.apply.and_then(|response| response.play).unwrap_or_default();
    edits.0.into_iter().for_each(|edit| position.apply(edit).unwrap());
    assert_ne!(marks(position), before, "{}: the hint changed nothing", position.encode());
}

/// A deduction must be true, fit its panel, and keep its answer out of the nudge.
pub fn check(deduction: &Deduction, solution: &Solution, line: &str) {
    let Deduction { claims, nudge, pages, .. } = deduction;
    let context = || format!("{line}: {}", deduction.text());
    assert!(!claims.is_empty(), "{}", context());
    assert!(claims.iter().all(|&claim| solution.agrees_with(claim)), "false: {}", context());
    for text in pages.iter().chain([nudge]).map(|page| &page.text) {
        assert!(text.chars().count() <= LONGEST_PAGE, "{line}: too long: {text}");
        assert!(text.ends_with(['.', '?']) && !text.contains("  "), "{line}: {text}");
    }
    for Page { text, spotlight } in pages {
        assert!(!text.contains("in line with") || !spotlight.sight.is_empty(), "unseen: {text}");
        // Outside a chain, what is drawn as ruled out must be so in the solution.
        let is_chain = pages.iter().any(|page| !page.spotlight.supposed.is_empty());
        for &(cell, values) in spotlight.ruled_out.iter().filter(|_| !is_chain) {
            assert!(solution.at(cell).is_none_or(|it| !values.contains(it.value)), "{}", context());
        }
    }
    let lit = &nudge.spotlight;
    assert!(lit.targets.is_empty() && lit.candidates.is_empty(), "telltale nudge: {}", context());
    let is_marked = |cell| pages.iter().any(|page| page.spotlight.targets.contains(&cell));
    assert!(claims.iter().all(|claim| is_marked(claim.cell())), "unmarked: {}", context());
}

/// Follows the best hint to the end. None may go beyond the level, or be anything but a deduction.
pub fn finish_by_hints(puzzle: &dyn Position, request: &Request) {
    assert_eq!(puzzle.level(), Some(request.level), "{}", puzzle.encode());
    let (solution, mut position) = (only_solution(puzzle), puzzle.duplicate());
    while position.outcome() == Outcome::Playing {
        let (line, open, hint) =
            (position.encode(), open_deductions(&*position), best_hint(&*position));
        open.iter().for_each(|deduction| check(deduction, &solution, &line));
        let technique = open[0].technique;
        assert!(technique.level <= request.level, "{line}: {} at {}", technique.id, request.level);
        assert_eq!(hint.technique, Some(technique), "{line}");
        follow(&mut *position, hint);
    }
    assert_eq!(position.outcome(), Outcome::Solved);
    let marks = position.solvable().unwrap().marks();
    assert!(marks.iter().all(|&mark| solution.agrees_with(mark)), "{}", position.encode());
}
