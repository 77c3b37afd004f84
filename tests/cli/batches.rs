//! Files, pipes, and many puzzles at once.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use super::*;

#[test]
fn a_bad_puzzle_is_named_and_does_not_stop_the_batch() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("book.txt").display().to_string();
    fs::write(&path, format!("{KAI}\n\n0\n. .\n. . 7\n. .\n.\n\n{MULTIPLE}\n")).unwrap();
    let ran = pipe(HIVE, &["check", &path, "missing.txt", "-", "hexakai:3:0"]);
    let verdicts: Vec<&str> = ran.out.lines().filter_map(|it| it.split(' ').next()).collect();
    assert_eq!((ran.code, verdicts), (2, vec!["unique", "multiple", "unique"]));
    let errors: Vec<&str> = ran.err.lines().collect();
    let bad_value = "r3c3 is \"7\"; expected 0 to 2, or . for an empty cell";
    assert_eq!(errors[0], format!("hexwise: {path}:5: {bad_value}"));
    assert!(errors[1].starts_with("hexwise: cannot read missing.txt: "));
    assert_eq!(errors[2..], ["hexwise: argument 4: the board has 1 cell; expected 9 at size 3"]);
}

#[test]
fn input_without_a_puzzle_is_refused() {
    pipe("# nothing\n", &["solve"]).assert_refused("<stdin> holds no puzzle");
    run(&["solve", "hexakai"]).assert_refused("hexwise generate hexakai makes one");
}

#[test]
fn every_command_reads_a_typed_board_as_its_line() {
    let typed = "\u{feff}From the paper\r\n0;;\r\n_;_;\r\n_;_;1\r\n_;_;\r\n_;;\r\n";
    let typed: Vec<u8> = typed.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for command in ["solve", "check", "grade", "explain", "hint", "show"] {
        assert_eq!(pipe(&*typed, &[command]).ok(), run(&[command, KAI]).ok());
    }
}

#[test]
fn control_codes_never_reach_the_terminal() {
    let ran = pipe("\x1b]0;title\x07\nhexakai:3:0...\x1b1...\n", &["show", "-", "no\x1b[2Jfile"]);
    assert!(ran.err.contains("r3c2 is \"\\u{1b}\"") && ran.err.contains("no\\u{1b}[2Jfile"));
    assert!(!ran.err.contains(['\x1b', '\x07']));
}

#[test]
fn a_long_batch_keeps_its_order() {
    let ran = pipe(format!("{KAI}\n{HIVE}\n{KAI}\n").repeat(2000), &["solve"]);
    assert!(ran.ok() == format!("{KAI_SOLVED}\n{HIVE_SOLVED}\n{KAI_SOLVED}\n").repeat(2000));
}

#[test]
fn each_line_is_answered_before_the_next_is_sent() {
    let mut solve = hexwise(&["solve"]);
    let mut child = solve.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (line, solved) in [(KAI, KAI_SOLVED), (HIVE, HIVE_SOLVED)] {
        writeln!(child.stdin.as_ref().unwrap(), "{line}").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), solved);
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_closed_pipe_is_a_quiet_success() {
    let endless = ["generate", "hexakai", "--size", "5", "--count", "100000000"];
    for args in [&endless[..], &["explain", KAI], &["rules"], &["man"], &["completions", "zsh"]] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = hexwise(args).stdout(writer).output().unwrap();
        assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]), "{args:?}");
    }
}

#[cfg(unix)]
#[test]
fn a_long_batch_shows_its_progress_on_a_terminal() {
    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    let terminal = native_pty_system().openpty(PtySize::default()).unwrap();
    let mut command = CommandBuilder::new("sh");
    let script = "exec \"$0\" generate hexakai --size 5 --count 1000000 --jobs 1 > /dev/null";
    command.args(["-c", script, env!("CARGO_BIN_EXE_hexwise")]);
    command.env("TERM", "xterm");
    let mut child = terminal.slave.spawn_command(command).unwrap();
    drop(terminal.slave);
    let screen = BufReader::new(terminal.master.try_clone_reader().unwrap());
    let mut frames = screen.split(b'\r').map_while(Result::ok);
    let shows_bar = frames.any(|frame| String::from_utf8_lossy(&frame).contains(" puzzles, "));
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(shows_bar);
}
