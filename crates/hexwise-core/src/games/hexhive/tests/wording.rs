//! What hints say and light, and the order in which they come.

use super::{deal, dealt, request};
use crate::games::Game;
use crate::games::hexhive::text::parse_encoded;
use crate::games::hexhive::{Hexhive, HexhiveGame};
use crate::hex::Cell;
use crate::logic::{CellNaming, Claim, Deduction, Fact, Level, Reasoner, Solutions};

/// Every step of every dealt puzzle, and of a few that need trial.
fn deductions() -> impl Iterator<Item = Deduction> {
    let ultra = (0..2).map(|seed| deal(request(6, Level::Ultra), seed));
    let puzzles = dealt().iter().map(|(_, puzzle)| puzzle.clone()).chain(ultra);
    puzzles.flat_map(|puzzle| puzzle.explain(&[], CellNaming::Labels))
}

fn read(fields: &str) -> Hexhive {
    parse_encoded(fields).unwrap().0
}

#[test]
fn pages_are_short_and_light_what_they_speak_of() {
    for Deduction { technique, claims, nudge, pages, .. } in deductions() {
        for page in pages.iter().chain([&nudge]) {
            let (text, lit) = (&page.text, &page.spotlight);
            assert!(text.len() <= 150 && text.ends_with(['.', '?']), "{text}");
            assert_eq!(text.contains("highlighted"), !lit.area.is_empty(), "{text}");
            assert!(!text.contains("marked") || !lit.targets.is_empty(), "{text}");
            assert!(lit.reasons.iter().all(|cell| !lit.targets.contains(cell)), "{text}");
        }
        let changed: Vec<Cell> = claims.iter().map(|claim| claim.cell()).collect();
        assert_eq!(pages.last().unwrap().spotlight.targets, changed, "{}", technique.id);
        assert!(pages.iter().any(|page| !page.spotlight.reasons.is_empty()), "{}", technique.id);

        let lit = nudge.spotlight;
        let points = !(lit.targets.is_empty() && lit.reasons.is_empty() && lit.labels.is_empty());
        assert!(lit.area.len() >= 3 && !points, "the nudge of {} gives it away", technique.id);
    }
}

#[test]
fn after_the_best_deduction_the_easiest_come_first_and_none_repeats_once_applied() {
    for (_, puzzle) in dealt().iter().filter(|(_, puzzle)| puzzle.grid.side() <= 6) {
        let ladder = HexhiveGame.ladder();
        let rank =
            |hint: &Deduction| ladder.iter().position(|&technique| technique == hint.technique);
        let mut marks: Vec<Claim> = Vec::new();
        while let open @ [best, ..] =
            &puzzle.deductions(&marks, None, usize::MAX, CellNaming::Coordinates)[..]
        {
            assert!(open[1..].is_sorted_by_key(rank));
            assert!(open.iter().flat_map(|hint| &hint.claims).all(|it| !marks.contains(it)));
            marks.extend(&best.claims);
        }
        assert_eq!(marks.iter().filter(|mark| mark.places()).count(), puzzle.grid.rows().len());
    }
}

#[test]
fn of_two_equal_hints_the_one_nearer_the_cursor_comes_first() {
    // The top and bottom rows have one open cell each.
    let puzzle = read("3:AAABBBBCCCCCDDDDEEE");
    let marks = [0, 2, 16, 18].map(|index| Claim::Exclude(Fact::taken(Cell::new(index))));
    let best =
        |cursor| puzzle.deductions(&marks, Some(Cell::new(cursor)), 1, CellNaming::Coordinates);
    assert_eq!(best(0)[0].claims[0].cell(), Cell::new(1));
    assert_eq!(best(18)[0].claims[0].cell(), Cell::new(17));
}

#[test]
fn a_single_lights_the_crowns_that_leave_it() {
    let puzzle = read("2:AABBBCC");
    let crown = Cell::new(0);
    let hints = puzzle.deductions(&[Claim::Place(Fact::taken(crown))], None, 1, CellNaming::Labels);
    assert_eq!(hints[0].pages[0].spotlight.reasons, [crown]);
    assert!(hints[0].text().contains("is open: crowns close the rest."));
}

#[test]
fn a_board_of_one_cell_is_explained_too() {
    let puzzle = read("1:A");
    assert!(matches!(puzzle.solve(), Solutions::Unique(_)));
    assert_eq!(
        puzzle.explain(&[], CellNaming::Coordinates)[0].text(),
        "Only one cell of region A is open. Every region needs a crown, so put one on r1c1."
    );
}
