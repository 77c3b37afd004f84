//! What the two singles share: a unit with one open cell.

use super::step::{Argument, HexhiveStep};
use super::writer::{closing, name, noun, show_closing};
use crate::games::hexhive::state::State;
use crate::games::hexhive::units::Unit;
use crate::logic::ExplanationBuilder;

pub fn find<const W: usize>(
    state: &State<W>,
    units: impl Iterator<Item = Unit>,
    found: &mut impl FnMut(HexhiveStep<W>),
) {
    for unit in units.filter(|&unit| state.has_no_choice(unit) && !state.is_shut(unit)) {
        let (cells, evidence) = (state.open_in(unit), state.unit_map().cells(unit));
        found(HexhiveStep { argument: Argument::Single(unit), cells, evidence });
    }
}

pub fn nudge(state: &State, unit: Unit, explanation: &mut ExplanationBuilder) {
    let unit = name(explanation, state, unit);
    explanation.say(format!("look at {unit}. Where can its crown still go?"));
}

pub fn explain(state: &State, unit: Unit, explanation: &mut ExplanationBuilder) {
    let (unit_map, last) = (state.unit_map(), state.open_in(unit));
    let (crowns, crossed) = closing(state, state.crowns().iter(), unit_map.cells(unit) - last);
    let why = match (crowns.is_empty(), crossed.is_empty()) {
        (true, true) => "",
        (true, false) => ": the rest are crossed out",
        (false, true) => ": crowns close the rest",
        (false, false) => ": crowns and crosses close the rest",
    };
    show_closing(explanation, state, &crowns, unit_map.cells(unit) - last);
    explanation.spotlight.reasons.extend(crowns.into_iter().chain(crossed.iter()));
    let (kind, cell) = (noun(unit.family), explanation.targets(last.iter()));
    let unit = name(explanation, state, unit);
    explanation.say(format!(
        "only one cell of {unit} is open{why}. Every {kind} needs a crown, so put one on {cell}."
    ));
}
