use std::collections::BTreeSet;

use super::about::{ROTATION, SIZES};
use super::map::{Map, Mark, Placement, Side};
use super::*;
use crate::hex::{Cell, Coord, Dir};
use crate::logic::Level;
use crate::play::{
    Aids, Content, CursorState, Draw, Encode, Glyph, Highlight, HintResult, Outcome, Respond,
    Response, Rules, Verb, WallKind,
};
use crate::rng::Rng;

fn dealt(size: u8, level: Level, half: Half, seed: u32) -> HexamazeState {
    HexamazeState::new(Arc::new(generator::deal(
        size,
        level,
        half,
        &mut Rng::from_seed(&seed.to_string()),
    )))
}

/// Many of the smallest maps, and one of each size.
fn samples() -> impl Iterator<Item = HexamazeState> {
    let small = (0..40).map(|seed| (5, seed)).chain(SIZES.iter().map(|&size| (size, 99)));
    let levels = ABOUT.levels.iter().cycle();
    small.zip(levels).map(|((size, seed), &level)| dealt(size, level, Half::Both, seed))
}

fn press(game: &mut HexamazeState, verb: Verb, cursor: CursorState) -> Response {
    let response = game.respond(verb, cursor, Aids::default());
    response.play.iter().flat_map(|play| &play.0).for_each(|&edit| game.apply(edit).unwrap());
    response
}

fn laid(placement: Placement) -> CursorState {
    CursorState { cell: placement.centre, ..CursorState::default() }
        .with_extra(ROTATION, placement.turn)
}

/// The marks around `centre` after a turn, worked out without the map's own methods.
fn picture(map: &Map, centre: Cell, turn: u8) -> BTreeSet<(Coord, Mark)> {
    let near = |&cell: &Cell| (map.grid.distance(cell, centre) as usize) < map.piece.side();
    let seen = |cell: Cell| {
        let offset = map.grid.coord(cell).minus(map.grid.coord(centre));
        Some((offset.turned(turn), map.marks[cell.index()]?.turned(turn)))
    };
    map.grid.cells().filter(near).filter_map(seen).collect()
}

#[test]
fn every_position_and_rotation_of_the_piece_looks_different() {
    for game in samples() {
        let map = &game.puzzle.map;
        let pictures: BTreeSet<_> =
            map.placements().map(|at| picture(map, at.centre, at.turn)).collect();
        let reach = map.grid.side() - map.piece.side();
        assert_eq!(pictures.len(), 6 * (3 * reach * (reach + 1) + 1), "{}", game.encode());
        assert!(pictures.iter().all(|picture| picture.len() >= 2));
    }
}

#[test]
fn every_side_of_every_piece_can_be_reached_from_all_its_cells() {
    for game in samples() {
        let map = &game.puzzle.map;
        for (centre, side) in map.centres().flat_map(|at| Dir::ALL.map(|dir| (at, Side(dir)))) {
            assert!(map.ways_out(Placement { centre, turn: 0 }, side).iter().all(Option::is_some));
        }
    }
}

#[test]
fn the_way_out_passes_no_wall_of_the_map_and_ends_beyond_the_named_side() {
    for mut game in samples() {
        let puzzle = Arc::clone(&game.puzzle);
        let (map, placement) = (&puzzle.map, puzzle.placement);
        let mut at = map.grid.coord(map.under(placement, puzzle.start).unwrap());
        for (_, dir) in puzzle.way_out(puzzle.start) {
            let on_map = dir.turned(placement.turn);
            assert!(!map.has_wall(map.grid.cell_at(at).unwrap(), on_map));
            at = at.step(on_map);
            press(&mut game, Verb::Step(dir), CursorState::default());
        }
        let along = |dir: Dir, steps, from: Coord| (0..steps).fold(from, |at, _| at.step(dir));
        let corner = along(puzzle.exit.0, map.piece.side(), map.grid.coord(placement.centre));
        let mut beyond = (0..=map.piece.side()).map(|n| along(puzzle.exit.0.turned(2), n, corner));
        assert!(beyond.any(|place| place == at));
        assert_eq!((game.outcome(), game.steps()), (Outcome::Solved, puzzle.par()));
    }
}

