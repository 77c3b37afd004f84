//! Moves as the short texts that a save holds, such as `12=A`.

use std::fmt::Write;

use hexwise_core::hex::{Cell, Dir};
use hexwise_core::logic::{Value, ValueSet};
use hexwise_core::play::{Edit, HistoryEntry, Move};
use serde::ser::SerializeSeq;
use serde::{Serialize, Serializer};

const RESTART: &str = "restart";
const DIRECTIONS: [&str; 6] = ["e", "se", "sw", "w", "nw", "ne"];

/// A history's entries as a list of strings. All are written for every move, so none allocates.
pub(super) struct EntriesAsText<'a>(pub &'a [HistoryEntry]);

impl Serialize for EntriesAsText<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (mut list, mut text) = (serializer.serialize_seq(Some(self.0.len()))?, String::new());
        for entry in self.0 {
            text.clear();
            write_entry(entry, &mut text);
            list.serialize_element(&text)?;
        }
        list.end()
    }
}

fn write_entry(entry: &HistoryEntry, text: &mut String) {
    let HistoryEntry::Play(Move(edits)) = entry else { return text.push_str(RESTART) };
    for (index, &edit) in edits.iter().enumerate() {
        if index > 0 {
            text.push(' ');
        }
        write_edit(edit, text);
    }
}

pub(super) fn read_entry(text: &str) -> Option<HistoryEntry> {
    if text == RESTART {
        return Some(HistoryEntry::Restart);
    }
    text.split_whitespace()
        .map(read_edit)
        .collect::<Option<_>>()
        .map(|edits| HistoryEntry::Play(Move(edits)))
}

fn write_edit(edit: Edit, text: &mut String) {
    let none = ValueSet::default();
    let (cell, kind, values, number) = match edit {
        Edit::Step(dir) => return text.push_str(DIRECTIONS[dir as usize]),
        Edit::Entry(cell, entry) => (cell, '=', entry.into_iter().collect(), None),
        Edit::Crosses(cell, values) => (cell, 'x', values, None),
        Edit::Notes(cell, values) => (cell, 'n', values, None),
        Edit::Paint(cell, paint) => (cell, 'p', none, Some(paint)),
        Edit::Guess(cell, turn) => (cell, 'g', none, Some(turn)),
    };
    let _ = write!(text, "{}", cell.index());
    text.push(kind);
    text.extend(values.iter().map(Value::to_char));
    if let Some(number) = number {
        let _ = write!(text, "{number}");
    }
}

fn read_edit(text: &str) -> Option<Edit> {
    if let Some(dir) = DIRECTIONS.iter().position(|&name| name == text) {
        return Some(Edit::Step(Dir::ALL[dir]));
    }
    let (cell, rest) = text.split_at(text.find(|c: char| !c.is_ascii_digit())?);
    let (kind, detail) = rest.split_at_checked(1)?;
    let cell = Cell::new(cell.parse::<u16>().ok()?.into());
    let values = || detail.chars().map(Value::from_char).collect::<Option<ValueSet>>();
    Some(match kind {
        "=" if detail.len() <= 1 => Edit::Entry(cell, values()?.iter().next()),
        "x" => Edit::Crosses(cell, values()?),
        "n" => Edit::Notes(cell, values()?),
        "p" => Edit::Paint(cell, detail.parse().ok()?),
        "g" => Edit::Guess(cell, detail.parse().ok()?),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kind_of_edit_reads_back() {
        let text = "12=A 12= 3x07F 3n 40p2 7g5 e se sw w nw ne";
        let Some(HistoryEntry::Play(Move(edits))) = read_entry(text) else { panic!("unreadable") };
        assert_eq!(edits[2], Edit::Crosses(Cell::new(3), ValueSet(0x8081)));
        assert_eq!(edits[8], Edit::Step(Dir::DownLeft));
        let mut written = String::new();
        write_entry(&HistoryEntry::Play(Move(edits)), &mut written);
        assert_eq!(written, text);
    }
}
