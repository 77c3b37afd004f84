//! Seeded trials of what must hold whatever a player does, and however a puzzle is turned.

use std::collections::BTreeSet;

use super::audit::{best_hint, check, follow, only_solution, open_deductions};
use super::{deduction_games, naive, samples};
use crate::games::{by_id, input};
use crate::hex::Cell;
use crate::logic::{CannotTell, CellNaming, Claim, Fact, Review, Solution, Solutions, Value};
use crate::play::{Aids, CursorState, Finishing, Outcome, Position, Verb};
use crate::rng::Rng;

/// Some entries and crosses that agree with `solution`, then up to `wrong` that do not.
fn scribbled(
    puzzle: &dyn Position,
    solution: &Solution,
    wrong: usize,
    rng: &mut Rng,
) -> Box<dyn Position> {
    let solvable = puzzle.solvable().unwrap();
    let cells = puzzle.cell_count();
    let values = solvable.description().values.unwrap_or(1);
    let right = rng.below(cells / 2);
    let mark = |number| {
        let any = Fact::new(Cell::new(rng.below(cells)), Value::new(rng.below(values)));
        let fact = if rng.below(6) == 0 { rng.pick(solution.facts()).unwrap() } else { any };
        let is_placed = solution.agrees_with(Claim::Place(fact));
        if is_placed == (number < right) { Claim::Place(fact) } else { Claim::Exclude(fact) }
    };
    solvable.with_marks(&(0..right + wrong).map(mark).collect::<Vec<_>>())
}

#[test]
fn wrong_marks_are_named_exactly_and_no_hint_is_false() {
    let (mut rng, mut mistaken) = (Rng::from_seed("marks"), 0);
    for (_, puzzle) in deduction_games().flat_map(|game| samples(game, 2)) {
        let solution = only_solution(&*puzzle);
        for trial in 0..12 {
            let mut position = scribbled(&*puzzle, &solution, trial % 4, &mut rng);
            let (line, solvable) = (position.encode(), position.solvable().unwrap());
            let (right, wrong): (Vec<Claim>, Vec<Claim>) =
                solvable.marks().into_iter().partition(|&mark| solution.agrees_with(mark));
            if !wrong.is_empty() {
                mistaken += 1;
                let review = solvable.review();
                assert_eq!(review, Review::Mistakes(wrong), "{line}");
                let correction = best_hint(&*position);
                follow(&mut *position, correction);
                assert_eq!(position.solvable().unwrap().marks(), right, "{line}");
            }
            let open = open_deductions(&*position);
            assert_eq!(open.is_empty(), position.outcome() == Outcome::Solved, "{line}");
            open.iter().for_each(|deduction| check(deduction, &solution, &line));
        }
    }
    assert!(mistaken > 100, "only {mistaken} positions had a mistake");
}

#[test]
fn with_several_solutions_a_hint_holds_in_all_that_fit_the_marks() {
    let (mut rng, mut hints) = (Rng::from_seed("several"), 0);
    for (_, puzzle) in samples(by_id("hexakai").unwrap(), 2) {
        let mut line = puzzle.encode();
        let cells = line.rfind(':').unwrap() + 1..line.len();
        let givens: Vec<usize> = cells.filter(|&at| line.as_bytes()[at] != b'.').collect();
        let dropped = rng.pick(&givens).unwrap();
        line.replace_range(dropped..=dropped, ".");

        let (all, loose) =
            (naive::solutions(&line, usize::MAX), input::parse_encoded(&line).unwrap());
        let verdict = loose.solvable().unwrap().solutions();
        assert_eq!(matches!(verdict, Solutions::Multiple(..)), all.len() > 1, "{line}");
        assert!(verdict.found().all(|solution| all.contains(solution)), "{line}");
        for trial in 0..6 {
            let position = scribbled(&*loose, &all[rng.below(all.len())], trial % 2, &mut rng);
            let (line, solvable) = (position.encode(), position.solvable().unwrap());
            let fitting = |marks: Vec<Claim>| {
                all.iter().filter(move |one| marks.iter().all(|&mark| one.agrees_with(mark)))
            };
            match solvable.review() {
                Review::Sound(premises) => {
                    assert_ne!(fitting(premises.clone()).count(), 0, "{line}");
                    for hint in
                        solvable.reasoner().deductions(&premises, None, 99, CellNaming::Labels)
                    {
                        fitting(premises.clone()).for_each(|one| check(&hint, one, &line));
                        hints += 1;
                    }
                }
                Review::Mistakes(wrong) => {
                    assert!(wrong.iter().all(|&mark| fitting(vec![mark]).count() == 0), "{line}");
                }
                Review::Clash(_) => assert_eq!(fitting(solvable.marks()).count(), 0, "{line}"),
                review => panic!("{line} is small, and has a solution: {review:?}"),
            }
        }
    }
    assert!(hints > 100, "only {hints} hints were checked");
}