#[test]
fn higher_levels_turn_the_piece_and_lengthen_the_way() {
    for seed in 0..10 {
        let puzzles = [Level::Easy, Level::Medium, Level::Hard, Level::Expert]
            .map(|level| dealt(5, level, Half::Both, seed).puzzle);
        assert_eq!(puzzles.each_ref().map(|it| it.placement.turn != 0), [false, true, true, true]);
        assert!(puzzles.iter().map(|it| it.par()).is_sorted_by(|a, b| a < b));
    }
}

#[test]
fn three_different_strikes_lose_and_each_is_shown() {
    let closed = |game: &HexamazeState| {
        let (map, placement) = (&game.puzzle.map, game.puzzle.placement);
        Dir::ALL.into_iter().filter(|&dir| map.blocks(placement, game.pawn(), dir)).collect()
    };
    let (mut game, walls): (_, Vec<Dir>) = samples()
        .map(|game| (game.clone(), closed(&game)))
        .find(|(_, walls): &(_, Vec<Dir>)| walls.len() >= 3)
        .unwrap();
    for (number, &dir) in walls[..3].iter().enumerate() {
        assert_eq!(game.outcome(), Outcome::Playing);
        press(&mut game, Verb::Step(dir), CursorState::default());
        press(&mut game, Verb::Step(dir), CursorState::default());
        let piece = game.scene(None, Aids::default()).boards.remove(1);
        let shown = piece.walls.iter().filter(|wall| wall.kind == WallKind::Struck).count();
        assert_eq!((game.strikes(), shown), (number + 1, number + 1));
    }
    assert_eq!(game.outcome(), Outcome::Lost);
    for board in game.scene(Some(CursorState::default()), Aids::default()).boards {
        let lit = board.cells.iter().filter(|cell| cell.highlight == Highlight::Focus).count();
        let struck = board.walls.iter().filter(|wall| wall.kind == WallKind::Struck).count();
        assert_eq!((lit, struck), (game.puzzle.par(), 3));
    }
}

#[test]
fn leaving_by_the_wrong_side_is_a_strike() {
    let mut game = dealt(5, Level::Medium, Half::Both, 1);
    let opposite = Side(game.puzzle.exit.0.opposite());
    let astray = puzzle::Puzzle { exit: opposite, ..(*game.puzzle).clone() };
    for (_, dir) in astray.way_out(astray.start) {
        press(&mut game, Verb::Step(dir), CursorState::default());
    }
    assert_eq!((game.outcome(), game.strikes()), (Outcome::Playing, 1));
}

#[test]
fn only_the_lower_levels_show_the_pawn_on_the_map_and_only_under_the_right_outline() {
    for (&level, confirms) in ABOUT.levels.iter().zip([true, true, false, false]) {
        let game = dealt(5, level, Half::Both, 2);
        for placement in game.puzzle.placements() {
            let map = game.scene(Some(laid(placement)), Aids::default()).boards.remove(0);
            let shown = map.cells.iter().any(|cell| cell.content == Content::Glyph(Glyph::Pawn));
            assert_eq!(shown, confirms && placement == game.puzzle.placement);
        }
    }
}

#[test]
fn the_lower_levels_steer_only_from_the_right_outline_which_then_stays() {
    let mut game = dealt(5, Level::Medium, Half::Both, 2);
    let right = laid(game.puzzle.placement);
    assert_eq!(press(&mut game, Verb::Choose, right.with_extra(ROTATION, 0)).cursor, None);
    let steering = press(&mut game, Verb::Choose, right).cursor.unwrap();
    assert!(game.is_steering(steering));
    assert_eq!(press(&mut game, Verb::Rotate, steering).cursor, None);
    assert_eq!(game.outline(CursorState { cell: Cell::new(0), ..steering }), game.puzzle.placement);

    let mut hard = dealt(5, Level::Hard, Half::Both, 2);
    let chosen = press(&mut hard, Verb::Choose, CursorState::default()).cursor.unwrap();
    assert!(hard.is_steering(chosen));
}

