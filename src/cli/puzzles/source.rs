//! Where puzzles come from: an argument, a file or standard input.

use std::cell::Cell;
use std::collections::VecDeque;
use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, IsTerminal};
use std::path::Path;
use std::rc::Rc;

use anyhow::{Context, anyhow};
use hexwise_core::games;
use hexwise_core::games::editing::Draft;
use hexwise_core::games::input::{self, Found, Reader};
use hexwise_core::play::{Encode, Position};

use crate::cli::complain;

/// A puzzle, and where it was read.
pub struct Located {
    pub place: String,
    pub position: Box<dyn Position>,
    pub title: Option<String>,
}

/// What an input has next.
pub enum Item {
    /// It may be a draft that is not a puzzle yet.
    Puzzle(Located),
    /// What was passed over, or how the next puzzle was read if that was not to the letter.
    Notice(String),
    Fault(anyhow::Error),
}

/// The puzzles of one INPUT, read as they are asked for. Errors name the file and the line.
pub struct Source {
    name: String,
    has_lines: bool,
    reader: Reader<'static>,
    is_barren: bool,
    /// Whether any board that breaks its game's rules is read as a draft, and not only a draft's line.
    takes_drafts: bool,
    bytes_read: Rc<Cell<u64>>,
    ready: VecDeque<Item>,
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
        let ready = VecDeque::new();
        Ok(Self {
            name,
            has_lines,
            reader,
            is_barren: true,
            takes_drafts: false,
            bytes_read,
            ready,
        })
    }

    pub fn taking_drafts(self, takes_drafts: bool) -> Self {
        Self { takes_drafts, ..self }
    }

    pub fn bytes_read(&self) -> u64 {
        self.bytes_read.get()
    }

    fn place(&self, line: usize) -> String {
        if self.has_lines { format!("{}:{line}", self.name) } else { self.name.clone() }
    }

    fn tell(&mut self, notice: Option<(usize, String)>) {
        let notice = notice.map(|(line, text)| format!("{}: {text}", self.place(line)));
        self.ready.extend(notice.map(Item::Notice));
    }

    fn locate(&mut self, Found { line, read, notice, title }: Found) -> Item {
        self.tell(notice.map(|notice| (line, notice)));
        let read = read.or_else(|error| match &error.draft {
            Some(draft) if self.takes_drafts || error.is_draft => Draft::parse_any(draft),
            _ => Err(error),
        });
        match read {
            Ok(position) => Item::Puzzle(Located { place: self.place(line), position, title }),
            Err(it) => Item::Fault(anyhow!("{}: {it}", self.place(it.line.unwrap_or(line)))),
        }
    }
}

impl Iterator for Source {
    type Item = Item;

    /// There is always a puzzle or a fault: an input with no puzzle is one.
    fn next(&mut self) -> Option<Item> {
        if self.ready.is_empty() {
            let is_barren = std::mem::take(&mut self.is_barren);
            let (found, passed_over) = (self.reader.next(), self.reader.take_passed_over());
            self.tell(passed_over);
            let item = found.map(|found| self.locate(found)).or_else(|| {
                Some(Item::Fault(match self.reader.take_failure() {
                    Some(error) => anyhow!("cannot read {}: {error}", self.name),
                    None if is_barren => anyhow!("{} holds no puzzle", self.name),
                    None => return None,
                }))
            });
            self.ready.extend(item);
        }
        self.ready.pop_front()
    }
}

/// Says why a position is no puzzle, if it is a draft with a flaw.
pub fn unfinished(position: &dyn Position) -> Option<String> {
    Some(input::parse_encoded(&Draft::of(position)?.encode()).err()?.message)
}

/// Whether an argument is meant as a puzzle and not as a path. `C:` is a drive.
fn is_puzzle_text(text: &str) -> bool {
    let names_game = |(name, _): (&str, &str)| name.len() > 1 && !name.contains(['/', '\\']);
    text.contains('\n')
        || text.starts_with(['[', '{'])
        || text.split_once(':').is_some_and(names_game)
}

/// Reads a line, a file or `-` for a command that takes one puzzle.
pub fn read_one(input: &str) -> anyhow::Result<Box<dyn Position>> {
    Ok(first_of(Source::open(input.as_ref(), "the argument")?)?.position)
}

/// Reads as [`read_one`] does, but takes a board that breaks its game's rules as a draft.
pub fn read_one_to_edit(input: &str) -> anyhow::Result<(Box<dyn Position>, Option<String>)> {
    let first = first_of(Source::open(input.as_ref(), "the argument")?.taking_drafts(true))?;
    Ok((first.position, first.title))
}

fn first_of(source: Source) -> anyhow::Result<Located> {
    let mut first: Option<Located> = None;
    for item in source {
        match (item, &first) {
            (Item::Notice(notice), _) => complain(notice),
            (Item::Puzzle(located), None) => first = Some(located),
            (Item::Fault(error), None) => return Err(error),
            (Item::Puzzle(_), Some(first)) => {
                complain(format_args!("{}: taking the first of several puzzles", first.place));
                break;
            }
            // What follows may be the rest of this puzzle, mistyped.
            (Item::Fault(error), Some(_)) => {
                complain(format_args!("{error}; taking the puzzle above it"));
                break;
            }
        }
    }
    first.context("there is no puzzle")
}
