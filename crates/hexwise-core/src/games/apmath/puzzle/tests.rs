use super::about::{ABOUT, TARGETS};
use super::{GAME, TechniqueId};
use crate::games::apmath::stones::Stones;
use crate::games::apmath::{self, text};
use crate::games::checks::{audit, naive};
use crate::games::input::{Reader, parse_encoded, respelled};
use crate::games::{self, About, Request};
use crate::hex::Cell;
use crate::logic::{CellNaming, Ladder, Level, Solutions, Value};
use crate::play::{Aids, CursorState, Edit, Outcome, Position, Session, Verb};

fn dealt(size: u8, level: Level, variant: usize) -> Box<dyn Position> {
    let request = Request { variant, ..Request::new(size, level) };
    parse_encoded(&GAME.deal(&request, "1", &|| false).unwrap().encode()).unwrap()
}

/// One puzzle of each size, level and target, read back from its line, with its number of stones.
fn samples() -> Vec<(Box<dyn Position>, Level, usize)> {
    let mut samples = Vec::new();
    for &size in ABOUT.sizes {
        for &level in ABOUT.levels {
            for (variant, medal) in TARGETS.into_iter().enumerate() {
                let puzzle = dealt(size, level, variant);
                let target = medal.target(stones_of(&*puzzle).grid);
                samples.push((puzzle, level, target));
            }
        }
    }
    samples
}

fn stones_of(position: &dyn Position) -> Stones {
    text::read(without_mode(position).strip_prefix("apmath:").unwrap()).unwrap().0.stones
}

fn without_mode(position: &dyn Position) -> String {
    position.encode().replace(":puzzle:gold", "").replace(":puzzle:silver", "")
}

fn at(cell: Cell) -> CursorState {
    CursorState { cell, ..CursorState::default() }
}

fn press(session: &mut Session, verb: Verb, cell: Cell) -> bool {
    let response = session.position().respond(verb, at(cell), Aids::default());
    response.play.is_some_and(|change| session.play(change).is_ok())
}

#[test]
fn a_deal_has_its_level_and_one_solution_and_hints_alone_find_it() {
    for (puzzle, level, _) in samples() {
        assert_eq!(naive::solutions(&puzzle.encode(), 2).len(), 1, "{}", puzzle.encode());
        audit::finish_by_hints(&*puzzle, &Request::new(puzzle.size(), level));
    }
}

#[test]
fn the_first_free_cell_never_wins_and_on_hard_nor_does_the_one_that_closes_fewest() {
    for (puzzle, level, target) in samples() {
        let filled = |cost: &dyn Fn(&Stones, Cell) -> (usize, isize)| {
            let mut stones = stones_of(&*puzzle);
            while let Some(cell) = stones.free().cells().min_by_key(|&cell| cost(&stones, cell)) {
                stones.set(cell, true);
            }
            stones.count()
        };
        assert!(filled(&|_, _| (0, 0)) < target, "{}", puzzle.encode());
        for order in [1, -1].into_iter().filter(|_| level == Level::Hard) {
            let fewest = |stones: &Stones, cell: Cell| {
                (stones.closing(&stones.free(), cell).len(), order * cell.index() as isize)
            };
            assert!(filled(&fewest) < target, "{}", puzzle.encode());
        }
    }
}

#[test]
fn cells_that_a_hint_letters_alike_do_close_each_other() {
    let mut checked = 0;
    for (puzzle, ..) in samples() {
        let mut stones = stones_of(&*puzzle);
        for step in puzzle.solvable().unwrap().reasoner().explain(&[], CellNaming::Labels) {
            let is_trial = step.technique == TechniqueId::Shortfall.technique();
            let supposed =
                if is_trial { stones.toggled(step.claims[0].cell()) } else { stones.clone() };
            let labels = &step.pages[step.pages.len() - 1].spotlight.labels;
            for (index, &(a, letter)) in labels.iter().enumerate() {
                for &(b, _) in labels[..index].iter().filter(|(_, other)| *other == letter) {
                    assert!(supposed.is_free(b) && !supposed.toggled(a).is_free(b));
                    checked += 1;
                }
            }
            for claim in step.claims.iter().filter(|claim| claim.places()) {
                stones.set(claim.cell(), true);
            }
        }
    }
    assert!(checked > 100);
}

