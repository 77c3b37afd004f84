//! The words and lights that Hexakai's techniques share.

use super::step::Changes;
use crate::games::hexakai::spot::{Spot, Track};
use crate::games::hexakai::state::State;
use crate::hex::{Axis, Cell};
use crate::logic::{Narrator, Value, ValueSet, Voice};
use crate::prose;

/// A [`Narrator`] that knows the board and what the step being told changes on it.
pub struct Teller<'a> {
    pub state: &'a State,
    changes: &'a Changes,
    narrator: &'a mut Narrator,
}

impl<'a> Teller<'a> {
    pub fn new(state: &'a State, changes: &'a Changes, narrator: &'a mut Narrator) -> Self {
        Self { state, changes, narrator }
    }

    pub fn on_board(&self) -> bool {
        self.narrator.voice() == Voice::Board
    }

    pub fn say(&mut self, text: impl AsRef<str>) {
        self.narrator.say(text);
    }

    pub fn line(&mut self, track: Track) -> String {
        self.lines([track])
    }

    pub fn lines(&mut self, tracks: impl IntoIterator<Item = Track>) -> String {
        self.narrator.lines(tracks.into_iter().map(|track| track.line(self.state.grid())))
    }

    /// Names the cells that the step changes.
    pub fn targets(&mut self) -> String {
        let mut cells: Vec<Cell> = self.changes.iter().map(|&(cell, _)| cell).collect();
        cells.sort();
        self.narrator.targets(cells)
    }

    /// Lights cells as reasons, without naming them.
    pub fn light(&mut self, spots: impl IntoIterator<Item = Spot>) {
        for cell in spots.into_iter().map(|spot| self.state.cell(spot)) {
            if !self.narrator.spotlight.reasons.contains(&cell) {
                self.narrator.spotlight.reasons.push(cell);
            }
        }
    }

    /// Lights cells as reasons and names them, in reading order.
    pub fn reasons(&mut self, spots: impl IntoIterator<Item = Spot>, conjunction: &str) -> String {
        let mut spots: Vec<Spot> = spots.into_iter().collect();
        spots.sort_by_key(|&spot| self.state.cell(spot));
        spots.dedup();
        self.light(spots.iter().copied());
        self.narrator.cells(spots.iter().map(|&spot| self.state.cell(spot)), conjunction)
    }

    /// The nearest cell in line with `spot` that holds `value`.
    pub fn holder(&self, spot: Spot, value: Value) -> Option<Spot> {
        let state = self.state;
        let tracks = Axis::ALL.into_iter().map(|axis| spot.track(axis));
        let holders = tracks.flat_map(|track| {
            track.spots(state.select(track, |other| state.entry(other) == Some(value)))
        });
        holders.min_by_key(|&other| state.grid().distance(state.cell(spot), state.cell(other)))
    }
}

/// `a 7` or `an 8`.
pub fn a(value: Value) -> String {
    let article = if "8AEF".contains(value.to_char()) { "an" } else { "a" };
    format!("{article} {value}")
}

/// `2, 5 and 7`, with any conjunction.
pub fn listed(values: ValueSet, conjunction: &str) -> String {
    prose::list(values.iter(), conjunction)
}
