use super::about::ABOUT;
use super::layout::Way;
use super::state::{JigsawState, laying};
use super::table::Spot;
use super::{generator, hints, solver, text};
use crate::games::input::read_one;
use crate::games::needle::tile::{self, Symbol, Tile};
use crate::hex::Cell;
use crate::logic::Level;
use crate::play::{
    Aids, CursorState, Draw, Edit, Encode, Highlight, Outcome, Respond, Response, Rules, Verb,
};
use crate::rng::Rng;

fn dealt(size: u8, level: Level, seed: u32) -> JigsawState {
    let mut rng = Rng::from_seed(&seed.to_string());
    let tiles = generator::deal(size.into(), level, &mut rng, &|| false).unwrap();
    JigsawState::new(tiles, level).unwrap()
}

fn samples() -> impl Iterator<Item = JigsawState> {
    ABOUT.sizes.iter().flat_map(|&size| ABOUT.levels.iter().map(move |&it| dealt(size, it, 1)))
}

fn follow(game: &mut JigsawState, cursor: CursorState, response: Response) -> CursorState {
    for edit in response.play.into_iter().flat_map(|change| change.0) {
        game.apply(edit).unwrap();
    }
    response.cursor.unwrap_or(cursor)
}

fn press(game: &mut JigsawState, verb: Verb, cursor: CursorState) -> CursorState {
    follow(game, cursor, game.respond(verb, cursor, Aids::default()))
}

/// Counts the boards that the tiles make, by trying every tile at every place in reading order.
fn boards(size: usize, cells: &[Option<Symbol>], places: &[usize], tiles: &[Tile]) -> usize {
    let Some((&place, rest)) = places.split_first() else { return 1 };
    let mut count = 0;
    for (index, tile) in tiles.iter().enumerate() {
        let mut faces: Vec<Tile> = (0..4).map(|quarters| tile.turned(quarters)).collect();
        faces.sort();
        faces.dedup();
        for face in faces {
            let pairs = || tile::frame(place, size).into_iter().zip(face.0);
            if pairs().all(|(cell, symbol)| cells[cell].is_none_or(|known| known == symbol)) {
                let (mut cells, mut tiles) = (cells.to_vec(), tiles.to_vec());
                for (cell, symbol) in pairs() {
                    cells[cell] = Some(symbol);
                }
                tiles.remove(index);
                count += boards(size, &cells, rest, &tiles);
            }
        }
    }
    count
}

#[test]
fn a_deal_makes_one_board_and_needs_exactly_its_level() {
    for game in samples() {
        let (tiles, level) = (game.tiles(), game.puzzle.level);
        let places: Vec<usize> = tiles.places().collect();
        assert_eq!(boards(tiles.size, &game.layout().cells, &places, &tiles.loose), 1);
        for &lower in ABOUT.levels.iter().filter(|&&lower| lower < level) {
            assert!(solver::steps(tiles, lower).len() < places.len(), "{}", game.encode());
        }
    }
}

#[test]
fn hints_alone_win_and_every_position_reads_back() {
    for mut game in samples() {
        while let Some(hint) = hints::next(&game) {
            assert_ne!(hint.title, "Mistake");
            follow(&mut game, CursorState::default(), hint.apply.unwrap());
            assert_eq!(read_one(&game.drawing()).unwrap().encode(), game.encode());
            assert_eq!(read_one(&game.encode()).unwrap().encode(), game.encode());
        }
        assert_eq!(game.outcome(), Outcome::Solved, "{}", game.encode());
    }
}

#[test]
fn hints_lift_a_wrong_tile_and_go_on_from_tiles_laid_in_any_order() {
    let mut rng = Rng::from_seed("order");
    for mut game in samples() {
        let mut solution = game.puzzle.solution.clone();
        rng.shuffle(&mut solution);
        game.apply(laying(solution[0])).unwrap();
        let layout = game.layout();
        let lays =
            layout.vacant_places().flat_map(|at| layout.fits(at).iter().map(move |it| (at, it)));
        let wrong = lays.into_iter().find(|lay| !solution.contains(lay)).unwrap();
        game.apply(laying(wrong)).unwrap();

        let hint = hints::next(&game).unwrap();
        follow(&mut game, CursorState::default(), hint.apply.unwrap());
        assert_eq!((hint.title.as_str(), &game.laid[..]), ("Mistake", &solution[..1]));
        while let Some(hint) = hints::next(&game) {
            follow(&mut game, CursorState::default(), hint.apply.unwrap());
        }
        assert_eq!(game.outcome(), Outcome::Solved, "{}", game.encode());
    }
}