#[test]
fn a_mirrored_turned_or_relabelled_puzzle_keeps_its_level() {
    let mut rng = Rng::from_seed("mirrors");
    for (request, puzzle) in deduction_games().flat_map(|game| samples(game, 2)) {
        let line = puzzle.encode();
        let (head, cells) = line.rsplit_once(':').unwrap();
        let names = BTreeSet::from_iter(cells.chars().filter(|&symbol| symbol != '.'));
        let mut renamed = Vec::from_iter(names.iter().copied());
        for image in puzzle.solvable().unwrap().description().grid.symmetries() {
            rng.shuffle(&mut renamed);
            let moved = image.iter().map(|cell| char::from(cells.as_bytes()[cell.index()]));
            let rename =
                |symbol| names.iter().position(|&name| name == symbol).map(|at| renamed[at]);
            let cells: String = moved.map(|symbol| rename(symbol).unwrap_or(symbol)).collect();
            let level = input::parse_encoded(&format!("{head}:{cells}")).unwrap().level();
            assert_eq!(level, Some(request.level), "{line} as {cells}");
        }
    }
}

#[test]
fn a_fatal_entry_that_a_glance_misses_is_a_mistake_and_a_search_cut_short_cannot_tell() {
    let givens = ".9..4...........3..8..1........5.........6......49..27..3.........63..5....6.2..0......10.....3.....";
    let five = Claim::Place(Fact::new(Cell::new(0), Value::new(5)));
    let puzzle = input::parse_encoded(&format!("hexakai:10:{givens}")).unwrap();
    let position = puzzle.solvable().unwrap().with_marks(&[five]);
    let solvable = position.solvable().unwrap();
    assert_eq!(solvable.known_review(), None);
    assert_eq!(solvable.review_unless(&|| true).wrong_marks(), Err(CannotTell));
    assert_eq!(solvable.review(), Review::Mistakes(vec![five]));
    assert_eq!(solvable.known_review(), Some(Review::Mistakes(vec![five])));
}

#[test]
fn the_offer_to_finish_is_the_same_for_a_right_guess_and_a_wrong_one() {
    let mut offers = 0;
    for (_, puzzle) in deduction_games().flat_map(|game| samples(game, 1)) {
        let (solvable, solution) = (puzzle.solvable().unwrap(), only_solution(&*puzzle));
        let right = solvable.with_marks(&solution.claims()).solvable().unwrap().marks();
        let mut others = solvable.description().facts().map(Claim::Place);
        let is_entry =
            |&mark: &Claim| solvable.with_marks(&[mark]).solvable().unwrap().marks() == [mark];
        let wrong = others.find(|mark| !solution.agrees_with(*mark) && is_entry(mark)).unwrap();
        let right: Vec<Claim> = right.into_iter().filter(|it| it.cell() != wrong.cell()).collect();
        for count in 0..right.len() {
            let [good, bad] = [right[count], wrong]
                .map(|guess| solvable.with_marks(&[&right[..count], &[guess]].concat()));
            let finishing = good.solvable().unwrap().finishing();
            assert_eq!(finishing, bad.solvable().unwrap().finishing(), "{}", good.encode());
            let response = good.respond(Verb::Finish, CursorState::default(), Aids::default());
            assert!(response.play.is_none() || finishing != Finishing::Unavailable);
            offers += usize::from(finishing == Finishing::Offered);
        }
    }
    assert!(offers > 10, "only {offers} positions had the offer");
}