#[test]
fn the_piece_shows_its_exits_only_once_the_pawn_is_on_the_map() {
    for (level, confirms) in [(Level::Medium, true), (Level::Hard, false)] {
        let game = dealt(5, level, Half::Both, 2);
        for placement in game.puzzle.placements() {
            let piece = game.scene(Some(laid(placement)), Aids::default()).boards.remove(1);
            let shown = piece.walls.iter().any(|wall| wall.kind == WallKind::Exit);
            assert_eq!(shown, confirms && placement == game.puzzle.placement);
        }
    }
}

#[test]
fn two_players_get_halves_of_one_puzzle_and_both_can_finish() {
    let [both, mut map, mut piece] = Half::ALL.map(|half| dealt(5, Level::Hard, half, 4));
    let boards = |game: &HexamazeState| game.scene(None, Aids::default()).boards;
    assert_eq!([boards(&map), boards(&piece)].concat(), boards(&both));

    let figures = |game: &HexamazeState| game.scene(None, Aids::default()).readouts;
    assert_eq!(figures(&map), figures(&piece));
    assert_ne!(figures(&map).last(), figures(&dealt(5, Level::Hard, Half::Piece, 5)).last());

    let placement = both.puzzle.placement;
    press(&mut map, Verb::Choose, laid(Placement { turn: 0, ..placement }));
    assert_eq!((map.strikes(), map.pinned), (1, false));
    press(&mut map, Verb::Choose, laid(placement));
    for (_, dir) in both.puzzle.way_out(both.pawn()) {
        press(&mut map, Verb::Step(dir.turned(placement.turn)), CursorState::default());
        press(&mut piece, Verb::Step(dir), CursorState::default());
    }
    assert_eq!([map.outcome(), piece.outcome()], [Outcome::Solved; 2]);
    let again = text::read(map.encode().strip_prefix("hexamaze:").unwrap()).unwrap();
    assert_eq!((again.outcome(), again.strikes()), (Outcome::Solved, 1));
}

#[test]
fn a_hint_keeps_the_true_placement_among_those_that_fit() {
    for game in samples().take(12) {
        let HintResult::Hints(hints) = game.hints(CursorState::default(), Aids::default(), 1)
        else {
            panic!("no hint for {}", game.encode())
        };
        assert!(hints[0].pages[0].spotlight.area.contains(&game.puzzle.placement.centre));
        let applied = hints[0].apply.as_ref().unwrap().cursor.unwrap();
        assert_eq!(game.outline(applied), game.puzzle.placement);
    }
}

#[test]
fn a_bad_line_is_refused_with_its_cause() {
    let line = dealt(5, Level::Medium, Half::Both, 1).encode();
    for (field, text, cause) in [
        (1, "4".to_owned(), "from 5 to 12"),
        (2, "easy".to_owned(), "never is at level easy"),
        (3, "half".to_owned(), "the view is \"half\""),
        (4, "=".repeat(61), "walls keep the pawn"),
        (4, format!("1{}", "0".repeat(60)), "r1c1 has a wall that r1c2 lacks"),
        (5, ".".repeat(61), "do not tell the piece"),
        (5, "o".repeat(61), "starts on a mark"),
        (5, "7".repeat(61), "r1c1 is \"7\""),
        (6, "0t1,0,0".to_owned(), "hangs over"),
        (6, "30t1,19,0".to_owned(), "from 0 to 18"),
        (7, "30t1".to_owned(), "move 1, \"30t1\", cannot be made"),
    ] {
        let mut fields: Vec<&str> = line.split(':').collect();
        fields.resize(fields.len().max(field + 1), "");
        fields[field] = &text;
        let error = text::read(&fields[1..].join(":")).err().expect(cause);
        assert!(error.message.contains(cause), "{error}");
    }
}
