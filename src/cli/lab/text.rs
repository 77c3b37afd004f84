//! Text that the lab's commands read and write whole.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufWriter, IsTerminal, Read, Write};
use std::path::Path;

use anyhow::{Context, ensure};

use crate::cli::complain;
use crate::games::input::Decoder;

/// Far more than a solver writes about the largest formula.
const MOST_MEGABYTES: u64 = 16;

/// The text of a file, or for `-` of standard input. `what` says what to type there.
pub fn read(path: &Path, what: &str) -> anyhow::Result<String> {
    let (name, limit) = (name(path), MOST_MEGABYTES << 20);
    let mut bytes = Vec::new();
    let mut take = |source: &mut dyn Read| source.take(limit + 1).read_to_end(&mut bytes);
    let taken = if is_stdin(path) {
        if io::stdin().is_terminal() {
            complain(format_args!("type or paste {what}, then press Ctrl-D on a new line"));
        }
        take(&mut io::stdin())
    } else {
        File::open(path).and_then(|mut file| take(&mut file))
    };
    let length = taken.with_context(|| format!("cannot read {name}"))?;
    ensure!(length as u64 <= limit, "{name} is over {MOST_MEGABYTES} MB; expected {what}");

    let (mut decoder, mut text, mut fault) = (Decoder::default(), String::new(), None);
    let mut emit = |line: Result<(usize, String), _>| match line {
        Ok((_, line)) => text.extend([&line, "\n"]),
        Err(error) => fault = fault.take().or(Some(error)),
    };
    decoder.feed(&bytes, &mut emit);
    decoder.finish(&mut emit);
    fault.map_or(Ok(text), Err).context(name)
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
