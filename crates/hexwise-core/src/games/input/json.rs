//! JSON that holds puzzles: our own output, other programs' files, and literals pasted from code.

use jsonc_parser::ast::Value;
use jsonc_parser::tokens::Token;
use jsonc_parser::{Scanner, parse_to_ast};
use serde_json::{Map, Value as Json};

use super::decode::{LONGEST_LINE, Line, Lines, plain};
use super::line::{self, Titled};
use super::row::Row;
use super::{Drawing, ReadError};
use crate::{games, prose, text};

/// Whether a line opens a JSON object or array, as opposed to a title in brackets.
pub fn opens(text: &str) -> bool {
    let text = text.trim_start();
    let inside = text.trim_start_matches(|c: char| c == '[' || c.is_whitespace());
    let is_nested = text[..text.len() - inside.len()].matches('[').count() > 1;
    match inside.chars().next() {
        Some('{') => true,
        Some('"' | '\'' | '/') | None => text.starts_with('['),
        Some(first) => {
            is_nested
                && (first.is_ascii_digit()
                    || ["null", "None"].iter().any(|it| inside.starts_with(it)))
        }
    }
}

/// Reads the JSON that opens on the line `first`, taking as many more `lines` as it needs. Returns
/// at least one puzzle or error.
pub fn read(first: Line, lines: &mut Lines) -> Vec<Titled> {
    let (number, mut found) = (first.number, Vec::new());
    match until_closed(first, lines).and_then(|text| parse(&text, number)) {
        Ok(values) => values.iter().for_each(|json| gather(json, number, None, &mut found)),
        Err(error) => found.push((Err(error), None)),
    }
    found
}

/// Takes lines until every bracket is closed, and none beyond, so that a pipe is answered at once.
fn until_closed(first: Line, lines: &mut Lines) -> Result<String, ReadError> {
    let (mut text, mut open, mut next) = (String::new(), Vec::new(), Some(first));
    while let Some(line) = next {
        if text.len() + line.typed().len() > LONGEST_LINE {
            lines.stop();
            return Err(ReadError::new(format!(
                "the JSON is too long; expected at most {} MiB in one value. The rest is not read",
                LONGEST_LINE >> 20
            )));
        }
        let start = text.len();
        text.extend([line.typed(), "\n"]);
        let mut scanner = Scanner::new(line.typed(), &Default::default());
        let mut wants_value = false;
        while let Some(token) = scanner.scan().transpose() {
            wants_value = matches!(token, Ok(Token::Colon));
            match token {
                Ok(Token::OpenBracket) => open.push('['),
                Ok(Token::OpenBrace) => open.push('{'),
                Ok(Token::CloseBracket | Token::CloseBrace) => _ = open.pop(),
                // As Python writes an empty cell.
                Ok(Token::Word("None")) => {
                    let word = start + scanner.token_start()..start + scanner.token_end();
                    text.replace_range(word, "null");
                }
                Ok(_) => {}
                Err(_) => break,
            }
        }
        let Some(&innermost) = open.last() else { break };
        // A value that is cut short must not swallow the puzzles after it.
        let takes_object = innermost == '[' || wants_value;
        next = lines.next_if(|it| !line::opens(it) && (!it.starts_with('{') || takes_object));
    }
    Ok(text)
}

/// Returns the values in `text`, which starts on the line `first`.
fn parse(text: &str, first: usize) -> Result<Vec<Json>, ReadError> {
    // The parser reads one value, and a line may hold several. It needs no commas between them.
    let listed = format!("[\n{text}]");
    let parsed = parse_to_ast(&listed, &Default::default(), &Default::default());
    let parsed = parsed.map_err(|error| {
        let index = error.line_display().checked_sub(2);
        match index.and_then(|index| Some((first + index, text.lines().nth(index)?))) {
            Some((number, line)) if text::has_undecoded(line) => {
                ReadError::at(number, text::UNDECODED)
            }
            Some((number, _)) => {
                let (column, cause) = (error.column_display(), error.kind().to_string());
                let cause = prose::printable(&cause);
                ReadError::at(number, format!("bad JSON at column {column}: {cause}"))
            }
            None => ReadError::new("bad JSON: it is cut short"),
        }
    })?;
    let Some(Value::Array(values)) = parsed.value else { unreachable!("it starts with [") };
    values.elements.into_iter().map(converted).collect()
}

fn converted(value: Value) -> Result<Json, ReadError> {
    Ok(match value {
        Value::NullKeyword(_) => Json::Null,
        Value::BooleanLit(switch) => switch.value.into(),
        Value::NumberLit(it) => it.value.parse().map_or_else(|_| it.value.into(), Json::Number),
        Value::StringLit(text) => text.value.into(),
        Value::Array(array) => {
            array.elements.into_iter().map(converted).collect::<Result<_, _>>()?
        }
        Value::Object(object) => {
            let mut map = Map::new();
            for property in object.properties {
                let key = plain(property.name.as_str());
                if map.insert(key.clone(), converted(property.value)?).is_some() {
                    let key = prose::quoted(&key);
                    return Err(ReadError::new(format!("the JSON has the key {key} twice")));
                }
            }
            map.into()
        }
    })
}

/// `title` is that of the object whose `puzzle` this is.
fn gather(json: &Json, line: usize, title: Option<String>, found: &mut Vec<Titled>) {
    let title = json.get("title").and_then(Json::as_str).and_then(line::title).or(title);
    if let Some(read) = games::all().find_map(|game| game.read_json(json)) {
        found.push((read, title));
    } else if let Some(puzzle) = json.get("puzzle") {
        gather(puzzle, line, title, found);
    } else if let Some(puzzles) = json.get("puzzles") {
        gather(puzzles, line, None, found);
    } else if let Some(rows) = rows(json, line) {
        found.push((Drawing::bare(&rows).read(), title));
    } else if let Some(text) = json.as_str() {
        let (text, remark) = text.split_once('#').unwrap_or((text, ""));
        found.push((super::parse_encoded(plain(text).trim()), line::title(remark).or(title)));
    } else if let Some(items) = json.as_array().filter(|items| !items.is_empty()) {
        for item in items {
            gather(item, line, None, found);
        }
    } else {
        found.push((Err(ReadError::new(NO_PUZZLE)), None));
    }
}

/// Takes an array for the rows of a board. A row is a string as it would be typed, or an array of
/// cells, in which an empty cell may be `null` or `""`.
fn rows(json: &Json, line: usize) -> Option<Vec<Row>> {
    let typed = |text: &str| (!text.contains([':', '#'])).then(|| plain(text));
    let cell = |json: &Json| match json {
        Json::Number(number) => Some(number.to_string()),
        Json::Null => Some(".".to_owned()),
        Json::String(text) if text.trim().is_empty() => Some(".".to_owned()),
        Json::String(text) => typed(text),
        _ => None,
    };
    let row = |json: &Json| match json {
        Json::String(text) => Row::new(line, &typed(text)?, false),
        _ => {
            let cells: Vec<String> = json.as_array()?.iter().map(cell).collect::<Option<_>>()?;
            Row::new(line, &cells.join(" "), false).map(Row::set_apart)
        }
    };
    json.as_array().filter(|rows| !rows.is_empty())?.iter().map(row).collect()
}

const NO_PUZZLE: &str = "the JSON holds no puzzle; expected a line under \"puzzle\", an array of \
                         rows, or HexQueen's \"grid_radius\" and \"cell_regions\"";
