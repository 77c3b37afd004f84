//! When colour is written, which theme is chosen, and that nobody else's escape codes get through.

use vt100::Color;

use super::*;

const ASKS_BACKGROUND: &str = "\x1b]11;?";
const LIGHT_BACKGROUND: &str = "\x1b]11;rgb:e1e1/e1e1/e1e1\x1b\\";

fn is_light(screen: &vt100::Screen) -> bool {
    matches!(screen.cell(0, 0).unwrap().bgcolor(), Color::Rgb(200.., 200.., 200..))
}

/// All that a shell's command writes to a terminal.
fn written(script: &str) -> String {
    let home = Home::new();
    let mut terminal = home.shell(&["-c", script]);
    terminal.exit_code();
    terminal.text_received()
}

#[test]
fn a_late_answer_about_the_background_sets_the_theme_and_types_nothing() {
    let home = Home::new();
    let mut terminal = home.start(&["play", KAI_10]);
    assert!(terminal.text_received().contains(ASKS_BACKGROUND));
    terminal.send(LIGHT_BACKGROUND).until("a light page", is_light).send("q").exit_code();
    assert!(home.output(&["saved"]).contains(", 0 moves"));
}

#[test]
fn the_theme_follows_a_terminal_that_turns_light() {
    let home = Home::new();
    let mut terminal = home.start(&["play", KAI_3]);
    terminal.send("\x1b[?997;2n").until("a light page", is_light).send("q").exit_code();
    let text = terminal.text_received();
    for mode in [2031, 1004] {
        let [on, off] = ['h', 'l'].map(|state| text.rfind(&format!("\x1b[?{mode}{state}")));
        assert!(on.is_some() && off > on, "{mode}");
    }
}

#[test]
fn the_colours_in_use_decide_whether_the_background_is_asked_for() {
    for (color, is_asked) in [("truecolor", true), ("auto", false)] {
        let home = Home::new();
        let script = format!("COLORTERM= TERM=xterm hexwise play {KAI_3} --color {color}");
        let text = home.shell(&["-c", &script]).sees(READY).text_received();
        assert_eq!(text.contains(ASKS_BACKGROUND), is_asked);
    }
}

#[test]
fn a_theme_that_needs_more_colours_says_how_to_get_them() {
    let home = Home::new();
    Terminal::open(home.command(&["play", KAI_3, "--theme", "nord", "--color", "16"]))
        .sees("--color 256");
    for (theme, is_advised) in [("nord", true), ("terminal", false), ("auto", false)] {
        let said = home.run(&["show", KAI_3, "--color", "16", "--theme", theme]).stderr;
        assert_eq!(String::from_utf8_lossy(&said).contains("--color 256"), is_advised, "{theme}");
    }
}

#[test]
fn boards_help_and_errors_follow_the_same_conventions() {
    for (variables, flag, pipe, has_codes) in [
        ("", "", "", true),
        ("", "", "| cat", false),
        ("TERM=dumb", "", "", false),
        ("NO_COLOR=1", "", "", false),
        ("CLICOLOR=0", "", "", false),
        ("", "--color never", "", false),
        ("CLICOLOR_FORCE=1", "", "| cat", true),
        ("CLICOLOR_FORCE=1 NO_COLOR=1", "", "| cat", false),
        ("CLICOLOR_FORCE=1", "--color=never", "| cat", false),
        ("NO_COLOR=1 TERM=dumb", "--color always", "| cat", true),
    ] {
        for words in [HIVE_4, "--help", "--mistake"] {
            let script = format!("{variables} hexwise show {flag} {words} 2>&1 {pipe}");
            assert_eq!(written(&script).contains('\x1b'), has_codes, "{script}");
        }
    }
}

#[test]
fn a_control_code_from_the_user_is_shown_as_an_escape() {
    for script in [
        "hexwise generate hexakai --size 'BAD'",
        "hexwise generate hexakai --level 'BAD'",
        "hexwise 'BAD'",
        "hexwise show '--BAD'",
        "hexwise generate hexakai --size 3 --seed 'BAD' --format json",
        "HEXWISE_HOME='BAD' hexwise config path",
        "HEXWISE_HOME='BAD' hexwise config check",
    ] {
        let text = written(&script.replace("BAD", "a\x1b]0;x\x07\u{9b}2J"));
        assert!(!text.contains("\x1b]") && !text.contains(['\x07', '\u{9b}']), "{text:?}");
        assert!(text.contains("2J"), "{text:?}");
    }
    let json = Home::new().output(&["generate", "hexakai", "--seed", "\u{9b}", "--format", "json"]);
    assert_eq!(serde_json::from_str::<serde_json::Value>(&json).unwrap()["seed"], "\u{9b}");
}
