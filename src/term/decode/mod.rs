//! From a terminal's bytes to events. A slow link can split any sequence anywhere, and no part of
//! one may ever be taken for a key: `A` is a value, and `r` is redo.
//!
//! This file decides how long to wait for the rest of a sequence. [`grammar`] says where one ends.

mod grammar;
#[cfg(test)]
mod tests;

use std::time::Duration;

use grammar::{ESC, LONGEST_SEQUENCE, Token};
use hexwise_core::games;

use crate::ui::Event;

/// How long an Esc is held in case it begins a sequence.
const ESC_TIME: Duration = Duration::from_millis(50);
/// How long a letter is held that may be typed, or may be the late rest of a sequence.
const LETTER_TIME: Duration = Duration::from_millis(150);
/// How long after an Esc the rest of its sequence may still come.
const LATEST_REST: Duration = Duration::from_secs(2);
/// How long the rest of a sequence that has surely begun is waited for.
const SEQUENCE_TIME: Duration = Duration::from_secs(3);
const PASTE_END: &[u8] = b"\x1b[201~";
const LONGEST_PASTE: usize = 1 << 20;

#[derive(Default)]
pub struct Decoder {
    held: Vec<u8>,
    paste: Option<Paste>,
    /// What the ESC at the start of `held` has already served as. It stays there because the
    /// bytes that follow may belong to it.
    used_esc: Option<UsedEsc>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum UsedEsc {
    /// Nothing followed it in time, so it was reported as the Esc key.
    Key,
    /// It ended a reply. Most terminals send a backslash next, but urxvt does not.
    Terminator,
}

struct Paste {
    text: Vec<u8>,
    /// Whether the terminal will mark its end. If not, a pause does.
    is_bracketed: bool,
}

impl Decoder {
    pub fn feed(&mut self, bytes: &[u8]) -> Vec<Event> {
        self.held.extend(bytes);
        self.drain(false)
    }

    /// How long after the last bytes to call [`Self::give_up`], if anything is held.
    pub fn timeout(&self) -> Option<Duration> {
        if let Some(paste) = &self.paste {
            return Some(if paste.is_bracketed { SEQUENCE_TIME } else { ESC_TIME });
        }
        let is_late = self.used_esc.is_some();
        Some(match self.held[..] {
            [] => return None,
            [ESC] if is_late => LATEST_REST,
            [ESC] | [ESC, ESC] => ESC_TIME,
            _ if !grammar::may_be_typed(&self.held) => SEQUENCE_TIME,
            [ESC, _] if !is_late => LATEST_REST,
            _ => LETTER_TIME,
        })
    }

    /// Makes the best of what is held, as nothing more has come.
    pub fn give_up(&mut self) -> Vec<Event> {
        self.drain(true)
    }

    fn drain(&mut self, is_final: bool) -> Vec<Event> {
        let mut held = std::mem::take(&mut self.held);
        let mut rest = self.after_used_esc(&held, is_final);
        if self.paste.is_none() && looks_pasted(rest) {
            self.paste = Some(Paste { text: Vec::new(), is_bracketed: false });
        }
        let mut events = Vec::new();
        loop {
            if let Some(paste) = &mut self.paste {
                let has_ended = paste.take(&mut rest, is_final);
                if !has_ended {
                    break;
                }
                events.push(Event::Paste(String::from_utf8_lossy(&paste.text).into_owned()));
                self.paste = None;
            }
            let Some((length, token)) = grammar::token(rest, is_final) else { break };
            let is_repeat = self.used_esc.take().is_some() && length == 1;
            match token {
                Token::Event(event) if !is_repeat => events.push(event),
                Token::PasteStart => {
                    self.paste = Some(Paste { text: Vec::new(), is_bracketed: true });
                }
                _ => {}
            }
            if rest == [ESC] {
                self.used_esc = Some(UsedEsc::Key);
                break;
            } else if length > 1 && rest[length - 1] == ESC {
                self.used_esc = Some(UsedEsc::Terminator);
                rest = self.after_used_esc(&rest[length - 1..], is_final);
            } else {
                rest = &rest[length..];
            }
        }
        held.drain(..held.len() - rest.len());
        // A sequence this long means nothing, and only its start and its end matter.
        if held.len() > LONGEST_SEQUENCE + 1 {
            held.drain(LONGEST_SEQUENCE..held.len() - 1);
        }
        self.held = held;
        events
    }

    /// Skips a used ESC at the start of `bytes`, unless it may still begin a sequence.
    fn after_used_esc<'a>(&mut self, bytes: &'a [u8], is_final: bool) -> &'a [u8] {
        let skipped = match (self.used_esc, bytes) {
            (None, _) => return bytes,
            (_, [ESC]) if !is_final => return bytes,
            (_, [ESC, next, ..]) if grammar::begins_sequence(*next) => return bytes,
            (Some(UsedEsc::Terminator), [ESC, b'\\', ..]) => 2,
            _ => 1,
        };
        self.used_esc = None;
        &bytes[skipped..]
    }
}

impl Paste {
    /// Takes the pasted text off the start of `bytes`, and returns whether the paste has ended.
    fn take(&mut self, bytes: &mut &[u8], is_final: bool) -> bool {
        let end = bytes.windows(PASTE_END.len()).position(|window| window == PASTE_END);
        let length = match end {
            Some(end) => end,
            None if is_final => bytes.len(),
            // The last few bytes may be the start of the closing mark.
            None => bytes.len().saturating_sub(PASTE_END.len()),
        };
        self.text.extend(bytes[..length].iter().take(LONGEST_PASTE - self.text.len()));
        *bytes = &bytes[length + end.map_or(0, |_| PASTE_END.len())..];
        end.is_some() || is_final
    }
}

/// Some terminals do not mark a paste, but nobody types a game's name and a colon in an instant.
fn looks_pasted(bytes: &[u8]) -> bool {
    let text = String::from_utf8_lossy(bytes).to_ascii_lowercase();
    let names =
        |id: &str| [':', '\r', '\n'].iter().any(|after| text.contains(&format!("{id}{after}")));
    !bytes.contains(&ESC) && games::families().any(|family| names(family.id))
}
