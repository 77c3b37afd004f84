//! A region's open cells lie on one line.

use super::confinement;
use super::step::HexhiveStep;
use super::writer::{cross_out, name, name_in_text, show_open, show_sight};
use crate::games::hexhive::state::State;
use crate::games::hexhive::units::{Family, Group, UnitSet};
use crate::hex::CellSet;
use crate::logic::{ExplanationBuilder, Level, Technique};

pub static TECHNIQUE: Technique = Technique {
    id: "region-on-line",
    name: "Region on a line",
    level: Level::Easy,
    summary: "A region's open cells lie on one line, so the rest of that line is out.",
    lesson: "You need not know where a crown is to know what it closes. If all the open cells of \
        a region lie on one line, its crown is somewhere on that line. A line holds only one \
        crown, so cross out the cells of the line that belong to other regions.\n\n\
        Look for regions that are straight from the start, and for those that crowns have cut \
        down to two or three cells. The cells need not touch.",
};

#[inline]
pub fn find<const W: usize>(
    state: &State<W>,
    units: UnitSet,
    found: &mut impl FnMut(HexhiveStep<W>),
) {
    for region in units.of(Family::Regions) {
        for family in Family::LINES {
            confinement::find_one(state, region, family, found);
        }
    }
}

pub fn explain(
    state: &State,
    region: Group,
    line: Group,
    cells: CellSet,
    explanation: &mut ExplanationBuilder,
) {
    let open = show_open(explanation, state, region);
    show_sight(explanation, open, cells);
    let region = name(explanation, state, region);
    let line = name_in_text(explanation, state, line, "one line");
    let cross_out = cross_out(explanation, cells);
    explanation.say(format!(
        "{region} needs a crown, and all its open cells lie on {line}. That line can hold no \
         other crown: {cross_out}."
    ));
}

#[cfg(test)]
mod tests {
    use super::super::TechniqueId;
    use crate::games::hexhive::tests::position::TestPosition;

    #[test]
    fn a_region_takes_its_line_unless_a_cell_lies_off_it() {
        let board = "
               A A A B
              A A A B B
             C C D D B B
            C C D B B B B
             C C E f G G
              C E E f G
               F F F G";
        assert_eq!(
            TestPosition::new(board).check(TechniqueId::RegionOnLine, "r7c4", "r6c4"),
            "Region F needs a crown, and all its open cells lie on row 7. That line can hold no \
             other crown: cross out r7c4."
        );
    }
}
