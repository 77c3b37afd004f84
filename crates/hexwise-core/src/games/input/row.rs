//! A line of text seen as a row of cells, which it may or may not be.

use super::Token;
use super::drawing::is_cell_count;

/// No row of a board is longer than this many bytes.
const LONGEST_ROW: usize = 4096;

pub const QUOTES: [char; 7] = ['"', '\'', '`', '“', '”', '‘', '’'];

pub fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '|') || QUOTES.contains(&c)
}

/// How much a line looks like a row, taken alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Appearance {
    Cells,
    /// `AABB` or `Monday`: cells with nothing between them, or a title.
    Word,
    Prose,
    /// The word that ends a board and starts its position.
    Position,
    /// A list of crossed-out values.
    Crossed,
}

#[derive(Clone, Debug)]
pub struct Row {
    pub line: usize,
    /// Without its comment, and never empty.
    pub text: String,
    /// Whether a blank line or a comment sets it off from what is above.
    pub after_gap: bool,
    pub appearance: Appearance,
    /// Its cells: its words, or the characters of its only word.
    pub width: usize,
    /// Whether a spreadsheet's column is left blank in it.
    pub has_blank_column: bool,
    is_one_word: bool,
}

impl Row {
    /// `None` for a line with nothing but separators and a comment.
    pub fn new(line: usize, text: &str, after_gap: bool) -> Option<Self> {
        let has_blank_column = [",,", ";;", "\t\t"].iter().any(|blank| text.contains(blank));
        let text = without_comment(text).trim_matches(is_separator);
        let whole = text.len() <= LONGEST_ROW;
        let text = &text[..text.floor_char_boundary(LONGEST_ROW)];
        let words: Vec<&str> = words(text).collect();
        let (width, is_one_word) = match words[..] {
            [] => return None,
            [only] => (only.chars().count(), true),
            _ => (words.len(), false),
        };
        let (appearance, width) =
            if whole { (appearance(&words), width) } else { (Appearance::Prose, LONGEST_ROW) };
        let text = text.to_owned();
        Some(Self { line, text, after_gap, appearance, width, has_blank_column, is_one_word })
    }

    /// Takes each word for one cell, even if there is only one.
    pub fn set_apart(self) -> Self {
        Self { width: self.words().count(), is_one_word: false, ..self }
    }

    pub fn words(&self) -> impl Iterator<Item = Token<'_>> {
        words(&self.text).map(|text| Token { text, line: Some(self.line) })
    }

    pub fn is_keyword(&self) -> bool {
        matches!(self.appearance, Appearance::Position | Appearance::Crossed)
    }

    pub fn could_be_cells(&self) -> bool {
        matches!(self.appearance, Appearance::Cells | Appearance::Word)
    }

    pub fn is_one_word(&self) -> bool {
        self.is_one_word
    }

    /// Whether this is a whole board's cells run together, as in a line that has lost its start.
    pub fn is_bare_board(&self) -> bool {
        self.is_one_word
            && (self.appearance == Appearance::Cells
                || (self.appearance == Appearance::Word && self.width > 16))
            && is_cell_count(self.width)
    }

    /// Whether this is a stretch of a puzzle's line, and so no title: values or marks among dots,
    /// or the runs of capitals that regions make.
    pub fn is_fragment(&self) -> bool {
        let text = self.text.as_bytes();
        let is_symbol = |byte: &u8| byte.is_ascii_hexdigit() || b".x*:=".contains(byte);
        let is_dotted =
            text.iter().all(is_symbol) && self.text.trim_end_matches('.').matches('.').count() > 2;
        let doubles = text.windows(2).filter(|pair| pair[0] == pair[1]).count();
        is_dotted || (text.iter().all(u8::is_ascii_uppercase) && doubles > 3)
    }

    /// Whether it can be read as `width` cells. A lone `10` or `3.0` may also be one.
    pub fn fits(&self, width: usize) -> bool {
        let is_number = || matches!(whole(&self.text).as_bytes(), [_] | [b'1'..=b'9', b'0'..=b'9']);
        self.width == width || (width == 1 && is_number())
    }

    /// Its cells, given a `width` that it fits.
    pub fn cells(&self, width: usize) -> Vec<Token<'_>> {
        match self.is_one_word && width > 1 {
            true => Token::each(&self.text, Some(self.line)).collect(),
            false => self.words().map(|word| Token { text: whole(word.text), ..word }).collect(),
        }
    }
}

/// A spreadsheet may write 3 as `3.0`.
fn whole(word: &str) -> &str {
    word.strip_suffix(".0").filter(|number| number.parse::<u8>().is_ok()).unwrap_or(word)
}

pub fn without_comment(text: &str) -> &str {
    text.split('#').next().unwrap_or(text)
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|word| !word.is_empty())
}

fn appearance(words: &[&str]) -> Appearance {
    let is_mark = |c: char| matches!(c, '.' | '_' | '-' | '?' | '*');
    // What could not be decoded may be a title's letter or a cell, as any letter may.
    let is_letter = |c: char| c.is_alphanumeric() || c == char::REPLACEMENT_CHARACTER;
    let is_cell = |word: &&str| match word.as_bytes() {
        // As in the title "No 3".
        [b'A'..=b'Z', b'a'..=b'z'] => false,
        _ if word.chars().count() <= 2 => true,
        _ => word.chars().skip(1).all(|c| c.is_ascii_digit() || is_mark(c)),
    };
    let is_rule = |word: &str| word.len() > 2 && word.chars().all(|c| matches!(c, '-' | '_' | '*'));
    match words {
        [word] if is_position(word) => Appearance::Position,
        [first, item, ..] if is_word(first, "crossed") && item.contains('=') => Appearance::Crossed,
        [word] if word.chars().count() == 1 => Appearance::Cells,
        [word] if is_rule(word) || !word.chars().all(|c| is_letter(c) || is_mark(c)) => {
            Appearance::Prose
        }
        [word] if word.contains('.') && word.chars().all(|c| c.is_ascii_hexdigit() || c == '.') => {
            Appearance::Cells
        }
        [_] => Appearance::Word,
        _ if words.iter().all(is_cell) => Appearance::Cells,
        _ => Appearance::Prose,
    }
}

pub fn is_word(text: &str, word: &str) -> bool {
    text.trim_end_matches(':').eq_ignore_ascii_case(word)
}

/// A slip counts too: as a title, it would make the player's entries a second puzzle's givens.
fn is_position(word: &str) -> bool {
    let word = word.trim_end_matches(':');
    word.len() < 16 && strsim::damerau_levenshtein(&word.to_ascii_lowercase(), "position") <= 1
}
