//! JSON that holds puzzles: our own output, and other programs' files.

use std::io;

use serde_json::{Deserializer, Value as Json};

use super::decode::{LONGEST_LINE, Line, Lines};
use super::row::Row;
use super::{Drawing, Read, ReadError, line};
use crate::{games, prose};

/// Whether a line opens a JSON object or array, as opposed to a title in brackets.
pub fn opens(text: &str) -> bool {
    let text = text.trim_start();
    let inside = text.trim_start_matches(|c: char| c == '[' || c.is_whitespace());
    let is_nested = text[..text.len() - inside.len()].matches('[').count() > 1;
    match inside.chars().next() {
        Some('{') => true,
        Some('"') | None => text.starts_with('['),
        Some(first) => is_nested && (first.is_ascii_digit() || inside.starts_with("null")),
    }
}

/// Reads the JSON that opens on the line `first`, taking as many more `lines` as it needs. Returns
/// at least one puzzle or error.
pub fn read(first: Line, lines: &mut Lines) -> Vec<Read> {
    let mut source = Source { lines, text: first.text + "\n", at: 0, number: first.number };
    let mut found = Vec::new();
    while !source.text[source.at..].trim_start().is_empty() {
        match source.next_value() {
            Ok(json) => gather(&json, first.number, &mut found),
            Err(error) => {
                source.skip_remains();
                found.push(Err(error));
                break;
            }
        }
    }
    found
}

/// Feeds the parser a line at a time, so that it takes none beyond the end of its value.
struct Source<'a, 'b> {
    lines: &'a mut Lines<'b>,
    /// The lines taken so far, each with its line end.
    text: String,
    /// How much of `text` the parser has had.
    at: usize,
    /// The number of the last line taken.
    number: usize,
}

impl io::Read for Source<'_, '_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.at == self.text.len() {
            // A value that is cut short must not swallow the puzzles after it.
            let Some(line) = self.lines.next_if(|text| !line::opens(text)) else { return Ok(0) };
            self.text.extend([&line.text, "\n"]);
            self.number = line.number;
        }
        if self.at > LONGEST_LINE {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        let length = io::Read::read(&mut &self.text.as_bytes()[self.at..], buffer)?;
        self.at += length;
        Ok(length)
    }
}

impl Source<'_, '_> {
    fn next_value(&mut self) -> Result<Json, ReadError> {
        let start = self.at;
        if !opens(&self.text[start..]) {
            self.at += 1;
            return Err(self.bad("trailing characters"));
        }
        let value = Deserializer::from_reader(&mut *self).into_iter::<Json>().next();
        let json = value.unwrap_or(Ok(Json::Null)).map_err(|error| self.explain(&error))?;
        // The parser keeps the last of two equal keys without a word, and so loses a colon.
        if json.to_string().matches(':').count() < self.text[start..self.at].matches(':').count() {
            return Err(ReadError::new("the JSON has a key twice in one object; keep one of them"));
        }
        Ok(json)
    }

    fn explain(&mut self, error: &serde_json::Error) -> ReadError {
        if error.is_io() {
            let most = LONGEST_LINE >> 20;
            let message = format!("the JSON is too long; expected at most {most} MiB in one value");
            return ReadError::new(message);
        }
        let start = self.last_line_start();
        if start > 0 && self.text[start..].starts_with('{') && error.column() <= 1 {
            // The next value has begun before this one ended.
            let text = self.text.split_off(start).trim_end().to_owned();
            self.lines.put_back(Line { number: self.number, text });
            self.number -= 1;
            self.at = start;
        }
        let message = prose::printable(&error.to_string());
        match message.rsplit_once(" at line ") {
            Some((cause, _)) if self.at < self.text.len() => self.bad(cause),
            _ => self.bad("it is cut short"),
        }
    }

    fn last_line_start(&self) -> usize {
        self.text[..self.text.len() - 1].rfind('\n').map_or(0, |end| end + 1)
    }

    fn bad(&self, cause: &str) -> ReadError {
        let column = self.at.min(self.text.len() - 1) - self.last_line_start();
        ReadError::at(self.number, format!("bad JSON at column {column}: {cause}"))
    }

    /// Passes over the other lines of a broken value, each of which would be an error of its own.
    fn skip_remains(&mut self) {
        let is_array = self.text.trim_start().starts_with('[');
        let is_open = |text: &str| text.trim_end().ends_with([',', '[', '{']);
        let mut wants_more = is_open(&self.text);
        if !wants_more && self.last_line_start() == 0 {
            return;
        }
        while let Some(line) = self.lines.next_if(|text| match text.starts_with('{') {
            true => is_array && wants_more,
            false => !line::opens(text) && (wants_more || text.contains(['"', '{', '}', '[', ']'])),
        }) {
            wants_more = is_open(&line.text);
        }
    }
}

fn gather(json: &Json, line: usize, found: &mut Vec<Read>) {
    let inner = ["puzzle", "puzzles"].into_iter().find_map(|key| json.get(key));
    if let Some(read) = games::all().find_map(|game| game.read_json(json)) {
        found.push(read);
    } else if let Some(inner) = inner {
        gather(inner, line, found);
    } else if let Some(rows) = rows(json, line) {
        found.push(Drawing::bare(&rows).read());
    } else if let Some(text) = json.as_str() {
        found.push(super::parse_encoded(text.trim()));
    } else if let Some(items) = json.as_array().filter(|items| !items.is_empty()) {
        for item in items {
            gather(item, line, found);
        }
    } else {
        found.push(Err(ReadError::new(NO_PUZZLE)));
    }
}

/// Takes an array of arrays of cells for the rows of a board. An empty cell may be `null` or `""`.
fn rows(json: &Json, line: usize) -> Option<Vec<Row>> {
    let cell = |json: &Json| match json {
        Json::Number(number) => Some(number.to_string()),
        Json::Null => Some(".".to_owned()),
        Json::String(text) if text.trim().is_empty() => Some(".".to_owned()),
        Json::String(text) if !text.contains([':', '#']) => Some(text.clone()),
        _ => None,
    };
    let row = |json: &Json| {
        let cells: Vec<String> = json.as_array()?.iter().map(cell).collect::<Option<_>>()?;
        Row::new(line, &cells.join(" "), false)
    };
    json.as_array().filter(|rows| !rows.is_empty())?.iter().map(row).collect()
}

const NO_PUZZLE: &str = "the JSON holds no puzzle; expected a line under \"puzzle\", an array of \
                         rows, or HexQueen's \"grid_radius\" and \"cell_regions\"";
