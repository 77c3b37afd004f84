use std::time::Duration;

use super::about::SIZES;
use super::*;
use crate::games::DealOptions;
use crate::hex::Cell;
use crate::play::{Aids, CursorState, Encode, HintResult, Outcome, Respond, Response, Rules, Verb};
use crate::rng::Rng;

fn dealt(size: usize, level: Level, seed: u32) -> NeedleState {
    NeedleState::new(Arc::new(Puzzle::deal(size, level, &mut Rng::from_seed(&seed.to_string()))))
}

fn choose(state: &mut NeedleState, cell: usize) -> Response {
    let cursor = CursorState { cell: Cell::new(cell), ..CursorState::default() };
    let response = state.respond(Verb::Choose, cursor, Aids::default());
    response.play.iter().flat_map(|play| &play.0).for_each(|&edit| state.apply(edit).unwrap());
    response
}

#[test]
fn every_tile_to_find_lies_in_exactly_one_place() {
    for (&size, &level) in SIZES.iter().zip(ABOUT.levels.iter().cycle()) {
        let puzzle = dealt(size.into(), level, 1).puzzle;
        let places = |tile| {
            puzzle.corners().filter(|&at| puzzle.likeness(tile, at) == 4).collect::<Vec<_>>()
        };
        for corner in puzzle.corners() {
            assert_eq!(vec![corner], places(puzzle.tile_at(corner)));
        }
        assert_eq!(puzzle.rounds.len(), 5);
        puzzle.rounds.iter().for_each(|round| assert_eq!(vec![round.corner], places(round.tile)));
    }
}

#[test]
fn higher_levels_ask_for_better_hidden_tiles() {
    let hidden = |level| {
        let puzzle = dealt(10, level, 3).puzzle;
        puzzle.rounds.iter().map(|round| puzzle.camouflage(round.corner)).collect::<Vec<_>>()
    };
    let (easy, expert) = (hidden(Level::Easy), hidden(Level::Expert));
    assert!(easy.is_sorted() && expert.is_sorted());
    assert!(easy[4] < expert[0]);
}

#[test]
fn a_miss_costs_time_once_and_five_finds_win() {
    let mut state = dealt(6, Level::Easy, 1);
    let rounds = state.puzzle.rounds.clone();
    assert!(choose(&mut state, rounds[1].corner).message.unwrap().starts_with("Not there"));
    assert_eq!(choose(&mut state, rounds[1].corner).play, None);
    for round in rounds {
        assert_eq!(state.outcome(), Outcome::Playing);
        choose(&mut state, round.corner);
        assert_eq!(choose(&mut state, round.corner).play, None, "a second press is no miss");
    }
    assert_eq!((state.outcome(), state.penalty()), (Outcome::Solved, Duration::from_secs(10)));
    let again = text::read(state.encode().strip_prefix("needle:").unwrap()).unwrap();
    assert_eq!((again.outcome(), again.penalty()), (state.outcome(), state.penalty()));
}

#[test]
fn the_frame_stays_on_the_board() {
    let mut state = dealt(6, Level::Easy, 1);
    choose(&mut state, 35);
    assert_eq!(state.guesses, [28]);
}

#[test]
fn each_page_of_a_hint_is_a_smaller_area_that_holds_the_tile() {
    for &size in SIZES {
        let state = dealt(size.into(), Level::Hard, 2);
        let HintResult::Hints(hints) = state.hints(CursorState::default(), Aids::default(), 1)
        else {
            panic!("no hint at size {size}")
        };
        let frame = tile::frame(state.puzzle.rounds[0].corner, size.into()).map(Cell::new);
        let mut before = state.puzzle.cells.len();
        for page in &hints[0].pages {
            let lit = [&page.spotlight.area[..], &page.spotlight.targets].concat();
            assert!(lit.len() < before && frame.iter().all(|cell| lit.contains(cell)));
            before = lit.len();
        }
    }
}

#[test]
fn sizes_and_levels_grow_together_as_far_as_there_are_tiles() {
    assert_eq!(Needle.defaults(None, None), (6, Level::Easy));
    assert_eq!(Needle.defaults(None, Some(Level::Expert)), (13, Level::Expert));
    assert_eq!(Needle.defaults(Some(9), None), (9, Level::Medium));
    let refusal =
        DealOptions { size: Some(14), ..DealOptions::default() }.resolve(&Needle).unwrap_err();
    assert!(refusal.0.contains("169 tiles, and only 165"), "{refusal}");
}

#[test]
fn a_bad_line_is_refused_with_its_cause() {
    let line = dealt(5, Level::Easy, 1).encode();
    let [_, _, _, cells, tiles] = line.split(':').collect::<Vec<_>>()[..] else { panic!("{line}") };
    for (fields, cause) in [
        ("5:easy".to_owned(), "expected needle:SIZE"),
        (format!("14:easy:{cells}:{tiles}"), "from 5 to 13"),
        (format!("5:ultra:{cells}:{tiles}"), "the level is \"ultra\""),
        (format!("5:easy:{cells}.:{tiles}"), "26 cells; expected 25"),
        (format!("5:easy:{}x:{tiles}", &cells[1..]), "r5c5 of the board is \"x\""),
        (format!("5:easy:{}:{tiles}", ".".repeat(25)), "r1c1 and r1c2 are the same"),
        (format!("5:easy:{cells}:uuuu"), "1 tile to find"),
        (format!("5:easy:{cells}:....,{}", &tiles[5..]), "tile 1 is nowhere"),
        (format!("5:easy:{cells}:{}{}", &tiles[..20], &tiles[..4]), "tile 5 repeats"),
        (format!("5:easy:{cells}:{tiles}:4"), "the guess 4"),
    ] {
        let error = text::read(&fields).err().expect(cause);
        assert!(error.message.contains(cause), "{error}");
    }
}
