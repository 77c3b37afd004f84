//! Last cell: a full line has one gap.

use super::step::{Argued, Argument, Grounds};
use super::writer::{StepWriter, a};
use crate::games::hexakai::diamond::FullLine;
use crate::games::hexakai::state::State;
use crate::logic::{Level, Technique, Value, ValueSet};

pub static TECHNIQUE: Technique = Technique {
    id: "last-cell",
    name: "Last cell",
    level: Level::Easy,
    summary: "A full line with one gap takes the value that it lacks.",
    lesson: "A line that runs the whole length of the board has as many cells as there are \
        values. None may repeat, so such a full line holds every value exactly once. When it has \
        one gap left, count up from 0: the value that you do not meet goes in the gap.\n\n\
        The full lines are the two families that run along the diamond's sides, and the one across \
        its waist. The lines beside the waist are shorter and leave some values out, so counting \
        proves nothing on them.",
};

#[derive(Clone, Debug)]
pub struct LastCell {
    full_line: FullLine,
    value: Value,
}

pub fn find(state: &State, found: &mut impl FnMut(Argued<LastCell>)) {
    for full_line in
        FullLine::all(state.side()).filter(|&full_line| state.missing(full_line).len() == 1)
    {
        for cell in full_line.id().cells(state.gaps_on(full_line.id())) {
            for value in state.candidates(cell).iter() {
                let argument = LastCell { full_line, value };
                found(Argued::placing(state, cell, value, argument));
            }
        }
    }
}

impl Argument for LastCell {
    fn size(&self) -> usize {
        1
    }

    fn grounds(&self, grounds: &mut Grounds) {
        grounds.line(self.full_line.id(), self.value);
    }

    fn nudge(&self, writer: &mut StepWriter) {
        let line = writer.line(self.full_line.id());
        writer.say(format!("{line} must hold every value. Which does it lack?"));
    }

    fn explain(&self, writer: &mut StepWriter) {
        let (state, line, value) = (writer.state, self.full_line.id(), self.value);
        writer.focus_on(ValueSet::EMPTY);
        writer.light(line.cells(state.select(line, |cell| !state.is_gap(cell))));
        let (line, target) = (writer.line(line), writer.targets());
        writer.say(format!(
            "{line} has every value but {value}, and one gap. So {target} is {}.",
            a(value)
        ));
    }
}

#[cfg(test)]
mod tests {
    use crate::games::hexakai::tests::position::*;

    #[test]
    fn a_full_line_with_one_gap_gets_the_value_it_lacks() {
        let position = (0..6).fold(TestPosition::of(7), |position, j| position.put((0, j), j));
        assert_eq!(position.finds(TechniqueId::LastCell), [(0, 6, 6)]);
    }

    #[test]
    fn a_short_row_with_one_gap_proves_nothing() {
        let position = (0..5).fold(TestPosition::of(7), |position, i| position.put((i, 5 - i), i));
        assert_eq!(position.finds(TechniqueId::LastCell), []);
    }
}
