//! Where each key, mouse report and reply ends, and what it means.
//!
//! A tokenizer for ECMA-48 would not do. What terminals send breaks that grammar (`ESC O q`,
//! `ESC [ [ A`, `ESC [ 7 $`, and `ESC [ M` with three raw bytes), and it would pass the tail of each
//! on as text.

use ratatui::layout::Position;

use crate::ui::theme::Tone;
use crate::ui::{CharSize, Event, Gesture, Key, Program, Reply};

pub const ESC: u8 = 0x1b;
const BEL: u8 = 0x07;
const DEL: u8 = 0x7f;
/// A longer sequence is read to its end, and ignored.
pub const LONGEST_SEQUENCE: usize = 96;

pub enum Token {
    Event(Event),
    PasteStart,
    Ignored,
}

impl From<Option<Event>> for Token {
    fn from(event: Option<Event>) -> Self {
        event.map_or(Self::Ignored, Self::Event)
    }
}

/// Returns the length and the meaning of the first token, or `None` if it needs more bytes.
/// `is_final` says that no more will come. A reply that ends in ESC includes that byte.
pub fn token(bytes: &[u8], is_final: bool) -> Option<(usize, Token)> {
    let whole = match *bytes {
        [] => return None,
        [ESC] | [ESC, ESC] => None,
        // iTerm2 and rxvt put a second ESC before an arrow when Alt is held.
        [ESC, ESC, b'[' | b'O', ..] => match token(&bytes[1..], is_final)? {
            (length @ 2.., Token::Event(Event::Key(pressed))) => key(1 + length, pressed),
            _ => key(1, Key::Esc),
        },
        [ESC, b'[', ..] => control_sequence(bytes),
        [ESC, b'O', ..] => single_shift(bytes),
        [ESC, next, ..] if begins_sequence(next) => control_string(bytes),
        // The Linux console's Shift-Tab, and Option with Left, Right, Delete and Backspace on macOS.
        [ESC, b'\t', ..] => key(2, Key::BackTab),
        [ESC, b'b', ..] => key(2, Key::Left),
        [ESC, b'f', ..] => key(2, Key::Right),
        [ESC, b'd', ..] => key(2, Key::Delete),
        [ESC, DEL, ..] => key(2, Key::Backspace),
        // Esc and then a key arrives just as Alt with that key does, and nothing needs Alt.
        [ESC, ..] => key(1, Key::Esc),
        [DEL, ..] => key(1, Key::Backspace),
        [code @ 1..=26, ..] => key(1, Key::control(char::from(code + b'`'))),
        _ => character(bytes),
    };
    match whole {
        None if is_final && may_be_typed(bytes) => key(1, Key::Esc),
        None if is_final => Some((bytes.len(), Token::Ignored)),
        whole => whole,
    }
}

/// Whether ESC and this byte begin something longer: CSI, SS3, OSC, DCS, APC, PM or SOS.
pub fn begins_sequence(after_esc: u8) -> bool {
    b"[O]P_^X".contains(&after_esc)
}

/// Whether an unfinished sequence could as well be Esc and then some keys. `O`, `P` and `X` are
/// all bound, so a string only counts as a reply once it begins as replies do.
pub fn may_be_typed(bytes: &[u8]) -> bool {
    match *bytes {
        _ if bytes.len() > LONGEST_SEQUENCE => false,
        [ESC, ESC, ..] => bytes.len() == 2 || bytes[2..] == *b"O",
        [ESC, b'[', ..] | [ESC, b'O', _, ..] => false,
        [ESC, b']', b'0'..=b'9', ..] | [ESC, b'P', b'!'..=b'>', ..] | [ESC, b'_', b'G', ..] => {
            false
        }
        [ESC, ..] => true,
        _ => false,
    }
}

fn key(length: usize, key: Key) -> Option<(usize, Token)> {
    Some((length, Token::Event(Event::Key(key))))
}

