//! `hexwise print`

use std::collections::HashMap;
use std::fs;

use miniz_oxide::inflate::decompress_to_vec_zlib;

use super::*;

/// How the command ended, and the file if it wrote one.
fn print(input: &str, name: &str, options: &[&str]) -> (Ran, Option<String>) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    let ran = pipe(input, &[&["print", "--output", path.to_str().unwrap()], options].concat());
    (ran, fs::read(path).ok().map(|bytes| inflated(&bytes)))
}

/// The text of a file, followed by each text on a PDF's pages in brackets, as a reader finds it.
fn inflated(bytes: &[u8]) -> String {
    let mut text = String::from_utf8_lossy(bytes).into_owned();
    let number = |digits: &str| u32::from_str_radix(digits, 16).ok();
    let pair = |line: &str| {
        let (code, symbol) = line.strip_prefix('<')?.strip_suffix('>')?.split_once("> <")?;
        Some((number(code)?, char::from_u32(number(symbol)?)?))
    };
    let maps = text.split("beginbfchar").skip(1);
    let maps: Vec<HashMap<u32, char>> =
        maps.map(|map| map.lines().skip(1).map_while(pair).collect()).collect();
    let streams = (0..bytes.len()).filter_map(|at| bytes[at..].strip_prefix(b"\nstream\n"));
    for content in streams.filter_map(|it| String::from_utf8(decompress_to_vec_zlib(it).ok()?).ok())
    {
        let mut font = 0;
        for line in content.lines() {
            if line.ends_with(" Tf") {
                font = usize::from(line.starts_with("/B"));
            } else if let Some(literal) = line.strip_suffix(") Tj") {
                let codes = unescaped(&literal[1..]);
                let words: String =
                    codes.chunks(2).map(|it| maps[font][&(it[0] << 8 | it[1])]).collect();
                text += &format!("({words})");
            }
        }
    }
    text
}

fn unescaped(mut literal: &str) -> Vec<u32> {
    let mut bytes = Vec::new();
    while !literal.is_empty() {
        let (byte, length) = match *literal.as_bytes() {
            [b'\\', b'0'..=b'3', ..] => (u32::from_str_radix(&literal[1..4], 8).unwrap(), 4),
            [b'\\', letter, ..] => {
                ("btn_fr".find(char::from(letter)).map_or(letter.into(), |at| 8 + at as u32), 2)
            }
            _ => (literal.as_bytes()[0].into(), 1),
        };
        bytes.push(byte);
        literal = &literal[length..];
    }
    bytes
}

fn printed(input: &str, name: &str, options: &[&str]) -> String {
    let (ran, file) = print(input, name, options);
    assert_eq!(ran.ok(), "");
    file.unwrap()
}

#[test]
fn a_booklet_has_the_pages_and_paper_asked_for() {
    let seven = format!("{HIVE}\n").repeat(7);
    for (per_page, pages) in [("1", 7), ("2", 4), ("4", 2), ("6", 2)] {
        let pdf = printed(&seven, "book.pdf", &["--per-page", per_page]);
        assert!(pdf.starts_with("%PDF-") && !pdf.contains("(Solutions)"));
        assert_eq!(pdf.matches("/MediaBox [0 0 595.28 841.89]").count(), pages);
    }
    let pdf = printed(&seven, "BOOK.PDF", &["--paper", "Letter", "--solutions"]);
    assert_eq!(pdf.matches("/MediaBox [0 0 612 792]").count(), 9);
    assert_eq!(pdf.matches("(7  Hexhive)").count(), 2);
    for (paper, size) in [("a5", "419.53 595.28"), ("legal", "612 1008")] {
        let pdf = printed(&seven, "book.pdf", &["--paper", paper, "--title", "Été (Ω, Я)"]);
        assert_eq!(pdf.matches(&format!("/MediaBox [0 0 {size}]")).count(), 7);
        assert_eq!(pdf.matches("(Été (Ω, Я))").count(), 7);
    }
}

#[test]
fn a_booklet_begins_with_the_rules_and_its_answers_name_their_puzzles() {
    let input = format!("{HIVE} # The <bee>\n{KAI}\n{HIVE}");
    let pdf = printed(&input, "book.pdf", &["--solutions"]);
    for (text, count) in [
        ("(How to play Hexhive)", 1),
        ("(How to play Hexakai)", 1),
        ("(1  The <bee>)", 2),
        ("(2  Hexakai)", 2),
        ("/MediaBox", 4),
    ] {
        assert_eq!(pdf.matches(text).count(), count, "{text}");
    }
    let (ran, svg) = print(&format!("{KAI} # <b>蜂"), "one.svg", &[]);
    assert!(ran.code == 0 && ran.err.contains("U+8702 cannot be printed"), "{ran:?}");
    assert!(svg.unwrap().contains(">&lt;b&gt;?</text>"));
}

