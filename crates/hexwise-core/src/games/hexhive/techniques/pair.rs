//! Two units of one family lie within two of another.

use super::confinement;
use super::step::HexhiveStep;
use crate::games::hexhive::state::State;
use crate::games::hexhive::units::UnitSet;
use crate::logic::{Level, Technique};

pub static TECHNIQUE: Technique = Technique {
    id: "pair",
    name: "Pair",
    level: Level::Hard,
    summary: "Two regions or lines fit within two others, whose other cells are out.",
    lesson: "Suppose that the open cells of two regions all lie on the same two parallel lines. \
        The regions need two crowns, and the lines have room for only two. You cannot tell which \
        region gets which line, but both lines are taken: cross out their cells in all other \
        regions.\n\n\
        The same count works for two parallel lines whose open cells lie in two regions, or on \
        two lines of another direction. Start from a region or line that is down to two lines \
        or regions, and look for a partner with the same two.",
};

#[inline]
pub fn find<const W: usize>(
    state: &State<W>,
    units: UnitSet,
    found: &mut impl FnMut(HexhiveStep<W>),
) {
    confinement::find_several::<2, W>(state, units, found);
}

#[cfg(test)]
mod tests {
    use super::super::TechniqueId;
    use crate::games::hexhive::tests::position::TestPosition;

    #[test]
    fn two_lines_fill_two_regions_but_not_three() {
        let board = "
               A A A B
              c A A B B
             C C D D B B
            C C D B B B B
             C C E F G G
              C E E F G
               F F F G";
        assert_eq!(
            TestPosition::new(board).check(
                TechniqueId::Pair,
                "r3c5 r3c6 r4c4 r4c5 r4c6 r4c7",
                "r2c1"
            ),
            "Rows 1 and 2 need two crowns between them, and all their open cells lie in \
             regions A and B. The two crowns must fill those regions, one to each. No other crown \
             fits there: cross out r3c5, r3c6, r4c4, r4c5, r4c6 and r4c7."
        );
    }

    #[test]
    fn two_regions_fill_two_lines_but_not_three() {
        let board = "
               A A A B
              A A A B B
             C C D D B B
            C C D B B B B
             C C E F G G
              C E E F G
               f f f G";
        TestPosition::new(board).check(TechniqueId::Pair, "r5c1 r5c2 r5c5 r5c6 r6c1 r6c5", "r7c3");
    }

    #[test]
    fn two_lines_fill_two_that_cross_them_but_not_three() {
        let board = "
               a A A b
              A A A B B
             c c d D B b
            C C D B B B B
             C C E F G G
              C E E F G
               F F F G";
        TestPosition::new(board).check(
            TechniqueId::Pair,
            "r2c3 r2c4 r4c5 r4c6 r5c5 r5c6 r6c5",
            "r3c3",
        );
    }
}
