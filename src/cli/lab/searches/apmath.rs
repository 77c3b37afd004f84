//! `hexwise lab apmath`

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, ensure};
use hexwise_core::prose;
use hexwise_lab::ErrorKind;
use hexwise_lab::apmath::Set;

use super::race::Race;
use crate::cli::deal::or_fresh;
use crate::cli::lab::text;
use crate::cli::{Exit, complain, threads};

/// Search for a large set of a hexagon's cells with none midway between two others
///
/// The set is written as in Al Zimmermann's contest: for each row, the places of its cells from 0.
/// Ctrl-C ends the search early, with the best set so far.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  hexwise lab apmath --size 11 --target 80
  hexwise lab apmath --size 27 --seconds 60 > best.txt
  hexwise lab apmath --check best.txt")]
pub struct ApMath {
    /// Cells along a side, from 1 to 64
    #[arg(long, value_name = "N", required_unless_present = "check")]
    size: Option<usize>,
    /// Any text; with one job and a target that is reached, the same seed gives the same set
    #[arg(long, value_name = "S", allow_hyphen_values = true)]
    seed: Option<String>,
    /// How long to search
    #[arg(long, value_name = "T", default_value = "10", value_parser = duration)]
    #[arg(allow_negative_numbers = true)]
    seconds: Duration,
    /// Stop as soon as the set has this many cells
    #[arg(long, value_name = "K")]
    target: Option<usize>,
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "J")]
    jobs: Option<NonZeroUsize>,
    /// Score the set in a file, or - for standard input; exit 1 names three cells in progression
    #[arg(long, value_name = "FILE", conflicts_with_all = ["seed", "seconds", "target", "jobs"])]
    check: Option<PathBuf>,
}

fn duration(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().and_then(|it| Duration::try_from_secs_f64(it).ok());
    seconds.ok_or("expected a number of seconds, such as 10 or 0.5")
}

impl ApMath {
    pub fn run(self) -> anyhow::Result<Exit> {
        if let Some(path) = &self.check {
            return check(path, self.size);
        }
        let race = Race {
            side: self.size.context("--size is needed")?,
            seed: or_fresh(self.seed),
            jobs: threads(self.jobs),
            time: self.seconds,
            target: self.target.unwrap_or(usize::MAX),
        };
        let best = race.run()?;
        text::write_line(&best)?;
        complain(summary(&best));
        Ok(Exit::Yes)
    }
}

fn summary(set: &Set) -> String {
    format!("{} at side {}", prose::count(set.score(), "cell"), set.side())
}

fn check(path: &Path, side: Option<usize>) -> anyhow::Result<Exit> {
    let (name, written) = (text::name(path), text::read(path, "a set")?);
    match written.parse::<Set>() {
        Ok(set) => {
            let wanted = side.unwrap_or(set.side());
            ensure!(set.side() == wanted, "{name} is of side {}; expected {wanted}", set.side());
            text::write_line(format_args!("{}, none midway between two others", summary(&set)))?;
            Ok(Exit::Yes)
        }
        Err(error) if error.kind() == ErrorKind::Invalid => {
            text::write_line(format_args!("invalid: {error}"))?;
            Ok(Exit::No)
        }
        Err(error) => Err(error).context(name),
    }
}
