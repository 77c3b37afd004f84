//! Finding puzzles' lines among the quotes, columns and remarks around them.

use super::decode::{Line, Lines};
use super::row::{QUOTES, is_separator, without_comment};
use super::{DRAFT, Read, ReadError};
use crate::{games, prose, text};

/// The most characters in a title. A longer remark is cut short.
pub const LONGEST_TITLE: usize = 80;
/// The most lines, and the most bytes, that one puzzle's line may be wrapped over.
const MOST_PIECES: usize = 256;
const LONGEST_WRAPPED: usize = 8 << 10;

/// A puzzle and its title.
pub type Titled = (Read, Option<String>);

/// Whether `text` begins with a game's id and a colon.
pub fn opens(text: &str) -> bool {
    let text = text.trim_start();
    text.starts_with(DRAFT) || text.split_once(':').is_some_and(|(name, _)| is_game(name))
}

fn is_game(name: &str) -> bool {
    games::families().any(|family| family.id.eq_ignore_ascii_case(name))
}

/// Returns a remark as a title: on one line, not too long, and safe to print.
pub fn title(remark: &str) -> Option<String> {
    let words = remark.split_whitespace().take(LONGEST_TITLE).collect::<Vec<_>>().join(" ");
    let mut title = prose::printable(&words);
    if title.chars().count() > LONGEST_TITLE {
        title = title.chars().take(LONGEST_TITLE - 3).chain("...".chars()).collect();
    }
    (!title.is_empty()).then_some(title)
}

/// Returns the title in a line's comment. It ends with the quotes or the column that it is in.
pub fn title_in(line: &Line) -> Option<String> {
    let hash = comment_start(&line.text)?;
    let before = &line.text[..hash];
    let is_unclosed = |quote: &char| before.matches(*quote).count() % 2 == 1;
    let quote = ['"', '`'].into_iter().find(is_unclosed);
    let bar = before.contains('|').then_some('|');
    let ends = |c: char| c == '\t' || Some(c) == quote.or(bar);
    let remark = line.typed_after(hash).trim_start().split(ends).next()?;
    title(remark.trim_end_matches([',', ';']))
}

/// Where a line's comment starts. The `#` of a number before a puzzle, as in `#2,LINE`, starts none.
fn comment_start(text: &str) -> Option<usize> {
    text.find('#')?;
    let last_puzzle = starts(text).last().unwrap_or(0);
    let is_number_sign = |hash: usize| {
        let (before, after) = (text[..hash].trim_end(), &text[hash + 1..]);
        let after = if before.ends_with(char::is_lowercase) { after.trim_start() } else { after };
        hash < last_puzzle && after.starts_with(|c: char| c.is_ascii_digit())
    };
    text.match_indices('#').map(|(hash, _)| hash).find(|&hash| !is_number_sign(hash))
}

/// Counts the sound puzzles in a line's comment.
pub fn commented_out(text: &str) -> usize {
    let comment = comment_start(text).map_or("", |hash| &text[hash..]);
    stretches(comment).filter(|(before, rest)| is_sound(&read_one(before, rest))).count()
}

/// Reads each puzzle's line in `line`, and whatever is meant as one. The last takes the title.
pub fn read(line: &Line, lines: &mut Lines) -> Vec<Titled> {
    let comment = comment_start(&line.text);
    let text = &line.text[..comment.unwrap_or(line.text.len())];
    let mut stretches: Vec<_> = stretches(text).collect();
    let Some((before, rest)) = stretches.pop() else { return Vec::new() };
    let last = match comment {
        Some(_) => (read_one(before, rest), title_in(line)),
        None => read_wrapped(before, rest, text.trim().len(), lines),
    };
    let others = stretches.into_iter().map(|(before, rest)| (read_one(before, rest), None));
    others.chain([last]).collect()
}

/// For each puzzle, the text from the previous one's start to its own, and from there to the next.
fn stretches(text: &str) -> impl Iterator<Item = (&str, &str)> {
    let edges: Vec<usize> = [0].into_iter().chain(starts(text)).chain([text.len()]).collect();
    (2..edges.len())
        .map(move |at| (&text[edges[at - 2]..edges[at - 1]], &text[edges[at - 1]..edges[at]]))
}

