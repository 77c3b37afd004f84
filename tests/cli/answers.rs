//! What solve, check, grade, explain, hint and show say of one puzzle.

use serde_json::json;

use super::*;

const REASONING: [&str; 5] = ["solve", "check", "grade", "explain", "hint"];

#[test]
fn solve_prints_the_solved_line_or_draws_it() {
    assert_eq!(run(&["solve", KAI, HIVE]).ok(), format!("{KAI_SOLVED}\n{HIVE_SOLVED}\n"));
    let drawn = run(&["solve", KAI, "--format", "text"]).ok();
    let position = "position\n    0\n  1   2\n2   0   1\n  1   2\n    0\n";
    assert_eq!(drawn, format!("hexakai\n    0\n  .   .\n.   .   1\n  .   .\n    .\n{position}"));
    assert_eq!(pipe(drawn, &["show", "--format", "line"]).ok().trim(), KAI_SOLVED);
}

#[test]
fn check_gives_each_verdict_with_its_exit_code() {
    let (wrong_entry, wrong_cross) = (format!("{KAI}:02...1..."), format!("{KAI}:0....1...:8=0"));
    let cases = [
        (KAI, "unique\n", 0),
        (KAI_SOLVED, "unique solved\n", 0),
        (HIVE_SOLVED, "unique solved\n", 0),
        (&wrong_entry, "unique mistaken r2c1\n", 1),
        (&wrong_cross, "unique mistaken r5c1\n", 1),
        (MULTIPLE, "multiple (two solutions differ at r2c1, r2c2, r3c1, r3c3, r4c1 and r4c2)\n", 1),
        (IMPOSSIBLE, "impossible\n", 1),
    ];
    for (line, verdict, code) in cases {
        let ran = run(&["check", line]);
        assert_eq!((ran.out.as_str(), ran.code), (verdict, code), "{line}");
    }
}

#[test]
fn a_mark_that_fits_one_of_several_solutions_is_no_mistake() {
    for marks in ["01.......", "02......."] {
        let line = format!("{MULTIPLE}:{marks}");
        assert_eq!(run(&["check", &line, "--format", "json"]).json()["mistakes"], json!([]));
    }
}

#[test]
fn a_puzzle_without_one_solution_is_a_no_in_every_command() {
    for command in REASONING {
        for (line, verdict) in [(MULTIPLE, "multiple"), (IMPOSSIBLE, "impossible")] {
            let ran = run(&[command, line, "--format", "json"]);
            assert_eq!((ran.code, &ran.json()["verdict"]), (1, &json!(verdict)), "{command}");
        }
    }
    assert!(run(&["grade", MULTIPLE]).out.starts_with("beyond "));
}

#[test]
fn an_empty_board_of_the_largest_size_gets_a_verdict() {
    let ran = run(&["check", &format!("hexakai:16:{}", ".".repeat(256)), "--format", "json"]);
    assert_eq!(ran.code, 1);
    assert!(["multiple", "unknown"].contains(&ran.json()["verdict"].as_str().unwrap()));
}

#[test]
fn the_steps_of_an_explanation_add_up_to_the_solution() {
    for (line, solved) in [(KAI, KAI_SOLVED), (HIVE, HIVE_SOLVED)] {
        let told = run(&["explain", line, "--format", "json"]).json();
        assert_eq!((&told["puzzle"], &told["finished"]), (&json!(line), &json!(true)));
        let steps = told["steps"].as_array().unwrap();
        let blank = |symbol: char| if symbol.is_ascii_digit() { symbol } else { '.' };
        let mut cells: Vec<char> = line.rsplit(':').next().unwrap().chars().map(blank).collect();
        for fact in steps.iter().flat_map(|step| step["place"].as_array().unwrap()) {
            let symbol = fact["value"].as_u64().map_or('*', |value| char::from(b'0' + value as u8));
            cells[fact["cell"].as_u64().unwrap() as usize] = symbol;
        }
        assert_eq!(format!("{line}:{}", String::from_iter(cells)), solved);

        let text = run(&["explain", line]).ok();
        for (step, number) in steps.iter().zip(1..) {
            let sentence = text.lines().find(|it| it.starts_with(&format!("{number}. "))).unwrap();
            assert!(sentence.ends_with(step["text"].as_str().unwrap()));
        }
        let grade = format!("{} steps=", told["level"].as_str().unwrap());
        assert!(run(&["grade", line]).ok().starts_with(&grade));
    }
}