#[test]
fn a_check_finds_a_wrong_stone_and_a_wrong_cross_and_a_reveal_lifts_what_is_in_its_way() {
    let puzzle = dealt(6, Level::Medium, 0);
    let solution = puzzle.solvable().unwrap().solutions().found().next().unwrap().clone();
    let fixed = stones_of(&*puzzle);
    let free = fixed.free();
    let wrong = free.cells().find(|&cell| solution.at(cell).is_none()).unwrap();
    let closed =
        fixed.closing(&free, wrong).into_iter().find(|&it| solution.at(it).is_some()).unwrap();

    let mut session = Session::new(puzzle);
    assert!(press(&mut session, Verb::Cross, closed) && press(&mut session, Verb::Choose, wrong));
    assert_eq!(session.position().solvable().unwrap().review().wrong_marks().unwrap().len(), 2);
    assert!(!press(&mut session, Verb::Choose, closed));
    assert!(press(&mut session, Verb::Reveal, closed));
    assert_eq!(stones_of(session.position()), fixed.toggled(closed));
}

#[test]
fn stones_that_break_the_rule_do_not_win_even_from_a_save() {
    let mut puzzle = dealt(5, Level::Easy, 0);
    let fixed = stones_of(&*puzzle);
    for cell in fixed.free().cells() {
        puzzle.apply(Edit::Entry(cell, Some(Value::ONLY))).unwrap();
    }
    assert_eq!(puzzle.outcome(), Outcome::Playing);
}

#[test]
fn a_half_start_stays_a_classic_game_and_takes_no_crosses() {
    for seed in 0..12 {
        let request = Request { variant: 1, ..Request::new(5, Level::Easy) };
        let line = apmath::GAME.deal(&request, &seed.to_string(), &|| false).unwrap().encode();
        assert_eq!(games::of(&*parse_encoded(&line).unwrap()).about().mode, About::CLASSIC);
        let crossed = line.rsplit(':').next().unwrap().replacen('.', "x", 1);
        let error = parse_encoded(&format!("{line}:{crossed}")).err().unwrap();
        assert!(error.message.contains("only the puzzle mode takes crosses"), "{error}");
    }
}

#[test]
fn each_target_has_records_of_its_own() {
    let categories = [0, 1].map(|variant| dealt(5, Level::Easy, variant).category());
    assert_eq!(categories, [vec![], vec!["silver"]]);
}

#[test]
fn a_line_that_names_no_mode_reads_as_the_same_puzzle() {
    for (puzzle, ..) in samples() {
        let (bare, line) = (without_mode(&*puzzle), puzzle.encode());
        let has_notice = |line: &str| Reader::new(line.as_bytes()).next().unwrap().notice.is_some();
        assert_eq!((has_notice(&bare), has_notice(&line)), (line.contains("silver"), false));
        assert_eq!(respelled(bare), line);
    }
}

#[test]
fn a_miscopied_puzzle_keeps_its_target_and_gets_a_true_verdict() {
    let mut verdicts = [0; 3];
    for (puzzle, ..) in samples().into_iter().filter(|(puzzle, ..)| puzzle.size() < 7) {
        let (line, fixed) = (puzzle.encode(), stones_of(&*puzzle));
        let head = line.rsplit_once(':').unwrap().0;
        for cell in fixed.cells().take(2).chain(fixed.free().cells().take(2)) {
            let slipped = fixed.toggled(cell);
            let line = format!("{head}:{}", text::symbols(&slipped));
            match parse_encoded(&line) {
                Ok(read) => {
                    assert_eq!(read.encode(), line);
                    let count = naive::solutions(&line, 2).len();
                    assert_eq!(read.solvable().unwrap().solutions().found().count(), count);
                    verdicts[count] += 1;
                }
                Err(error) => assert!(error.message.contains("one may be missing"), "{error}"),
            }
        }
    }
    assert!(verdicts.iter().all(|&count| count > 0), "{verdicts:?}");
}

#[test]
fn a_miscopied_line_that_names_no_mode_is_a_puzzle_unless_it_says_classic() {
    let cells = "oo.oooo..o...............oo......ooo...o..o...o........ooo.oo";
    let puzzle = parse_encoded(&format!("apmath:5:{cells}")).unwrap();
    assert_eq!(puzzle.solvable().unwrap().solutions(), &Solutions::None);
    let line = format!("apmath:5:classic:{cells}");
    let classic = parse_encoded(&line).unwrap();
    assert_eq!((games::of(&*classic), classic.encode()), (apmath::GAME, line));
}
