//! The words and lights that Hexakai's techniques share.

use std::cmp::max_by_key;

use super::step::Changes;
use crate::games::hexakai::spot::{Spot, Track};
use crate::games::hexakai::state::State;
use crate::hex::{Axis, Cell};
use crate::logic::{Narrator, Value, ValueSet, Voice};
use crate::prose;

/// Only a hidden subset crosses out more values than this at once.
const MOST_LISTED: usize = 5;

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

    /// Names a line through `spot`, choosing the one with most gaps so as not to give it away.
    pub fn line_about(&mut self, spot: Spot) -> String {
        let gaps = |&track: &Track| self.state.gaps_on(track).count_ones();
        let [row, falling, rising] = Axis::ALL.map(|axis| spot.track(axis));
        self.line(max_by_key(row, max_by_key(falling, rising, gaps), gaps))
    }

    pub fn number_rows(&mut self) {
        self.narrator.spotlight.row_numbers = true;
    }

    /// Pencils in those of `values` that each cell can take.
    pub fn show(&mut self, spots: impl IntoIterator<Item = Spot>, values: ValueSet) {
        let shown = |spot| (self.state.cell(spot), self.state.candidates(spot) & values);
        self.narrator.spotlight.candidates.extend(spots.into_iter().map(shown));
    }

    /// Marks one cell and names it.
    pub fn target(&mut self, spot: Spot) -> String {
        self.narrator.spotlight.targets.push(self.state.cell(spot));
        self.narrator.cell(self.state.cell(spot))
    }

    /// `the marked cell is` or `r1c1 and r2c2 are`. Each shows what it loses.
    pub fn targets_are(&mut self) -> String {
        self.narrator.spotlight.candidates.extend(self.changes.iter());
        format!("{} {}", self.targets(), if self.changes.len() == 1 { "is" } else { "are" })
    }

    /// `Cross out 3 and 5 in the marked cells`, each of which shows what it loses.
    pub fn crossing(&mut self) -> String {
        let mut changes = self.changes.to_vec();
        self.narrator.spotlight.candidates.extend(&changes);
        let all = changes.iter().fold(ValueSet::EMPTY, |all, &(_, values)| all | values);
        if self.on_board() && all.len() > MOST_LISTED {
            return format!("Cross out the other values in {}", self.targets());
        }
        if self.on_board() {
            return format!("Cross out {} in {}", listed(all, "and"), self.targets());
        }
        changes.sort_by_key(|&(cell, values)| (values.0, cell));
        let mut groups: Vec<_> = changes.chunk_by(|a, b| a.1 == b.1).collect();
        groups.sort_by_key(|group| group[0].0);
        let groups = groups.into_iter().map(|group| {
            let cells = self.narrator.targets(group.iter().map(|&(cell, _)| cell));
            format!("{} in {cells}", listed(group[0].1, "and"))
        });
        format!("Cross out {}", groups.collect::<Vec<_>>().join("; "))
    }

    pub fn reason(&mut self, spot: Spot) -> String {
        self.reasons([spot], "")
    }

    /// Lights cells as reasons, without naming them.
    pub fn light(&mut self, spots: impl IntoIterator<Item = Spot>) {
        for cell in spots.into_iter().map(|spot| self.state.cell(spot)) {
            if !self.narrator.spotlight.reasons.contains(&cell) {
                self.narrator.spotlight.reasons.push(cell);
            }
        }
    }

    /// Lights cells as reasons and names them, in the order of their names.
    pub fn reasons(&mut self, spots: impl IntoIterator<Item = Spot>, conjunction: &str) -> String {
        let mut spots: Vec<Spot> = spots.into_iter().collect();
        spots.sort_by_key(|&spot| self.state.cell(spot));
        spots.dedup();
        self.light(spots.iter().copied());
        let name = |&spot: &Spot| self.narrator.cell(self.state.cell(spot));
        let mut names: Vec<String> = spots.iter().map(name).collect();
        if self.on_board() {
            names.sort();
        }
        prose::list(names, conjunction)
    }

    /// The nearest cell in line with `spot` that holds `value`.
    pub fn holder(&self, spot: Spot, value: Value) -> Option<Spot> {
        let state = self.state;
        let tracks = Axis::ALL.into_iter().map(|axis| spot.track(axis));
        let holders = tracks.flat_map(|track| {
            track.spots(state.select(track, |other| state.entry(other) == Some(value)))
        });
        holders.min_by_key(|&other| state.distance(spot, other))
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
