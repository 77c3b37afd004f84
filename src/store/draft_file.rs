//! The file in which a draft keeps its line. Nothing else in that file is ever changed.

use std::io;
use std::ops::Range;
use std::path::PathBuf;

use hexwise_core::games::editing::Draft;
use hexwise_core::games::input::{self, Read, Reader};

use super::atomic::{FileKind, write_atomically};
use super::files::{if_there, read_limited};

/// Ample for the most puzzles that a pack may hold, drawn at the largest size.
pub const LARGEST_PACK_FILE: u64 = 32 << 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DraftFile {
    pub path: PathBuf,
    /// The text that the editor opened there, or last wrote there.
    pub line: Option<String>,
    /// The byte at which that text began, which tells it from a copy elsewhere in the file.
    pub(super) offset: usize,
}

impl DraftFile {
    /// Finds the draft's puzzle in the file, or else makes sure that a line can be added to it.
    pub fn open(path: PathBuf, draft: &Draft) -> io::Result<Self> {
        let mut file = Self { path, line: None, offset: 0 };
        let (bytes, wanted) = (file.read()?, draft.kept_line());
        let is_own = |read: Read| match read {
            Ok(position) => position.blank().encode() == wanted,
            Err(error) => error.draft.as_ref() == Some(&wanted),
        };
        refuse_json(&bytes)?;
        let number = Reader::new(&bytes[..]).find_map(|it| is_own(it.read).then_some(it.line));
        let Some(number) = number else { return refuse_other_text(&bytes).map(|()| file) };
        // A line with a player's marks has further fields, which the draft's line would drop.
        let is_plain = |word: &str| word.trim_start_matches("draft:").split(':').count() == 3;
        let (offset, line) = words_of_line(&bytes, number)
            .find(|(_, word)| is_plain(word) && is_own(input::parse_encoded(word)))
            .ok_or_else(|| io::Error::other("only a puzzle's plain line is changed in place"))?;
        (file.offset, file.line) = (offset, Some(line.to_owned()));
        Ok(file)
    }

    /// Puts `line` in the place of the draft's last one. If that is gone, it is added at the end.
    ///
    /// A `title` replaces the line's own, or with `Some(None)` takes it away. A line that has more
    /// after it than a title, as in a table, keeps that.
    pub fn write(&mut self, line: &str, title: Option<Option<&str>>) -> io::Result<()> {
        let mut bytes = self.read()?;
        let own = self.line.as_deref().and_then(|old| self.find(old, &bytes));
        let offset = match own.or_else(|| self.find(line, &bytes)) {
            Some(place) => {
                bytes.splice(place.clone(), line.bytes());
                place.start
            }
            None => {
                refuse_json(&bytes).and_then(|()| refuse_other_text(&bytes))?;
                let ending = if bytes.contains(&b'\r') { "\r\n" } else { "\n" };
                if bytes.last().is_some_and(|last| !is_line_end(last)) {
                    bytes.extend(ending.bytes());
                }
                let offset = bytes.len();
                bytes.extend(line.bytes().chain(ending.bytes()));
                offset
            }
        };
        let end = offset + line.len();
        let rest = bytes[end..].split(is_line_end).next().unwrap_or_default();
        let is_title = matches!(rest.trim_ascii_start(), [] | [b'#', ..])
            && !rest.iter().any(|it| b"\t|".contains(it));
        if let Some(title) = title.filter(|_| is_title) {
            bytes.splice(end..end + rest.len(), input::titled("", title).into_bytes());
        }
        write_atomically(&self.path, FileKind::Document, |out| out.write_all(&bytes))?;
        (self.offset, self.line) = (offset, Some(line.to_owned()));
        Ok(())
    }

    /// A file that is yet to be made, a pipe and a device all hold nothing that could be lost.
    fn read(&self) -> io::Result<Vec<u8>> {
        match if_there(self.path.metadata())? {
            Some(found) if found.is_file() => read_limited(&self.path, LARGEST_PACK_FILE),
            _ => Ok(Vec::new()),
        }
    }

    /// Returns where `line` stands as a whole word, nearest to where it was. One that has moved
    /// behind a `#` was put by for keeping.
    fn find(&self, line: &str, bytes: &[u8]) -> Option<Range<usize>> {
        let is_remark = |start: usize| {
            bytes[..start].rsplit(is_line_end).next().is_some_and(|before| before.contains(&b'#'))
        };
        let found = words(bytes).filter(|&(_, word)| word == line).map(|(start, _)| start);
        let found = found.filter(|&start| start == self.offset || !is_remark(start));
        let start = found.min_by_key(|start| start.abs_diff(self.offset))?;
        Some(start..start + line.len())
    }
}

fn is_line_end(byte: &u8) -> bool {
    matches!(byte, b'\r' | b'\n')
}

/// Returns each run of the characters that a plain line has, with its offset.
fn words(bytes: &[u8]) -> impl Iterator<Item = (usize, &str)> {
    let mut next = 0;
    let runs = bytes.split(|byte| !byte.is_ascii_alphanumeric() && !b".:".contains(byte));
    runs.filter_map(move |run| {
        let start = next;
        next += run.len() + 1;
        Some((start, str::from_utf8(run).ok()?))
    })
}

/// Lines are numbered from 1, as the reader numbers them.
fn words_of_line(bytes: &[u8], number: usize) -> impl Iterator<Item = (usize, &str)> {
    let ends_line = |&at: &usize| is_line_end(&bytes[at]) && !bytes[at..].starts_with(b"\r\n");
    let mut edges = [0].into_iter().chain((0..bytes.len()).filter(ends_line)).skip(number - 1);
    let line = edges.next().unwrap_or(bytes.len())..edges.next().unwrap_or(bytes.len());
    words(bytes).filter(move |(start, _)| line.contains(start))
}

