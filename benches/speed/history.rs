//! The real binary for a player with a long history: many results, many saves, or many moves.

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use jiff::ToSpan;
use serde_json::json;

use super::terminal::pty::{self, HEXWISE, Terminal};

const RUNS: usize = 9;
/// A frame is taken to be over after this much silence.
const QUIET: Duration = Duration::from_millis(25);
const START_TARGET: f64 = 50.0;
const FRAME_TARGET: f64 = 16.0;
const EMPTY_BOARD: &str = "apmath:3:...................";

pub fn run() {
    let deal = "generate hexakai --size 10 --level hard --count 20 --seed 1";
    let dealt = Command::new(HEXWISE).args(deal.split(' ')).output().unwrap().stdout;
    let puzzles: Vec<&str> = str::from_utf8(&dealt).unwrap().lines().collect();
    println!("| | median ms | of which CPU | target |\n|---|---|---|---|");

    let home = new_home();
    write_results(home.path(), 20_000, &puzzles);
    for number in 0..2000 {
        write_save(home.path(), number, puzzles[number % puzzles.len()], 40);
    }
    let what = "20,000 results and 2,000 saves";
    row(&format!("home screen, {what}"), START_TARGET, || start(home.path(), &[], "q quit"));
    row(&format!("`resume`, {what}"), START_TARGET, || start(home.path(), &["resume"], "? help"));
    row(&format!("`play` with a line, {what}"), START_TARGET, || {
        start(home.path(), &["play", puzzles[0]], "? help")
    });
    row(&format!("`play` with a deal, {what}"), START_TARGET, || {
        start(home.path(), &["play", "hexakai"], "? help")
    });
    row(&format!("opening Saved games, {what}"), START_TARGET, || {
        let mut terminal = open(home.path(), &[], "q quit");
        press(&mut terminal, "k\r");
        let timing = press(&mut terminal, "\r");
        terminal.sees("finished games");
        timing
    });
    let mut game = open(home.path(), &["play", EMPTY_BOARD], "? help");
    row(&format!("closing help in AP Math, {what}"), START_TARGET, || {
        press(&mut game, "?");
        press(&mut game, "?")
    });

    let home = new_home();
    let mut sprint = open(home.path(), &["sprint", "hexakai", "--seed", "1"], "Score 0");
    row("a sprint's next board", FRAME_TARGET, || {
        press(&mut sprint, "\t");
        press(&mut sprint, "0")
    });

    let home = new_home();
    write_save(home.path(), 0, puzzles[0], 100_000);
    let mut game = open(home.path(), &["resume"], "? help");
    let mut keys = ["m", "m", "u"].into_iter().cycle();
    row("a move or an undo, after 100,000 moves", FRAME_TARGET, || {
        press(&mut game, keys.next().unwrap())
    });

    let [few, many] = [20_000, 200_000].map(|count| {
        let home = new_home();
        write_results(home.path(), count, &puzzles);
        let mut calendar = open(home.path(), &["daily"], "Streak");
        row(&format!("a key in the calendar, {count} results"), FRAME_TARGET, || {
            press(&mut calendar, "h")
        });
        median((0..RUNS).map(|_| stats(home.path(), count)))
    });
    println!("| `stats`, 20,000 results | {few:.1} | | |");
    let verdict = if many < 15.0 * few { "met" } else { "MISSED" };
    println!("| `stats`, 200,000 results | {many:.1} | | linear, within a half: {verdict} |");
}

fn new_home() -> tempfile::TempDir {
    let home = tempfile::tempdir().unwrap();
    // With 16 colours the start does not wait to hear the terminal's background.
    fs::write(home.path().join("config.toml"), "clock = false\ncolor = \"16\"").unwrap();
    home
}

