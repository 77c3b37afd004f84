//! The ladder. Each technique has a file with its lesson, how it is found and how it is told.

mod blocker;
mod confinement;
mod last_in_region;
mod last_on_line;
mod line_in_region;
mod pair;
mod region_on_line;
mod set;
mod single;
mod trial;

use super::state::{State, WIDEST};
use super::units::{Group, Unit, UnitSet};
use crate::hex::{Cell, CellSet};
use crate::logic::{Claim, Fact, Narrator, Rule, Step, Technique};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rung {
    LastInRegion,
    LastOnLine,
    RegionOnLine,
    LineInRegion,
    Blocker,
    Pair,
    Set,
    Trial,
}

impl Technique for Rung {
    const LADDER: &'static [Self] = &[
        Self::LastInRegion,
        Self::LastOnLine,
        Self::RegionOnLine,
        Self::LineInRegion,
        Self::Blocker,
        Self::Pair,
        Self::Set,
        Self::Trial,
    ];

    fn rule(self) -> &'static Rule {
        match self {
            Self::LastInRegion => &last_in_region::RULE,
            Self::LastOnLine => &last_on_line::RULE,
            Self::RegionOnLine => &region_on_line::RULE,
            Self::LineInRegion => &line_in_region::RULE,
            Self::Blocker => &blocker::RULE,
            Self::Pair => &pair::RULE,
            Self::Set => &set::RULE,
            Self::Trial => &trial::RULE,
        }
    }

    fn is_single(self) -> bool {
        self <= Self::LastOnLine
    }
}

impl Rung {
    /// Reports at least the steps that rest on one of `units`, all of which lack a crown.
    #[inline]
    pub fn find<const W: usize>(
        self,
        state: &State<W>,
        units: UnitSet,
        found: &mut impl FnMut(Finding<W>),
    ) {
        match self {
            Self::LastInRegion => last_in_region::find(state, units, found),
            Self::LastOnLine => last_on_line::find(state, units, found),
            Self::RegionOnLine => region_on_line::find(state, units, found),
            Self::LineInRegion => line_in_region::find(state, units, found),
            Self::Blocker => blocker::find(state, units, found),
            Self::Pair => pair::find(state, units, found),
            Self::Set => set::find(state, units, found),
            Self::Trial => trial::find(state, found),
        }
    }
}

/// A deduction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finding<const W: usize = WIDEST> {
    argument: Argument,
    /// The cell that a single crowns, or the cells that any other technique closes.
    pub cells: CellSet<W>,
    /// The cells to be looked at in order to see it.
    evidence: CellSet<W>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Argument {
    /// The unit has one open cell.
    Single(Unit),
    /// The open cells of `inner` lie within as many units, `outer`.
    Confined { inner: Group, outer: Group },
    /// A crown on any of the cells would close the whole unit.
    Blocks(Unit),
    /// A crown here would force others until some unit had no open cell.
    Fails(Cell),
}

impl<const W: usize> Finding<W> {
    pub fn crown(&self) -> Option<Cell> {
        matches!(self.argument, Argument::Single(_)).then(|| self.cells.first()).flatten()
    }
}

impl Finding {
    pub fn nudge(&self, state: &State, narrator: &mut Narrator) {
        match self.argument {
            Argument::Single(unit) => single::nudge(state, unit, narrator),
            Argument::Confined { inner, .. } => confinement::nudge(state, inner, narrator),
            Argument::Blocks(unit) => blocker::nudge(state, unit, narrator),
            Argument::Fails(cell) => trial::nudge(state, cell, narrator),
        }
    }

    pub fn narrate(&self, state: &State, narrator: &mut Narrator) {
        let cells = self.cells;
        match self.argument {
            Argument::Single(unit) => single::narrate(state, unit, narrator),
            Argument::Confined { inner, outer } => {
                let narrate = match (inner.len(), inner.family.axis()) {
                    (1, None) => region_on_line::narrate,
                    (1, Some(_)) => line_in_region::narrate,
                    _ => confinement::narrate_several,
                };
                narrate(state, inner, outer, cells, narrator);
            }
            Argument::Blocks(unit) => blocker::narrate(state, unit, cells, narrator),
            Argument::Fails(cell) => trial::narrate(state, cell, narrator),
        }
    }
}

impl<const W: usize> Step for Finding<W> {
    fn conclude(&self, claim: impl FnMut(Claim)) {
        let kind = if self.crown().is_some() { Claim::Place } else { Claim::Exclude };
        self.cells.iter().map(Fact::taken).map(kind).for_each(claim);
    }

    fn size(&self) -> usize {
        self.evidence.len()
    }
}
