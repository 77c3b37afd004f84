//! Finding a puzzle's line among the quotes, columns and remarks around it.

use super::decode::Lines;
use super::row::{QUOTES, is_separator, without_comment};
use super::{Read, ReadError};
use crate::{games, prose};

/// The most lines, and the most bytes, that one puzzle's line may be wrapped over.
const MOST_PIECES: usize = 256;
const LONGEST_WRAPPED: usize = 8 << 10;

/// Whether `text` begins with a game's id and a colon.
pub fn opens(text: &str) -> bool {
    text.trim_start().split_once(':').is_some_and(|(name, _)| is_game(name))
}

fn is_game(name: &str) -> bool {
    games::families().any(|family| family.id.eq_ignore_ascii_case(name))
}

/// Reads the puzzle line in `text`, if it holds one or something meant as one. A short line goes on
/// in the next `lines` if they complete it exactly, and otherwise they are left unread.
pub fn read(text: &str, lines: &mut Lines) -> Option<Read> {
    let mut best = read_unwrapped(text)?;
    let mut joined = text.trim_end().to_owned();
    let mut unused = Vec::new();
    let mut goes_on = !is_sound(&best);
    while goes_on && unused.len() < MOST_PIECES && joined.len() < LONGEST_WRAPPED {
        let is_piece = |text: &str| {
            let is_symbol = |c: char| c.is_ascii_alphanumeric() || ".,:=*_-+?".contains(c);
            text.trim_start().starts_with(is_symbol) && start(text).is_none()
        };
        let Some(line) = lines.next_if(is_piece) else { break };
        let piece = line.text.trim();
        joined += piece;
        // A piece of the full width may end at a place where the line could, and yet not end it.
        let (is_full, is_last) = (piece.len() >= text.trim().len(), piece.contains(' '));
        unused.push(line);
        if let Some(read) = read_unwrapped(&joined).filter(is_sound) {
            best = read;
            unused.clear();
            goes_on = is_full;
        }
        goes_on &= !is_last;
    }
    for line in unused.into_iter().rev() {
        lines.put_back(line);
    }
    Some(best)
}

fn is_sound(read: &Read) -> bool {
    !matches!(read, Err(ReadError { meant: None, .. }))
}

fn read_unwrapped(text: &str) -> Option<Read> {
    let text = without_comment(text);
    let (before, rest) = text.split_at(start(text)?);
    let ends = |c: char| is_separator(c) && c != ',' || matches!(c, '<' | '>' | ')' | ']' | '!');
    let (line, remark) = rest.split_at(rest.find(ends).unwrap_or(rest.len()));
    let (line, next) = (first_column(line), remark.split_whitespace().next().unwrap_or(""));
    let continues = next.starts_with(':')
        || (line.contains('=') && next.starts_with(','))
        || (line.contains('=') && next.split_once('=').is_some_and(|(cell, _)| is_cell(cell)));
    if (continues || line.ends_with(':')) && !next.is_empty() && !remark.starts_with(QUOTES) {
        let next = prose::quoted(next);
        return Some(Err(ReadError::new(format!(
            "the line breaks before {next}; expected no space"
        ))));
    }
    let read = super::parse_encoded(line);
    Some(if is_sound(&read) { read } else { without_punctuation(line, before).unwrap_or(read) })
}

/// Reads a line that is sound once the punctuation of the text around it is left out.
fn without_punctuation(line: &str, before: &str) -> Option<Read> {
    // Emphasis closes as it opened, so its marks cannot be taken for cells.
    let emphasis = &before[before.trim_end_matches(['*', '_', '~']).len()..];
    if !emphasis.is_empty() {
        let inside = line.strip_suffix(['.', '?']).unwrap_or(line).strip_suffix(emphasis)?;
        return Some(super::parse_encoded(inside));
    }
    let is_in_sentence = before.contains(|c: char| c.is_alphabetic() || c == '?')
        && !before.ends_with([',', ';', '\t', '|']);
    let shorter = line.strip_suffix(['.', '?']).filter(|_| is_in_sentence)?;
    let meant = match super::parse_encoded(shorter) {
        Ok(position) => position.encode(),
        Err(error) => return error.meant.is_some().then_some(Err(error)),
    };
    // A dot too many anywhere in the cells would look the same, so the player is told.
    let message = format!("the last {} is taken to end the sentence", &line[shorter.len()..]);
    Some(Err(ReadError { meant: Some(meant), ..ReadError::new(message) }))
}

/// Where `game:` begins. An unknown name counts only if it comes first and a size follows.
fn start(text: &str) -> Option<usize> {
    text.match_indices(':').find_map(|(colon, _)| {
        let before = text[..colon].trim_end_matches(|c: char| c.is_ascii_alphabetic());
        let (name, after) = (&text[before.len()..colon], &text[colon + 1..]);
        let after_size = after.trim_start_matches(|c: char| c.is_ascii_digit() || c == ' ');
        let has_size = after_size.len() < after.len() && after_size.starts_with(':');
        let meant = match is_game(name) {
            true => has_size || after.starts_with(|c| !is_separator(c)),
            false => {
                has_size
                    && !name.is_empty()
                    && !after.starts_with(' ')
                    && before.chars().all(is_separator)
            }
        };
        meant.then_some(before.len())
    })
}

/// Cuts off a spreadsheet's later columns, unless the commas are the line's own. Those follow a
/// list's item, which is short or has a `=`, and never a field of cells.
fn first_column(line: &str) -> &str {
    const LONGEST_ITEM: usize = 6;
    let first = line.split(',').next().unwrap_or(line);
    let item = first.rsplit(':').next().unwrap_or(first);
    if item.len() <= LONGEST_ITEM || item.contains('=') {
        line.trim_end_matches(',')
    } else {
        first
    }
}

fn is_cell(name: &str) -> bool {
    name.ends_with(|c: char| c.is_ascii_digit())
}