#[test]
fn choosing_a_place_and_a_tile_turns_it_to_fit_and_lays_it_and_clearing_lifts_it() {
    let mut game = dealt(4, Level::Easy, 1);
    let (table, (place, way)) = (game.table(), game.puzzle.solution[0]);
    let on_place = game.cursor_on(Spot::Place(place), None);
    let among_tiles = press(&mut game, Verb::Choose, on_place);
    assert!(matches!(table.spot_near(among_tiles.cell), Spot::Tile(_)));

    let on = |tile| CursorState { cell: table.cells(Spot::Tile(tile))[0], ..among_tiles };
    let other = on((way.tile + 1) % 8);
    assert_eq!(press(&mut game, Verb::Choose, other), other);
    let holding = press(&mut game, Verb::Choose, on(way.tile));
    assert_eq!((holding.cell, game.in_hand(holding)), (on_place.cell, Some(way)));

    let askew = press(&mut game, Verb::Rotate, holding);
    assert_eq!((press(&mut game, Verb::Choose, askew), game.laid.len()), (holding, 0));
    press(&mut game, Verb::Choose, holding);
    assert_eq!(game.laid, [(place, way)]);
    press(&mut game, Verb::Clear, on_place);
    assert_eq!(game.laid, []);
}

#[test]
fn automatic_notes_light_the_tiles_that_fit() {
    let game = dealt(5, Level::Easy, 1);
    let (place, way) = game.puzzle.solution[0];
    let lit = |auto_notes| {
        let cursor = Some(game.cursor_on(Spot::Place(place), None));
        let board = game.scene(cursor, Aids { auto_notes, ..Aids::default() }).boards.remove(0);
        let cells =
            (0..board.cells.len()).filter(|&it| board.cells[it].highlight == Highlight::Possible);
        cells.map(Cell::new).collect::<Vec<_>>()
    };
    assert_eq!([lit(false), lit(true)], [vec![], game.table().cells(Spot::Tile(way.tile)).into()]);
}

#[test]
fn no_cursor_or_edit_from_a_save_causes_a_panic() {
    let mut game = dealt(4, Level::Medium, 1);
    for number in 0..=u8::MAX {
        let cell = Cell::new(usize::from(number) % game.cell_count());
        let cursor = CursorState { cell, extras: [number, !number], ..CursorState::default() };
        assert_eq!(game.scene(Some(cursor), Aids::default()).boards[0].cursor.len(), 4);
        for verb in [Verb::Choose, Verb::Rotate, Verb::Clear] {
            press(&mut game.clone(), verb, cursor);
        }
    }
    let no_tile = laying((1, Way { tile: 8, turn: 0 }));
    for edit in [no_tile, Edit::Guess(Cell::new(3), 0), Edit::Entry(Cell::new(0), None)] {
        assert!(game.apply(edit).is_err());
    }
}

#[test]
fn a_bad_line_is_refused_with_its_cause() {
    let line = dealt(4, Level::Hard, 1).encode();
    for (field, text, cause) in [
        (1, "7", "from 4 to 6"),
        (1, "5", "9 tiles; expected 16"),
        (2, "easy", "cannot be reasoned into a board at level easy"),
        (4, "uuuu,rrrr,...u,...r,...d,...l,..uu,..rr,..dd", "tile 1 is a turn of an earlier"),
        (4, "uuuu,uuux,...u,...r,...d,...l,..uu,..rr,..dd", "r2c2 of tile 1 is \"x\""),
        (5, "1", "as in 1=7t2"),
        (5, "10=9t0", "from 1 to 8"),
        (5, "10=1t0,10=2t0", "\"10=2t0\" cannot be laid"),
    ] {
        let mut fields: Vec<&str> = line.split(':').collect();
        fields.resize(fields.len().max(field + 1), "");
        fields[field] = text;
        let error = text::read(&fields[1..].join(":")).err().expect(cause);
        assert!(error.message.contains(cause), "{error}");
    }
}
