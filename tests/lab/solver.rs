//! Round trips through a real SAT solver.

use std::collections::BTreeSet;

use crate::{Ran, hexwise, lab, obeys_the_rules, piped};

fn round_trip(subject: &str) -> Ran {
    let mut cadical = assert_cmd::Command::new("cadical");
    let answer =
        cadical.write_stdin(lab(&format!("cnf {subject}"))).output().expect("cadical runs");
    hexwise(&format!("lab cnf {subject} --model -"), answer.stdout)
}

#[test]
#[ignore = "needs cadical"]
fn cadical_agrees_with_solve_for_both_games() {
    for (game, sizes) in [("hexakai", [5, 8, 10, 16]), ("hexhive", [4, 6, 9, 12])] {
        for (size, level) in sizes.into_iter().zip(["easy", "expert", "hard", "medium"]) {
            let deal = format!("generate {game} --size {size} --level {level} --count 3 --seed 1");
            let puzzles = piped(&deal, "");
            let solved: String = puzzles.lines().map(|puzzle| round_trip(puzzle).out).collect();
            assert_eq!(solved, piped("solve", &puzzles));
        }
    }
}

#[test]
#[ignore = "needs cadical"]
fn cadical_agrees_with_solve_for_ap_math_and_finds_nothing_without_one_of_its_stones() {
    for deal in ["--size 5 --level easy", "--size 6 --level hard", "--size 7 --target silver"] {
        let puzzle = piped(&format!("generate apmath --mode puzzle {deal} --seed 1"), "");
        let solved = piped("solve", &puzzle);
        assert_eq!(round_trip(puzzle.trim()).out, solved);

        let [.., fixed, stones] = solved.trim().split(':').collect::<Vec<_>>()[..] else {
            panic!("{solved}")
        };
        let placed = fixed.bytes().zip(stones.bytes()).position(|(a, b)| a != b).unwrap();
        let crossed = format!("{}:{}x{}", puzzle.trim(), &fixed[..placed], &fixed[placed + 1..]);
        assert_eq!(round_trip(&crossed).out, "impossible\n");
    }
}

#[test]
#[ignore = "needs cadical"]
fn cadical_fills_size_7_and_refutes_size_6() {
    let board = round_trip("--size 7").out;
    let cells = board.trim().strip_prefix("hexakai:7:").unwrap();
    assert!(cells.len() == 49 && obeys_the_rules(7, cells), "{board}");
    let ran = round_trip("--size 6");
    assert_eq!((ran.code, &*ran.out), (1, "impossible\n"));
}

/// The least of a tile's four turns. Its cells are given clockwise.
fn class(clockwise: [char; 4]) -> [char; 4] {
    let turn_arrow = |symbol: char| match symbol {
        '^' => '>',
        '>' => 'v',
        'v' => '<',
        '<' => '^',
        '.' => '.',
        _ => panic!("{symbol} is not a symbol"),
    };
    let turn = |&[a, b, c, d]: &[char; 4]| Some([d, a, b, c].map(turn_arrow));
    std::iter::successors(Some(clockwise), turn).take(4).min().unwrap()
}

#[test]
#[ignore = "needs cadical"]
fn cadical_makes_boards_of_unique_tiles() {
    for (width, height) in [(13, 13), (7, 3)] {
        let board = round_trip(&format!("--tiles {width}x{height}")).out;
        let rows: Vec<Vec<char>> = board.lines().map(|row| row.chars().collect()).collect();
        assert_eq!(rows.iter().map(Vec::len).collect::<Vec<_>>(), vec![width; height]);
        let tiles = rows.windows(2).flat_map(|pair| {
            (1..width).map(|x| class([pair[0][x - 1], pair[0][x], pair[1][x], pair[1][x - 1]]))
        });
        assert_eq!(tiles.collect::<BTreeSet<_>>().len(), (width - 1) * (height - 1), "{board}");
    }
}
