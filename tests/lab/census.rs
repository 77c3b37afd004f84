use std::collections::BTreeSet;

use hexwise::lab::census::{Census, Family};

use crate::{json, lab, piped, refused};

const FIGURES: [&str; 6] = [
    "group_order",
    "solutions",
    "proper",
    "irreducible",
    "distinct_proper",
    "distinct_irreducible",
];

/// `orbits` holds each one's size and the order of its little group.
#[track_caller]
fn check(family: &str, figures: [u64; 6], orbits: &[[u64; 2]], clues: &[&str]) {
    let census = &json(&format!("census {family}"))[0];
    assert_eq!(FIGURES.map(|name| census[name].as_u64().unwrap()), figures);

    let found = census["orbits"].as_array().unwrap().iter();
    let mut found: Vec<[u64; 2]> =
        found.map(|it| ["size", "little_group"].map(|name| it[name].as_u64().unwrap())).collect();
    found.sort_unstable();
    assert_eq!(found, orbits);

    let by_clues = census["by_clues"].as_object().unwrap();
    assert_eq!(by_clues.keys().collect::<Vec<_>>(), clues);
    assert_eq!(census["irreducible"], by_clues.values().filter_map(|it| it.as_u64()).sum::<u64>());
}

#[test]
fn latin_squares() {
    check("twodoku", [16, 2, 30, 8, 5, 1], &[[2, 8]], &["1"]);
    check("latin3", [432, 12, 5592, 324, 30, 2], &[[12, 36]], &["2", "3"]);
    let figures = [27_648, 576, 26_371_008, 400_896, 1201, 21];
    check("latin4", figures, &[[144, 192], [432, 64]], &["4", "5", "6", "7"]);
}

#[test]
fn shidoku() {
    let figures = [3072, 288, 13_579_680, 85_632, 4710, 36];
    check("shidoku", figures, &[[96, 32], [192, 16]], &["4", "5", "6"]);
}

#[test]
fn hexakai() {
    check("hexakai3", [24, 6, 2940, 162, 157, 9], &[[6, 4]], &["2"]);
    let figures = [480, 360, 11_968_346_160, 1_980_000, 24_954_688, 4144];
    check("hexakai5", figures, &[[120, 4], [240, 2]], &["4", "5"]);
}

#[test]
fn the_tree_holds_just_the_puzzles_that_the_game_finds_unique() {
    let census = Census::of(Family::Hexakai3);
    let tree = &census.trees()[0];
    let lines: String = (0..512).map(|it| format!("hexakai:3:{}\n", tree.puzzle(it))).collect();
    let verdicts = crate::hexwise("check", lines).out;
    let unique = (0..).zip(verdicts.lines()).filter(|(_, verdict)| verdict.starts_with("unique"));
    assert!(unique.map(|(skeleton, _)| skeleton).eq(tree.skeletons()));
}

#[test]
fn listing_a_tree_agrees_with_counting_it() {
    for family in [Family::TwoDoku, Family::Latin3, Family::Hexakai3] {
        let census = Census::of(family);
        let tree = &census.trees()[0];
        let children: Vec<usize> = tree.skeletons().map(|it| tree.children(it).count()).collect();
        let classes: BTreeSet<u32> = tree.skeletons().map(|it| tree.representative(it)).collect();
        let leaves = children.iter().filter(|&&count| count == 0).count();
        assert_eq!(
            [children.len(), leaves, children.iter().sum(), classes.len()].map(|it| it as u64),
            [tree.puzzles(), tree.leaves(), tree.arrows(), census.distinct_proper()],
        );
    }
}

#[test]
fn two_doku_has_its_tree_drawn() {
    let report = lab("census twodoku");
    let heads = report.lines().filter(|line| line.chars().all(|c| matches!(c, ' ' | 'v')));
    assert_eq!(heads.map(|line| line.matches('v').count()).sum::<usize>(), 28);
    insta::assert_snapshot!(report);
}

#[test]
fn dot_has_a_node_for_each_puzzle_and_an_edge_for_each_arrow() {
    let counts = |options: &str| {
        let dot = piped(&format!("lab census {options} --format dot"), "");
        ["label=", "style=filled", "->"].map(|mark| dot.matches(mark).count())
    };
    assert_eq!(counts("twodoku"), [15, 4, 28]);
    assert_eq!(counts("twodoku --distinct"), [5, 1, 5]);
    assert_eq!(counts("latin3 --distinct")[..2], [30, 2]);
}

#[test]
fn what_is_too_large_is_refused() {
    refused("census hexakai7", "", "up to 25 cells");
    refused("census shidoku --format dot", "", "twodoku, latin3 and hexakai3");
    refused("census latin3 --distinct", "", "needs --format dot");
}
