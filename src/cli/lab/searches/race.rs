//! AP Math searches side by side, until the time is up, the target is met or Ctrl-C is pressed.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Context;
use hexwise_lab::Error;
use hexwise_lab::apmath::{Search, Set};
use signal_hook::consts::{SIGINT, SIGTERM};

use crate::cli::progress::Progress;

/// A few milliseconds of work at most, and enough to fill the largest board once.
const STEPS_AT_A_TIME: u64 = 1_000;

pub struct Race {
    pub side: usize,
    pub seed: String,
    pub jobs: usize,
    pub time: Duration,
    pub target: usize,
}

/// What the jobs share.
struct Track {
    start: Instant,
    stop: Arc<AtomicBool>,
    lead: AtomicUsize,
    bar: Progress,
}

impl Race {
    pub fn run(&self) -> anyhow::Result<Set> {
        let stop = Arc::new(AtomicBool::new(false));
        for signal in [SIGINT, SIGTERM] {
            signal_hook::flag::register(signal, Arc::clone(&stop))?;
        }
        let bar = Progress::new("[{bar:30}] {elapsed}, {msg}");
        let track = &Track { start: Instant::now(), stop, lead: AtomicUsize::new(0), bar };

        thread::scope(|scope| {
            // If the system grants fewer threads than were asked for, those do the work.
            let start =
                |job| thread::Builder::new().spawn_scoped(scope, move || self.job(job, track));
            let others: Vec<_> = (1..self.jobs).map_while(|job| start(job).ok()).collect();
            others.into_iter().try_fold(self.job(0, track)?, |best, other| {
                let set = other.join().ok().context("a search failed")??;
                Ok(if set.score() > best.score() { set } else { best })
            })
        })
    }

    fn job(&self, number: usize, track: &Track) -> Result<Set, Error> {
        let mut search = Search::new(self.side, &format!("{}/{number}", self.seed))?;
        loop {
            search.run(STEPS_AT_A_TIME);
            let (score, elapsed) = (search.score(), track.start.elapsed());
            let lead = track.lead.fetch_max(score, Relaxed).max(score);
            if lead >= self.target || elapsed >= self.time || track.stop.load(Relaxed) {
                return Ok(search.best());
            }
            if number == 0 {
                let total = Some(milliseconds(self.time));
                track.bar.set(milliseconds(elapsed), total, || format!("best so far {lead}"));
            }
        }
    }
}

fn milliseconds(time: Duration) -> u64 {
    time.as_millis().try_into().unwrap_or(u64::MAX)
}
