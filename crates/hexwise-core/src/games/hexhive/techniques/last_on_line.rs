//! A line has one open cell.

use super::single;
use super::step::HexhiveStep;
use crate::games::hexhive::state::State;
use crate::games::hexhive::units::{Family, UnitSet};
use crate::logic::{Level, Technique};

pub static TECHNIQUE: Technique = Technique {
    id: "last-on-line",
    name: "Last on line",
    level: Level::Easy,
    summary: "A line has one open cell left, so its crown goes there.",
    lesson: "There are as many crowns as there are lines in each direction, so no line can go \
        without. When only one cell of a line is open, the crown goes there, however much room \
        its region still has.\n\n\
        Lines run in three directions, and it is easy to forget one. The six edges of the board \
        are the shortest lines, so they tend to run out first.",
};

pub fn find<const W: usize>(
    state: &State<W>,
    units: UnitSet,
    found: &mut impl FnMut(HexhiveStep<W>),
) {
    for family in Family::LINES {
        single::find(state, units.of(family), found);
    }
}

#[cfg(test)]
mod tests {
    use super::super::TechniqueId;
    use crate::games::hexhive::tests::position::TestPosition;

    #[test]
    fn one_open_cell_is_crowned_but_not_one_of_two() {
        let board = "
               a A A B
              a A A B B
             c C D D B B
            C C D B B B B
             C C E F G G
              C E E F G
               F F F G";
        assert_eq!(
            TestPosition::new(board).check(TechniqueId::LastOnLine, "r4c1", "r2c1"),
            "Only one cell of the diagonal from r1c1 to r4c1 is open: the rest are crossed out. \
             Every line needs a crown, so put one on r4c1."
        );
    }
}
