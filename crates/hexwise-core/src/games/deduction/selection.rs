//! Marking several cells as one move.

use super::{DeductionGame, MarkedPuzzle, Marks, Rejection};
use crate::hex::Cell;
use crate::play::{Aids, CellView, CursorState, Verb};

impl<P: DeductionGame> MarkedPuzzle<P> {
    /// Gives the selected cells, or else the cursor's, the colour after the latest among them.
    pub(super) fn paint(marks: &mut Marks, cursor: CursorState) {
        let cells: Vec<Cell> = match cursor.selection.is_empty() {
            true => vec![cursor.cell],
            false => cursor.selection.iter().collect(),
        };
        let latest = cells.iter().map(|&cell| marks[cell].paint).max().unwrap_or(0);
        for cell in cells {
            marks.cell(cell).paint = (latest + 1) % (CellView::PAINTS + 1);
        }
    }

    /// Marks each selected cell that lacks the mark, or takes it off all if none lacks it.
    pub(super) fn mark_selection(
        &self,
        marks: &mut Marks,
        verb: Verb,
        cursor: CursorState,
        aids: Aids,
    ) -> Result<(), Rejection> {
        let mark = |marks: &mut Marks, cell| {
            self.mark_cell(marks, verb, CursorState { cell, ..cursor }, aids)
        };
        let has_mark = |&cell: &Cell| match verb {
            Verb::Note(value) if !aids.auto_notes => self.marks[cell].notes.contains(value),
            Verb::Note(value) | Verb::CrossValue(value) => self.marks[cell].crossed.contains(value),
            Verb::Cross => !self.marks[cell].crossed.is_empty(),
            _ => false,
        };
        let takes_it = |&cell: &Cell| {
            (verb == Verb::Clear || self.marks[cell].entry.is_none())
                && mark(&mut self.marks.clone(), cell).is_ok()
        };
        let mut cells: Vec<Cell> = cursor.selection.iter().filter(takes_it).collect();
        if cells.is_empty() {
            return Err("None of the selected cells can take that.".into());
        }
        if !cells.iter().all(has_mark) {
            cells.retain(|cell| !has_mark(cell));
        }
        cells.into_iter().try_for_each(|cell| mark(marks, cell))
    }
}
