//! Every way of typing a puzzle reads as its clean line.

use super::super::Reader;
use super::{HIVE, HIVE_ROWS, KAI, KAI_ROWS, hexqueen, read};

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn a_board_reads_the_same_however_it_is_typed() {
    for (rows, line) in [(KAI_ROWS, KAI), (HIVE_ROWS, HIVE)] {
        let name = &line[..7];
        let mut forms = vec![
            rows.to_owned(),
            rows.trim_end().to_owned(),
            rows.to_lowercase(),
            format!("{name}\n{rows}"),
            format!("Monday's puzzle\n\n{}:\n\n{rows}", name.to_uppercase()),
            format!("```\n{rows}```\n"),
            rows.replace('\n', " # a remark\n"),
            rows.replace('\n', "\n\n    "),
            rows.replace('\n', "\r\n"),
            rows.replace('\n', "\r"),
            rows.replace(' ', ",").replace('\n', ",,,\n"),
            format!("\"{}", rows.replace(' ', "\";\"").replace('\n', "\"\n\"")),
            rows.replace('A', "10").replace('B', "2").replace('C', "red").replace('D', "é"),
            rows.replace('A', "1.0").replace('B', "2.0"),
        ];
        forms.extend(["", "\t", ",", ";", ", ", "\u{a0}"].map(|gap| rows.replace(' ', gap)));
        forms.extend(["_", "-", "?", "·"].map(|empty| rows.replace('.', empty)));
        let titles = ["Easy", "Puzzle 12", "No 3", "From the book, p. 4:", "[Daily]", "====="];
        forms.extend(titles.map(|title| format!("{title}\n{rows}")));
        for form in forms {
            assert_eq!(read(&form), [line], "{form}");
        }
    }
}

#[test]
fn a_line_is_found_among_quotes_remarks_and_columns() {
    let crossed = "hexakai:3:0....1...:0....1...:1=1,2=2";
    for line in [KAI, HIVE, crossed] {
        let forms = ["'@'", "“@”", "  @  # mine", "@ hard: took an hour", "@\t12\tmedium", "@,,"];
        for form in forms.into_iter().chain(["id,puzzle\n7,\"@\",3", "{\"puzzle\": \"@\"}"]) {
            assert_eq!(read(form.replace('@', line)), [line], "{form}");
        }
        assert_eq!(read(line.to_uppercase()), [line]);
    }
    assert_eq!(read(format!("1,{KAI},3,easy\n2,{HIVE},easy")), [KAI, HIVE]);
    assert_eq!(read("hexakai:3:0_-?.1..."), [KAI]);
}

#[test]
fn every_usual_encoding_is_read() {
    let text = format!("Café\r\n{KAI_ROWS}");
    let marked = format!("\u{feff}{text}");
    assert_eq!(read(&marked), [KAI]);
    assert_eq!(read([b"Caf\xe9\n", KAI_ROWS.as_bytes()].concat()), [KAI]);
    for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        assert_eq!(read(utf16(&marked, bytes)), [KAI]);
    }
}

#[test]
fn forms_mix_in_one_file_with_or_without_gaps() {
    let parts = [KAI_ROWS, KAI_ROWS, HIVE_ROWS, &format!("{KAI}\n"), &hexqueen(), HIVE_ROWS];
    for gap in ["", "\n", "\nNext puzzle\n"] {
        assert_eq!(read(parts.join(gap)), [KAI, KAI, HIVE, KAI, HIVE, HIVE], "{gap:?}");
    }
}

#[test]
fn a_position_may_leave_out_the_givens() {
    let typed = format!("{KAI_ROWS}\nPosition:\n.\n1 .\n. . .\n. .\n.\ncrossed r2c2=1 8=2\n");
    assert_eq!(read(typed), ["hexakai:3:0....1...:01...1...:2=1,8=2"]);
}

#[test]
fn values_above_nine_may_be_numbers_where_cells_are_set_apart() {
    let row = |row: usize| vec!["."; 11 - row.abs_diff(10)].join(" ");
    let rows: Vec<String> = ["10".into()].into_iter().chain((1..21).map(row)).collect();
    assert_eq!(read(rows.join("\n")), [format!("hexakai:11:A{}", ".".repeat(120))]);
}

#[test]
fn hexqueen_files_are_read_alone_or_in_a_list() {
    let one = hexqueen();
    assert_eq!(read(&one), [HIVE]);
    assert_eq!(read(one.replace(['\n', ' '], "")), [HIVE]);
    assert_eq!(read(format!("[\n{one},{one}]")), [HIVE, HIVE]);
}

#[test]
fn text_that_cannot_be_decoded_does_no_harm_outside_a_board() {
    for title in [&b"Caf\xe9"[..], b"\xc7\xe0\xe4\xe0\xf7\xe0 1", b"\x93Hard\x94 \x96 p. 4"] {
        for (board, line) in [(KAI_ROWS, KAI), (HIVE_ROWS, HIVE), (KAI, KAI)] {
            assert_eq!(read([title, b"\n", board.as_bytes()].concat()), [line]);
        }
        assert_eq!(read([title, b",", KAI.as_bytes(), b" # ", title].concat()), [KAI]);
    }
    assert_eq!(read([b"\x93", KAI.as_bytes(), b"\x94"].concat()), [KAI]);
}