/// Writes wins, of which every fourth is the daily of a day of its own.
fn write_results(home: &Path, count: usize, puzzles: &[&str]) {
    let mut file = BufWriter::new(File::create(home.join("results.jsonl")).unwrap());
    let today = jiff::civil::date(2026, 12, 25);
    for number in 0..count {
        let day = today - (((count - number) / 4) as i64).days();
        let result = json!({
            "version": 2, "id": format!("hexakai-{number:012x}"), "game": "hexakai", "size": 10,
            "level": "hard", "ending": "solved", "standing": "fresh", "milliseconds": 60_000 + number,
            "hints": 0, "reveals": 0, "checks": 0, "rewinds": 0, "score": null,
            "daily": (number % 4 == 0).then_some(day), "begun": day, "ended": day,
            "puzzle": format!("{}{number}", puzzles[number % puzzles.len()]),
        });
        writeln!(file, "{result}").unwrap();
    }
}

/// Writes an unfinished game whose moves are notes in its first empty cell.
fn write_save(home: &Path, number: usize, puzzle: &str, moves: usize) {
    let cell = puzzle.rsplit(':').next().unwrap().find('.').unwrap();
    let save = json!({
        "version": 2, "start": puzzle, "done": moves, "savepoints": [],
        "moves": Vec::from_iter((0..moves).map(|index| format!("{cell}n{}", index % 10))),
        "times": Vec::from_iter((0..moves).map(|index| index * 1000)),
        "milliseconds": moves * 1000, "hints": 0, "reveals": 0, "gave_up": false, "best_score": null,
        "cursor": cell, "pencil": false, "daily": null, "begun": "2026-01-01",
        "played_at": jiff::Timestamp::from_second(1_767_225_600 + number as i64).unwrap(),
    });
    fs::create_dir_all(home.join("saves")).unwrap();
    fs::write(home.join(format!("saves/unfinished-{number}.json")), save.to_string()).unwrap();
}

fn open(home: &Path, args: &[&str], awaited: &str) -> Terminal {
    let mut terminal = Terminal::open(pty::command(home, &[&[HEXWISE], args].concat()));
    terminal.sees(awaited);
    terminal
}

/// Milliseconds on the wall, and those that the program's main thread spent running.
type Timing = (f64, f64);

fn start(home: &Path, args: &[&str], awaited: &str) -> Timing {
    let began = Instant::now();
    let terminal = open(home, args, awaited);
    (began.elapsed().as_secs_f64() * 1e3, cpu_milliseconds(&terminal))
}

/// Times a key up to the first byte of its frame.
fn press(terminal: &mut Terminal, key: &str) -> Timing {
    while terminal.receive(QUIET) {}
    let (busy_before, began) = (cpu_milliseconds(terminal), Instant::now());
    assert!(terminal.send(key).receive(Duration::from_secs(10)), "{key:?} drew nothing");
    let elapsed = began.elapsed().as_secs_f64() * 1e3;
    while terminal.receive(QUIET) {}
    (elapsed, cpu_milliseconds(terminal) - busy_before)
}

fn cpu_milliseconds(terminal: &Terminal) -> f64 {
    let path = format!("/proc/{}/schedstat", terminal.child.process_id().unwrap());
    let text = fs::read_to_string(path).unwrap_or_default();
    text.split(' ').next().and_then(|it| it.parse().ok()).unwrap_or(f64::NAN) / 1e6
}

fn stats(home: &Path, solved: usize) -> f64 {
    let began = Instant::now();
    let output = Command::new(HEXWISE).arg("stats").env("HEXWISE_HOME", home).output().unwrap();
    assert!(String::from_utf8_lossy(&output.stdout).contains(&format!("Solved: {solved}\n")));
    began.elapsed().as_secs_f64() * 1e3
}

fn median(figures: impl Iterator<Item = f64>) -> f64 {
    let mut figures: Vec<f64> = figures.collect();
    figures.sort_by(f64::total_cmp);
    figures[figures.len() / 2]
}

fn row(what: &str, target: f64, mut measure: impl FnMut() -> Timing) {
    let timings: Vec<Timing> = (0..RUNS).map(|_| measure()).collect();
    let wall = median(timings.iter().map(|timing| timing.0));
    let cpu = median(timings.iter().map(|timing| timing.1));
    let verdict = if wall < target { "met" } else { "MISSED" };
    println!("| {what} | {wall:.1} | {cpu:.1} | under {target} ms: {verdict} |");
}
