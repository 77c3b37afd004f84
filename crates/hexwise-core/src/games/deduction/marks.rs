//! What a player has written on a deduction puzzle.

use std::ops::Index;

use crate::hex::Cell;
use crate::logic::{Claim, Fact, Value, ValueSet};
use crate::play::{CellView, Edit, IllegalMove, Move};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellMarks {
    pub entry: Option<Value>,
    pub crossed: ValueSet,
    pub notes: ValueSet,
    pub paint: u8,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Marks(Vec<CellMarks>);

impl Marks {
    pub fn none(cell_count: usize) -> Self {
        Self(vec![CellMarks::default(); cell_count])
    }

    pub fn cell(&mut self, cell: Cell) -> &mut CellMarks {
        &mut self.0[cell.index()]
    }

    fn iter(&self) -> impl Iterator<Item = (Cell, &CellMarks)> {
        self.0.iter().enumerate().map(|(index, marks)| (Cell::new(index), marks))
    }

    pub fn entries(&self) -> impl Iterator<Item = Fact> {
        self.iter().filter_map(|(cell, marks)| Some(Fact::new(cell, marks.entry?)))
    }

    /// Entries and crosses. Notes are never claims.
    pub fn claims(&self) -> Vec<Claim> {
        let of_cell = |(cell, marks): (Cell, &CellMarks)| {
            let entry = marks.entry.map(|value| Claim::Place(Fact::new(cell, value)));
            let crosses =
                marks.crossed.iter().map(move |value| Claim::Exclude(Fact::new(cell, value)));
            entry.into_iter().chain(crosses)
        };
        self.iter().flat_map(of_cell).collect()
    }

    /// Writes a claim down, and touches nothing else.
    pub fn record(&mut self, claim: Claim) {
        let Fact { cell, value } = claim.fact();
        let marks = self.cell(cell);
        match claim {
            Claim::Place(_) => marks.entry = Some(value),
            Claim::Exclude(_) => marks.crossed = marks.crossed | ValueSet::only(value),
        }
    }

    pub fn retract(&mut self, claim: Claim) {
        let marks = self.cell(claim.cell());
        match claim {
            Claim::Place(_) => marks.entry = None,
            Claim::Exclude(fact) => marks.crossed = marks.crossed - ValueSet::only(fact.value),
        }
    }

    /// Applies an edit that uses only the values `allowed` in its cell.
    pub fn apply(
        &mut self,
        edit: Edit,
        allowed: impl Fn(Cell) -> ValueSet,
    ) -> Result<(), IllegalMove> {
        let cell = edit.cell().ok_or(IllegalMove)?;
        let marks = self.0.get_mut(cell.index()).ok_or(IllegalMove)?;
        let fits = |values: ValueSet| (values - allowed(cell)).is_empty();
        match edit {
            Edit::Entry(_, entry) if fits(entry.into_iter().collect()) => marks.entry = entry,
            Edit::Crosses(_, values) if fits(values) => marks.crossed = values,
            Edit::Notes(_, values) if fits(values) => marks.notes = values,
            Edit::Paint(_, paint) if paint <= CellView::PAINTS => marks.paint = paint,
            _ => return Err(IllegalMove),
        }
        Ok(())
    }

    /// The move that turns these marks into `after`, if they differ.
    pub fn move_to(&self, after: &Self) -> Option<Move> {
        let edits = self.iter().flat_map(|(cell, old)| {
            let new = after[cell];
            [
                (old.entry != new.entry).then_some(Edit::Entry(cell, new.entry)),
                (old.crossed != new.crossed).then_some(Edit::Crosses(cell, new.crossed)),
                (old.notes != new.notes).then_some(Edit::Notes(cell, new.notes)),
                (old.paint != new.paint).then_some(Edit::Paint(cell, new.paint)),
            ]
        });
        Some(Move(edits.flatten().collect())).filter(|change| !change.0.is_empty())
    }
}

impl Index<Cell> for Marks {
    type Output = CellMarks;

    fn index(&self, cell: Cell) -> &CellMarks {
        &self.0[cell.index()]
    }
}
