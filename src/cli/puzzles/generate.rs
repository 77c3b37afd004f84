//! `hexwise generate`

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::thread;

use anyhow::Context;
use hexwise_core::games::{self, Seen};

use super::output::{Format, Output};
use crate::cli::deal::DealArgs;
use crate::cli::{Exit, threads};
use crate::{DealOptions, Dealer, Pace, Puzzle};

/// How far a worker may run ahead of the output.
const LEAD: usize = 64;
/// Beyond so many puzzles repeats are let through, so that memory stays bounded.
const MOST_REMEMBERED: usize = 1_000_000;

/// Deal puzzles and print them
///
/// A seed gives the same puzzles on every machine and for any number of jobs, within one version.
/// The first is the one that play deals from that seed; the second has the seed S/2, and so on.
/// A puzzle that repeats an earlier one, even mirrored or renamed, is dealt again while others
/// exist, except under --pace any.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  hexwise generate hexakai --size 10 --level hard --format text
  hexwise generate hexhive --count 20 --seed monday
  hexwise generate hexakai --needs triangle")]
pub struct Generate {
    #[arg(help = games::one_of(games::all()))]
    game: String,
    #[command(flatten)]
    deal: DealArgs,
    /// How many
    #[arg(long, value_name = "K", default_value_t = 1)]
    count: usize,
    /// Only puzzles in which this rule is at some point the easiest way on; see hexwise rules
    #[arg(long, value_name = "RULE")]
    needs: Option<String>,
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "J")]
    jobs: Option<NonZeroUsize>,
    /// How to write the puzzles
    #[arg(long, value_enum, default_value = "line")]
    format: Format,
}

impl Generate {
    pub fn run(self) -> anyhow::Result<Exit> {
        let options = DealOptions { needs: self.needs.clone(), ..self.deal.options() };
        let dealer = Dealer::new(self.game.parse()?, &options)?;
        let (count, format, seed) = (self.count, self.format, self.deal.seed());
        let jobs = threads(self.jobs).min(count);

        let unwanted = AtomicBool::new(false);
        let make = |index: usize| {
            let seed = if index == 0 { seed.clone() } else { format!("{seed}/{}", index + 1) };
            let puzzle = dealer.deal_unless(&seed, &|| unwanted.load(Ordering::Relaxed))?;
            Some(Dealt {
                text: format.puzzle(&puzzle, Some(&seed)),
                line: puzzle.to_string(),
                seed,
            })
        };
        thread::scope(|scope| {
            // Each worker takes every `jobs`th puzzle, so reading them in turn keeps the order.
            let start = |first: usize| {
                let (sender, receiver) = mpsc::sync_channel(LEAD);
                let mut made = (first..count).step_by(jobs).map_while(make);
                let work = move || made.try_for_each(|puzzle| sender.send(puzzle));
                thread::Builder::new().spawn_scoped(scope, work).map(|_| receiver)
            };
            let workers: Result<Vec<_>, _> = (0..jobs).map(start).collect();
            let workers = workers.context("cannot start the jobs; ask for fewer");
            let written =
                workers.and_then(|workers| write_in_turn(&workers, count, &dealer, format));
            unwanted.store(true, Ordering::Relaxed);
            written
        })
    }
}

struct Dealt {
    seed: String,
    line: String,
    /// The puzzle in the format that was asked for.
    text: String,
}

fn write_in_turn(
    workers: &[Receiver<Dealt>],
    count: usize,
    dealer: &Dealer,
    format: Format,
) -> anyhow::Result<Exit> {
    let mut output = Output::new(Some(count as u64));
    let (game, request) = dealer.kind();
    let mut seen = (request.pace == Pace::Good).then(|| Seen::new(game));
    for (worker, done) in workers.iter().cycle().zip(1..=count) {
        let Dealt { seed, line, mut text } = worker.recv().context("a job stopped early")?;
        if let Some(earlier) = seen.as_mut().filter(|_| done <= MOST_REMEMBERED)
            && !earlier.insert(&line)
        {
            match earlier.deal_another(&request, &seed, &|| false)? {
                Some((other, seed)) => text = format.puzzle(&Puzzle::new(other), Some(&seed)),
                None => seen = None,
            }
        }
        output.result(&text)?;
        output.advance(done as u64, done);
    }
    Ok(Exit::Yes)
}