#[test]
fn a_picture_shows_the_givens_and_gives_nothing_away() {
    let values = |svg: String| -> String {
        let texts = svg.lines().filter_map(|line| line.strip_suffix("</text>")?.rsplit('>').next());
        texts.filter(|text| text.len() == 1).collect()
    };
    let svg = printed(KAI, "one.svg", &[]);
    assert_eq!(svg.matches("<polygon").count(), 9);
    assert_eq!(values(svg), "01");
    let both = printed(KAI, "both.svg", &["--solutions"]);
    assert!(both.contains("Size 3 uses 0 to 2."));
    assert!(values(both).ends_with("012201120"));
}

#[test]
fn every_game_prints_with_what_solutions_it_has() {
    let classic = |game: &String| run(&["generate", game, "--mode", "classic"]).ok();
    for line in games().iter().flat_map(|game| [dealt(game), classic(game)]) {
        let (ran, pdf) = print(&line, "one.pdf", &["--solutions"]);
        let (pages, note) = match line.starts_with("apmath:3:") {
            true => (1, "hexwise: <stdin>:1: AP Math has no one solution to print\n"),
            false => (2, ""),
        };
        assert_eq!((ran.code, ran.err.as_str()), (0, note));
        assert_eq!(pdf.unwrap().matches("/MediaBox").count(), pages);
    }
}

#[test]
fn a_flawed_puzzle_is_printed_with_a_warning() {
    let (ran, pdf) = print(MULTIPLE, "book.pdf", &[]);
    assert!(ran.code == 1 && ran.err.contains("several solutions"));
    assert!(pdf.unwrap().contains("(size 3, several solutions)"));
}

#[test]
fn a_refusal_writes_no_file() {
    let too_many = format!("{KAI}\n").repeat(2001);
    let cases = [
        (KAI, "book.gif", "ending in .pdf, .svg or .png"),
        (&too_many, "book.png", "can hold 16 pages"),
        (KAI, "no/folder.pdf", "cannot write"),
        ("hexakai:3:0", "book.pdf", "nothing to print"),
        (&format!("{KAI}\nhexakai:3:0"), "book.pdf", "book.pdf was not written"),
        (&too_many, "book.pdf", "at most 2000 puzzles"),
    ];
    for (input, name, cause) in cases {
        let (ran, file) = print(input, name, &[]);
        ran.assert_refused(cause);
        assert_eq!(file, None);
    }
}

#[test]
fn an_option_for_a_terminal_is_refused() {
    for option in ["--theme=mono", "--color=never", "--layout=honeycomb"] {
        print(KAI, "book.pdf", &[option]).0.assert_refused(&format!("{option} is for a terminal"));
    }
}

#[test]
fn only_a_whole_booklet_replaces_one_and_nothing_replaces_another_document() {
    let folder = tempfile::tempdir().unwrap();
    let others: [(_, &[u8]); 3] =
        [("a.pdf", b"%PDF-1.4"), ("a.svg", b"<?xml?>\n<svg>"), ("a.png", b"\x89PNG\r\n")];
    for (name, other) in others {
        let path = folder.path().join(name);
        let print = |input: &str| run(&["print", input, KAI, "--output", path.to_str().unwrap()]);
        print(KAI).ok();
        let first = fs::read(&path).unwrap();
        print("hexakai:3:0").assert_refused("was not written");
        assert!(fs::read(&path).unwrap() == first);
        print(HIVE).ok();
        assert!(fs::read(&path).unwrap() != first);

        for (old, cause) in [(other, "made by another program"), (HIVE.as_bytes(), "holds puzzles")]
        {
            fs::write(&path, old).unwrap();
            print(path.to_str().unwrap()).assert_refused(cause);
            assert_eq!(fs::read(&path).unwrap(), old);
        }
    }
}

#[cfg(unix)]
#[test]
fn an_interruption_leaves_nothing_behind() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("book.svg");
    let arguments = [&["print", "--output", path.to_str().unwrap()][..], &[HIVE; 50]].concat();
    let mut child = hexwise(&arguments).spawn().unwrap();
    // The signal comes as soon as there is anything that it could leave.
    while fs::read_dir(folder.path()).unwrap().count() == 0 {
        assert!(child.try_wait().unwrap().is_none() || path.exists());
        std::thread::yield_now();
    }
    let id = rustix::process::Pid::from_child(&child);
    let _ = rustix::process::kill_process(id, rustix::process::Signal::INT);
    child.wait().unwrap();
    assert!(fs::read_to_string(&path).unwrap().ends_with("</svg>\n"));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_leaves_the_old_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("book.svg");
    fs::write(&path, "old").unwrap();
    // A limit on the size of files stands in for a full disk.
    let script = "trap '' XFSZ; ulimit -f 1; exec \"$0\" print \"$1\" --output \"$2\"";
    let mut shell = std::process::Command::new("sh");
    let ran = shell.args(["-c", script, env!("CARGO_BIN_EXE_hexwise"), HIVE]).arg(&path);
    assert_eq!(ran.output().unwrap().status.code(), Some(2));
    assert_eq!(fs::read_to_string(&path).unwrap(), "old");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}
