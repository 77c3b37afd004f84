//! However the program ends, no move is lost and the terminal is left as it was.

use rustix::process::Signal;

use super::*;

#[test]
fn every_way_out_saves_and_gives_the_terminal_back() {
    let ways: [fn(&mut Terminal) -> &mut Terminal; 5] = [
        |terminal| terminal.send("q"),
        |terminal| terminal.send("\x03"),
        |terminal| terminal.signal(Signal::TERM),
        |terminal| terminal.signal(Signal::INT),
        |terminal| terminal.signal(Signal::HUP),
    ];
    let modes = |terminal: &Terminal| terminal.line.as_ref().unwrap().0.get_termios();
    for leave in ways {
        let home = Home::new();
        let untouched = home.shell(&["-c", "read line"]);
        let mut terminal = home.start(&["play", KAI_3]);
        assert_ne!(modes(terminal.send("1").sees("[  1  ]")), modes(&untouched));
        assert_eq!(leave(&mut terminal).exit_code(), 0);

        let (screen, fresh) = (terminal.emulator.screen(), untouched.emulator.screen());
        assert!(!screen.alternate_screen() && screen.state_formatted() == fresh.state_formatted());
        assert_eq!((modes(&terminal), home.marks().as_str()), (modes(&untouched), "01...1..."));
    }
}

#[test]
fn a_terminal_with_only_one_screen_is_left_clear() {
    let home = Home::new();
    let mut terminal = home.start(&["play", KAI_3]);
    terminal.send("q").exit_code();
    let mut one_screen = vt100::Parser::default();
    one_screen.process(terminal.text_received().replace("?1049", "?9999").as_bytes());
    let screen = one_screen.screen();
    assert_eq!((screen.contents().as_str(), screen.cursor_position()), ("", (0, 0)));
}

#[test]
fn an_answer_that_comes_after_quitting_is_kept_from_the_shell() {
    let home = Home::new();
    let script = format!("hexwise play {KAI_3}; echo finished; read line; echo \"read <$line>\"");
    let mut terminal = home.shell(&["-c", &script]);
    terminal.sees(READY).send("q\x1b]11;rgb:00/00/00\x07");
    terminal.sees("finished").send("typed\n").sees("read <typed>");
}

#[test]
fn quitting_waits_for_an_answer_that_is_due() {
    let began = std::time::Instant::now();
    Home::new().start(&["play", KAI_3]).send("q").exit_code();
    // A busy machine only makes it longer.
    assert!(began.elapsed().as_millis() >= 500);
}

#[test]
#[cfg(target_os = "linux")]
fn a_thread_that_cannot_be_started_is_reported() {
    let home = Home::new();
    // With the smaller stack there is room for the threads that listen, but not for dealing.
    for stack in ["5000000000", "1500000000"] {
        let script = format!("ulimit -v 4000000; RUST_MIN_STACK={stack} exec hexwise play hexakai");
        let mut terminal = home.shell(&["-c", &script]);
        assert_eq!(terminal.sees("cannot start a thread").exit_code(), 2);
        assert!(!terminal.emulator.screen().alternate_screen());
    }
}

#[test]
fn a_hang_up_ends_the_game_with_or_without_a_signal() {
    for brings_a_signal in [true, false] {
        let home = Home::new();
        let mut command = home.command(&["play", KAI_3]);
        command.set_controlling_tty(brings_a_signal);
        let mut terminal = Terminal::open(command);
        terminal.sees(READY).send("1").sees("[  1  ]");
        // A panic over the dead terminal would be 101.
        assert_eq!((terminal.hang_up().exit_code(), home.marks().as_str()), (0, "01...1..."));
    }
}

#[test]
fn after_a_kill_what_was_drawn_is_there_with_its_notes_and_history() {
    let home = Home::new();
    let mut terminal = home.start(&["play", KAI_3]);
    terminal.send("1\tp2").sees("notes 2").signal(Signal::KILL).exit_code();
    let mut terminal = home.start(&["resume"]);
    terminal.sees("notes 2").send("uuu").sees("nothing to undo").send("rq").exit_code();
    assert_eq!(home.marks(), "01...1...");
}

#[test]
fn a_kill_in_the_middle_of_a_stream_of_moves_loses_none_that_was_drawn() {
    let givens = 28;
    let drawn = |screen: &vt100::Screen| {
        // Captions stand beside the board's first two rows.
        let rows = screen.rows(28, 22).skip(1).take(2).chain(screen.rows(0, 80).skip(3).take(17));
        rows.collect::<String>().chars().filter(char::is_ascii_digit).count()
    };
    for moves in (1..40).step_by(3) {
        let home = Home::new();
        let mut terminal = home.start(&["play", KAI_10, "--color", "never", "--layout", "rows"]);
        for made in 0..moves {
            // The keys stay a move ahead of the screen.
            terminal.send("VV\t").until("a move", |screen| drawn(screen) >= givens + made);
        }
        terminal.signal(Signal::KILL).exit_code();
        let drawn = drawn(terminal.emulator.screen());
        let saved = home.marks().chars().filter(char::is_ascii_digit).count().max(givens);
        assert!(saved >= drawn, "{saved} saved of {drawn}");
    }
}

#[test]
fn two_copies_at_once_lose_neither_game_nor_result() {
    let home = Home::new();
    let mut copies = [(); 3].map(|()| home.start(&["play", KAI_3]));
    for (copy, keys) in copies.iter_mut().zip([KAI_3_WIN, "1", KAI_3_WIN]) {
        copy.send(keys).send("q");
    }
    assert_eq!(copies.map(|mut copy| copy.exit_code()), [0; 3]);
    assert_eq!((home.stats()["solved"].as_u64(), home.marks().as_str()), (Some(1), "01...1..."));
    // Both wins are kept, and the second is of a puzzle that was solved before.
    let results = std::fs::read_to_string(home.0.path().join("results.jsonl")).unwrap();
    assert_eq!(results.matches(r#""ending":"solved""#).count(), 2);
}

#[test]
fn play_goes_on_under_a_warning_when_nothing_can_be_written() {
    for hindrance in ["ulimit -f 0", "touch file; HEXWISE_HOME=file/folder"] {
        let home = Home::new();
        let mut terminal = home.shell(&["-c", &format!("{hindrance}; exec hexwise play {KAI_3}")]);
        terminal.sees("Warning: not saved").send(KAI_3_WIN).sees("Solved");
        terminal.send("q").sees("could not save in").sees(":012201120");
        assert_eq!(terminal.exit_code(), 2);
    }
}

#[test]
fn a_damaged_save_is_named_on_the_home_screen() {
    let home = Home::new();
    std::fs::create_dir(home.0.path().join("saves")).unwrap();
    home.write("saves/torn.json", "{\"version\":1,");
    Terminal::open(home.command(&[])).sees("torn.json is damaged");
}

#[test]
fn without_a_terminal_the_commands_that_need_one_say_so() {
    for args in [&[][..], &["play", "hexakai"], &["resume"], &["daily"], &["learn"]] {
        let output = Home::new().run(args);
        assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0));
        assert!(String::from_utf8_lossy(&output.stderr).contains("needs a terminal"));
    }
}
