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