#[test]
fn a_step_gives_each_in_line_with_as_a_pair_of_cells() {
    for (game, words) in [("hexakai", "in line with"), ("hexhive", "That line can hold no other")] {
        let line =
            run(&["generate", game, "--level", "hard", "--seed", "sight", "--format", "line"]);
        let told = run(&["explain", line.ok().trim(), "--format", "json"]).json();
        let steps = told["steps"].as_array().unwrap().iter();
        let seeing: Vec<_> =
            steps.filter(|step| step["text"].as_str().unwrap().contains(words)).collect();
        assert!(!seeing.is_empty());
        for step in seeing {
            let sight = step["sight"].as_array().unwrap();
            assert!(!sight.is_empty() && sight.iter().all(|pair| pair[0] != pair[1]), "{step}");
        }
    }
}

#[test]
fn hint_gives_mistakes_or_else_deductions() {
    let ran = run(&["hint", &format!("{KAI}:02...1..."), "--format", "json"]);
    let told = ran.json();
    assert_eq!((ran.code, &told["mistakes"], &told["hints"]), (1, &json!([1]), &json!([])));

    let told = run(&["hint", &format!("{KAI}:01220112."), "--format", "json"]).json();
    assert_eq!(told["hints"][0]["place"], json!([{ "cell": 8, "value": 0 }]));
    assert_eq!(run(&["hint", HIVE, "--limit", "1"]).ok().lines().count(), 1);
    assert_eq!(run(&["hint", HIVE_SOLVED]).ok(), "The puzzle is solved.\n");
}

#[test]
fn a_command_that_does_not_apply_to_a_game_says_so() {
    for game in &games()[2..] {
        let line = run(&["generate", game, "--mode", "classic"]).ok();
        for command in REASONING {
            pipe(&*line, &[command]).assert_refused(&format!("{command} does not apply to "));
        }
    }
}

#[test]
fn of_several_solutions_solve_gives_one_that_keeps_the_players_entries() {
    for value in ['1', '2', '3', '4'] {
        let position = format!("hexakai:5:0{0}:0..............{value}.........", ".".repeat(24));
        let solved = run(&["solve", &position]).out;
        assert_eq!(solved.rsplit(':').next().unwrap().chars().nth(15), Some(value), "{solved}");
    }
}

#[test]
fn check_and_hint_name_a_mistake_that_takes_a_long_search() {
    let cells = "9..4...........3..8..1........5.........6......49..27..3.........63..5....6.2..0......10.....3.....";
    let position = format!("hexakai:10:.{cells}:5{cells}");
    assert!(run(&["check", &position]).out.starts_with("multiple mistaken r1c1 "));
    assert_eq!(run(&["hint", &position]).out, "There is a mistake at r1c1.\n");
}

#[test]
fn hint_says_why_the_first_mistake_is_wrong() {
    let marked = |marks: &str| format!("hexakai:5:.1...0..3.3..0..........2:{marks:.<25}");
    let why = |line: &str| run(&["hint", line, "--format", "json"]).json()["why"].clone();
    assert_eq!(why(&marked("")), json!(null));
    let clash = why(&marked("1"));
    assert_eq!((&clash[0]["rule"], &clash[1]), (&json!("clash"), &json!(null)));
    assert_eq!(clash[0]["exclude"], json!([{"cell": 0, "value": 1}]));

    let wrong = marked("....4");
    assert_eq!(why(&wrong)[0]["place"], json!([{"cell": 4, "value": 2}]));
    let told = run(&["hint", &wrong]).out;
    assert!(told.contains("This is why r3c2 is wrong:\n1. Hidden single: "), "{told}");
}
