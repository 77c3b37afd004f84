use hexwise::lab::ErrorKind;
use hexwise::lab::count::{self, Estimate, Sampling};
use serde_json::Value;

use crate::{json, lab, obeys_the_rules, refused};

fn column(rows: &[Value], name: &str) -> Vec<u64> {
    rows.iter().map(|row| row[name].as_u64().unwrap()).collect()
}

#[test]
fn hexakai_is_counted_to_size_8_with_a_dead_end_where_there_is_no_board() {
    let rows = json("count hexakai");
    assert_eq!(column(&rows, "templates"), [1, 0, 1, 0, 3, 0, 1413, 1660]);
    assert_eq!(column(&rows, "boards"), [1, 0, 6, 0, 360, 0, 7_121_520, 66_931_200]);
    assert_eq!(column(&rows, "classes"), [1, 0, 1, 0, 2, 0, 365, 423]);
    assert!(rows.iter().all(|row| row["exact"] == true));

    let ends: Vec<Value> = rows.iter().filter_map(|row| row.get("dead_end")).cloned().collect();
    assert_eq!(column(&ends, "fails_at"), [3, 10, 33]);
    for (size, end) in [2, 4, 6].into_iter().zip(ends) {
        let start = end["start"].as_str().unwrap();
        assert!(end["filled"] == start.len() && obeys_the_rules(size, start), "{end}");
    }
}

#[test]
fn hexhive_is_counted() {
    let rows = json("count hexhive --size 1-8");
    assert_eq!(column(&rows, "placements"), [1, 2, 6, 28, 244, 2544, 35_600, 659_632]);
    assert_eq!(column(&rows, "classes"), [1, 1, 1, 5, 29, 224, 3012, 55_200]);
}

#[test]
#[ignore = "takes seconds"]
fn hexhive_is_counted_at_side_9() {
    let count = count::hexhive(9, |_, _| {}).unwrap();
    assert_eq!((count.placements(), count.classes()), (15_106_128, 1_259_794));
}

#[test]
fn progress_rises_to_its_total() {
    let (mut hexakai, mut hexhive) = (Vec::new(), Vec::new());
    count::hexakai(7, |done, total| hexakai.push((done, total))).unwrap();
    count::hexhive(6, |done, total| hexhive.push((done, total))).unwrap();
    for reports in [hexakai, hexhive] {
        let total = reports[0].1;
        assert!(total > 1 && reports.into_iter().eq((1..=total).map(|done| (done, total))));
    }
}

#[track_caller]
fn assert_brackets(estimate: Estimate, truth: f64) {
    assert!((estimate.value() - truth).abs() < 4.0 * estimate.error(), "{estimate}");
    assert!(estimate.error() < truth / 8.0, "{estimate}");
}

#[test]
fn estimates_agree_with_the_exact_counts() {
    let sampling = Sampling::new("test").with_rounds(8);
    let hexakai = count::estimate_hexakai(7, &sampling, |_, _| {}).unwrap();
    assert_brackets(hexakai.templates(), 1413.0);
    assert_brackets(hexakai.boards(), 7_121_520.0);
    let hexhive = count::estimate_hexhive(9, &sampling, |_, _| {}).unwrap();
    assert_brackets(hexhive.placements(), 15_106_128.0);
}

#[test]
fn an_estimate_is_labelled_and_stands_beside_the_bounds() {
    let row = &json("count hexakai --size 10 --rounds 3")[0];
    assert_eq!(row["exact"], false);
    let templates = row["templates"].as_f64().unwrap();
    assert!((3e11..9e11).contains(&templates), "{row}");
    assert!((1.0..templates).contains(&row["standard_error"]["templates"].as_f64().unwrap()));
    assert_eq!(row["upper_bounds"]["boards"], "3.95e97");
    assert!(lab("count hexhive --size 10 --rounds 2").contains("~ is an estimate"));
}

#[test]
fn the_upper_bounds_are_those_of_the_write_up() {
    let bounds = |size| count::upper_bounds(size).unwrap();
    assert_eq!(
        [3, 5, 10, 16].map(|size| bounds(size).boards().to_string()),
        ["600", "3477264518407680", "3.95e97", "6.28e305"],
    );
    assert_eq!(
        [3, 10, 16].map(|size| bounds(size).puzzles().to_string()),
        ["300600", "5.01e127", "7.27e382"],
    );
    for size in 1..=7 {
        let boards = count::hexakai(size, |_, _| {}).unwrap().boards();
        assert!(bounds(size).boards().exact().is_none_or(|bound| bound >= boards));
    }
}

#[test]
fn the_table_explains_a_size_without_a_board() {
    insta::assert_snapshot!(lab("count hexakai --size 5-7"));
}

#[test]
fn sizes_out_of_reach_are_refused_with_the_limit() {
    refused("count hexakai --size 17", "", "exactly from size 1 to 8, and estimated up to 16");
    refused("count hexhive --size 1-99 --format json", "", "size 99 is out of reach");
    refused("count hexhive --size 0", "", "exactly from size 1 to 9");
    refused("count hexhive --size 8-3", "", "a rising range");
    refused("count hexakai --size 9 --rounds 1", "", "--rounds");
    assert_eq!(count::hexhive(10, |_, _| {}).unwrap_err().kind(), ErrorKind::OutOfReach);
    let once = Sampling::new("").with_rounds(1);
    assert!(count::estimate_hexhive(10, &once, |_, _| {}).is_err());
}