#[test]
fn every_puzzle_in_a_row_is_read() {
    let crossed = "hexakai:3:0....1...:0....1...:1=1,2=2";
    for form in ["Monday,@,&", "Monday\t@\t&", "| Monday | `@` | & |", "\"@\";\"&\"", "@ and &!"] {
        for (one, other) in [(KAI, HIVE), (HIVE, crossed), (crossed, KAI)] {
            assert_eq!(read(form.replace('@', one).replace('&', other)), [one, other], "{form}");
        }
    }
    let found = read(format!("Monday,{KAI},{}", HIVE.replace("hexhive", "hexhiv")));
    assert!(found[0] == KAI && found[1].contains("\"hexhiv\""), "{found:?}");
    assert_eq!(read(format!("{KAI},time:10:30,hexakai:easy")), [KAI]);
}

#[test]
fn a_number_sign_starts_no_comment_and_a_puzzle_in_a_comment_is_told_of() {
    for form in ["#2,@", "Puzzle #1: @", "Puzzle # 1: @", "| #12 | @ |", "#1,#7 of May,@"] {
        assert_eq!(read(form.replace('@', KAI)), [KAI], "{form}");
    }
    let text = format!("# hexakai:SIZE:CELLS\n#{HIVE}\n# 2,{HIVE}\n{KAI}\n");
    let mut reader = Reader::new(text.as_bytes());
    assert_eq!(reader.by_ref().map(|found| found.line).collect::<Vec<_>>(), [4]);
    let notice = "passing over 2 puzzles that are commented out with #";
    assert_eq!(reader.take_passed_over(), Some((2, notice.to_owned())));
}

#[test]
fn a_draft_is_its_puzzle_or_says_what_it_lacks() {
    assert_eq!(read(format!("{KAI},draft:{HIVE} # begun today")), [KAI, HIVE]);
    for draft in ["draft:hexakai:3:00.......", "draft:hexhive:2:A.Z..AB"] {
        let text = format!("Try {draft}\n{KAI}");
        let error = Reader::new(text.as_bytes()).next().unwrap().read.err().unwrap();
        assert!(error.is_draft && error.message.starts_with("this draft is not a puzzle yet"));
        assert!(!error.message.contains('{'), "{error}");
        assert_eq!(error.draft.as_deref(), Some(draft));
    }
}

#[test]
fn a_puzzle_is_read_out_of_a_message() {
    for line in [KAI, HIVE] {
        for form in ["Try @!", "Try @.", "Seen @?", "(@)", "[@]", "<@>", "**@**", "_@_.", "> > @"] {
            assert_eq!(read(form.replace('@', line)), [line], "{form}");
        }
    }
    for (rows, line) in [(KAI_ROWS, KAI), (HIVE_ROWS, HIVE)] {
        assert_eq!(read(format!("> {}", rows.replace('\n', "\n> "))), [line]);
    }
    let wrapped = "hexakai:5:.1...0..3.3..0.\r\n  .........2 have fun\r\n";
    assert_eq!(read(wrapped), ["hexakai:5:.1...0..3.3..0..........2"]);
}

#[test]
fn json_may_hold_the_rows_of_a_board() {
    let forms = [
        "[[0,0],[1,0,2],[1,2]]",
        "[\n [0, 0],\n [1, 0, 2],\n [1, 2]\n]",
        "[['a', 'a'], ['b', 'a', 'c'], ['b', 'c'],]",
        "[\"AA\",\"BAC\",\"BC\"]",
        "[ // Monday's\n 'A A',\n 'B A C', /* ] */\n 'B C',\n]",
        "{puzzle: ['AA', 'BAC', 'BC']},",
    ];
    for form in forms.into_iter().chain([r#"{"puzzle": [["a","a"],["b","a","c"],["b","c"]]}"#]) {
        assert_eq!(read(form), ["hexhive:2:AABACBC"], "{form}");
    }
    assert_eq!(read(r#"[[0],[null,null],["",".",1],[null,null],[null]]"#), [KAI]);
    assert_eq!(read("[[0.0],[null,null],[null,null,1.0],[null,null],[null]]"), [KAI]);
    assert_eq!(read("[[0], [None, None], [None, None, 1], [None, None], [None]]"), [KAI]);
    assert_eq!(read("0.0,,\n.,.,\n.,.,1.0\n.,.,\n.,,"), [KAI]);
    assert_eq!(read(format!("[[Daily]]\n[[\"{KAI}\"]] {{\"puzzle\": \"{HIVE}\"}}")), [KAI, HIVE]);
}

#[test]
fn what_is_not_read_to_the_letter_comes_with_a_notice() {
    let from_one = "the board is typed with 1 to 3, so 1 is taken from each value to get 0 to 2";
    let neither = "the board has neither 0 nor 3, and is read as using 0 to 2; if its book uses 1 \
                   to 3, a 0 here stands for its 3";
    for (text, line, notice) in [
        ("1\n. .\n. . 3\n. .\n.", "hexakai:3:0....2...", Some(from_one)),
        (
            "hexakai:3:1....2...:13...2...:8=23",
            "hexakai:3:0....1...:02...1...:8=12",
            Some(from_one),
        ),
        ("hexakai:3:1....2...", "hexakai:3:1....2...", Some(neither)),
        ("1\n. .\n. . 2\n. .\n.", "hexakai:3:1....2...", Some(neither)),
        ("['1', '..', '..2', '..', '.']", "hexakai:3:1....2...", Some(neither)),
        ("hexakai:3:1....2...:10...2...", "hexakai:3:1....2...:10...2...", None),
        ("hexakai:3:.........", "hexakai:3:.........", None),
        ("Try hexakai:3:0....1....", KAI, Some("the last . is taken to end the sentence")),
        ("Try hexakai:3:0....1...", KAI, None),
    ] {
        let found = Reader::new(text.as_bytes()).next().unwrap();
        assert_eq!((&*found.read.unwrap().encode(), found.notice.as_deref()), (line, notice));
    }
}