fn character(bytes: &[u8]) -> Option<(usize, Token)> {
    let start = &bytes[..bytes.len().min(4)];
    match start.utf8_chunks().next().and_then(|chunk| chunk.valid().chars().next()) {
        Some(typed) if typed.is_control() => Some((typed.len_utf8(), Token::Ignored)),
        Some(typed) => key(typed.len_utf8(), Key::Char(typed)),
        None if str::from_utf8(start).is_err_and(|error| error.error_len().is_none()) => None,
        None => Some((1, Token::Ignored)),
    }
}

/// `ESC O`, perhaps the number of a modifier, and one character.
fn single_shift(bytes: &[u8]) -> Option<(usize, Token)> {
    let end = (2..bytes.len()).find(|&at| !matches!(bytes[at], b'0'..=b'9' | b';'))?;
    let pressed = match bytes[end] {
        ..b' ' | DEL.. if end == 2 => return key(1, Key::Esc),
        ..b' ' | DEL.. => return Some((end, Token::Ignored)),
        // The keypad in application mode sends its characters 64 places further on.
        last @ b'j'..=b'y' => Some(Key::Char(char::from(last - 64))),
        b'M' => Some(Key::Enter),
        last => lettered(last),
    };
    Some((end + 1, pressed.map(Event::Key).into()))
}

/// The key that a sequence's last letter stands for, whichever modifiers are held.
fn lettered(last: u8) -> Option<Key> {
    Some(match last {
        // rxvt uses the small letters with Shift and Ctrl.
        b'A' | b'a' => Key::Up,
        b'B' | b'b' => Key::Down,
        b'C' | b'c' => Key::Right,
        b'D' | b'd' => Key::Left,
        b'F' => Key::End,
        b'H' => Key::Home,
        b'P'..=b'S' => Key::Function(last - b'O'),
        b'Z' => Key::BackTab,
        _ => return None,
    })
}

fn numbered(number: u16) -> Option<Key> {
    Some(match number {
        1 | 7 => Key::Home,
        2 => Key::Insert,
        3 => Key::Delete,
        4 | 8 => Key::End,
        5 => Key::PageUp,
        6 => Key::PageDown,
        11..=15 => Key::Function(number as u8 - 10),
        17..=21 => Key::Function(number as u8 - 11),
        23 | 24 => Key::Function(number as u8 - 12),
        _ => return None,
    })
}

/// `ESC [`, parameters, and a final character.
fn control_sequence(bytes: &[u8]) -> Option<(usize, Token)> {
    match bytes[2..] {
        [b'['] => return None,
        // The Linux console's first five function keys.
        [b'[', letter @ b'A'..=b'E', ..] => return key(4, Key::Function(letter - b'@')),
        [b'M', button, x, y, ..] => {
            let [button, x, y] = [button, x, y].map(|byte| u16::from(byte.saturating_sub(32)));
            return Some((6, mouse(button, x, y).into()));
        }
        [b'M', ..] => return None,
        _ => {}
    }
    // rxvt ends a shifted key with `$`. In a reply, which has more than one number, a letter follows.
    let digits = bytes[2..].iter().take_while(|byte| byte.is_ascii_digit()).count();
    let end = match bytes.get(2 + digits) {
        Some(b'$') if matches!(digits, 1 | 2) => 2 + digits,
        _ => (2..bytes.len()).find(|&at| !(b' '..b'@').contains(&bytes[at]))?,
    };
    let token = match bytes[end] {
        ..b' ' | DEL.. => return Some((end, Token::Ignored)),
        _ if end >= LONGEST_SEQUENCE => Token::Ignored,
        last => meaning(&String::from_utf8_lossy(&bytes[2..end]), last).unwrap_or(Token::Ignored),
    };
    Some((end + 1, token))
}

