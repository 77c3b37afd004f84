//! A deduction as data: what follows, and why.

use crate::games::hexhive::state::WIDEST;
use crate::games::hexhive::units::{Group, Unit};
use crate::hex::{Cell, CellSet};
use crate::logic::{self, Claim, Fact};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HexhiveStep<const W: usize = WIDEST> {
    pub argument: Argument,
    /// The cell that a single crowns, or the cells that any other technique closes.
    pub cells: CellSet<W>,
    /// The cells to be looked at in order to see it.
    pub evidence: CellSet<W>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Argument {
    /// The unit has one open cell.
    Single(Unit),
    /// The open cells of `inner` lie within as many units, `outer`.
    Confined { inner: Group, outer: Group },
    /// A crown on any of the cells would close the whole unit.
    Blocks(Unit),
    /// A crown here would force others until some unit had no open cell.
    Fails(Cell),
}

impl<const W: usize> HexhiveStep<W> {
    pub fn crown(&self) -> Option<Cell> {
        matches!(self.argument, Argument::Single(_)).then(|| self.cells.first()).flatten()
    }
}

impl<const W: usize> logic::Inference for HexhiveStep<W> {
    fn conclude(&self, claim: impl FnMut(Claim)) {
        let kind = if self.crown().is_some() { Claim::Place } else { Claim::Exclude };
        self.cells.iter().map(Fact::taken).map(kind).for_each(claim);
    }

    fn size(&self) -> usize {
        self.evidence.len()
    }
}
