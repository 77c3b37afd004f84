//! The commands that only a guest of `hexwise serve` has.

use std::fs::File;
use std::io::{self, Write};

use anyhow::{Context, ensure};
use jiff::civil::Date;
use serde::Serialize;

use super::stats::Format;
use crate::cli::Exit;
use crate::cli::drawing::DrawingOptions;
use crate::protocol::{self, Client, Person, Reply, Request, Score, Table};
use crate::term;
use crate::ui::Route;

#[derive(clap::Subcommand)]
pub enum GuestCommand {
    /// List the guests who are on, and what they are doing
    #[command(after_help = "Example:\n  ssh HOST who --format json")]
    Who {
        /// How to write them
        #[arg(long, value_enum, default_value = "text")]
        format: Format,
    },
    /// List the solves of today's daily puzzles, or another table
    #[command(after_help = "Examples:\n  ssh HOST scores --week\n  ssh HOST scores --format json")]
    Scores {
        /// Another day than today
        #[arg(long, value_name = "YYYY-MM-DD", group = "table")]
        date: Option<Date>,
        /// This week, from Monday: the most ranked solves first, and then the least time
        #[arg(long, group = "table")]
        week: bool,
        /// The best sprint of each guest
        #[arg(long, group = "table")]
        sprint: bool,
        /// In JSON too, list the solves that had help after the ranked ones
        #[arg(long)]
        all: bool,
        /// How to write them
        #[arg(long, value_enum, default_value = "text")]
        format: Format,
    },
    /// Open a race, or join one
    #[command(after_help = "Examples:\n  ssh -t HOST race\n  ssh -t HOST race 12345")]
    Race {
        /// The race's code; with none, the race that you have yet to finish, or else a new one
        code: Option<String>,
        /// Keep the new race off the home screen, so that it takes the code to join
        #[arg(long, conflicts_with = "code")]
        private: bool,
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
    /// Be the same guest with a second key, as on another computer
    #[command(after_help = "Examples:
  ssh HOST link                                with your first key, for a code
  ssh HOST link 7KQ2-M9XW-4TBD-H3RF            with the other key")]
    Link {
        /// The code that link gave your first key; with none, a new code
        code: Option<String>,
    },
}

impl GuestCommand {
    pub fn run(self, server: &Client, drawing: &DrawingOptions) -> anyhow::Result<Exit> {
        // Without a terminal, `play` refuses, and nothing must have been joined by then.
        let play_after = |request: Request, start: Route| {
            if term::is_present() {
                server.ask(&request)?;
            }
            drawing.play(start)
        };
        match self {
            Self::Who { format } => write_people(&server.club(usize::MAX)?.people, format)?,
            Self::Scores { date, week, sprint, all, format } => {
                let date = date.map_or_else(|| drawing.context().map(|cx| cx.today()), Ok)?;
                let table = match (week, sprint) {
                    (true, _) => Table::Week(date),
                    (_, true) => Table::Sprint,
                    _ => Table::Day(date),
                };
                let mut scores = server.scores(table)?;
                // A script takes each object for a rank, unless it has asked for all.
                scores.retain(|score| score.is_ranked || all || format != Format::Json);
                write_scores(&scores, table, format)?;
            }
            Self::Race { code, private } => {
                let open = Request::OpenRace { is_private: private };
                return play_after(code.map_or(open, Request::JoinRace), Route::Race);
            }
            Self::Link { code } => {
                if let Reply::Said(said) =
                    server.ask(&code.map_or(Request::LinkCode, Request::Link))?
                {
                    writeln!(io::stdout(), "{said}")?;
                }
            }
            Self::Watch { name: Some(name), .. } => {
                return play_after(Request::Watch(Some(name.clone())), Route::Watch(Some(name)));
            }
            Self::Watch { allow: false, deny: false, .. } => {
                return drawing.play(Route::Watch(None));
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

fn write_people(people: &[Person], format: Format) -> anyhow::Result<()> {
    let mut out = io::BufWriter::new(io::stdout().lock());
    for Person { name, doing, .. } in people {
        match format {
            Format::Json => {
                writeln!(out, "{}", serde_json::to_string(&PersonJson { name, doing })?)?
            }
            _ => writeln!(out, "{name:12}  {doing}")?,
        }
    }
    if people.is_empty() && format != Format::Json {
        writeln!(out, "Nobody is on.")?;
    }
    Ok(out.flush()?)
}

#[derive(Serialize)]
struct PersonJson<'a> {
    name: &'a str,
    doing: &'a str,
}

#[derive(Serialize)]
struct ScoreJson<'a> {
    game: &'a str,
    name: &'a str,
    /// A sprint has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    seconds: Option<f64>,
    solved: u32,
    ranked: bool,
}

fn write_scores(scores: &[Score], table: Table, format: Format) -> anyhow::Result<()> {
    let mut out = io::BufWriter::new(io::stdout().lock());
    if format == Format::Json {
        for &Score { ref game, ref name, solved, time, is_ranked: ranked } in scores {
            let seconds = (table != Table::Sprint).then_some(time.as_millis() as f64 / 1000.0);
            let json = serde_json::to_string(&ScoreJson { game, name, seconds, solved, ranked })?;
            writeln!(out, "{json}")?;
        }
        return Ok(out.flush()?);
    }
    for about in table.games() {
        writeln!(out, "{}", about.name)?;
        let scores = Vec::from_iter(scores.iter().filter(|score| score.game == about.family.id));
        if !scores.iter().any(|score| score.is_ranked) {
            writeln!(out, "  Nobody is ranked yet.")?;
        }
        for (score, place) in scores.into_iter().zip(1..) {
            let place = if score.is_ranked { format!("{place}.") } else { String::new() };
            writeln!(out, "{place:>4} {:12} {}", score.name, score.in_words(table))?;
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
    let (socket, rest) = take_over_from_server()?;
    Client::new(socket, end, rest).context("cannot reach the server")
}

/// Leaves the server's session, which a game on a pty has done already. Returns the socket, and
/// what background work must call to keep within its share of the processor.
#[cfg(all(feature = "serve", unix))]
fn take_over_from_server() -> io::Result<(File, fn())> {
    use std::os::fd::AsFd;

    use crate::server::pace;
    let _ = rustix::process::setsid();
    pace::yield_to_server();
    Ok((io::stdin().as_fd().try_clone_to_owned()?.into(), pace::rest))
}

#[cfg(not(all(feature = "serve", unix)))]
fn take_over_from_server() -> io::Result<(File, fn())> {
    Err(io::ErrorKind::Unsupported.into())
}