/// A short line goes on in the next `lines` if they complete it exactly, and otherwise they are
/// left unread. `width` is that of its first piece.
fn read_wrapped(before: &str, rest: &str, width: usize, lines: &mut Lines) -> Titled {
    let mut best = (read_one(before, rest), None);
    let mut joined = rest.trim_end().to_owned();
    let mut unused = Vec::new();
    let mut goes_on = !is_sound(&best.0);
    while goes_on && unused.len() < MOST_PIECES && joined.len() < LONGEST_WRAPPED {
        let is_piece = |text: &str| {
            let is_symbol = |c: char| c.is_ascii_alphanumeric() || ".,:=*_-+?".contains(c);
            text.trim_start().starts_with(is_symbol) && starts(text).next().is_none()
        };
        let Some(line) = lines.next_if(is_piece) else { break };
        let piece = line.text.trim();
        joined += piece;
        // A piece of the full width may end at a place where the line could, and yet not end it.
        let (is_full, is_last) = (piece.len() >= width, piece.contains([' ', '#']));
        let read = read_one(before, &joined);
        if is_sound(&read) {
            best = (read, title_in(&line));
            unused.clear();
            goes_on = is_full;
        } else {
            unused.push(line);
        }
        goes_on &= !is_last;
    }
    for line in unused.into_iter().rev() {
        lines.put_back(line);
    }
    best
}

fn is_sound(read: &Read) -> bool {
    !matches!(read, Err(ReadError { meant: None, is_draft: false, .. }))
}

/// Reads the puzzle's line with which `rest` starts.
fn read_one(before: &str, rest: &str) -> Read {
    let rest = without_comment(rest);
    let ends = |c: char| is_separator(c) && c != ',' || matches!(c, '<' | '>' | ')' | ']' | '!');
    let (line, remark) = rest.split_at(rest.find(ends).unwrap_or(rest.len()));
    let (line, next) = (first_column(line), remark.split_whitespace().next().unwrap_or(""));
    let continues = next.starts_with(':')
        || (line.contains('=') && next.starts_with(','))
        || (line.contains('=') && next.split_once('=').is_some_and(|(cell, _)| is_cell(cell)));
    if (continues || line.ends_with(':')) && !next.is_empty() && !remark.starts_with(QUOTES) {
        let next = prose::quoted(next);
        return Err(ReadError::new(format!("the line breaks before {next}; expected no space")));
    }
    match super::parse_encoded(line) {
        read if is_sound(&read) => read,
        read => without_punctuation(line, before).unwrap_or(match before.chars().next_back() {
            // The damage is in the game's name.
            Some(char::REPLACEMENT_CHARACTER) => Err(ReadError::new(text::UNDECODED)),
            _ => read,
        }),
    }
}

/// Reads a line that is sound once the punctuation of the text around it is left out.
fn without_punctuation(line: &str, before: &str) -> Option<Read> {
    // Emphasis closes as it opened, so its marks cannot be taken for cells. The same holds for
    // curly quotes that could not be decoded.
    let marks = ['*', '_', '~', char::REPLACEMENT_CHARACTER];
    let emphasis = &before[before.trim_end_matches(marks).len()..];
    if !emphasis.is_empty() {
        let inside = line.strip_suffix(['.', '?']).unwrap_or(line).strip_suffix(emphasis)?;
        return Some(super::parse_encoded(inside));
    }
    let is_in_sentence =
        before.contains(char::is_alphabetic) && !before.ends_with([',', ';', '\t', '|']);
    let shorter = line.strip_suffix(['.', '?']).filter(|_| is_in_sentence)?;
    let meant = match super::parse_encoded(shorter) {
        Ok(position) => position.encode(),
        Err(error) => return Some(Err(error)).filter(is_sound),
    };
    // A dot too many anywhere in the cells would look the same, so the player is told.
    let message = format!("the last {} is taken to end the sentence", &line[shorter.len()..]);
    Some(Err(ReadError { meant: Some(meant), ..ReadError::new(message) }))
}

/// Where each `game:` begins, or the `draft:` before it. An unknown name counts only if a size
/// follows, and it either comes first or has cells too.
fn starts(text: &str) -> impl Iterator<Item = usize> {
    // Where the first word of the previous puzzle ends, once there is one.
    let mut taken: Option<usize> = None;
    text.match_indices(':').filter_map(move |(colon, _)| {
        if Some(colon) < taken {
            return None;
        }
        let before = text[..colon].trim_end_matches(|c: char| c.is_ascii_alphabetic());
        let (name, after) = (&text[before.len()..colon], &text[colon + 1..]);
        let after_size = after.trim_start_matches(|c: char| c.is_ascii_digit() || c == ' ');
        let cells = after_size.strip_prefix(':').filter(|_| after_size.len() < after.len());
        let word = || after.split(is_separator).next().unwrap_or_default();
        let meant = match (is_game(name), cells) {
            (true, Some(_)) => true,
            (true, None) if taken.is_some() => word().contains(':'),
            (true, None) => !word().is_empty(),
            (false, Some(cells)) if !name.is_empty() && !after.starts_with(' ') => {
                let is_cell = |c: &char| c.is_ascii_alphanumeric() || *c == '.';
                let has_cells = cells.chars().take_while(is_cell).nth(6).is_some();
                before.chars().rev().all(is_separator) || (has_cells && name.len() > 4)
            }
            (false, _) => false,
        };
        meant.then(|| {
            taken = Some(colon + 1 + word().len());
            before.strip_suffix(DRAFT).unwrap_or(before).len()
        })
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
