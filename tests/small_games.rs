//! The searches behind Needle and AP Math, through the public library and the real binary.

use std::collections::BTreeSet;

use hexwise::lab::apmath::{Search, Set};
use hexwise::lab::tiles;

/// The exit code, standard output and standard error of `hexwise lab WORDS`.
fn lab(words: &str, input: &str) -> (i32, String, String) {
    let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_hexwise"));
    let ran = command.arg("lab").args(words.split(' ')).write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (ran.status.code().unwrap(), text(ran.stdout), text(ran.stderr))
}

/// How many of `tiles` differ when turned. A tile is its cells in clockwise order, and a step of
/// that order turns each of `arrows` by `stride` places.
fn distinct(tiles: &[Vec<u8>], arrows: &[u8], stride: usize) -> usize {
    let least = |tile: &Vec<u8>| {
        let turns = std::iter::successors(Some(tile.clone()), |tile| {
            let mut tile: Vec<u8> = tile.iter().map(|&it| turned(it, arrows, stride)).collect();
            tile.rotate_right(1);
            Some(tile)
        });
        turns.take(tile.len()).min()
    };
    tiles.iter().map(least).collect::<BTreeSet<_>>().len()
}

fn turned(symbol: u8, arrows: &[u8], steps: usize) -> u8 {
    match arrows.iter().position(|&arrow| arrow == symbol) {
        Some(arrow) => arrows[(arrow + steps) % arrows.len()],
        None if symbol == b'.' => symbol,
        None => panic!("{:?} is no symbol", char::from(symbol)),
    }
}

#[track_caller]
fn check_rectangle(board: &str, columns: usize, rows: usize) {
    let lines: Vec<&[u8]> = board.lines().map(str::as_bytes).collect();
    assert_eq!(lines.iter().map(|line| line.len()).collect::<Vec<_>>(), vec![columns; rows]);
    let band = |two: &[&[u8]]| -> Vec<Vec<u8>> {
        (1..columns).map(|x| vec![two[0][x - 1], two[0][x], two[1][x], two[1][x - 1]]).collect()
    };
    let tiles: Vec<Vec<u8>> = lines.windows(2).flat_map(band).collect();
    assert_eq!(distinct(&tiles, b"^>v<", 1), (columns - 1) * (rows - 1), "\n{board}");
}

/// The number of cells in a written set, having checked the rule in plain arithmetic.
fn checked_score(written: &str, side: i32) -> usize {
    let mut cells = BTreeSet::new();
    let rows: Vec<&str> = written.trim().trim_end_matches('}').split("},").collect();
    assert_eq!(rows.len() as i32, 2 * side - 1);
    for (y, row) in (1 - side..).zip(rows) {
        for place in row[1..].split_terminator(',').map(|it| it.parse::<i32>().unwrap()) {
            assert!(place < 2 * side - 1 - y.abs());
            cells.insert((2 * place + y.abs(), y));
        }
    }
    for (a, b) in cells.iter().flat_map(|a| cells.iter().map(move |b| (a, b))) {
        assert!(a == b || !cells.contains(&(2 * b.0 - a.0, 2 * b.1 - a.1)), "{written}");
    }
    cells.len()
}

#[test]
fn the_largest_square_is_all_that_is_printed_and_follows_its_seed() {
    let [one, again, two] =
        [1, 1, 2].map(|seed| lab(&format!("tiles --size 13x13 --seed {seed}"), ""));
    check_rectangle(&one.1, 13, 13);
    assert_eq!((one.0, one.2.as_str()), (0, ""));
    assert!(one == again && one != two);
}

#[test]
fn boards_that_need_nearly_every_class_are_found_either_way_up() {
    for (columns, rows) in [(2, 2), (13, 14), (14, 13), (17, 11), (2, 166)] {
        check_rectangle(&tiles::rectangle(columns, rows, "1").unwrap(), columns, rows);
    }
}

#[test]
fn the_perfect_board_has_every_class_once() {
    check_rectangle(&tiles::rectangle(12, 16, "1").unwrap(), 12, 16);
}

#[test]
fn every_triangle_of_the_largest_hexagon_differs() {
    let board = lab("tiles --hex 5", "").1;
    let lines: Vec<&[u8]> = board.lines().map(str::as_bytes).collect();
    let cell = |(x, y): (i32, i32)| {
        let symbol = lines.get(usize::try_from(y).ok()?)?.get(usize::try_from(x).ok()?);
        symbol.copied().filter(|&symbol| symbol != b' ')
    };
    let mut tiles: Vec<Vec<u8>> = Vec::new();
    for (x, y) in (0..9).flat_map(|y| (0..17).map(move |x| (x, y))) {
        // One that points down is given half a turn, to point up like the rest.
        for (way, sixths) in [(1, 0), (-1, 3)] {
            let cells = [(x, y), (x + way, y + way), (x - way, y + way)].into_iter();
            tiles.extend(
                cells.map(|at| Some(turned(cell(at)?, b"012345", sixths))).collect::<Option<_>>(),
            );
        }
    }
    assert_eq!((tiles.len(), distinct(&tiles, b"012345", 2)), (96, 96), "\n{board}");
}

