//! What the two singles share: a unit with one open cell.

use super::{Argument, Finding};
use crate::games::hexhive::state::State;
use crate::games::hexhive::units::Unit;
use crate::games::hexhive::wording::{closing, name, noun};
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
    let (layout, last) = (state.layout(), state.open_in(unit));
    let (crowns, crossed) = closing(state, state.crowns().iter(), layout.cells(unit) - last);
    let why = match (crowns.is_empty(), crossed.is_empty()) {
        (true, true) => "",
        (true, false) => ": the rest are crossed out",
        (false, true) => ": crowns close the rest",
        (false, false) => ": crowns and crosses close the rest",
    };
    narrator.spotlight.reasons.extend(crowns.into_iter().chain(crossed.iter()));
    let (kind, cell) = (noun(unit.family), narrator.targets(last.iter()));
    let unit = name(narrator, state, unit);
    narrator.say(format!(
        "only one cell of {unit} is open{why}. Every {kind} needs a crown, so put one on {cell}."
    ));
}
