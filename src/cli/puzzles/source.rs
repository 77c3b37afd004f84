//! Where puzzles come from: an argument, a file or standard input.

use std::cell::Cell;
use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, IsTerminal};
use std::path::Path;
use std::rc::Rc;

use anyhow::{anyhow, bail};
use hexwise_core::games;
use hexwise_core::games::editing::Draft;
use hexwise_core::games::input::{Found, Reader};
use hexwise_core::play::Position;

use crate::cli::complain;

/// A puzzle, and where it was read.
pub struct Located {
    pub place: String,
    pub position: Box<dyn Position>,
    /// How the puzzle was read, if that was not to the letter.
    pub notice: Option<String>,
}

/// The puzzles of one INPUT, read as they are asked for. Errors name the file and the line.
pub struct Source {
    name: String,
    has_lines: bool,
    reader: Reader<'static>,
    is_barren: bool,
    /// Whether a board that breaks its game's rules is read as a draft, and not refused.
    takes_drafts: bool,
    bytes_read: Rc<Cell<u64>>,
}

/// Counts the bytes that pass through it, for a progress bar.
struct Counted {
    bytes: Box<dyn io::Read>,
    count: Rc<Cell<u64>>,
}

impl io::Read for Counted {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.bytes.read(buffer)?;
        self.count.update(|count| count + length as u64);
        Ok(length)
    }
}

impl Source {
    /// `argument` is what to call an input that is itself a puzzle.
    pub fn open(input: &OsStr, argument: &str) -> anyhow::Result<Self> {
        let (text, path) = (input.to_string_lossy(), Path::new(input));
        let mut has_lines = true;
        let (name, bytes): (String, Box<dyn io::Read>) = if input == "-" {
            if io::stdin().is_terminal() {
                complain("type or paste a puzzle, then press Ctrl-D on a new line");
            }
            ("<stdin>".into(), Box::new(io::stdin()))
        } else if is_puzzle_text(&text) && !path.exists() {
            has_lines = text.contains('\n');
            (argument.into(), Box::new(io::Cursor::new(text.into_owned())))
        } else {
            let file = File::open(path).map_err(|error| match games::by_id(&text) {
                Ok(_) => anyhow!(
                    "{text} is a game, not a puzzle or a file; hexwise generate {text} makes one"
                ),
                Err(_) => anyhow!("cannot read {text}: {error}"),
            })?;
            (text.into_owned(), Box::new(file))
        };
        let bytes_read = Rc::default();
        let reader = Reader::new(Counted { bytes, count: Rc::clone(&bytes_read) });
        Ok(Self { name, has_lines, reader, is_barren: true, takes_drafts: false, bytes_read })
    }

    pub fn taking_drafts(self, takes_drafts: bool) -> Self {
        Self { takes_drafts, ..self }
    }

    pub fn bytes_read(&self) -> u64 {
        self.bytes_read.get()
    }

    fn locate(&self, Found { line, read, notice }: Found) -> anyhow::Result<Located> {
        let place = |line: usize| match self.has_lines {
            true => format!("{}:{line}", self.name),
            false => self.name.clone(),
        };
        let read = read.or_else(|error| match &error.draft {
            Some(draft) if self.takes_drafts => Draft::parse_any(draft),
            _ => Err(error),
        });
        match read {
            Ok(position) => Ok(Located { place: place(line), position, notice }),
            Err(error) => bail!("{}: {error}", place(error.line.unwrap_or(line))),
        }
    }
}

impl Iterator for Source {
    type Item = anyhow::Result<Located>;

    /// There is always a first item: an input with no puzzle is an error.
    fn next(&mut self) -> Option<Self::Item> {
        let is_barren = std::mem::take(&mut self.is_barren);
        if let Some(found) = self.reader.next() {
            return Some(self.locate(found));
        }
        match self.reader.take_failure() {
            Some(error) => Some(Err(anyhow!("cannot read {}: {error}", self.name))),
            None => is_barren.then(|| Err(anyhow!("{} holds no puzzle", self.name))),
        }
    }
}

/// Whether an argument is meant as a puzzle and not as a path. `C:` is a drive.
fn is_puzzle_text(text: &str) -> bool {
    let names_game = |(name, _): (&str, &str)| name.len() > 1 && !name.contains(['/', '\\']);
    text.contains('\n') || text.starts_with("[[") || text.split_once(':').is_some_and(names_game)
}

/// Reads a line, a file or `-` for a command that takes one puzzle.
pub fn read_one(input: &str) -> anyhow::Result<Box<dyn Position>> {
    first_of(Source::open(input.as_ref(), "the argument")?, input)
}

/// Reads as [`read_one`] does, but takes a board that breaks its game's rules as a draft.
pub fn read_one_to_edit(input: &str) -> anyhow::Result<Box<dyn Position>> {
    first_of(Source::open(input.as_ref(), "the argument")?.taking_drafts(true), input)
}

fn first_of(mut source: Source, input: &str) -> anyhow::Result<Box<dyn Position>> {
    let first = source.next().unwrap_or_else(|| bail!("{input} holds no puzzle"))?;
    if let Some(notice) = &first.notice {
        complain(format_args!("{}: {notice}", first.place));
    }
    match source.next() {
        Some(Ok(_)) => {
            complain(format_args!("{}: taking the first of several puzzles", first.place))
        }
        // What follows may be the rest of this puzzle, mistyped.
        Some(Err(error)) => complain(format_args!("{error}; taking the puzzle above it")),
        None => {}
    }
    Ok(first.position)
}