fn meaning(parameters: &str, last: u8) -> Option<Token> {
    let numbers = parameters.trim_start_matches(['<', '?']);
    let marker = &parameters[..parameters.len() - numbers.len()];
    let numbers: Vec<u16> = numbers
        .split_terminator(';')
        .map(|number| number.parse::<u16>().ok())
        .collect::<Option<_>>()?;
    let event = match (marker, &numbers[..], last) {
        ("", [200], b'~') => return Some(Token::PasteStart),
        ("", [number] | [number, _], b'~' | b'$' | b'^' | b'@') => Event::Key(numbered(*number)?),
        ("", [], b'I') => Event::Focus(true),
        ("", [], b'O') => Event::Focus(false),
        ("", [0], b'n') => Event::Graphics(Reply::Status),
        ("", &[6, height, width], b't') => {
            Event::Graphics(Reply::CharSize(CharSize::new(width, height)?))
        }
        ("?", [_, features @ ..], b'c') => {
            Event::Graphics(Reply::Attributes { has_sixel: features.contains(&4) })
        }
        // With numbers, `R` is the cursor's position, and a small letter is some other reply.
        ("", [_, ..], b'R' | b'a'..) => return None,
        ("", [] | [1] | [1, _], _) => Event::Key(lettered(last)?),
        ("<", &[button, x, y], b'M') => mouse(button, x, y)?,
        ("?", [997, 1], b'n') => Event::ColorScheme(Tone::Dark),
        ("?", [997, 2], b'n') => Event::ColorScheme(Tone::Light),
        _ => return None,
    };
    Some(Token::Event(event))
}

fn mouse(button: u16, x: u16, y: u16) -> Option<Event> {
    const MODIFIERS: u16 = 4 | 8 | 16;
    let gesture = match button & !MODIFIERS {
        0 => Gesture::Click,
        2 => Gesture::RightClick,
        32 | 34 => Gesture::Drag,
        64 => Gesture::WheelUp,
        65 => Gesture::WheelDown,
        _ => return None,
    };
    Some(Event::Mouse(gesture, Position::new(x.checked_sub(1)?, y.checked_sub(1)?)))
}

/// OSC, DCS, APC, PM or SOS: text up to a bell or an ESC. Any control code but white space breaks
/// it off, so Ctrl-C works even if the end was lost.
fn control_string(bytes: &[u8]) -> Option<(usize, Token)> {
    let is_text = |byte: u8| byte >= b' ' || byte.is_ascii_whitespace();
    let end = (2..bytes.len()).find(|&at| !is_text(bytes[at]))?;
    let length = match (may_be_typed(&bytes[..end]), &bytes[end..]) {
        (true, [ESC]) => return None,
        (_, [BEL, ..] | [ESC, b'\\', ..]) | (false, [ESC, ..]) => end + 1,
        (true, _) => return key(1, Key::Esc),
        (false, _) => return Some((end, Token::Ignored)),
    };
    if bytes[1..end] == *b"_Gi=31;OK" {
        return Some((length, Token::Event(Event::Graphics(Reply::Kitty))));
    }
    if let [b'P', b'1', b'$', b'r', shape @ b'0'..=b'6', b' ', b'q'] = bytes[1..end] {
        return Some((length, Token::Event(Event::Graphics(Reply::CursorShape(shape - b'0')))));
    }
    if let Some(text) = bytes[1..end].strip_prefix(b"P>|").filter(|_| end < LONGEST_SEQUENCE) {
        let program = Program::parse(&String::from_utf8_lossy(text));
        return Some((length, Token::Event(Event::Graphics(Reply::Program(program)))));
    }
    let reply = bytes[1..end].strip_prefix(b"]11;").filter(|_| end < LONGEST_SEQUENCE);
    Some((length, reply.and_then(background).map(Event::Background).into()))
}

/// Reads `rgb:1e1e/1e1e/2e2e`, in which each part has one to four digits.
fn background(color: &[u8]) -> Option<Tone> {
    let (_, parts) = str::from_utf8(color).ok()?.split_once(':')?;
    let part = |digits: &str| u8::from_str_radix(digits.repeat(2).get(..2)?, 16).ok();
    let parts: Vec<u8> = parts.split('/').take(3).map(part).collect::<Option<_>>()?;
    Some(Tone::of(parts.try_into().ok()?))
}
