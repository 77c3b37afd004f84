//! What every dealt puzzle promises, and what is refused.

use std::collections::BTreeSet;

use super::plain::Plain;
use super::{deal, dealt, request};
use crate::games::hexhive::text::parse_encoded;
use crate::games::hexhive::{ABOUT, Hexhive, HexhiveGame, text};
use crate::games::{DealOptions, Game, Interrupted, Request};
use crate::hex::{Cell, Dir};
use crate::logic::{CellNaming, DeductionPuzzle, Effort, Ladder, Level, Pace, Reasoner, Solutions};

fn regions(puzzle: &Hexhive) -> impl Iterator<Item = Vec<Cell>> {
    (0..puzzle.grid.rows().len() as u8).map(|region| {
        puzzle.grid.cells().filter(|cell| puzzle.regions[cell.index()] == region).collect()
    })
}

#[test]
fn a_level_is_exact() {
    for (level, puzzle) in dealt() {
        for &tried in ABOUT.levels {
            assert_eq!(
                Plain::solve_with(puzzle, tried).1,
                tried >= *level,
                "{tried} on {puzzle:?}"
            );
        }
        assert_eq!(puzzle.graded_level(), Some(*level));
    }
}

#[test]
fn the_ladder_finds_the_one_solution_that_search_does() {
    for (_, puzzle) in dealt().iter().filter(|(_, puzzle)| puzzle.grid.side() <= 9) {
        assert!(matches!(puzzle.solve(), Solutions::Unique(_)));
        assert_eq!(puzzle.search(&[], Effort::Thorough), puzzle.solve());
    }
}

#[test]
fn the_technique_of_the_level_is_needed_twice_and_eliminations_all_the_way() {
    for (level, puzzle) in dealt() {
        let (rounds, _) = Plain::solve_with(puzzle, *level);
        let at_level = rounds.iter().filter(|(id, ..)| id.technique().level == *level);
        assert!(at_level.count() >= 2, "{puzzle:?}");
        let stages: BTreeSet<usize> = rounds.iter().map(|&(_, crowns, _)| crowns).collect();
        assert!(stages.len() >= puzzle.grid.side() - 2, "{puzzle:?}");
    }
}

#[test]
fn from_side_6_a_puzzle_has_three_stalls_and_a_short_run_home() {
    let large = deal(Request::new(8, Level::Medium), 0);
    let small = dealt().iter().map(|(_, it)| it).filter(|it| (6..=7).contains(&it.grid.side()));
    for (puzzle, tail) in small.map(|puzzle| (puzzle, 0.6)).chain([(&large, 0.5)]) {
        let grade = puzzle.grade();
        assert!(grade.stalls >= 3 && grade.longest_stall <= 8 && grade.tail <= tail, "{puzzle:?}");
    }
}

#[test]
fn regions_are_whole_and_neither_tiny_nor_huge() {
    for (_, puzzle) in dealt() {
        // Reading refuses a region in pieces, and numbers them by first appearance.
        assert_eq!(
            &parse_encoded(&text::encode(puzzle, &[])["hexhive:".len()..]).unwrap().0,
            puzzle
        );
        let grid = puzzle.grid;
        for cells in regions(puzzle) {
            assert!(cells.len() >= if grid.side() == 4 { 3 } else { 4 }, "{puzzle:?}");
            assert!(cells.len() * grid.rows().len() <= 2 * grid.cell_count(), "{puzzle:?}");
        }
    }
}

#[test]
fn no_region_is_a_snake() {
    for (_, puzzle) in dealt() {
        for cells in regions(puzzle).filter(|cells| cells.len() >= 6) {
            let has =
                |cell, dir| puzzle.grid.neighbour(cell, dir).is_some_and(|it| cells.contains(&it));
            let in_triangle = |&&cell: &&Cell| {
                Dir::ALL.iter().any(|&dir| has(cell, dir) && has(cell, dir.turned(1)))
            };
            assert!(2 * cells.iter().filter(in_triangle).count() >= cells.len(), "{puzzle:?}");
        }
    }
}

#[test]
fn every_technique_can_be_asked_for_at_its_level_and_above() {
    for technique in HexhiveGame.ladder() {
        for &level in ABOUT.levels.iter().filter(|&&level| level >= technique.level) {
            for size in [4, 7] {
                let pace = if size == 4 { Pace::Good } else { Pace::Any };
                let puzzle =
                    deal(Request { needs: Some(technique), pace, ..request(size, level) }, 0);
                let grade = puzzle.grade();
                assert!(
                    grade.level == Some(level) && grade.steps.contains(&technique),
                    "{technique:?}"
                );
            }
        }
    }
}

#[test]
fn every_technique_has_a_practice_position_where_it_is_the_next_step() {
    for technique in HexhiveGame.ladder() {
        let puzzle = deal(HexhiveGame.practice(technique), 0);
        let marks = puzzle.lead_up_to(technique).unwrap();
        let open = puzzle.deductions(&marks, None, usize::MAX, CellNaming::Labels);
        assert!(open.iter().any(|step| step.technique == technique));
        assert_eq!(puzzle.graded_level(), Some(technique.level));
    }
}

#[test]
fn a_refusal_gives_the_reason_and_what_is_possible() {
    let refusal = |size, level, needs: Option<&str>| {
        let options =
            DealOptions { size, level, needs: needs.map(str::to_owned), ..DealOptions::default() };
        options.resolve(&HexhiveGame).unwrap_err().0
    };
    for (message, reason, possible) in [
        (refusal(Some(3), None, None), "too few ways", "4 to 12"),
        (refusal(Some(0), None, None), "no size 0", "4 to 12"),
        (refusal(Some(13), None, None), "no size 13", "4 to 12"),
        (refusal(None, Some(Level::Ultra), None), "never deals ultra", "hard and expert"),
        (refusal(None, None, Some("trial")), "needs trial", "set, at level expert"),
        (refusal(None, Some(Level::Easy), Some("pair")), "no easy puzzle", "hard or above"),
    ] {
        assert!(message.contains(reason) && message.contains(possible), "{message}");
    }
}

#[test]
fn a_deal_can_be_interrupted() {
    assert_eq!(
        HexhiveGame.deal(&request(12, Level::Expert), "", &|| true).err(),
        Some(Interrupted)
    );
}
