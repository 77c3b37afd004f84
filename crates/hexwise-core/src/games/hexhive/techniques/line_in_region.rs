//! A line's open cells lie in one region.

use super::confinement;
use super::step::HexhiveStep;
use super::writer::{cross_out, name, name_in_text, show_open};
use crate::games::hexhive::state::State;
use crate::games::hexhive::units::{Family, Group, UnitSet};
use crate::hex::CellSet;
use crate::logic::{ExplanationBuilder, Level, Technique};

pub static TECHNIQUE: Technique = Technique {
    id: "line-in-region",
    name: "Line in a region",
    level: Level::Easy,
    summary: "A line's open cells lie in one region, so the rest of that region is out.",
    lesson: "Every line needs a crown. If all the open cells of a line belong to one region, the \
        line's crown is also that region's crown. A region holds only one, so cross out all of \
        its cells that are off the line.\n\n\
        Try the six edges of the board first: they are short, and one region often covers a \
        whole edge. This is how large regions are cut down to size.",
};

#[inline]
pub fn find<const W: usize>(
    state: &State<W>,
    units: UnitSet,
    found: &mut impl FnMut(HexhiveStep<W>),
) {
    for family in Family::LINES {
        for line in units.of(family) {
            confinement::find_one(state, line, Family::Regions, found);
        }
    }
}

pub fn explain(
    state: &State,
    line: Group,
    region: Group,
    cells: CellSet,
    explanation: &mut ExplanationBuilder,
) {
    show_open(explanation, state, line);
    let line = name(explanation, state, line);
    let region = name_in_text(explanation, state, region, "one region");
    let cross_out = cross_out(explanation, cells);
    explanation.say(format!(
        "{line} needs a crown, and all its open cells lie in {region}. That region can hold no \
         other crown: {cross_out}."
    ));
}

#[cfg(test)]
mod tests {
    use super::super::TechniqueId;
    use crate::games::hexhive::tests::position::TestPosition;

    #[test]
    fn a_line_takes_its_region_unless_a_cell_lies_outside_it() {
        let board = "
               A A A b
              A A A B B
             C C D D B B
            C C D B B B B
             C C E F G G
              C E E F G
               F F F G";
        assert_eq!(
            TestPosition::new(board).check(TechniqueId::LineInRegion, "r2c1 r2c2 r2c3", "r1c4"),
            "Row 1 needs a crown, and all its open cells lie in region A. That region can hold no \
             other crown: cross out r2c1, r2c2 and r2c3."
        );
    }
}
