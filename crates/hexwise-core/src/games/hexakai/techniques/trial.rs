//! Following a supposition by singles to a dead end, and keeping only the links that led there.

use arrayvec::ArrayVec;

use crate::games::hexakai::diamond::{DiamondCell, FullLine, MAX_SIZE};
use crate::games::hexakai::state::State;
use crate::hex::{Cell, CellSet, bits};
use crate::logic::{Value, ValueSet};

/// Some of a trial's entries, by their order of placing.
pub type Entries = CellSet<4>;

/// Something that a finished board must have, and so runs short of options.
#[derive(Clone, Copy, Debug)]
pub enum Need {
    ValueFor(DiamondCell),
    PlaceFor(Value, FullLine),
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Entry {
    pub cell: DiamondCell,
    value: u8,
    /// How many entries came before its wave, and so can be its causes.
    earlier: u8,
}

impl Entry {
    pub fn value(self) -> Value {
        Value::new(self.value.into())
    }

    fn rules_out(self, cell: DiamondCell, value: Value) -> bool {
        if self.value() == value { self.cell.sees(cell) } else { self.cell == cell }
    }
}

/// One page of a chain: the entries that leave a need with one option, or at the end with none.
#[derive(Clone, Copy, Debug)]
pub struct Link {
    pub need: Need,
    pub causes: Entries,
    pub forced: Option<Entry>,
}

/// A supposition that has come to a dead end.
pub struct Trial<'a> {
    before: &'a State,
    after: State,
    /// The supposition, then all that it forced.
    entries: ArrayVec<Entry, { MAX_SIZE * MAX_SIZE }>,
}

impl<'a> Trial<'a> {
    /// `None` unless at most `waves` waves of singles reach a dead end.
    pub fn run(before: &'a State, cell: DiamondCell, value: Value, waves: usize) -> Option<Self> {
        let mut trial = Self { before, after: before.clone(), entries: ArrayVec::new() };
        trial.enter(cell, value, 0);
        let mut wave = [[0; MAX_SIZE]; MAX_SIZE];
        for _ in 0..=waves {
            trial.after.refresh();
            let Ok(cells) = trial.after.forced(&mut wave) else { return Some(trial) };
            if cells == [0; MAX_SIZE] {
                break;
            }
            let earlier = trial.entries.len();
            for (i, &forced) in cells.iter().enumerate() {
                for j in bits(forced) {
                    trial.enter(
                        DiamondCell::new(i, j),
                        Value::new(wave[i][j].trailing_zeros() as usize),
                        earlier,
                    );
                }
            }
        }
        None
    }

    /// Follows only `singles`, which must lead to a dead end.
    pub fn along(
        before: &'a State,
        cell: DiamondCell,
        value: Value,
        singles: &[(DiamondCell, Value)],
    ) -> Self {
        let mut trial = Self { before, after: before.clone(), entries: ArrayVec::new() };
        for (earlier, &(cell, value)) in [(cell, value)].iter().chain(singles).enumerate() {
            trial.enter(cell, value, earlier);
        }
        trial.after.refresh();
        trial
    }

    /// A single that clashes with one of its own wave is skipped. It is the next wave's dead end.
    fn enter(&mut self, cell: DiamondCell, value: Value, earlier: usize) {
        if self.after.enter(cell, value).is_ok() {
            self.entries.push(Entry { cell, value: value.index() as u8, earlier: earlier as u8 });
        }
    }

    pub fn entries(&self, chosen: Entries) -> impl Iterator<Item = Entry> {
        chosen.iter().map(|at| self.entries[at.index()])
    }

    /// The dead end that takes fewest singles to show, and how many, if that is at most `limit`.
    pub fn shortest(&self, limit: usize) -> Option<(Need, usize)> {
        let after = &self.after;
        let empty = after.gaps().filter(|&cell| after.candidates(cell).is_empty());
        let unplaceable = FullLine::all(after.side()).flat_map(|full_line| {
            let line = full_line.id();
            let gaps = line.cells(after.gaps_on(line));
            let possible = gaps.fold(ValueSet::EMPTY, |all, cell| all | after.candidates(cell));
            (after.missing(full_line) - possible)
                .iter()
                .map(move |value| Need::PlaceFor(value, full_line))
        });
        let mut best = None;
        empty.map(Need::ValueFor).chain(unplaceable).for_each(|end| {
            let singles = self.trace(end, best.map_or(limit + 1, |(_, singles)| singles), |_| {});
            best = singles.map(|singles| (end, singles)).or(best);
        });
        best
    }

    /// Reports the links to `end`, last first, and counts the singles, if they are under `bound`.
    pub fn trace(&self, end: Need, bound: usize, mut link: impl FnMut(Link)) -> Option<usize> {
        let supposition: Entries = [Cell::new(0)].into_iter().collect();
        let causes = self.causes(end, None, supposition)?;
        link(Link { need: end, causes, forced: None });
        let mut used = supposition | causes;
        for at in (1..self.entries.len()).rev() {
            if used.contains(Cell::new(at)) && used.len() <= bound {
                let entry = self.entries[at];
                let full_lines = FullLine::through(entry.cell, self.before.side());
                let needs = full_lines.map(|full_line| Need::PlaceFor(entry.value(), full_line));
                let links =
                    [Need::ValueFor(entry.cell)].into_iter().chain(needs).filter_map(|need| {
                        let causes = self.causes(need, Some(entry), used)?;
                        Some(Link { need, causes, forced: Some(entry) })
                    });
                let best =
                    links.min_by_key(|link| ((link.causes - used).len(), link.causes.len()))?;
                used |= best.causes;
                link(best);
            }
        }
        (used.len() <= bound).then(|| used.len() - 1)
    }

    /// Entries that rule out every option of `need` but `forced`, from among `used` if possible.
    fn causes(&self, need: Need, forced: Option<Entry>, used: Entries) -> Option<Entries> {
        let earlier =
            &self.entries[..forced.map_or(self.entries.len(), |entry| entry.earlier.into())];
        let mut causes = Entries::EMPTY;
        let mut rule_out = |cell, value| {
            if forced.is_none_or(|entry| (entry.cell, entry.value()) != (cell, value)) {
                let able = (0..earlier.len()).filter(|&at| earlier[at].rules_out(cell, value));
                causes.insert(able.map(Cell::new).min_by_key(|&at| !(used | causes).contains(at))?);
            }
            Some(())
        };
        match need {
            Need::ValueFor(cell) => {
                self.before.candidates(cell).iter().try_for_each(|value| rule_out(cell, value))?;
            }
            Need::PlaceFor(value, full_line) => {
                let places = self.before.places(full_line.id(), value);
                full_line.id().cells(places).try_for_each(|cell| rule_out(cell, value))?;
            }
        }
        Some(causes)
    }
}
