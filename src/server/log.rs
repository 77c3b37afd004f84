//! The server's log, on standard error.

use std::io::{self, Write};
use std::sync::LazyLock;
use std::sync::mpsc::{self, SyncSender};
use std::thread;

use hexwise_core::prose;

/// Lines beyond so many unwritten ones are dropped.
const BACKLOG: usize = 1024;

/// A thread does the writing, so that a log which nobody reads cannot stop the games.
static LINES: LazyLock<SyncSender<String>> = LazyLock::new(|| {
    let (sender, lines) = mpsc::sync_channel::<String>(BACKLOG);
    let _ = thread::Builder::new().spawn(move || {
        for line in lines {
            let _ = io::stderr().write_all(line.as_bytes());
        }
    });
    sender
});

pub fn log(line: String) {
    let now = jiff::Timestamp::now();
    let _ = LINES.try_send(format!("{now:.0} {}\n", prose::printable(&line)));
}
