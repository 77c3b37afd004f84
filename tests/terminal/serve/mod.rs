//! `hexwise serve` on the loopback address, with OpenSSH's client as its guests.

mod access;
mod admin;
mod endings;
mod formats;
mod limits;
mod ranks;
mod together;

use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Stdio};
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, kill_process};

use super::*;

struct Server {
    /// It holds the guests' keys, and the server's data in `data`.
    home: Home,
    process: Child,
    port: u16,
}

/// Returns a zone in which it is about noon, so that no test sees the day turn over.
fn noon_zone() -> String {
    format!("UTC{:+}", jiff::tz::Offset::UTC.to_datetime(jiff::Timestamp::now()).hour() - 12)
}

fn serve_command(home: &Home, options: &[&str]) -> Command {
    // The tests themselves may run under nohup.
    let mut command = Command::new("env");
    command.args(cfg!(target_os = "linux").then_some("--default-signal=HUP")).arg(HEXWISE);
    command.args(["serve", "--listen", "127.0.0.1:0"]).args(options);
    if !options.contains(&"--data") {
        command.args(["--data", "data"]);
    }
    command.current_dir(home.0.path()).env("TZ", noon_zone()).stdin(Stdio::null());
    command
}

impl Server {
    fn start(options: &[&str]) -> Self {
        Self::start_in(Home::new(), options)
    }

    fn start_in(home: Home, options: &[&str]) -> Self {
        let (process, port) = Self::spawn(&home, options);
        Self { home, process, port }
    }

    fn spawn(home: &Home, options: &[&str]) -> (Child, u16) {
        let mut command = serve_command(home, options);
        let log = std::fs::File::create(home.0.path().join("log")).unwrap();
        let mut process = command.stdout(Stdio::piped()).stderr(log).spawn().unwrap();
        let mut ready = String::new();
        BufReader::new(process.stdout.take().unwrap()).read_line(&mut ready).unwrap();
        let (_, port) = ready.split_once("listening on 127.0.0.1:").expect("the server to start");
        (process, port.trim().parse().unwrap())
    }

    fn kill(&mut self) {
        self.process.kill().and_then(|()| self.process.wait()).unwrap();
    }

    #[track_caller]
    fn logs(&self, text: &str) {
        let log = self.home.0.path().join("log");
        eventually(text, || std::fs::read_to_string(&log).unwrap().contains(text));
    }

    /// Kills the server, if it still runs, and starts it again on the same data.
    fn restart(&mut self) {
        self.kill();
        (self.process, self.port) = Self::spawn(&self.home, &[]);
    }

    /// The words of a guest's `ssh`. Their key has the same name as they do, and the host key may
    /// never change.
    fn ssh(&self, guest: &str, options: &str, asked: &str) -> Vec<String> {
        let (key, folder) = (key(&self.home, guest, "ed25519"), self.home.0.path().display());
        let words = format!(
            "ssh {options} -F none -i {} -l {guest} -p {} -o IdentitiesOnly=yes -o BatchMode=yes \
             -o StrictHostKeyChecking=accept-new -o HostKeyAlias=server -o LogLevel=ERROR \
             -o UserKnownHostsFile={folder}/known_hosts -o SendEnv=LANG 127.0.0.1 -- {asked}",
            key.display(),
            self.port
        );
        words.split_whitespace().map(str::to_owned).collect()
    }

    fn connect_sized(&self, guest: &str, asked: &str, columns: u16, rows: u16) -> Terminal {
        let command = pty::command(self.home.0.path(), &self.ssh(guest, "-t", asked));
        Terminal::sized(command, columns, rows)
    }

    fn connect(&self, guest: &str, asked: &str) -> Terminal {
        self.connect_sized(guest, asked, 80, 24)
    }

    /// Opens today's Hexakai for a guest who has not seen it, and starts its clock.
    #[track_caller]
    fn start_daily(&self, guest: &str) -> Terminal {
        let mut terminal = self.connect(guest, "daily hexakai");
        terminal.sees("start the clock").send("\r").sees(READY);
        terminal
    }

    fn folder_of(&self, guest: &str) -> PathBuf {
        let listed = self.home.admin(&["who", "--all", "--format", "json"]);
        let mut listed = listed.lines().map(|line| serde_json::from_str(line).unwrap());
        let found: serde_json::Value =
            listed.find(|it: &serde_json::Value| it["name"] == guest).unwrap();
        self.home.0.path().join("data").join(found["folder"].as_str().unwrap())
    }

    fn write_config(&self, guest: &str, text: &str) {
        std::fs::write(self.folder_of(guest).join("config.toml"), text).unwrap();
    }

