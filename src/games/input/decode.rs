//! From bytes in any usual encoding to lines of text.

use super::ReadError;

/// The most bytes in one line.
pub const LONGEST_LINE: usize = 1 << 20;
/// How much of an overlong line is skipped in the hope of finding its end.
const LONGEST_SKIP: usize = 16 * LONGEST_LINE;

/// What Windows-1252 has at 0x80 to 0x9f; the rest of it is Latin-1.
const WINDOWS_1252: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Encoding {
    /// UTF-8, or on a line that is not valid as that, Windows-1252.
    Bytes,
    Utf16 {
        big_endian: bool,
    },
}

/// A line with its number from 1, or why there is none.
pub type Decoded = Result<(usize, String), ReadError>;

#[derive(Default)]
pub struct Decoder {
    encoding: Option<Encoding>,
    /// The first byte of a pair, or of the input.
    held: Option<u8>,
    /// The bytes or UTF-16 units of the current line, up to the limit.
    units: Vec<u16>,
    /// How many it has in all.
    length: usize,
    lines_done: usize,
    after_return: bool,
    abandoned: bool,
}

impl Decoder {
    pub fn feed(&mut self, bytes: &[u8], emit: &mut impl FnMut(Decoded)) {
        for &byte in bytes {
            match (self.encoding, self.held.take()) {
                (Some(Encoding::Bytes), _) => self.push(byte.into(), emit),
                (_, None) => self.held = Some(byte),
                (Some(Encoding::Utf16 { big_endian }), Some(first)) => {
                    let pair = if big_endian { [first, byte] } else { [byte, first] };
                    self.push(u16::from_be_bytes(pair), emit);
                }
                (None, Some(first)) => {
                    self.encoding = Some(match [first, byte] {
                        [0xff, 0xfe] | [_, 0] => Encoding::Utf16 { big_endian: false },
                        [0xfe, 0xff] | [0, _] => Encoding::Utf16 { big_endian: true },
                        _ => Encoding::Bytes,
                    });
                    self.feed(&[first, byte], emit);
                }
            }
        }
    }

    pub fn finish(&mut self, emit: &mut impl FnMut(Decoded)) {
        // Half a UTF-16 unit is what a newline appended by another tool looks like.
        if let Some(byte) = self.held.take() {
            self.push(byte.into(), emit);
        }
        if self.length > 0 && !self.abandoned {
            self.end_line(emit);
        }
    }

    /// Whether the input has shown itself not to be text, so that the rest is ignored.
    pub fn is_abandoned(&self) -> bool {
        self.abandoned
    }

    fn push(&mut self, unit: u16, emit: &mut impl FnMut(Decoded)) {
        let after_return = std::mem::replace(&mut self.after_return, unit == 0x0d);
        match unit {
            _ if self.abandoned => {}
            0x0a if after_return => {}
            0x0a | 0x0d => self.end_line(emit),
            0 => self.abandon("this is not text; expected UTF-8 or UTF-16", emit),
            _ if self.length >= LONGEST_SKIP => self.abandon(&too_long(), emit),
            _ => {
                self.length += 1;
                if self.length <= LONGEST_LINE {
                    self.units.push(unit);
                }
            }
        }
    }

    fn abandon(&mut self, why: &str, emit: &mut impl FnMut(Decoded)) {
        self.abandoned = true;
        emit(Err(ReadError::at(self.lines_done + 1, format!("{why}. The rest is not read"))));
    }

    fn end_line(&mut self, emit: &mut impl FnMut(Decoded)) {
        self.lines_done += 1;
        emit(match std::mem::take(&mut self.length) {
            ..=LONGEST_LINE => Ok((self.lines_done, plain(self.text()))),
            _ => Err(ReadError::at(self.lines_done, too_long())),
        });
        self.units.clear();
    }

    fn text(&self) -> String {
        if let Some(Encoding::Utf16 { .. }) = self.encoding {
            return String::from_utf16_lossy(&self.units);
        }
        let legacy = |&byte: &u8| {
            let special = byte.checked_sub(0x80).and_then(|at| WINDOWS_1252.chars().nth(at.into()));
            special.unwrap_or(byte.into())
        };
        String::from_utf8(self.units.iter().map(|&unit| unit as u8).collect())
            .unwrap_or_else(|error| error.as_bytes().iter().map(legacy).collect())
    }
}

fn too_long() -> String {
    format!("the line is too long; expected at most {} MiB", LONGEST_LINE >> 20)
}

/// Undoes what word processors and web pages do to typed text.
fn plain(mut text: String) -> String {
    text.retain(|c| !matches!(c, '\u{1a}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{feff}'));
    if text.is_ascii() {
        return text;
    }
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
