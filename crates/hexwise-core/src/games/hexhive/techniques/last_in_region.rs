//! A region has one open cell.

use super::single;
use super::step::HexhiveStep;
use crate::games::hexhive::state::State;
use crate::games::hexhive::units::{Family, UnitSet};
use crate::logic::{Level, Technique};

pub static TECHNIQUE: Technique = Technique {
    id: "last-in-region",
    name: "Last in region",
    level: Level::Easy,
    summary: "A region has one open cell left, so its crown goes there.",
    lesson: "A cell is open while it could still take a crown. Each crown closes the rest of its \
        region and of the three lines through it, and you close a cell yourself by crossing it \
        out. Every region needs a crown, so when only one of its cells is open, the crown goes \
        there.\n\n\
        After each crown, follow its three lines to the edge and look at the regions that they \
        cut through, the small ones first.",
};

pub fn find<const W: usize>(
    state: &State<W>,
    units: UnitSet,
    found: &mut impl FnMut(HexhiveStep<W>),
) {
    single::find(state, units.of(Family::Regions), found);
}

#[cfg(test)]
mod tests {
    use super::super::TechniqueId;
    use crate::games::hexhive::tests::position::TestPosition;

    #[test]
    fn one_open_cell_is_crowned_but_not_one_of_two() {
        let board = "
               A A A B
              A A A B B
             C C D d B B
            C C d B B B B
             C C E F G G
              C E E F G
               F F F G";
        assert_eq!(
            TestPosition::new(board).check(TechniqueId::LastInRegion, "r3c3", "r4c3"),
            "Only one cell of region D is open: the rest are crossed out. Every region needs a \
             crown, so put one on r3c3."
        );
    }
}
