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
    /// With its dots, dashes and spaces as ASCII has them.
    pub text: String,
    /// The line as it was typed, where that differs.
    typed: Option<String>,
}

impl Line {
    pub fn new(number: usize, mut text: String) -> Self {
        // Word processors and web pages add invisible characters, and replies add their marks.
        text.retain(|c| !matches!(c, '\u{1a}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{feff}'));
        if text.trim_start().starts_with('>') {
            text = text.trim_start_matches(|c: char| c == '>' || c.is_whitespace()).to_owned();
        }
        match text.is_ascii() {
            true => Self { number, text, typed: None },
            false => Self { number, text: plain(&text), typed: Some(text) },
        }
    }

    pub fn typed(&self) -> &str {
        self.typed.as_deref().unwrap_or(&self.text)
    }

    /// Returns what was typed after the `#` that is at `hash` in the text.
    pub fn typed_after(&self, hash: usize) -> &str {
        let pieces = self.text[..hash].matches('#').count() + 2;
        self.typed().splitn(pieces, ['#', '＃']).last().unwrap_or_default()
    }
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

    /// Leaves the rest of the input unread.
    pub fn stop(&mut self) {
        self.has_ended = true;
        self.unread.clear();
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
            // One NUL may be damage to one line.
            let nuls = bytes.iter().filter(|&&byte| byte == 0).count();
            let is_binary = nuls > 1;
            self.has_ended = is_binary || terminator.is_none();
            let ends_last_line =
                terminator.is_none() || (after_return && terminator == Some(b'\n'));
            if ends_last_line && bytes.is_empty() {
                continue;
            }
            self.number += 1;
            let fault = if nuls > 0 {
                text::HAS_NUL.to_owned()
            } else if length > LONGEST_LINE {
                format!("the line is too long; expected at most {} MiB", LONGEST_LINE >> 20)
            } else {
                let text = String::from_utf8(bytes).expect("decoded text is UTF-8");
                return Some(Ok(Line::new(self.number, text)));
            };
            let rest =
                if is_binary || length > LONGEST_SKIP { ". The rest is not read" } else { "" };
            return Some(Err(ReadError::at(self.number, fault + rest)));
        }
        self.unread.pop()
    }
}

/// Undoes what word processors and web pages do to typed characters.
pub fn plain(text: &str) -> String {
    let ascii = |c: char| match c {
        '·' | '•' => '.',
        '‐'..='—' | '−' => '-',
        '×' => 'x',
        '！'..='～' => char::from_u32(u32::from(c) - 0xfee0).unwrap_or(c),
        _ if c.is_whitespace() => ' ',
        _ => c,
    };
    text.replace('…', "...").chars().map(ascii).collect()
}
