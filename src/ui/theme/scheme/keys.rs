//! A scheme's file as a flat list of keys, whichever syntax it is written in.

use std::collections::BTreeMap;

use saphyr::{MarkedYaml, YamlData, YamlLoader};
use saphyr_parser::Parser;

use super::super::words::hexadecimal;
use crate::store::toml_file::{self, Entry, Node, Place, Warning};

/// Far more nodes than a scheme's aliases make, and more levels than its keys have.
const MOST_COPIED: usize = 1000;
const DEEPEST: usize = 4;
const LONGEST_KEY: usize = 64;

#[derive(Default)]
pub struct Keys {
    pub file: String,
    /// By their paths, in lower case with dots between the parts. Each has its line.
    values: BTreeMap<String, (String, Option<usize>)>,
    /// The first mistake, which matters only if the keys turn out to be a scheme's.
    pub syntax_error: Option<Warning>,
    /// Whether the syntax is kitty's. Many other formats have keys of the same names.
    pub is_kitty: bool,
}

impl Keys {
    pub fn get(&self, key: &str) -> Option<(&str, Place)> {
        let (text, line) = self.values.get(key)?;
        Some((text, Place { file: self.file.clone(), line: *line }))
    }

    pub fn has_any(&self, prefix: &str) -> bool {
        self.values.keys().any(|key| key.starts_with(prefix))
    }

    fn new(file: &str) -> Self {
        Self { file: file.to_owned(), ..Self::default() }
    }

    fn insert(&mut self, key: &str, text: &str, line: Option<usize>) {
        self.values.insert(key.to_lowercase(), (text.to_owned(), line));
    }

    pub fn of_kitty(file: &str, text: &str) -> Self {
        let mut keys = Self { is_kitty: true, ..Self::new(file) };
        for (line, number) in text.lines().zip(1..) {
            let mut words = line.split_whitespace();
            if let (Some(key), Some(value)) = (words.next(), words.next())
                && !value.starts_with(['=', ':'])
            {
                keys.insert(key, value, Some(number));
            }
        }
        keys
    }

    pub fn of_toml(file: &str, text: &str) -> Self {
        let (mut keys, mut errors) = (Self::new(file), Vec::new());
        keys.insert_entries("", &toml_file::parse(file, text, &mut errors));
        keys.syntax_error = errors.into_iter().next();
        keys
    }

    fn insert_entries(&mut self, prefix: &str, entries: &[Entry]) {
        for entry in entries {
            let path = format!("{prefix}{:.LONGEST_KEY$}", entry.key);
            match &entry.value {
                Node::Text(text) => self.insert(&path, text, entry.place.line),
                Node::Table(entries) => self.insert_entries(&(path + "."), entries),
                Node::List(items) if items.is_empty() => {}
                Node::List(_) => self.insert(&path, "[...]", entry.place.line),
            }
        }
    }

    pub fn of_yaml(file: &str, text: &str) -> Self {
        let mut keys = Self::new(file);
        let text = text.lines().map(quote_bare_color).collect::<Vec<_>>().join("\n");
        let mut loader = YamlLoader::<MarkedYaml>::default();
        // Scalars stay text, or `000000` and `1e1e10` would be numbers.
        loader.early_parse(false);
        loader.allow_duplicate_keys(true);
        loader.alias_limit(MOST_COPIED);
        let loaded = Parser::new_from_str(&text).load(&mut loader, true);
        keys.syntax_error = loaded.as_ref().err().or(loader.error()).map(|error| {
            let place = Place { file: file.to_owned(), line: Some(error.marker().line()) };
            place.warn(format!("bad YAML: {}", error.info()))
        });
        loader.into_documents().iter().for_each(|document| keys.insert_yaml(&[], document));
        keys
    }

    fn insert_yaml(&mut self, path: &[&str], node: &MarkedYaml) {
        let line = Some(node.span.start.line());
        match &node.data {
            YamlData::Representation(text, ..) => self.insert(&path.join("."), text, line),
            YamlData::Sequence(items) if !items.is_empty() => {
                self.insert(&path.join("."), "[...]", line);
            }
            YamlData::Mapping(entries) if path.len() < DEEPEST => {
                for (key, value) in entries {
                    match &key.data {
                        YamlData::Representation(key, ..) if key == "<<" => {
                            self.insert_yaml(path, value);
                        }
                        YamlData::Representation(key, ..) if key.len() <= LONGEST_KEY => {
                            self.insert_yaml(&[path, &[key]].concat(), value);
                        }
                        _ => {}
                    }
                }
            }
            _ => {}
        }
    }
}

/// To YAML, the colour in `base00: #181818` is a comment, which is never what was meant.
fn quote_bare_color(line: &str) -> String {
    let bare = line.split_once(':').and_then(|(key, value)| {
        let digits = value.split_whitespace().next()?.strip_prefix('#')?;
        hexadecimal(digits).map(|_| format!("{key}: \"#{digits}\""))
    });
    bare.unwrap_or_else(|| line.to_owned())
}
