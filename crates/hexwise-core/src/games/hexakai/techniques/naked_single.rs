//! Naked single: a cell has one value left.

use super::step::{Argued, Argument, Grounds};
use super::writer::{StepWriter, a, listed};
use crate::games::hexakai::diamond::DiamondCell;
use crate::games::hexakai::state::State;
use crate::hex::Axis;
use crate::logic::{Level, Technique, Value, ValueSet};

pub static TECHNIQUE: Technique = Technique {
    id: "naked-single",
    name: "Naked single",
    level: Level::Easy,
    summary: "A cell that has one value left takes it.",
    lesson: "Three lines cross at every cell, and the cell cannot repeat a value from any of them. \
        Pick an empty cell and count up from 0, dropping each value that you find on one of its \
        lines. What remains are its candidates. If there is just one, write it in.\n\n\
        Short lines count here as much as full ones. Look first where three crowded lines meet.",
};

#[derive(Clone, Debug)]
pub struct NakedSingle {
    cell: DiamondCell,
    value: Value,
    /// How many values are left to check after the fullest of its lines.
    unchecked: usize,
}

pub fn find(state: &State, found: &mut impl FnMut(Argued<NakedSingle>)) {
    for cell in state.gaps().filter(|&cell| state.candidates(cell).len() == 1) {
        let placed = Axis::ALL.map(|axis| state.placed_on(cell.line(axis)).len());
        let unchecked = state.side() - placed.into_iter().fold(0, usize::max);
        for value in state.candidates(cell).iter() {
            let argument = NakedSingle { cell, value, unchecked };
            found(Argued::placing(state, cell, value, argument));
        }
    }
}

impl Argument for NakedSingle {
    fn size(&self) -> usize {
        self.unchecked
    }

    fn grounds(&self, grounds: &mut Grounds) {
        grounds.cells([self.cell], ValueSet::EMPTY);
    }

    fn nudge(&self, writer: &mut StepWriter) {
        let line = writer.line_about(self.cell);
        writer.say(format!("a gap on {line} has only one value left."));
    }

    fn explain(&self, writer: &mut StepWriter) {
        let (state, cell, value) = (writer.state, self.cell, self.value);
        let seen = state.seen_from(cell);
        let crossed = ValueSet::first(state.side()) - seen - ValueSet::only(value);
        let holders: Vec<DiamondCell> =
            seen.iter().filter_map(|held| writer.holder(cell, held)).collect();
        writer.focus_on(ValueSet::EMPTY);
        writer.show([cell], ValueSet::only(value));
        holders.iter().for_each(|&holder| writer.sees(holder, cell));
        writer.light(holders);
        let target = writer.targets();
        let (held, excluded) = (listed(seen, "and"), listed(crossed, "and"));
        let why = match (seen.is_empty(), crossed.is_empty()) {
            (_, true) if seen.len() > 9 => format!("is in line with every value but {value}"),
            (_, true) => format!("is in line with {held}"),
            (true, false) => format!("has {excluded} crossed out"),
            (false, false) => format!("is in line with {held}, and has {excluded} crossed out"),
        };
        writer.say(format!("only {} fits {target}: it {why}.", a(value)));
    }
}

#[cfg(test)]
mod tests {
    use crate::games::hexakai::tests::position::*;

    /// Five values in line with (2, 3), on all three of its lines.
    fn crowded() -> TestPosition {
        TestPosition::of(7)
            .put((2, 0), 0)
            .put((2, 6), 1)
            .put((0, 3), 2)
            .put((6, 3), 3)
            .put((5, 0), 4)
    }

    #[test]
    fn a_cell_in_line_with_all_values_but_one_takes_it() {
        assert_eq!(crowded().put((1, 4), 6).finds(TechniqueId::NakedSingle), [(2, 3, 5)]);
    }

    #[test]
    fn a_value_just_off_its_lines_does_not_count() {
        assert_eq!(crowded().put((1, 5), 6).finds(TechniqueId::NakedSingle), []);
    }
}
