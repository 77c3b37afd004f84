//! What the two singles share: a unit with one open cell.

use super::{Argument, Finding};
use crate::games::hexhive::state::State;
use crate::games::hexhive::units::Unit;
use crate::games::hexhive::wording::{name, noun};
use crate::logic::Narrator;

pub fn find<const W: usize>(
    state: &State<W>,
    units: impl Iterator<Item = Unit>,
    found: &mut impl FnMut(Finding<W>),
) {
    for unit in units.filter(|&unit| state.has_no_choice(unit) && !state.is_shut(unit)) {
        let (cells, evidence) = (state.open_in(unit), state.layout().cells(unit));
        found(Finding { argument: Argument::Single(unit), cells, evidence });
    }
}

pub fn nudge(state: &State, unit: Unit, narrator: &mut Narrator) {
    let unit = name(narrator, state, unit);
    narrator.say(format!("look at {unit}. Where can its crown still go?"));
}

pub fn narrate(state: &State, unit: Unit, narrator: &mut Narrator) {
    let (kind, cell) = (noun(unit.family), narrator.targets(state.open_in(unit).iter()));
    let unit = name(narrator, state, unit);
    narrator.say(format!(
        "every {kind} needs a crown, and {unit} has only one open cell left. Put a crown on {cell}."
    ));
}
