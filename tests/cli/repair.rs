//! Mending puzzles with repair, and what edit refuses.

use serde_json::json;

use super::diagnosis::TWO_IN_A_ROW;
use super::*;

#[test]
fn repair_mends_a_batch_in_order_and_says_what_it_changed() {
    let (clash, split) = ("hexakai:3:00...1...", HIVE.replace("GGEEGG", "GGEEGA"));
    let ran = run(&["repair", KAI, MULTIPLE, IMPOSSIBLE, clash, &split, TWO_IN_A_ROW]);
    assert_eq!(ran.code, 0, "{ran:?}");
    assert_eq!(pipe(&*ran.out, &["check"]).ok(), "unique\n".repeat(6));
    let (lines, said): (Vec<_>, Vec<_>) = (ran.out.lines().collect(), ran.err.lines().collect());
    assert_eq!((lines[0], lines[3], lines[4]), (KAI, KAI, HIVE));
    assert!(said[0].ends_with("nothing had to change") && said[3].ends_with("dropped 0 at r2c1"));
    assert!(said[1].contains("added ") && said[4].contains("moved r7c4 to the region of "));
}

#[test]
fn a_repair_as_text_reads_back_and_one_as_json_lists_its_changes() {
    let line = run(&["repair", MULTIPLE]).out;
    let text = run(&["repair", MULTIPLE, "--format", "text"]).ok();
    assert_eq!(pipe(text, &["show", "--format", "line"]).ok(), line);
    let told = run(&["repair", MULTIPLE, "--format", "json"]).json();
    assert_eq!((&told["original"], &told["puzzle"]), (&json!(MULTIPLE), &json!(line.trim())));
    assert_eq!(told["changes"].as_array().unwrap().len(), 1);
}

#[test]
fn repair_meets_a_level_exactly_or_says_why_not() {
    for (line, level) in [(KAI, "easy"), (HIVE, "easy"), (HIVE, "hard")] {
        let repaired = run(&["repair", line, "--level", level]).out;
        assert!(pipe(repaired, &["grade"]).ok().starts_with(level));
    }
    let ran = run(&["repair", KAI, "--level", "hard"]);
    assert!(ran.code == 1 && ran.out.is_empty() && ran.err.contains("size 3"), "{ran:?}");
    pipe(dealt("needle"), &["repair"]).assert_refused("repair does not apply");
}

#[test]
fn repair_builds_around_what_is_kept_or_says_what_is_in_the_way() {
    let flower = "draft:hexhive:4:...........AA....AAA....AA........... # Flower";
    let built =
        |seed| run(&["repair", flower, "--keep", "r4c4", "--level", "medium", "--seed", seed]).out;
    let line = built("one");
    assert!(line == built("one") && line != built("two") && line.ends_with(" # Flower\n"));
    let cells = &line.as_bytes()["hexhive:4:".len()..][..37];
    assert!((0..37).filter(|&at| cells[at] == cells[18]).eq([11, 12, 17, 18, 19, 24, 25]));
    assert!(pipe(line, &["grade"]).ok().starts_with("medium"));

    let clash = "hexakai:3:00...1...";
    let mended = run(&["repair", clash, "--keep", "R2C1"]).out;
    assert!(mended.starts_with("hexakai:3:") && mended[11..].starts_with('0'), "{mended}");
    let ran = run(&["repair", clash, "--keep", "r1c1,r2c1"]);
    assert!(ran.code == 1 && ran.err.contains("givens at r1c1 and r2c1 together"), "{ran:?}");
    run(&["repair", clash, "--keep", "r2c2"]).assert_refused("r2c2 is empty");
    run(&["repair", clash, "--keep", "r9c1"]).assert_refused("has no cell \"r9c1\"");
}

#[test]
fn edit_refuses_what_it_cannot_open_or_write() {
    run(&["edit", "needle"]).assert_refused("Needle has no editor; hexakai and hexhive have one");
    run(&["edit", "hexakai", "--size", "6"]).assert_refused("its sizes are 3, 5 and 7 to 16");
    run(&["edit", KAI, "--size", "5"]).assert_refused("--size is for an empty board");
    run(&["edit", KAI, "--output", "no/such/file"]).assert_refused("there is no folder no/such");
}
