//! The game as it is played: the real binary in a pseudo-terminal.
#![cfg(unix)]

mod colors;
mod demo;
mod editor;
mod endings;
mod formats;
mod games;
mod host;
mod job_control;
mod pictures;
mod pty;
mod quirks;
#[cfg(feature = "serve")]
mod serve;
mod ssh;

use std::process::{Command, Output};

use portable_pty::CommandBuilder;
use pty::{HEXWISE, Terminal};
use tempfile::TempDir;

const KAI_3: &str = "hexakai:3:0....1...";
const KAI_3_WIN: &str = "1\t2\t2\t0\t1\t2\t0";
const KAI_10: &str = "hexakai:10:.8.....9.....3..7.8...81.....0....2...79.3.5..59.6..........3.4...5.1.8.5...2...24.3.......4...6....";
const HIVE_4: &str = "hexhive:4:ABBCAABCCDDACCCDDDAECCDDFEECDFFGGDFGG";
/// The end of a board's key bar.
const READY: &str = "? help";

impl Terminal {
    fn text_received(&self) -> String {
        String::from_utf8_lossy(&self.received).into_owned()
    }
}

/// A player's folder.
struct Home(TempDir);

impl Home {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn write(&self, name: &str, text: &str) -> &Self {
        std::fs::write(self.0.path().join(name), text).unwrap();
        self
    }

    fn command(&self, args: &[&str]) -> CommandBuilder {
        pty::command(self.0.path(), &[&[HEXWISE], args].concat())
    }

    fn shell(&self, args: &[&str]) -> Terminal {
        let mut command = pty::command(self.0.path(), &[&["sh"], args].concat());
        command.env("PS1", "prompt> ");
        Terminal::open(command)
    }

    #[track_caller]
    fn start(&self, args: &[&str]) -> Terminal {
        let mut terminal = Terminal::open(self.command(args));
        terminal.sees(READY);
        terminal
    }

    fn run(&self, args: &[&str]) -> Output {
        Command::new(HEXWISE).args(args).env("HEXWISE_HOME", self.0.path()).output().unwrap()
    }

    #[track_caller]
    fn output(&self, args: &[&str]) -> String {
        let Output { status, stdout, stderr } = self.run(args);
        assert_eq!((status.code(), String::from_utf8_lossy(&stderr).as_ref()), (Some(0), ""));
        String::from_utf8(stdout).unwrap()
    }

    fn stats(&self) -> serde_json::Value {
        serde_json::from_str(&self.output(&["stats", "--format", "json"])).unwrap()
    }

    /// What follows the puzzle in the line of the latest unfinished game.
    fn marks(&self) -> String {
        let saved = self.output(&["saved"]);
        let line = saved.split_whitespace().next().expect("a saved game");
        line.splitn(4, ':').nth(3).unwrap_or_default().to_owned()
    }
}
