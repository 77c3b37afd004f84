//! A line's open cells lie in one region.

use super::{Finding, confinement};
use crate::games::hexhive::state::State;
use crate::games::hexhive::units::{Family, Group, UnitSet};
use crate::games::hexhive::wording::{cross_out, name, name_in_text, show_open};
use crate::hex::CellSet;
use crate::logic::{Level, Narrator, Rule};

pub static RULE: Rule = Rule {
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
pub fn find<const W: usize>(state: &State<W>, units: UnitSet, found: &mut impl FnMut(Finding<W>)) {
    for family in Family::LINES {
        for line in units.of(family) {
            confinement::find_one(state, line, Family::Regions, found);
        }
    }
}

pub fn narrate(state: &State, line: Group, region: Group, cells: CellSet, narrator: &mut Narrator) {
    show_open(narrator, state, line);
    let line = name(narrator, state, line);
    let region = name_in_text(narrator, state, region, "one region");
    let cross_out = cross_out(narrator, cells);
    narrator.say(format!(
        "the open cells of {line} all lie in {region}. The line's crown will use up that region, \
         so {cross_out}."
    ));
}
