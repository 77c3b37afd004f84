//! What terminals really do. The pauses of a slow link are tested in `term::decode`. Key releases
//! and AltGr, which only Windows reports, are tested in `term::console`.

use portable_pty::PtySize;
use vt100::Color;

use super::*;

fn given(home: &Home, variables: &[(&str, &str)], puzzle: &str) -> Terminal {
    let mut command = home.command(&["play", puzzle]);
    variables.iter().for_each(|(name, value)| command.env(name, value));
    let mut terminal = Terminal::open(command);
    terminal.sees(READY);
    terminal
}

/// All that a short game writes.
fn bytes_given(variables: &[(&str, &str)]) -> String {
    let mut terminal = given(&Home::new(), variables, HIVE_4);
    terminal.send(" t").sees("explain").send("q").exit_code();
    String::from_utf8(terminal.received.clone()).unwrap()
}

#[test]
fn the_keys_of_other_terminals_do_what_they_say() {
    let home = Home::new();
    // Keypad 1, Tab twice, the Linux console's Shift-Tab, a Persian 2, and q under Caps Lock.
    home.start(&["play", KAI_3]).send("\x1bOq\t\t\x1b\t۲Q").exit_code();
    assert_eq!(home.marks(), "012..1...");
}

#[test]
fn escape_works_alone_and_right_before_another_key() {
    let home = Home::new();
    let mut terminal = home.start(&["play", KAI_3]);
    assert_eq!(terminal.send("\x1b").sees("Back to the game").send("\x1bq").exit_code(), 0);
}

#[test]
fn no_color_keeps_the_cursor_and_sends_no_colour() {
    let home = Home::new();
    given(&home, &[("NO_COLOR", "1")], HIVE_4).until("a reversed cursor", |screen| {
        let cells: Vec<_> = (0..24 * 80).filter_map(|at| screen.cell(at / 80, at % 80)).collect();
        assert!(cells.iter().all(|cell| [cell.fgcolor(), cell.bgcolor()] == [Color::Default; 2]));
        cells.iter().any(|cell| cell.inverse() && cell.contents() == "[")
    });
}

#[test]
fn redrawing_and_resizing_ask_the_terminal_nothing() {
    let home = Home::new();
    let mut terminal = home.start(&["play", KAI_10]);
    terminal.emulator.process(b"\x1b[2J");
    terminal.send("\x0c").sees(READY);
    let narrow = PtySize { cols: 28, rows: 24, ..PtySize::default() };
    terminal.line.as_ref().unwrap().0.resize(narrow).unwrap();
    terminal.sees("Too small");
    assert!(!String::from_utf8_lossy(&terminal.received).contains("\x1b[6n"));
}

#[test]
fn backspace_clears_in_both_its_forms() {
    let home = Home::new();
    home.start(&["play", KAI_3]).send("1\x08\t2\x7f\t2q").exit_code();
    assert_eq!(home.marks(), "0..2.1...");
}

#[test]
fn a_terminal_of_no_size_or_a_huge_one_shows_the_board() {
    for (cols, rows) in [(0, 0), (509, 143)] {
        Terminal::sized(Home::new().command(&["play", KAI_10]), cols, rows).sees("Hexakai 10");
    }
}

#[test]
fn colours_go_out_in_a_form_that_the_terminal_knows() {
    let forms =
        |variables| ["48;2;", "48;5;", "31m"].map(|code| bytes_given(variables).contains(code));
    assert_eq!(forms(&[])[..2], [true, false]);
    assert_eq!(forms(&[("COLORTERM", "")])[..2], [false, true]);
    assert_eq!(forms(&[("TERM", "screen"), ("STY", "1.pts")]), [false, false, true]);
}

#[test]
fn only_ascii_goes_to_a_terminal_that_may_not_have_more() {
    assert!(bytes_given(&[]).contains('♛'));
    for variable in [("LANG", "C"), ("TERM", "linux"), ("LANG", "ja_JP.UTF-8")] {
        assert!(bytes_given(&[variable]).is_ascii(), "{variable:?}");
    }
}

#[test]
fn russian_letters_and_azerty_digits_work() {
    let home = Home::new();
    home.write("config.toml", "azerty = true").start(&["play", KAI_3]).send("&лéй").exit_code();
    assert_eq!(home.marks(), "012..1...");
}

#[test]
fn a_paste_is_offered_whether_or_not_the_terminal_marks_it() {
    for paste in [format!("\x1b[200~{KAI_3}\x1b[201~"), KAI_3.to_owned()] {
        let home = Home::new();
        home.start(&["play", KAI_10]).send(&paste).sees("Open it?").send("q").exit_code();
        assert_eq!(home.marks(), "");
    }
}

#[test]
fn keys_that_arrive_together_are_drawn_once() {
    let home = Home::new();
    let mut terminal = home.write("config.toml", "clock = false").start(&["play", KAI_10]);
    terminal.send("p").sees("Pencil");
    terminal.received.clear();
    terminal.send(&format!("{}7", "lh".repeat(50))).sees("notes 7");
    assert!(terminal.received.len() < 1000, "{}", terminal.received.len());
}
