//! Text that the lab's commands read and write.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::Path;

use anyhow::{Context, ensure};
use hexwise_core::games::input::Lines;

use crate::cli::complain;

/// Far more than a solver writes about the largest formula.
const MOST_MEGABYTES: usize = 16;

/// Opens a file, or for `-` standard input. `what` says what to type there.
pub fn lines(path: &Path, what: &str) -> anyhow::Result<Lines<'static>> {
    if !is_stdin(path) {
        return Ok(Lines::new(File::open(path).with_context(|| cannot_read(path))?));
    }
    if io::stdin().is_terminal() {
        complain(format_args!("type or paste {what}, then press Ctrl-D on a new line"));
    }
    Ok(Lines::new(io::stdin()))
}

/// Fails if `lines` ended because their input did.
pub fn finish(lines: Lines, path: &Path) -> anyhow::Result<()> {
    lines.failure.map_or(Ok(()), Err).with_context(|| cannot_read(path))
}

fn cannot_read(path: &Path) -> String {
    format!("cannot read {}", name(path))
}

/// Returns all of the [`lines`] as one text.
pub fn read(path: &Path, what: &str) -> anyhow::Result<String> {
    let (name, mut lines, mut text) = (name(path), lines(path, what)?, String::new());
    for line in &mut lines {
        text.extend([&line.with_context(|| name.clone())?.text, "\n"]);
        let fits = text.len() <= MOST_MEGABYTES << 20;
        ensure!(fits, "{name} is over {MOST_MEGABYTES} MB; expected {what}");
    }
    finish(lines, path).map(|()| text)
}

pub fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// What a message calls this input.
pub fn name(path: &Path) -> String {
    if is_stdin(path) { "<stdin>".into() } else { path.display().to_string() }
}

/// Writes to standard output. Unlike `print!`, it reports a closed pipe and does not panic.
pub fn write(text: impl Display) -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    write!(out, "{text}")?;
    out.flush()
}

pub fn write_line(text: impl Display) -> io::Result<()> {
    write(format_args!("{text}\n"))
}

/// A paragraph after a blank line, wrapped for a terminal of 80 columns.
pub fn paragraph(text: &str) -> String {
    format!("\n{}\n", textwrap::fill(text, 79))
}
