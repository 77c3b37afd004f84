//! The server's log, on standard error.

use std::io::{self, Write};
use std::sync::OnceLock;
use std::sync::mpsc::{self, SyncSender};
use std::thread;

use hexwise_core::prose;

/// Lines beyond so many unwritten ones are dropped.
const BACKLOG: usize = 1024;

static LINES: OnceLock<SyncSender<String>> = OnceLock::new();

/// Starts a thread to do the writing, so that a log which nobody reads cannot stop the games.
/// Without it, as in `hexwise admin`, nothing is logged.
pub fn start() -> io::Result<()> {
    let (sender, lines) = mpsc::sync_channel::<String>(BACKLOG);
    thread::Builder::new().spawn(move || {
        for line in lines {
            let _ = io::stderr().write_all(line.as_bytes());
        }
    })?;
    let _ = LINES.set(sender);
    Ok(())
}

pub fn log(line: String) {
    if let Some(lines) = LINES.get() {
        let now = jiff::Timestamp::now();
        let _ = lines.try_send(format!("{now:.0} {}\n", prose::printable(&line)));
    }
}
