//! `hexwise generate`

use std::collections::BTreeSet;
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::thread;

use anyhow::Context;
use hexwise_core::games::{self, Seen};

use super::output::{Format, Output};
use crate::cli::deal::CommonArgs;
use crate::cli::{Exit, threads};
use crate::{DealOptions, Dealer, Level, Puzzle};

/// How far a worker may run ahead of the output.
const LEAD: usize = 64;
/// Beyond so many puzzles repeats are let through, so that memory stays bounded.
const MOST_REMEMBERED: usize = 1_000_000;

/// Deal puzzles and print them
///
/// A seed gives the same puzzles on every machine and for any number of jobs, within one version.
/// The first is the one that play deals from that seed; the second has the seed S/2, and so on.
/// A puzzle that repeats an earlier one, even mirrored or renamed, is dealt again while others
/// exist. A batch is shared evenly among the sizes and levels that are listed, easiest first.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  hexwise generate hexakai --size 10 --level hard --format text
  hexwise generate hexhive --count 20 --seed monday
  hexwise generate hexhive --size 5,6 --level easy,hard --count 12 | hexwise print -o book.pdf
  hexwise generate hexakai --needs triangle")]
pub struct Generate {
    #[arg(help = games::one_of(games::all()))]
    game: String,
    /// Cells along a side, or a list such as 5,7
    #[arg(long, value_name = "N", value_delimiter = ',')]
    size: Vec<usize>,
    /// easy, medium, hard, expert or ultra, or a list; hexwise rules lists those of each game
    #[arg(long, visible_alias = "difficulty", value_name = "L", value_delimiter = ',')]
    level: Vec<Level>,
    #[command(flatten)]
    deal: CommonArgs,
    /// How many [default: one of each size and level]
    #[arg(long, value_name = "K")]
    count: Option<usize>,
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
        let batch = self.batch()?;
        let (count, format, seed) = (batch.count, self.format, self.deal.seed());
        let jobs = threads(self.jobs).min(count);

        let unwanted = AtomicBool::new(false);
        let make = |index: usize| {
            let seed = if index == 0 { seed.clone() } else { format!("{seed}/{}", index + 1) };
            let puzzle =
                batch.dealer(index).deal_unless(&seed, &|| unwanted.load(Ordering::Relaxed))?;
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
            let written = workers.and_then(|workers| write_in_turn(&workers, &batch, format));
            unwanted.store(true, Ordering::Relaxed);
            written
        })
    }

    fn batch(&self) -> anyhow::Result<Batch> {
        let mut dealers = Vec::new();
        for level in in_order(&self.level) {
            for size in in_order(&self.size) {
                let needs = self.needs.clone();
                let options = DealOptions { needs, ..self.deal.options(size, level) };
                dealers.push(Dealer::new(self.game.parse()?, &options)?);
            }
        }
        Ok(Batch { count: self.count.unwrap_or(dealers.len()), dealers })
    }
}

/// Each of the choices once, the least first; or the default, if there are none.
fn in_order<T: Copy + Ord>(choices: &[T]) -> BTreeSet<Option<T>> {
    choices.iter().copied().map(Some).chain(choices.is_empty().then_some(None)).collect()
}

struct Batch {
    /// One for each level and size, the easiest first.
    dealers: Vec<Dealer>,
    count: usize,
}

impl Batch {
    /// The easier kinds take the puzzles that are left over from an even share.
    fn dealer(&self, index: usize) -> &Dealer {
        let (share, over) = (self.count / self.dealers.len(), self.count % self.dealers.len());
        let is_in_larger_share = index < over * (share + 1);
        &self.dealers[if is_in_larger_share { index / (share + 1) } else { (index - over) / share }]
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
    batch: &Batch,
    format: Format,
) -> anyhow::Result<Exit> {
    let mut output = Output::new(Some(batch.count as u64));
    let (mut kind, mut seen) = (None, None);
    for (worker, done) in workers.iter().cycle().zip(1..=batch.count) {
        let Dealt { seed, line, mut text } = worker.recv().context("a job stopped early")?;
        let (game, request) = batch.dealer(done - 1).kind();
        if kind.replace(request) != Some(request) {
            seen = Some(Seen::new(game));
        }
        if done > MOST_REMEMBERED && seen.take().is_some() {
            output.complain(format_args!("from puzzle {done} on, there may be repeats"));
        } else if let Some(earlier) = &mut seen
            && !earlier.insert(&line)
        {
            match earlier.deal_another(&request, &seed, &|| false)? {
                Some((other, seed)) => text = format.puzzle(&Puzzle::new(other), Some(&seed)),
                None => {
                    seen = None;
                    output.complain(format_args!(
                        "no other puzzle of this size and level was found, so from puzzle {done} \
                         on there are repeats"
                    ));
                }
            }
        }
        output.result(&text)?;
        output.advance(done as u64, done);
    }
    Ok(Exit::Yes)
}
