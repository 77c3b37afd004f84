//! The command line: a file for each subcommand.

mod deal;
mod drawing;
mod lab;
mod player;
mod progress;
mod puzzles;

use std::ffi::OsString;
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::process::ExitCode;

use clap::error::{ContextKind, ContextValue};
use clap::{ArgMatches, ColorChoice, CommandFactory, FromArgMatches, Parser, Subcommand};
use hexwise_core::prose;

/// Hexagonal logic puzzles for the terminal, with hints that explain themselves
#[derive(Parser)]
#[command(name = "hexwise", version, max_term_width = 100, after_help = EXAMPLES)]
#[command(mut_subcommands = drawing::hide_unheeded)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    drawing: drawing::DrawingOptions,
}

const EXAMPLES: &str = "Examples:
  hexwise                                      open the home screen
  hexwise play hexakai --size 10 --level hard
  hexwise generate hexhive | hexwise explain";

#[derive(Subcommand)]
enum Command {
    #[command(flatten)]
    Player(player::Command),
    #[command(flatten)]
    Puzzles(puzzles::Command),
    /// The mathematics behind the games
    #[command(subcommand, after_help = "Example:\n  hexwise lab count hexakai --size 7")]
    Lab(lab::Command),
}

/// How a command ended, as its exit code. A batch ends with the worst of its puzzles'.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Exit {
    Yes = 0,
    /// A puzzle has no single solution, or a position has a mistake.
    No = 1,
    /// Bad usage or unreadable input.
    Trouble = 2,
}

/// Runs the command that the process was started with.
pub fn run() -> ExitCode {
    let matches = parse(Cli::command, &std::env::args_os().collect::<Vec<_>>());
    let Cli { command, drawing } =
        Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    let result = match command {
        None => drawing.play(crate::ui::Route::Home),
        Some(Command::Player(command)) => command.run(&drawing),
        Some(Command::Puzzles(command)) => command.run(&drawing),
        Some(Command::Lab(command)) => command.run(),
    };
    let exit = result.unwrap_or_else(|error| {
        if is_closed_pipe(&error) {
            return Exit::Yes;
        }
        complain(format_args!("{error:#}"));
        Exit::Trouble
    });
    ExitCode::from(exit as u8)
}

/// Parses a command line, or ends the process with the help or with what is wrong.
fn parse(command: impl FnOnce() -> clap::Command, words: &[OsString]) -> ArgMatches {
    command().color(message_color(words)).try_get_matches_from(words).unwrap_or_else(|mut error| {
        // clap quotes a bad word as it is, and again in its tips.
        let harmful = error.context().filter_map(|(kind, value)| match value {
            ContextValue::String(word) if word.contains(prose::steers_terminal) => {
                Some((kind, ContextValue::String(prose::printable(word))))
            }
            _ => None,
        });
        for (kind, harmless) in harmful.collect::<Vec<_>>() {
            error.insert(kind, harmless);
            error.remove(ContextKind::Suggested);
        }
        error.exit()
    })
}

/// Finds `--color` ahead of the parser, which stops at the help or at the first mistake.
fn message_color(words: &[OsString]) -> ColorChoice {
    let words = words.iter().filter_map(|word| word.to_str());
    let words: Vec<&str> = words.flat_map(|word| word.splitn(2, '=')).collect();
    let given = words.windows(2).rfind(|pair| ["--color", "--colour"].contains(&pair[0]));
    match given.and_then(|pair| drawing::color_demand(pair[1])) {
        Some(true) => ColorChoice::Always,
        Some(false) => ColorChoice::Never,
        None => ColorChoice::Auto,
    }
}

/// How many threads to use: as many as `--jobs` says, or else one for each core.
fn threads(jobs: Option<NonZeroUsize>) -> usize {
    const MOST: usize = 256;
    jobs.or_else(|| std::thread::available_parallelism().ok())
        .map_or(1, NonZeroUsize::get)
        .min(MOST)
}

/// Writes a message to standard error, free of control codes, and never panics over it.
fn complain(message: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "hexwise: {}", prose::printable(&message.to_string()));
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.chain().any(|cause| {
        let kind = cause.downcast_ref::<io::Error>().map(io::Error::kind);
        let kind = kind.or_else(|| cause.downcast_ref::<serde_json::Error>()?.io_error_kind());
        kind == Some(io::ErrorKind::BrokenPipe)
    })
}
