//! `hexwise generate`

use std::collections::BTreeSet;

use super::*;

fn generate(options: &str) -> Ran {
    run(&Vec::from_iter(["generate"].into_iter().chain(options.split(' '))))
}

#[test]
fn any_number_of_jobs_gives_the_same_puzzles() {
    for game in ["hexakai --size 7", "hexhive --size 5"] {
        let batch = |jobs| generate(&format!("{game} --seed x --count 12 --jobs {jobs}")).ok();
        let alone = batch(1);
        assert_eq!(BTreeSet::from_iter(alone.lines()).len(), 12);
        assert_eq!([batch(2), batch(5), batch(50)], [&*alone; 3]);
        let third = generate(&format!("{game} --seed x/3")).ok();
        assert_eq!(alone.lines().nth(2), third.lines().next());
    }
}

#[test]
fn every_format_of_every_game_reads_back() {
    for game in games() {
        let batch = |format| generate(&format!("{game} --seed x --count 2 --format {format}")).ok();
        let lines = batch("line");
        assert!(lines.starts_with(&format!("{game}:")));
        for written in [lines.clone(), batch("text"), batch("json")] {
            assert_eq!(pipe(written, &["show", "--format", "line"]).ok(), lines);
        }
    }
}

#[test]
fn a_puzzle_grades_as_it_was_asked_for() {
    for game in ["hexakai --size 7", "hexhive --size 6"] {
        for (asked, level) in [("easy", "easy "), ("difficult", "hard ")] {
            let line = generate(&format!("{game} --seed x --difficulty {asked}")).ok();
            assert!(pipe(line, &["grade"]).ok().starts_with(level));
        }
    }
}

#[test]
fn a_games_own_choice_has_its_flag() {
    assert!(generate("hexamaze --view piece").ok().starts_with("hexamaze:5:easy:piece:"));
    assert_eq!(generate("apmath --size 3 --start half").ok().matches('o').count(), 6);
    generate("apmath --start hlaf").assert_refused("did you mean \"half\"?");
    generate("apmath --start half --view map").assert_refused("cannot be used with");
}

#[test]
fn a_needed_rule_is_used() {
    for (game, rule) in [("hexakai --size 7", "triangle"), ("hexhive", "blocker")] {
        let line = generate(&format!("{game} --seed x --needs {rule}")).ok();
        assert!(pipe(line, &["grade", "--format", "json"]).json()["rules"][rule].is_u64());
    }
}

#[test]
fn what_cannot_be_dealt_is_refused_with_what_can() {
    generate("hexakai --size 6").assert_refused("3, 5 and 7 to 16");
    generate("hexhve").assert_refused("did you mean \"hexhive\"?");
    generate("hexhive --level ultra").assert_refused("expert");
    generate("hexhive --pattern symmetric").assert_refused("Hexhive has no choice of pattern");
    generate("hexhive --needs triangle").assert_refused("triangle is a rule of Hexakai");
    generate("hexhive --jobs 0").assert_refused("--jobs");
}

#[test]
fn a_batch_has_no_repeats_while_other_puzzles_exist() {
    let batch = |pace, jobs| {
        generate(&format!("hexakai --size 3 --seed 1 --count 8 --pace {pace} --jobs {jobs}")).ok()
    };
    let distinct = |lines: String| BTreeSet::from_iter(lines.lines().map(str::to_owned)).len();
    for pace in ["good", "any"] {
        assert_eq!(distinct(batch(pace, 1)), 8);
        assert_eq!(batch(pace, 1), batch(pace, 3));
    }
    let ran = generate("apmath --mode classic --size 3 --count 3");
    assert_eq!((ran.code, ran.out.lines().count(), ran.err.lines().count()), (0, 3, 1));
    assert!(ran.err.contains("from puzzle 2 on there are repeats"), "{ran:?}");
}

#[test]
fn a_batch_is_shared_among_the_listed_sizes_and_levels_easiest_first() {
    let kinds = |options: &str| -> Vec<String> {
        let objects = generate(&format!("hexhive --seed x --format json {options}")).ok();
        let objects = objects.lines().map(|line| serde_json::from_str::<Json>(line).unwrap());
        objects.map(|it| format!("{} {}", it["level"].as_str().unwrap(), it["size"])).collect()
    };
    assert_eq!(
        kinds("--size 6,5 --level hard,easy --count 6"),
        ["easy 5", "easy 5", "easy 6", "easy 6", "hard 5", "hard 6"]
    );
    assert_eq!(kinds("--size 5 --level medium,easy,medium"), ["easy 5", "medium 5"]);
    assert_eq!(kinds("--size 5,6 --level easy --count 1"), ["easy 5"]);
    generate("hexakai --size 5,6").assert_refused("3, 5 and 7 to 16");
}

#[test]
fn a_journey_prints_its_puzzles_and_a_grade_tells_the_pace() {
    let lines = run(&["journey", "hexhive", "--print"]).ok();
    assert!(lines.lines().filter(|line| line.starts_with("hexhive:")).count() >= 60);
    run(&["journey", "needle", "--print"]).assert_refused("Needle has no journey");

    let line = lines.lines().nth(20).unwrap();
    let json = |command| -> serde_json::Value {
        serde_json::from_str(&run(&[command, line, "--format", "json"]).ok()).unwrap()
    };
    let (grade, explained) = (json("grade"), json("explain"));
    let is_single = |step: &serde_json::Value| step["rule"].as_str().unwrap().starts_with("last-");
    let places: Vec<bool> = explained["steps"].as_array().unwrap().iter().map(is_single).collect();
    let stalls = places.split(|&places| places).map(<[_]>::len).filter(|&length| length > 0);
    let run_home = places.iter().rev().take_while(|&&places| places).count();
    let placements = places.iter().filter(|&&places| places).count();
    assert_eq!(grade["stalls"], stalls.clone().count());
    assert_eq!(grade["longest_stall"], stalls.max().unwrap());
    assert!((grade["tail"].as_f64().unwrap() - run_home as f64 / placements as f64).abs() < 1e-9);
}
