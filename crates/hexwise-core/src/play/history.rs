//! Everything that was done in a game, with how much of it stands.

use std::time::Duration;

use super::{HelpEvent, Move};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum HistoryEntry {
    Play(Move),
    /// Back to the blank puzzle. Like a move, it can be undone.
    Restart,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History {
    pub entries: Vec<HistoryEntry>,
    /// The time played when each entry was made. The first save format did not keep it.
    pub times: Vec<Option<Duration>>,
    /// How many entries stand. The rest can be redone.
    pub done: usize,
    /// Values of `done` to come back to, ascending.
    pub savepoints: Vec<usize>,
    /// Where help was taken, oldest first.
    pub help: Vec<HelpEvent>,
}

impl History {
    /// Drops the entries that were undone. Help taken among those moves to the fork.
    pub fn forget_undone(&mut self) {
        self.entries.truncate(self.done);
        self.times.truncate(self.done);
        for event in &mut self.help {
            event.after = event.after.min(self.done);
        }
        self.savepoints.retain(|&savepoint| savepoint <= self.done);
    }

    /// Adds an entry in place of any that were undone.
    pub fn push(&mut self, entry: HistoryEntry, time: Duration) {
        self.forget_undone();
        self.entries.push(entry);
        self.times.push(Some(time));
        self.done += 1;
    }

    /// The savepoints that have been reached, and not undone or left behind by a restart.
    pub fn standing_savepoints(&self) -> &[usize] {
        let restart =
            self.entries[..self.done].iter().rposition(|entry| *entry == HistoryEntry::Restart);
        let from = self.savepoints.partition_point(|&savepoint| Some(savepoint) <= restart);
        &self.savepoints[from..self.savepoints.partition_point(|&savepoint| savepoint <= self.done)]
    }

    pub fn is_consistent(&self) -> bool {
        self.done <= self.entries.len()
            && self.times.len() == self.entries.len()
            && self.savepoints.is_sorted_by(|a, b| a < b)
            && self.savepoints.iter().all(|&savepoint| savepoint <= self.entries.len())
    }
}
