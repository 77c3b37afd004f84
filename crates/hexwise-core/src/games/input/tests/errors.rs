//! What is not a puzzle is refused, with the line, the cell and what was expected.

use std::io::Read;

use super::super::Reader;
use super::super::decode::LONGEST_LINE;
use super::{HIVE, HIVE_ROWS, KAI, KAI_ROWS, hexqueen, read};

#[track_caller]
fn refuses(text: impl AsRef<[u8]>, start: &str) {
    let found = read(text);
    assert!(matches!(&found[..], [only] if only.starts_with(start)), "{found:?}");
}

#[test]
fn a_wrong_shape_is_named() {
    refuses(HIVE_ROWS.replace("C C A", "C C"), "3: row 3 of the board has 5 cells; expected 6");
    refuses(HIVE_ROWS.replace("\nE E G G", ""), "6: the board has 6 rows; expected 7");
    refuses("0,,\n.,.,\n.,,1\n.,.,\n.,,", "3: row 3 of the board has 2 cells (a blank column is");
    refuses("hexakai:3:0....1..", "1: the board has 8 cells; expected 9 at size 3");
    refuses(format!("hexakai:4:{}", ".".repeat(16)), "1: no Hexakai board of size 4 exists");
    refuses("hexhive:13:A", "1: the size is \"13\"; expected a number from 1 to 12");
    refuses(format!("{KAI_ROWS}position\n0\n1 2\n"), "8: the position has 2 rows; expected 5");
}

#[test]
fn a_wrong_value_is_named() {
    refuses(KAI_ROWS.replace('1', "7"), "3: r3c3 is \"7\"; expected 0 to 2, or . for an empty");
    refuses("1\n0 0\n0 0 3\n0 0\n0", "3: r3c3 is 3, so the board seems to be typed with 1 to 3");
    refuses(KAI_ROWS.replace('1', "0"), "3: r3c3 clashes with r1c1: both are 0 on one diagonal");
    refuses(format!("{KAI}:2....1..."), "1: r1c1 is 2 in the position; expected its given, 0");
    refuses(format!("{KAI}:0....1...:1=1,2"), "1: \"2\" is no cross; expected CELL=VALUES");
}

#[test]
fn a_wrong_region_is_named() {
    refuses(HIVE_ROWS.replace('G', "F"), "1: the board has 6 regions; expected 7");
    refuses(
        HIVE_ROWS.replace("F F A", "F F Q"),
        "4: the board has 8 regions; expected 7 at size 4. The smallest is \"Q\", at r4c7",
    );
    refuses(HIVE_ROWS.replace("\nE E G G", "\nA E G G"), "7: r7c1 is cut off from r1c1");
    refuses(HIVE_ROWS.replace("B A C", "B . C"), "2: r2c2 is \".\"; expected a letter or number");
}

#[test]
fn wrong_json_is_named() {
    let json = hexqueen();
    refuses(json.replace(": 3,", ": \"n/a\","), "1: grid_radius is \"n/a\"; expected 0 to 11");
    refuses(json.replace("\"[0, 3, -3]\": 10,", ""), "1: cell_regions lacks [0, 3, -3], r1c1");
    refuses(
        json.replace("[0, 3, -3]", "[1, 2, -3]"),
        "1: the JSON has the key \"[1, 2, -3]\" twice",
    );
    refuses(json.replace(": 3,", " 3,"), "2: bad JSON at column 15: Expected colon");
    refuses("[[0],[12],[null,null,1],[null,null],[null]]", "1: row 2 of the board has 1 cell;");
    refuses("{\"name\": 1}", "1: the JSON holds no puzzle");
}

#[test]
fn what_could_be_read_two_ways_is_refused() {
    refuses(format!("2\n{KAI_ROWS}"), "1: \"2\" may be a title or a row too many");
    refuses(format!("{KAI} :01...1..."), "1: the line breaks before");
    refuses(HIVE_ROWS.replace('B', "BB").replace("A A A A", "AAAA"), "1: row 1, \"AAAA\", needs");
}

#[test]
fn a_damaged_line_is_never_taken_for_a_title() {
    let slips = [(":", ";"), (":", ""), (":", " "), ("hexakai:", ""), ("hexakai", "hexaki")];
    for (right, wrong) in slips {
        let found = read(format!("{}\n{HIVE}", KAI.replace(right, wrong)));
        assert!(found.len() == 2 && found[0].starts_with("1: ") && found[1] == HIVE, "{found:?}");
    }
}

#[test]
fn a_batch_goes_on_after_each_kind_of_fault() {
    let long = "x".repeat(LONGEST_LINE + 1);
    for fault in ["hexakai:3:0", "stray words", "{\"puzzle\": ", "0\n. .\n. 1\n. .\n.", &long] {
        let found = read(format!("{KAI}\n{fault}\n{HIVE}\n"));
        assert!(found.len() == 3 && found[0] == KAI && found[2] == HIVE, "{found:?}");
    }
    refuses(long, "1: the line is too long; expected at most 1 MiB");
}

#[test]
fn a_binary_file_gets_one_error() {
    refuses(b"\x7fELF\x02\0\0\nmore\nand more", "1: this is not text");
}

