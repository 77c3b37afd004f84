//! The commands that only a guest of `hexwise serve` has.

use std::fs::File;
use std::io::{self, Write};

use anyhow::{Context, ensure};
use hexwise_core::games::daily;
use hexwise_core::prose;
use serde::Serialize;

use super::stats::Format;
use crate::cli::Exit;
use crate::cli::drawing::Drawing;
use crate::protocol::{self, Client, Request, Score};
use crate::term;
use crate::ui::Start;

#[derive(clap::Subcommand)]
pub enum GuestCommand {
    /// List the ranked solves of today's daily puzzles
    #[command(after_help = "Example:\n  ssh HOST scores --format json")]
    Scores {
        /// How to write them
        #[arg(long, value_enum, default_value = "text")]
        format: Format,
    },
    /// Open a race, or join one
    #[command(after_help = "Examples:\n  ssh -t HOST race\n  ssh -t HOST race 12345")]
    Race {
        /// The race's code; with none, the race that you have yet to finish, or else a new one
        code: Option<String>,
    },
    /// Watch another guest play
    #[command(after_help = "Examples:\n  ssh -t HOST watch\n  ssh HOST watch --allow")]
    #[group(multiple = false)]
    Watch {
        /// The guest's name; with none, a list of those who can be watched
        name: Option<String>,
        /// Let other guests watch you from now on, and exit
        #[arg(long)]
        allow: bool,
        /// Let nobody watch you from now on, and exit
        #[arg(long)]
        deny: bool,
    },
    /// Show your name, or change it
    #[command(after_help = "Example:\n  ssh HOST name queen-bee")]
    Name {
        /// Up to 12 ASCII letters, digits, dots, hyphens or underscores
        new: Option<String>,
    },
}

impl GuestCommand {
    pub fn run(self, server: &Client, drawing: &Drawing) -> anyhow::Result<Exit> {
        // Without a terminal, `play` refuses, and nothing must have been joined by then.
        let play_after = |request: Request, start: Start| {
            if term::is_present() {
                server.ask(&request)?;
            }
            drawing.play(start)
        };
        match self {
            Self::Scores { format } => {
                write_scores(&server.scores(drawing.context()?.today())?, format)?
            }
            Self::Race { code } => return play_after(Request::JoinRace(code), Start::Race),
            Self::Watch { name: Some(name), .. } => {
                return play_after(Request::Watch(Some(name.clone())), Start::Watch(Some(name)));
            }
            Self::Watch { allow: false, deny: false, .. } => {
                return drawing.play(Start::Watch(None));
            }
            Self::Watch { allow, .. } => {
                server.ask(&Request::AllowWatching(allow))?;
                let who = if allow { "Other guests" } else { "Nobody" };
                writeln!(io::stdout(), "{who} can watch you.")?;
            }
            Self::Name { new } => {
                if let Some(new) = new {
                    server.ask(&Request::Rename(new))?;
                }
                writeln!(io::stdout(), "{}", server.status().name)?;
            }
        }
        Ok(Exit::Yes)
    }
}

#[derive(Serialize)]
struct ScoreJson<'a> {
    game: &'a str,
    name: &'a str,
    seconds: f64,
}

fn write_scores(scores: &[Score], format: Format) -> anyhow::Result<()> {
    let mut out = io::BufWriter::new(io::stdout().lock());
    if format == Format::Json {
        for Score { game, name, time } in scores {
            let seconds = time.as_millis() as f64 / 1000.0;
            writeln!(out, "{}", serde_json::to_string(&ScoreJson { game, name, seconds })?)?;
        }
        return Ok(out.flush()?);
    }
    for about in daily::games().map(|game| game.about()) {
        writeln!(out, "{}", about.name)?;
        let mut scores = scores.iter().filter(|score| score.game == about.id).zip(1..).peekable();
        if scores.peek().is_none() {
            writeln!(out, "  Nobody is ranked yet.")?;
        }
        for (Score { name, time, .. }, place) in scores {
            writeln!(out, "{place:3}. {name:12} {:>7}", prose::clock(*time))?;
        }
    }
    Ok(out.flush()?)
}

/// Connects to the server that started this process, whose socket is the standard input.
pub fn connect(server_version: &str) -> anyhow::Result<Client> {
    ensure!(
        server_version == protocol::VERSION,
        "the server is being upgraded; try again once it has been restarted"
    );
    // A game on pipes gets no hang-up when the server dies, so it ends itself.
    let end = || _ = signal_hook::low_level::raise(signal_hook::consts::SIGTERM);
    Client::new(take_over_from_server()?, end).context("cannot reach the server")
}

/// Leaves the server's session, which a game on a pty has done already, and returns the socket.
#[cfg(unix)]
fn take_over_from_server() -> io::Result<File> {
    use std::os::fd::AsFd;
    let _ = rustix::process::setsid();
    Ok(io::stdin().as_fd().try_clone_to_owned()?.into())
}

#[cfg(not(unix))]
fn take_over_from_server() -> io::Result<File> {
    Err(io::ErrorKind::Unsupported.into())
}