/// A record's other fields would no longer be true of its line, and an added line is no JSON.
fn refuse_json(bytes: &[u8]) -> io::Result<()> {
    let start = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes).trim_ascii_start();
    match start.first() {
        Some(b'[' | b'{') => Err(io::Error::other("it holds JSON, and the editor writes lines")),
        _ => Ok(()),
    }
}

fn refuse_other_text(bytes: &[u8]) -> io::Result<()> {
    let mut faults = Reader::new(bytes).filter_map(|found| found.read.err());
    match faults.find(|fault| fault.draft.is_none()) {
        Some(fault) => {
            let line = fault.line.unwrap_or(1);
            Err(io::Error::other(format!("its line {line} is not a puzzle")))
        }
        None if bytes.contains(&0) => Err(io::Error::other("it is not UTF-8 text")),
        None => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    const OPENED: &str = "hexakai:3:0....1...";
    const OTHER: &str = "hexakai:3:1....2...";
    const CLASHING: &str = "draft:hexakai:3:00...1...";
    const CHANGED: &str = "hexakai:3:01...1...";

    /// Opens `draft` on a file, and returns what the file holds after two changes.
    fn edited(draft: &str, before: &[u8], meanwhile: Option<&str>) -> Result<Vec<u8>, String> {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("pack.txt");
        fs::write(&path, before).unwrap();
        let draft = Draft::from_position(&*Draft::parse_any(draft).unwrap()).unwrap();
        let mut expected = before;
        let outcome = DraftFile::open(path.clone(), &draft).and_then(|mut file| {
            file.write(CLASHING, None)?;
            if let Some(text) = meanwhile {
                expected = text.as_bytes();
                fs::write(&path, text).unwrap();
            }
            file.write(CHANGED, None)
        });
        let after = fs::read(&path).unwrap();
        assert!(outcome.is_ok() || after == expected, "a refusal changed the file");
        outcome.map(|()| after).map_err(|error| error.to_string())
    }

    #[test]
    fn the_opened_puzzle_is_changed_in_place_and_every_other_byte_stays() {
        for (before, after) in [
            (&b""[..], format!("\n{OTHER}\n{OPENED}\n")),
            (b"\xef\xbb\xbf", format!(" # The first\r\n\r\n{OTHER}")),
            (b"# Caf\xe9\r\r", "\rstray words\r".to_owned()),
            (format!("# {OPENED}\r\n{OTHER}\r\n").as_bytes(), String::new()),
            (b"#2,", ",easy\n".to_owned()),
            (b"| Monday | `", "` |\n".to_owned()),
        ] {
            let with = |line: &str| [before, line.as_bytes(), after.as_bytes()].concat();
            assert_eq!(edited(OPENED, &with(OPENED), None), Ok(with(CHANGED)), "{after:?}");
        }
        let changed = Ok(format!("{CHANGED}\n").into_bytes());
        assert_eq!(edited(CLASHING, b"hexakai:3:00...1...\n", None), changed);
        assert_eq!(edited(CLASHING, format!("{CLASHING}\n").as_bytes(), None), changed);
    }

    #[test]
    fn a_new_puzzle_is_added_to_those_that_are_there() {
        for (before, after) in [
            (String::new(), format!("{CHANGED}\n")),
            (OTHER.to_owned(), format!("{OTHER}\n{CHANGED}\n")),
            (format!("# {OPENED}\r\n"), format!("# {OPENED}\r\n{CHANGED}\r\n")),
        ] {
            assert_eq!(edited(OPENED, before.as_bytes(), None), Ok(after.into_bytes()));
        }
    }

    #[test]
    fn what_others_have_done_to_the_file_stays() {
        for (meanwhile, after) in [
            (format!("{OTHER}\n{CLASHING}\n{OTHER}\n"), format!("{OTHER}\n{CHANGED}\n{OTHER}\n")),
            (format!("{OTHER}\n"), format!("{OTHER}\n{CHANGED}\n")),
            (format!("# {CLASHING}\n"), format!("# {CLASHING}\n{CHANGED}\n")),
        ] {
            assert_eq!(edited(OPENED, b"", Some(&meanwhile)), Ok(after.into_bytes()));
        }
        assert_eq!(edited(OPENED, b"", Some("Dear Sir")), Err("its line 1 is not a puzzle".into()));
    }

    #[test]
    fn a_file_that_a_line_would_spoil_is_refused() {
        let utf16 = |text: &str| -> Vec<u8> {
            format!("\u{feff}{text}\n").encode_utf16().flat_map(u16::to_le_bytes).collect()
        };
        for (before, why) in [
            (b"Dear Sir\n".to_vec(), "line 1 is not a puzzle"),
            (b"%PDF\0\0\x01".to_vec(), "line 1 is not a puzzle"),
            (format!("{{\"puzzle\": \"{OPENED}\"}}").into_bytes(), "JSON"),
            (format!("{OPENED}:01...1...\n").into_bytes(), "plain line"),
            (input::parse_encoded(OPENED).unwrap().drawing().into_bytes(), "plain line"),
            (utf16(OPENED), "plain line"),
            (utf16(OTHER), "not UTF-8"),
        ] {
            let refusal = edited(OPENED, &before, None).unwrap_err();
            assert!(refusal.contains(why), "{refusal}");
        }
    }
}
