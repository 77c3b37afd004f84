//! The real binary in a pseudo-terminal: Hexakai 10 at 80x24 in truecolor.

#[path = "../../tests/terminal/pty.rs"]
pub mod pty;

use std::time::{Duration, Instant};

use pty::{HEXWISE, Terminal};
use rustix::process::Signal;
use tempfile::TempDir;

const RUNS: usize = 40;
const IDLE: Duration = Duration::from_secs(20);
/// A frame is taken to be over after this much silence.
const QUIET: Duration = Duration::from_millis(25);

pub const WALK: &str = "llllkkjjjjlllhkkllllljkhhhhhjjjkkhhhhhjhh";

pub struct Game {
    pub terminal: Terminal,
    _home: TempDir,
}

pub fn start(config: &str, deal: &str) -> Game {
    let home = TempDir::new().unwrap();
    std::fs::write(home.path().join("config.toml"), config).unwrap();
    let words: Vec<&str> = [HEXWISE, "play"].into_iter().chain(deal.split(' ')).collect();
    let mut terminal = Terminal::open(pty::command(home.path(), &words));
    terminal.sees("? help");
    Game { terminal, _home: home }
}

pub fn hexakai(config: &str, seed: usize) -> Game {
    start(config, &format!("hexakai --size 10 --level hard --seed {seed}"))
}

impl Game {
    pub fn bytes_after(&mut self, keys: &str) -> usize {
        while self.terminal.receive(QUIET) {}
        self.terminal.received.clear();
        self.terminal.send(keys).receive(Duration::from_millis(200));
        while self.terminal.receive(QUIET) {}
        self.terminal.received.len()
    }

    /// The first number after `label` in one of the process's files under /proc.
    pub fn reading(&self, file: &str, label: &str) -> f64 {
        let path = format!("/proc/{}/{file}", self.terminal.child.process_id().unwrap());
        let text = std::fs::read_to_string(path).unwrap_or_default();
        let number = text.split_once(label).and_then(|(_, rest)| rest.split_whitespace().next());
        number.and_then(|number| number.parse().ok()).unwrap_or(f64::NAN)
    }

    /// Bytes a second, and the share of one core that the loop takes, in percent.
    fn idle(mut self) -> (f64, f64) {
        self.bytes_after("");
        self.terminal.received.clear();
        let (began, busy_before) = (Instant::now(), self.reading("schedstat", ""));
        while began.elapsed() < IDLE {
            self.terminal.receive(QUIET);
        }
        let busy = (self.reading("schedstat", "") - busy_before) / 1e9;
        (
            self.terminal.received.len() as f64 / IDLE.as_secs_f64(),
            100.0 * busy / IDLE.as_secs_f64(),
        )
    }
}

fn milliseconds<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let began = Instant::now();
    let result = work();
    (began.elapsed().as_secs_f64() * 1e3, result)
}

pub fn row(what: &str, unit: &str, figures: impl Iterator<Item = f64>) {
    let figures: Vec<f64> = figures.collect();
    let mean = figures.iter().sum::<f64>() / figures.len() as f64;
    println!(
        "| {what} | {mean:.1} {unit} | {:.1} {unit} |",
        figures.into_iter().fold(0.0, f64::max)
    );
}

pub fn run() {
    println!("| | mean | max |\n|---|---|---|");
    let first_frame = |seed| milliseconds(|| hexakai("", seed)).0;
    row("start to first frame, with the deal", "ms", (0..RUNS).map(first_frame));

    let with_notes = "clock = false\nauto_notes = true";
    for (what, config, kind) in [
        ("cursor move", "clock = false", "hexakai --size 10"),
        ("cursor move, all notes shown", with_notes, "hexakai --size 10"),
        ("cursor move, all notes shown, Hexakai 8", with_notes, "hexakai --size 8"),
        ("cursor move, Hexhive 6", "clock = false", "hexhive --size 6"),
    ] {
        let mut game = start(config, &format!("{kind} --level hard --seed 0"));
        let moves = WALK.chars().map(|key| game.bytes_after(&key.to_string()) as f64);
        row(what, "bytes", moves.filter(|&bytes| bytes > 0.0));
    }
    let together = hexakai("clock = false", 0).bytes_after(&WALK[..21]) as f64;
    row("21 moves that arrive together", "bytes", [together].into_iter());

    let ending = |end: fn(&mut Terminal) -> &mut Terminal| {
        (0..10).map(move |seed| {
            let mut game = hexakai("", seed);
            milliseconds(|| end(&mut game.terminal).exit_code()).0
        })
    };
    row("hang-up to exit", "ms", ending(Terminal::hang_up));
    row("SIGTERM to exit", "ms", ending(|terminal| terminal.signal(Signal::TERM)));

    let largest = ["hexakai --size 16 --level ultra", "hexhive --size 12 --level expert"];
    let peak = |deal| {
        let mut game = start("", deal);
        game.bytes_after("T");
        game.reading("status", "VmHWM:") / 1024.0
    };
    row("peak memory, largest boards with all hints listed", "MB", largest.into_iter().map(peak));

    for (what, config) in [("clock shown", ""), ("clock hidden", "clock = false")] {
        let (bytes, cpu) = hexakai(config, 0).idle();
        println!("| idle, {what} | {bytes:.0} bytes a second, {cpu:.2}% of a core | |");
    }
}