#[test]
fn the_bound_gives_the_count_and_the_limit() {
    let bound = lab("tiles --bound", "").1;
    for part in ["165 tiles", "(625 + 5 + 25 + 5) / 4", "13x13", "119 tiles", "side 5"] {
        assert!(bound.contains(part), "{bound}");
    }
}

#[test]
fn a_search_stops_at_its_target_and_its_set_passes_the_check() {
    for (side, target) in [(1, 1), (2, 6), (6, 33), (11, 80)] {
        let words = format!("apmath --size {side} --target {target} --seed 1 --seconds 600");
        let (code, set, _) = lab(&words, "");
        assert_eq!((code, checked_score(&set, side)), (0, target));
        let (code, score, _) = lab("apmath --check -", &set);
        assert!(code == 0 && score.starts_with(&format!("{target} cell")), "{score}");
    }
    assert_eq!(lab("apmath --size 2 --target 6", "").1, "{0,1},{0,2},{0,1}\n");
}

#[test]
fn the_largest_side_gives_a_set_even_with_no_time() {
    assert!(checked_score(&lab("apmath --size 64 --seconds 0", "").1, 64) > 500);
}

#[test]
fn a_search_depends_only_on_its_seed_and_its_steps_in_all() {
    let best = |seed, runs: u64| -> Set {
        let mut search = Search::new(13, seed).unwrap();
        (0..runs).for_each(|_| search.run(6_000 / runs));
        search.best()
    };
    assert_eq!(best("a", 1), best("a", 60));
    assert_ne!(best("a", 1), best("b", 1));
}

#[test]
fn the_check_names_a_progression_off_the_lines_of_the_board() {
    let (code, verdict, _) = lab("apmath --check -", "{0}, {2},\r\n{4}, {}, {}\r\n");
    assert_eq!((code, verdict.as_str()), (1, "invalid: r2c3 is midway between r1c1 and r3c5\n"));
}

#[test]
fn bad_requests_exit_2_with_the_reason() {
    for (words, input, reason) in [
        ("tiles --size 14x14", "", "169 tiles, and only 165"),
        ("tiles --size 1x9", "", "has no tiles"),
        ("tiles --size 18446744073709551615", "", "is impossible"),
        ("tiles --size 3by3", "", "as in 12x16"),
        ("tiles --hex 6", "", "150 tiles, and only 119"),
        ("tiles --hex 0", "", "has no tiles"),
        ("apmath --size 0", "", "sizes 1 to 64, not 0"),
        ("apmath --size 65", "", "sizes 1 to 64, not 65"),
        ("apmath --size 3 --seconds -1", "", "number of seconds"),
        ("apmath --check -", "", "0 rows"),
        ("apmath --check -", "{0},{1}", "2 rows; expected an odd number"),
        ("apmath --check -", "{0},{3},{}", "row 2 has \"3\"; expected a place from 0 to 2"),
        ("apmath --check -", "{0,0},{},{}", "row 1 has \"0\" twice"),
        ("apmath --check -", "{0},{1", "row 2 is \"{1\""),
        ("apmath --check - --size 3", "{0}", "of side 1; expected 3"),
    ] {
        let (code, out, err) = lab(words, input);
        assert!(code == 2 && out.is_empty() && err.contains(reason), "{words}: {err}");
    }
}

#[test]
fn each_help_has_an_example() {
    for name in ["tiles", "apmath"] {
        let help = lab(&format!("{name} --help"), "").1;
        assert!(help.contains(&format!("Examples:\n  hexwise lab {name}")), "{help}");
    }
}

#[cfg(unix)]
#[test]
fn a_terminal_shows_progress_and_ctrl_c_gives_the_best_set_so_far() {
    use std::io::{Read, Write};

    let pty = portable_pty::native_pty_system().openpty(Default::default()).unwrap();
    let mut command = portable_pty::CommandBuilder::new(env!("CARGO_BIN_EXE_hexwise"));
    command.args(["lab", "apmath", "--size", "8", "--seconds", "600"]);
    command.env("TERM", "xterm");
    let mut child = pty.slave.spawn_command(command).unwrap();
    drop(pty.slave);
    let (mut keys, mut screen) =
        (pty.master.take_writer().unwrap(), pty.master.try_clone_reader().unwrap());
    let mut shown = String::new();
    for (awaited, key) in [("best so far", "\x03"), ("cells at side 8", "")] {
        while !shown.contains(awaited) {
            let mut bytes = [0; 1024];
            let length = screen.read(&mut bytes).unwrap();
            assert!(length > 0, "{shown}");
            shown += &String::from_utf8_lossy(&bytes[..length]);
        }
        keys.write_all(key.as_bytes()).unwrap();
    }
    let set = &shown[shown.find('{').unwrap()..=shown.rfind('}').unwrap()];
    assert!(checked_score(set, 8) > 40 && child.wait().unwrap().success());
}
