//! Three or four units of one family lie within as many of another.

use super::confinement;
use super::step::HexhiveStep;
use crate::games::hexhive::state::State;
use crate::games::hexhive::units::UnitSet;
use crate::logic::{Level, Technique};

pub static TECHNIQUE: Technique = Technique {
    id: "set",
    name: "Set",
    level: Level::Expert,
    summary: "Three or four regions or lines fit within as many others, whose other cells are out.",
    lesson: "This is a pair, only larger. If the open cells of three regions all lie on three \
        parallel lines, their three crowns fill those lines, so cross out the lines' cells in all \
        other regions. No region has to touch all three lines. It works with four too, and for \
        parallel lines that lie within regions, or within lines of another direction.\n\n\
        To find one, move in from an edge a line at a time and count: the regions that lie \
        wholly behind you, and the regions that you have touched. When either count equals the \
        number of lines, you have a set.",
};

#[inline]
pub fn find<const W: usize>(
    state: &State<W>,
    units: UnitSet,
    found: &mut impl FnMut(HexhiveStep<W>),
) {
    confinement::find_several::<3, W>(state, units, found);
    confinement::find_several::<4, W>(state, units, found);
}

#[cfg(test)]
mod tests {
    use super::super::TechniqueId;
    use crate::games::hexhive::tests::position::TestPosition;

    #[test]
    fn three_lines_fill_three_regions_but_not_four() {
        let board = "
               A A A B
              A A A B B
             C C D D B B
            C C D D F B B
             c c E F G G
              c E E F G
               F F F G";
        assert_eq!(
            TestPosition::new(board).check(TechniqueId::Set, "r4c5", "r6c1"),
            "Rows 5, 6 and 7 need three crowns between them, and all their open cells lie \
             in regions E, F and G. The three crowns must fill those regions, one to each. No \
             other crown fits there: cross out r4c5."
        );
    }

    #[test]
    fn four_lines_fill_four_regions_but_not_five() {
        let board = "
                A B C D D
               A B B C D D
              A A B C C D D
             e A B B C C D D
            E E F B G G H I I
             E F F G G H H I
              E F F G H H I
               E F G G H I
                E F G H I";
        TestPosition::new(board).check(TechniqueId::Set, "r5c4", "r4c1");
    }
}