#[test]
fn a_square_board_is_called_square() {
    for above in ["", "hexhive\n", "Queens\n", "Queens 12\n\n"] {
        for rows in ["AABB\nACCB\nACDB\nDDDB\n", "A A B B\nA C C B\nA C D B\nD D D B\n"] {
            let line = above.lines().count() + 1;
            refuses(format!("{above}{rows}"), &format!("{line}: the board is square, 4 by 4, and"));
        }
    }
    refuses("[[0,0,1],[0,2,1],[2,2,1]]", "1: the board is square, 3 by 3");
}

#[test]
fn part_of_a_line_is_never_taken_for_a_title() {
    for part in ["3.3..0..........2", "AAEECCFCGGGGECEFF", "..x..*.x", "0....1..."] {
        for below in [KAI, KAI_ROWS] {
            let found = read(format!("{part}\n{below}"));
            assert!(
                found.len() == 2 && found[0].starts_with("1: ") && found[1] == KAI,
                "{found:?}"
            );
        }
    }
    for title in ["12.03.2024", "Added...", "BOOKKEEPER"] {
        assert_eq!(read(format!("{title}\n{KAI}")), [KAI]);
    }
}

#[test]
fn lines_that_do_not_complete_a_short_one_are_read_for_themselves() {
    let found = read(format!("hexakai:3:0...\n{HIVE_ROWS}"));
    assert_eq!(found, ["1: the board has 4 cells; expected 9 at size 3", HIVE]);
    refuses(format!("{KAI}."), "1: the board has 10 cells");
}

#[test]
fn a_name_above_prose_says_whether_the_game_can_be_drawn() {
    refuses("needle\nsome long words", "1: Needle is read only from its line");
    refuses("hexakai\nsome long words", "2: \"some long words\" is not a puzzle");
}

#[test]
fn json_that_is_cut_short_costs_only_itself() {
    let sound = format!("{{\"puzzle\": \"{KAI}\"}}");
    for cut in (1..sound.len()).map(|length| &sound[..length]) {
        // After a colon, the next object is a value like any other.
        let after = if cut.trim_end().ends_with("\":") { KAI } else { &sound };
        let found = read(format!("{cut}\n{after}\n{HIVE}"));
        assert!(found[0].starts_with("1: bad JSON"), "{cut}: {found:?}");
        assert_eq!(found[1..], [KAI, HIVE], "{cut}");
    }
}

#[test]
fn endless_json_is_refused_at_its_limit() {
    let found: Vec<_> = Reader::new(b"[\n".chain(std::io::repeat(b'\n'))).collect();
    let error = found[0].read.as_ref().err().unwrap();
    assert!(
        found.len() == 1 && error.message.starts_with("the JSON is too long; expected at most")
    );
    refuses(
        "[".repeat(5000) + "0" + &"]".repeat(5000),
        "1: bad JSON at column 512: Maximum nesting",
    );
}

#[test]
fn a_byte_that_cannot_be_decoded_in_a_board_is_named_with_its_line() {
    let marked = format!("{HIVE_ROWS}position\n{}", HIVE_ROWS.replace(char::is_alphabetic, "x"));
    let crossed = format!("hexakai\n{KAI_ROWS}position\n{KAI_ROWS}crossed r2c2=1");
    let (joined, json) = (KAI_ROWS.replace(' ', ""), "[[0],['.','.'],['.','.',1],['.','.'],['.']]");
    for text in [KAI, HIVE, KAI_ROWS, &joined, &marked, &crossed, json] {
        let is_cell = |at: &usize| b".01ABx".contains(&text.as_bytes()[*at]);
        for at in
            (0..text.len()).filter(is_cell).filter(|&at| !text.starts_with("hexakai\n") || at > 7)
        {
            let mut bytes = text.as_bytes().to_vec();
            bytes[at] = 0xb1;
            let line = text[..at].matches('\n').count() + 1;
            refuses(bytes, &format!("{line}: this line has a byte that is not UTF-8"));
        }
    }
}

#[test]
fn a_nul_is_named() {
    let found = read(format!("{}\n{HIVE}", KAI.replace('1', "1\0")));
    assert!(found[0].starts_with("1: this is not text: it has a NUL") && found[1] == HIVE);
    refuses(Vec::from_iter(KAI.encode_utf16().flat_map(u16::to_le_bytes)), "1: this is not text");
}

#[test]
fn the_rest_of_a_line_that_was_read_without_it_is_named() {
    for (line, rest) in [(KAI, ":02...1..."), ("hexakai:3:0....1...:0....1...:8=12", ",7=1")] {
        let found = read(format!("{line}\n{rest}"));
        assert!(
            found[0] == line && found[1].ends_with("read without it; join the two"),
            "{found:?}"
        );
    }
}

#[test]
fn a_flood_of_errors_ends_the_reading() {
    for unit in ["{\n", "hexakai:3:0\n", "{}"] {
        let found = read(format!("{}\n{KAI}", unit.repeat(5000)));
        assert_eq!(found.len(), 101, "{unit}");
        assert!(found[100].ends_with("over 100 errors in a row. The rest is not read"));
    }
    let mixed = format!("{}{KAI}\n", "hexakai:3:0\n".repeat(100));
    assert_eq!(read(mixed.repeat(2)).len(), 202);
}
