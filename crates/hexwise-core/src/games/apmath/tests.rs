use super::about::SIZES;
use super::medals::Medal;
use super::orbits::Symmetry;
use super::search::Search;
use super::walk::Walk;
use super::*;
use crate::games::DealOptions;
use crate::hex::{Cell, Grid};
use crate::play::{
    Aids, CursorState, Draw, Edit, Encode, Highlight, Hint, HintResult, Outcome, Respond, Response,
    Rules, Verb,
};
use crate::rng::Rng;

fn grid(side: u8) -> &'static Grid {
    Shape::Hexagon(side).grid()
}

fn layout(side: u8, cells: &[usize]) -> ApMathState {
    let stones = Stones::on(grid(side), cells.iter().map(|&cell| Cell::new(cell)));
    ApMathState { stones, fixed: Stones::none(grid(side)) }
}

fn half_start(size: u8, seed: &str) -> Box<dyn Position> {
    let variant = Some(("start".to_owned(), "half".to_owned()));
    let options = DealOptions { size: Some(size.into()), variant, ..DealOptions::default() };
    ApMath.deal(&options.resolve(&ApMath).unwrap(), seed, &|| false).unwrap()
}

fn at(cell: usize) -> CursorState {
    CursorState { cell: Cell::new(cell), ..CursorState::default() }
}

fn play(game: &mut dyn Position, response: &Response) {
    response.play.iter().flat_map(|play| &play.0).for_each(|&edit| game.apply(edit).unwrap());
}

fn hint(game: &dyn Position) -> Hint {
    match game.hints(at(0), Aids::default(), 1) {
        HintResult::Hints(mut hints) => hints.remove(0),
        HintResult::Nothing(why) => panic!("{why} {}", game.encode()),
    }
}

/// The rule, in plain arithmetic.
fn keeps_the_rule(stones: &Stones) -> bool {
    let point = |cell| (stones.grid.coord(cell).x(), stones.grid.coord(cell).y());
    let points: Vec<(i32, i32)> = stones.cells().map(point).collect();
    let beyond = |a: &(i32, i32), b: &(i32, i32)| (2 * b.0 - a.0, 2 * b.1 - a.1);
    points.iter().all(|a| points.iter().all(|b| a == b || !points.contains(&beyond(a, b))))
}

#[test]
fn a_cell_is_free_exactly_when_a_stone_on_it_keeps_the_rule() {
    let (mut rng, mut stones) = (Rng::from_seed("free"), Stones::none(grid(5)));
    while let Some(next) = rng.pick(&stones.free().cells().collect::<Vec<_>>()) {
        stones.set(next, true);
        let free = stones.free();
        for cell in stones.grid.cells().filter(|&cell| !stones.contains(cell)) {
            let with = stones.toggled(cell);
            let answers = [free.contains(cell), stones.is_free(cell), with.fault().is_none()];
            assert_eq!(answers, [keeps_the_rule(&with); 3]);
        }
    }
    assert!(stones.count() > 10);
}

#[test]
fn a_walk_keeps_the_rule_under_every_symmetry() {
    use Symmetry::{HalfTurn, MirrorThroughCorners, MirrorThroughSides, ThirdTurn};
    let mut rng = Rng::from_seed("walk");
    for symmetry in [Symmetry::None, HalfTurn, ThirdTurn, MirrorThroughSides, MirrorThroughCorners]
    {
        for side in 2..=12 {
            let mut walk = Walk::new(grid(side), symmetry, &mut rng);
            (0..500).for_each(|_| walk.step(50, &mut rng));
            assert!(keeps_the_rule(&walk.best()), "{symmetry:?} at side {side}");
            assert_eq!(walk.best().count(), walk.best_score());
            assert!(walk.best_score() >= 2 * usize::from(side));
        }
    }
}

#[test]
fn the_search_reaches_every_gold_promptly() {
    for &side in SIZES {
        let gold = Medal::Gold.target(grid(side));
        let found =
            Search::new(grid(side), Rng::from_seed(generator::PROMPT_SEED)).reach(gold, 150_000);
        let found = found.unwrap_or_else(|| panic!("gold at side {side} needs a better seed"));
        assert_eq!(found.count(), gold);
        assert!(keeps_the_rule(&found));
    }
}

#[test]
fn random_play_tends_to_earn_no_medal() {
    let mut rng = Rng::from_seed("random play");
    for &side in SIZES {
        let mut fill = || {
            let mut stones = Stones::none(grid(side));
            let mut cells: Vec<Cell> = stones.grid.cells().collect();
            rng.shuffle(&mut cells);
            cells.into_iter().for_each(|cell| stones.set(cell, stones.is_free(cell)));
            stones.count()
        };
        let total: usize = (0..20).map(|_| fill()).sum();
        assert!(total < 20 * Medal::Bronze.target(grid(side)), "side {side}");
    }
}

#[test]
fn a_medal_is_announced_by_the_move_that_wins_it() {
    let (mut game, mut said) = (layout(5, &[]), Vec::new());
    for cell in generator::promptly(grid(5), 27).cells() {
        let response = game.respond(Verb::Choose, at(cell.index()), Aids::default());
        play(&mut game, &response);
        said.extend(response.message.map(|words| format!("{}: {words}", game.stones.count())));
    }
    assert_eq!(said[..2], ["22: Bronze! Silver is 25 stones.", "25: Silver! Gold is 27 stones."]);
    assert!(said[2].starts_with("27: Gold!") && said.len() == 3);
}

