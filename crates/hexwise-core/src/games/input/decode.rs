//! Input as numbered lines of plain text, in bounded memory.

use std::io::{self, BufRead, BufReader, Read};

use super::ReadError;
use crate::text;

/// The most bytes in one line.
pub const LONGEST_LINE: usize = 1 << 20;
/// How much of an overlong line is skipped in the hope of finding its end.
const LONGEST_SKIP: usize = 16 * LONGEST_LINE;

pub struct Line {
    /// From 1.
    pub number: usize,
    pub text: String,
}

/// The lines of some input. None is read before it is asked for, so a pipe is answered at once.
pub struct Lines<'a> {
    input: BufReader<Box<dyn Read + 'a>>,
    number: usize,
    after_return: bool,
    has_ended: bool,
    /// Lines that were put back, the next one last.
    unread: Vec<Result<Line, ReadError>>,
    /// Why the lines ended early, if the input failed.
    pub failure: Option<io::Error>,
}

impl<'a> Lines<'a> {
    pub fn new(bytes: impl Read + 'a) -> Self {
        Self {
            input: BufReader::new(Box::new(text::decode(bytes))),
            number: 0,
            after_return: false,
            has_ended: false,
            unread: Vec::new(),
            failure: None,
        }
    }

    pub fn put_back(&mut self, line: Line) {
        self.unread.push(Ok(line));
    }

    /// Takes the next line, if there is a sound one and its text is `wanted`.
    pub fn next_if(&mut self, wanted: impl FnOnce(&str) -> bool) -> Option<Line> {
        match self.next()? {
            Ok(line) if wanted(&line.text) => return Some(line),
            other => self.unread.push(other),
        }
        None
    }

    /// Reads past the next CR or LF. Returns the start of the line, its length and its terminator.
    fn read_raw(&mut self) -> io::Result<(Vec<u8>, usize, Option<u8>)> {
        let (mut start, mut length) = (Vec::new(), 0);
        loop {
            let buffer = match self.input.fill_buf() {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                buffer => buffer?,
            };
            let end = buffer.iter().position(|byte| matches!(byte, b'\r' | b'\n'));
            let (taken, terminator) = (end.unwrap_or(buffer.len()), end.map(|end| buffer[end]));
            start.extend_from_slice(&buffer[..taken.min(LONGEST_LINE - start.len())]);
            length += taken;
            self.input.consume(taken + usize::from(end.is_some()));
            if end.is_some() || taken == 0 || length > LONGEST_SKIP {
                return Ok((start, length, terminator));
            }
        }
    }
}

impl Iterator for Lines<'_> {
    type Item = Result<Line, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.unread.is_empty() && !self.has_ended {
            let (bytes, length, terminator) = self.read_raw().unwrap_or_else(|error| {
                self.failure = Some(error);
                Default::default()
            });
            let after_return = std::mem::replace(&mut self.after_return, terminator == Some(b'\r'));
            // A lone NUL is passed over like any invisible character; text has no runs of them.
            let is_binary = bytes.windows(2).any(|pair| pair == [0, 0]);
            self.has_ended = is_binary || terminator.is_none();
            let ends_last_line =
                terminator.is_none() || (after_return && terminator == Some(b'\n'));
            if ends_last_line && matches!(bytes[..], [] | [0]) {
                continue;
            }
            self.number += 1;
            let fault = if is_binary {
                "this is not text; expected UTF-8 or UTF-16".to_owned()
            } else if length > LONGEST_LINE {
                format!("the line is too long; expected at most {} MiB", LONGEST_LINE >> 20)
            } else {
                let text = String::from_utf8(bytes).expect("decoded text is UTF-8");
                return Some(Ok(Line { number: self.number, text: plain(text) }));
            };
            let rest =
                if is_binary || length > LONGEST_SKIP { ". The rest is not read" } else { "" };
            return Some(Err(ReadError::at(self.number, fault + rest)));
        }
        self.unread.pop()
    }
}

/// Undoes what word processors, web pages and quoted replies do to typed text.
fn plain(mut text: String) -> String {
    text.retain(|c| {
        !matches!(c, '\0' | '\u{1a}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{feff}')
    });
    if text.trim_start().starts_with('>') {
        text = text.trim_start_matches(|c: char| c == '>' || c.is_whitespace()).to_owned();
    }
    if text.is_ascii() {
        return text;
    }
    let ascii = |c: char| match c {
        '·' | '•' => '.',
        '‐'..='—' | '−' => '-',
        '×' => 'x',
        // In a board, a character that could not be decoded is a dot or a dash: an empty cell.
        char::REPLACEMENT_CHARACTER => '?',
        '！'..='～' => char::from_u32(u32::from(c) - 0xfee0).unwrap_or(c),
        _ if c.is_whitespace() => ' ',
        _ => c,
    };
    text.replace('…', "...").chars().map(ascii).collect()
}
