//! Two units of one family lie within two of another.

use super::{Finding, confinement};
use crate::games::hexhive::state::State;
use crate::games::hexhive::units::UnitSet;
use crate::logic::{Level, Rule};

pub static RULE: Rule = Rule {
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
pub fn find<const W: usize>(state: &State<W>, units: UnitSet, found: &mut impl FnMut(Finding<W>)) {
    confinement::find_several::<2, W>(state, units, found);
}