#[test]
fn hints_alone_win_from_either_start() {
    for &side in SIZES {
        for mut game in [Box::new(layout(side, &[])), half_start(side, "1")] {
            for _ in 0..Medal::Gold.target(grid(side)) {
                if game.outcome() == Outcome::Playing {
                    let hint = hint(&*game);
                    play(&mut *game, &hint.apply.unwrap());
                }
            }
            assert_eq!(game.outcome(), Outcome::Solved, "{}", game.encode());
            let (again, _) = text::read(game.encode().strip_prefix("apmath:").unwrap()).unwrap();
            assert_eq!(again.encode(), game.encode());
        }
    }
}

#[test]
fn a_hint_offers_a_swap_where_one_gains() {
    // A stone in the middle stands between every two that are opposite.
    let mut game = layout(3, &[9]);
    while let Some(cell) = game.stones.free().cells().collect::<Vec<_>>().pop() {
        game.stones.set(cell, true);
    }
    let (hint, before) = (hint(&game), game.stones.clone());
    play(&mut game, &hint.apply.unwrap());
    assert_eq!(hint.title, "A swap");
    assert_eq!(before.without(&game.stones), hint.pages[1].spotlight.reasons);
    assert_eq!(game.stones.without(&before), hint.pages[1].spotlight.targets);
    assert_eq!(game.stones.count(), before.count() + 1);
}

#[test]
fn the_open_cells_are_the_free_ones_or_else_the_stones_that_free_others() {
    let mut game = layout(4, &[]);
    let open = |game: &ApMathState| -> Vec<Cell> {
        game.stones.grid.cells().filter(|&cell| game.is_open(cell, Aids::default())).collect()
    };
    while let free @ [first, ..] = &game.stones.free().cells().collect::<Vec<_>>()[..] {
        assert_eq!(open(&game), free);
        game.stones.set(*first, true);
    }
    let frees_others = |&cell: &Cell| game.stones.toggled(cell).free().count() > 1;
    let loose: Vec<Cell> = game.stones.cells().filter(frees_others).collect();
    assert!(!loose.is_empty() && loose.len() < game.stones.count());
    assert_eq!(open(&game), loose);
}

#[test]
fn the_cursor_lights_what_its_cell_has_to_do_with() {
    // At side 3, cell 9 is the middle, and 0, 5 and 11 are evenly spaced off the lines of the board.
    let lit = |stones: &[usize], cursor| {
        let scene = layout(3, stones).scene(Some(at(cursor)), Aids::default());
        let is_lit = |&cell: &usize| scene.boards[0].cells[cell].highlight != Highlight::None;
        ((0..19).filter(is_lit).collect::<Vec<_>>(), scene.prompt.unwrap())
    };
    for (stones, cursor, cells, words) in [
        (&[0, 18][..], 9, &[0, 18][..], "Closed: it is midway between the two lit stones."),
        (&[0, 9], 18, &[0, 9], "Closed: the nearer lit stone would be midway to the other."),
        (&[0], 11, &[5], "{choose} places a stone here, closing the lit cell."),
        (&[0, 11], 11, &[5], "{choose} lifts this stone, freeing the lit cell."),
        (&[0], 6, &[], "{choose} places a stone here, closing no other cell."),
    ] {
        assert_eq!(lit(stones, cursor), (cells.to_vec(), words.to_owned()));
    }
}

#[test]
fn a_closed_cell_takes_no_stone_and_a_fixed_stone_stays() {
    let mut game = layout(3, &[0, 1]);
    game.fixed.set(Cell::new(0), true);
    let plays = |cell| game.respond(Verb::Choose, at(cell), Aids::default()).play.is_some();
    assert_eq!([0, 1, 2, 3].map(plays), [false, true, false, true]);
    let stone = Some(crate::logic::Value::ONLY);
    for (cell, entry) in [(0, None), (2, stone), (19, stone), (19, None)] {
        assert!(game.apply(Edit::Entry(Cell::new(cell), entry)).is_err());
    }
}

#[test]
fn a_half_start_follows_its_seed_and_counts_for_no_personal_best() {
    let [one, again, two] = ["1", "1", "2"].map(|seed| half_start(5, seed).encode());
    assert!(one == again && one != two);
    assert_eq!(one.matches('o').count(), 13);
    assert_eq!([half_start(5, "1").score(), layout(5, &[0, 1]).score()], [None, Some(2)]);
}

#[test]
fn a_bad_line_is_refused_with_its_cause() {
    let empty = ".".repeat(19);
    for (fields, cause) in [
        ("3".to_owned(), "expected apmath:SIDE"),
        (format!("2:{empty}"), "from 3 to 11"),
        (format!("3:{empty}."), "20 cells; expected 19"),
        (format!("3:x{}", &empty[1..]), "r1c1 is \"x\""),
        (format!("3:{empty}:ooo{}", &empty[3..]), "r1c2 is midway between r1c1 and r1c3"),
        (format!("3:o{}:{empty}", &empty[1..]), "r1c1 is empty in the position"),
    ] {
        let error = text::read(&fields).err().expect(cause);
        assert!(error.message.contains(cause), "{error}");
    }
}
