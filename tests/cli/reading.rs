//! What the commands make of titles, drafts and puzzles in comments.

use super::*;

const DRAFT: &str = "draft:hexhive:4:A...A.....A.....A....................";

#[test]
fn a_title_survives_every_form_but_the_bare_line() {
    let titled = format!("{HIVE} # Été — \"1\"");
    let title_of = |input: &str| pipe(input, &["show", "--format", "json"]).json()["title"].take();
    for command in ["show", "repair"] {
        for format in ["text", "json"] {
            let written = pipe(&*titled, &[command, "--format", format]).ok();
            assert_eq!(title_of(&written), "Été — \"1\"", "{written}");
        }
    }
    assert_eq!(run(&["repair", &titled]).out, format!("{titled}\n"));
    assert_eq!(run(&["show", &titled, "--format", "line"]).ok(), format!("{HIVE}\n"));
    assert_eq!(title_of(HIVE), Json::Null);
}

#[test]
fn a_draft_is_shown_repaired_and_called_unfinished() {
    let saved = format!("{DRAFT} # Hexhive 4, begun today");
    for format in ["line", "text", "json"] {
        let written = run(&["show", &saved, "--format", format]).ok();
        assert_eq!(pipe(written, &["show", "--format", "line"]).ok(), format!("{DRAFT}\n"));
    }
    assert_eq!(pipe(run(&["repair", &saved]).out, &["check"]).ok(), "unique\n");
    for command in ["check", "solve", "grade", "explain", "hint"] {
        let ran = run(&[command, &saved]);
        assert!(ran.code == 1 && ran.err.contains("this draft is not a puzzle yet"), "{ran:?}");
    }
    assert_eq!(run(&["check", &format!("draft:{KAI}")]).ok(), "unique\n");
}

#[test]
fn what_is_passed_over_or_doubted_gets_one_notice() {
    let from_a_book = "hexakai:3:1....2...";
    let input = format!("# {KAI}\n{from_a_book}\n{from_a_book}\n#{KAI}\n");
    let ran = pipe(input, &["check"]);
    assert_eq!((ran.code, ran.out.as_str()), (0, "unique\nunique\n"));
    let starts =
        ["1: passing over a puzzle", "2: the board has neither 0 nor 3", "4: passing over"];
    assert_eq!(ran.err.lines().count(), starts.len(), "{}", ran.err);
    for (notice, start) in ran.err.lines().zip(starts) {
        assert!(notice.starts_with(&format!("hexwise: <stdin>:{start}")), "{notice}");
    }
}
