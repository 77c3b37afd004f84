//! Small pieces of English shared by hints, errors and screens.

use std::fmt::Display;

/// The most characters of an untrusted word that a message repeats.
const LONGEST_WORD: usize = 40;

/// Joins items with commas and a conjunction, as in `a, b and c`.
pub fn list<T: Display>(items: impl IntoIterator<Item = T>, conjunction: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        None => String::new(),
        Some((only, [])) => only.clone(),
        Some((last, rest)) => format!("{} {conjunction} {last}", rest.join(", ")),
    }
}

/// Returns `a, b and c`, or the first few and how many more `things` there are.
pub fn some_of(items: &[impl ToString], things: &str) -> String {
    const MOST_NAMED: usize = 8;
    let mut names: Vec<String> = items.iter().map(ToString::to_string).collect();
    if names.len() > MOST_NAMED + 1 {
        let more = names.split_off(MOST_NAMED).len();
        names.push(format!("{more} more {things}"));
    }
    list(names, "and")
}

/// Writes a number with its noun, as in `1 cell` or `2 cells`. The plural always adds an s.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// Returns `one step` or `two steps`, and figures from 10 on.
pub fn count_in_words(number: usize, noun: &str) -> String {
    let words = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    let counted = count(number, noun);
    words.get(number).map(|word| format!("{word}{}", &counted[1..])).unwrap_or(counted)
}

/// Lists ascending numbers with their runs shortened, as in `3, 5 and 7 to 16`.
pub fn ranges(numbers: &[u8], conjunction: &str) -> String {
    let words = numbers.chunk_by(|a, b| a + 1 == *b).flat_map(|run| match run {
        [first, _, .., last] => vec![format!("{first} to {last}")],
        _ => run.iter().map(u8::to_string).collect(),
    });
    list(words, conjunction)
}

/// Writes a time as `4:07`, or as `1:04:07` from an hour on.
pub fn clock(time: std::time::Duration) -> String {
    match (time.as_secs() / 3600, time.as_secs() / 60 % 60, time.as_secs() % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

pub fn capitalised(text: &str) -> String {
    let mut chars = text.chars();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect()
}

/// Returns whether a character is a control code, or reorders the text around it.
pub fn steers_terminal(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Escapes everything in untrusted text that could control a terminal.
pub fn printable(text: &str) -> String {
    let safe = |c: char| match steers_terminal(c) {
        true => c.escape_default().to_string(),
        false => c.to_string(),
    };
    text.chars().map(safe).collect()
}

/// Quotes untrusted text for a message, after cutting it short and making it [`printable`].
pub fn quoted(text: &str) -> String {
    let start: String = text.chars().take(LONGEST_WORD).collect();
    format!("\"{}{}\"", printable(&start), if start.len() < text.len() { "..." } else { "" })
}

/// Returns advice on an unknown word: the known one that it resembles, or else a list of them all.
/// A player may have made up the known ones, so those of absurd length are left out.
pub fn suggestion<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let word: String = word.chars().take(64).flat_map(char::to_lowercase).collect();
    let known: Vec<&str> = known.into_iter().filter(|name| name.len() <= LONGEST_WORD).collect();
    let length = word.chars().count();
    let most_edits = length.div_ceil(3);
    let alike = known.iter().filter(|name| name.chars().count().abs_diff(length) <= most_edits);
    match alike.map(|name| (strsim::damerau_levenshtein(&word, name), name)).min() {
        Some((edits, name)) if edits <= most_edits => format!("did you mean \"{name}\"?"),
        _ => format!("expected {}", list(known, "or")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_read_as_english() {
        assert_eq!(list(["a"], "and"), "a");
        assert_eq!(list([1, 2, 3], "or"), "1, 2 or 3");
        assert_eq!(ranges(&[3, 5, 7, 8, 9], "and"), "3, 5 and 7 to 9");
    }

    #[test]
    fn control_codes_are_never_passed_on() {
        assert_eq!(quoted("a\x1b[2J\u{9b}é"), "\"a\\u{1b}[2J\\u{9b}é\"");
    }

    #[test]
    fn a_typo_gets_its_correction_and_nonsense_gets_the_list() {
        assert_eq!(suggestion("hrad", ["easy", "hard"]), "did you mean \"hard\"?");
        assert_eq!(suggestion("zzz", ["easy", "hard"]), "expected easy or hard");
        assert_eq!(suggestion("ｈａｒｄ", ["easy", "hard"]), "expected easy or hard");
    }
}
