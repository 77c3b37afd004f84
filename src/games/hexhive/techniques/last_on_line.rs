//! A line has one open cell.

use super::{Finding, single};
use crate::games::hexhive::state::State;
use crate::games::hexhive::units::{Family, UnitSet};
use crate::logic::{Level, Rule};

pub static RULE: Rule = Rule {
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

pub fn find<const W: usize>(state: &State<W>, units: UnitSet, found: &mut impl FnMut(Finding<W>)) {
    for family in Family::LINES {
        single::find(state, units.of(family), found);
    }
}
