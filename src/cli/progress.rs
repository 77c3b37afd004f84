//! A progress bar for work that turns out to be long.

use std::io::{self, IsTerminal};
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// Work that ends sooner than this shows no bar.
const DELAY: Duration = Duration::from_millis(300);

/// It draws on standard error, if that is a terminal, and is wiped when it is dropped.
pub struct Progress {
    template: &'static str,
    /// When the work began, unless no one is watching.
    start: Option<Instant>,
    bar: OnceLock<ProgressBar>,
}

impl Progress {
    /// `template` is one of indicatif's.
    pub fn new(template: &'static str) -> Self {
        Self {
            template,
            start: io::stderr().is_terminal().then(Instant::now),
            bar: OnceLock::new(),
        }
    }

    pub fn set(&self, done: u64, total: Option<u64>, message: impl FnOnce() -> String) {
        let Some(start) = self.start.filter(|start| start.elapsed() >= DELAY) else { return };
        let bar = self.bar.get_or_init(|| {
            let bar = total.map_or_else(ProgressBar::no_length, ProgressBar::new);
            let style = ProgressStyle::with_template(self.template).unwrap_or_else(|_| bar.style());
            let bar = bar.with_style(style.progress_chars("=> ").tick_chars("-\\|/ "));
            let bar = bar.with_elapsed(start.elapsed()).with_position(done);
            bar.reset_eta();
            bar.with_finish(ProgressFinish::AndClear)
        });
        bar.set_message(message());
        bar.set_position(done);
    }

    /// Takes the bar off the screen while `write` runs.
    pub fn suspend<T>(&self, write: impl FnOnce() -> T) -> T {
        match self.bar.get() {
            Some(bar) => bar.suspend(write),
            None => write(),
        }
    }
}