    /// Runs a command with no terminal, and returns its exit code, its output and its errors.
    fn run(&self, guest: &str, options: &str, asked: &str) -> (i32, String, String) {
        let words = self.ssh(guest, options, asked);
        let output = Command::new("ssh").args(&words[1..]).stdin(Stdio::null()).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
    }

    #[track_caller]
    fn output(&self, guest: &str, asked: &str) -> String {
        let (code, output, errors) = self.run(guest, "", asked);
        assert_eq!((code, errors.as_str()), (0, ""));
        output
    }

    /// The line of a guest's latest unfinished game.
    fn saved(&self, guest: &str) -> String {
        self.output(guest, "saved").split_whitespace().next().expect("a saved game").to_owned()
    }

    fn scores(&self) -> Vec<serde_json::Value> {
        let lines = self.output("reader", "scores --format json");
        lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// The keys that solve today's Hexakai.
    fn daily_keys(&self) -> String {
        self.winning_keys(self.output("reader", "daily hexakai --print").trim())
    }

    /// The keys that solve a Hexakai puzzle, from its first open cell.
    fn winning_keys(&self, line: &str) -> String {
        let solved = self.home.output(&["solve", line, "--format", "line"]);
        let fields: Vec<&str> = solved.trim().split(':').collect();
        let entries = fields[2].chars().zip(fields[3].chars()).filter(|&(given, _)| given == '.');
        entries.map(|(_, value)| value.to_string()).collect::<Vec<_>>().join("\t")
    }

    /// The processes of the games that are running.
    fn games(&self) -> Vec<Pid> {
        let parent = self.process.id().to_string();
        let output = Command::new("pgrep").args(["-P", &parent]).output().unwrap();
        let ids = String::from_utf8(output.stdout).unwrap();
        ids.lines().filter_map(|id| Pid::from_raw(id.parse().ok()?)).collect()
    }

    fn signal(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.process), signal).unwrap();
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}

/// Returns the file of a private key, which is made at the first use.
fn key(home: &Home, name: &str, kind: &str) -> PathBuf {
    let path = home.0.path().join(format!("key-{name}"));
    if !path.exists() {
        let mut keygen = Command::new("ssh-keygen");
        assert!(
            keygen.args(["-q", "-t", kind, "-N", "", "-f"]).arg(&path).status().unwrap().success()
        );
    }
    path
}

/// Returns a guest's key as `ssh-keygen -l` shows it.
fn fingerprint(home: &Home, name: &str) -> String {
    let output = Command::new("ssh-keygen").arg("-lf").arg(key(home, name, "ed25519")).output();
    String::from_utf8(output.unwrap().stdout).unwrap().split(' ').nth(1).unwrap().to_owned()
}

impl Home {
    fn run_admin(&self, words: &[&str]) -> (Option<i32>, String, String) {
        let mut command = Command::new(HEXWISE);
        command.args(["admin", "--data", "data"]).args(words).current_dir(self.0.path());
        let Output { status, stdout, stderr } = command.output().unwrap();
        (status.code(), String::from_utf8(stdout).unwrap(), String::from_utf8(stderr).unwrap())
    }

    #[track_caller]
    fn admin(&self, words: &[&str]) -> String {
        let (code, output, errors) = self.run_admin(words);
        assert_eq!((code, errors.as_str()), (Some(0), ""));
        output
    }

    #[track_caller]
    fn admin_refusal(&self, words: &[&str]) -> String {
        let (code, output, errors) = self.run_admin(words);
        assert_eq!((code, output.as_str()), (Some(2), ""));
        errors
    }
}

#[track_caller]
fn eventually(what: &str, mut is_so: impl FnMut() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(60);
    while !is_so() {
        assert!(Instant::now() < deadline, "never: {what}");
        std::thread::sleep(Duration::from_millis(20));
    }
}

impl Terminal {
    fn shows(&self, text: &str) -> bool {
        self.emulator.screen().contents().contains(text)
    }

    /// Waits for each of some words, as a panel may wrap them.
    #[track_caller]
    fn says(&mut self, words: &str) -> &mut Self {
        words.split(' ').fold(self, |terminal, word| terminal.sees(word))
    }

    /// Waits for `ssh` to end with a refusal, which must be left on a terminal that is as it was.
    #[track_caller]
    fn is_refused(&mut self, why: &str) {
        assert_eq!(self.exit_code(), 2);
        let screen = self.emulator.screen();
        assert!(self.shows(why), "no {why:?} in\n{}", screen.contents());
        assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
    }
}
