//! Three or four units of one family lie within as many of another.

use super::{Finding, confinement};
use crate::games::hexhive::state::State;
use crate::games::hexhive::units::UnitSet;
use crate::logic::{Level, Rule};

pub static RULE: Rule = Rule {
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
pub fn find<const W: usize>(state: &State<W>, units: UnitSet, found: &mut impl FnMut(Finding<W>)) {
    confinement::find_several::<3, W>(state, units, found);
    confinement::find_several::<4, W>(state, units, found);
}
