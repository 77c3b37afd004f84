//! What four techniques share: some units whose open cells lie within as many of another family.

use std::ops::RangeInclusive;

use super::{Argument, Finding};
use crate::games::hexhive::state::State;
use crate::games::hexhive::units::{Family, Group, UnitSet, at_most_one};
use crate::games::hexhive::wording::{cross_out, name, name_in_text, noun, number, show_open};
use crate::hex::CellSet;
use crate::logic::{Narrator, Voice};

/// Finds each of the `units` of family `from` that lies within one unit of `to`.
#[inline]
pub fn find_one(
    state: &State,
    units: UnitSet,
    (from, to): (Family, Family),
    found: &mut impl FnMut(Finding),
) {
    for unit in units.of(from) {
        let mask = state.meets(unit, to);
        if at_most_one(mask) {
            report(state, unit.into(), Group { family: to, mask }, found);
        }
    }
}

/// Finds the groups of these `sizes` that have no smaller confined group inside them.
pub fn find_several(
    state: &State,
    units: UnitSet,
    sizes: RangeInclusive<usize>,
    found: &mut impl FnMut(Finding),
) {
    // Whatever a group closes, the other waiting units close too, seen from the other family. So a
    // group of more than half of them is never the simplest argument.
    let (least, most) = (*sizes.start(), (state.crowns_left() / 2).min(*sizes.end()));
    if most < least {
        return;
    }
    for from in Family::ALL {
        for to in Family::ALL.into_iter().filter(|&to| to != from) {
            let narrow = state.waiting().of(from).fold(0, |narrow, unit| {
                let width = state.meets(unit, to).count_ones() as usize;
                narrow | u32::from((2..=most).contains(&width)) << unit.number()
            });
            if narrow & units[from] != 0 {
                let (inner, outer) =
                    (Group { family: from, mask: 0 }, Group { family: to, mask: 0 });
                extend(state, inner, outer, narrow, most, &mut |inner, outer| {
                    if inner.len() >= least && is_minimal(state, inner, to) {
                        report(state, inner, outer, found);
                    }
                });
            }
        }
    }
}

/// Adds units from `choices` to `inner`, for as long as it lies within `most` units or fewer.
fn extend(
    state: &State,
    inner: Group,
    outer: Group,
    mut choices: u32,
    most: usize,
    confined: &mut impl FnMut(Group, Group),
) {
    for unit in inner.family.units(choices) {
        choices &= !unit.bit();
        let outer = Group { mask: outer.mask | state.meets(unit, outer.family), ..outer };
        if outer.len() <= most {
            let inner = Group { mask: inner.mask | unit.bit(), ..inner };
            if inner.len() == outer.len() {
                confined(inner, outer);
            } else {
                extend(state, inner, outer, choices, most, confined);
            }
        }
    }
}

fn is_minimal(state: &State, inner: Group, to: Family) -> bool {
    let smaller = |&mask: &u32| Some((mask - 1) & inner.mask).filter(|&mask| mask != 0);
    std::iter::successors(smaller(&inner.mask), smaller).all(|mask| {
        let outer = inner.family.units(mask).fold(0, |outer, unit| outer | state.meets(unit, to));
        outer.count_ones() > mask.count_ones()
    })
}

/// Reports the confinement, if `outer` has any open cell outside `inner`.
#[inline]
fn report(state: &State, inner: Group, outer: Group, found: &mut impl FnMut(Finding)) {
    if outer.units().any(|unit| state.meets(unit, inner.family) & !inner.mask != 0) {
        let evidence = state.open() & state.layout().cells_of(inner);
        let cells = (state.open() & state.layout().cells_of(outer)) - evidence;
        found(Finding { argument: Argument::Confined { inner, outer }, cells, evidence });
    }
}

pub fn nudge(state: &State, inner: Group, narrator: &mut Narrator) {
    let units = name(narrator, state, inner);
    narrator.say(match inner.len() {
        1 => format!("look at {units}. What do its open cells have in common?"),
        _ => format!("look at {units} together. Where can their crowns go?"),
    });
}

/// A page for each family, as the two lit together could not be told apart.
pub fn narrate_several(
    state: &State,
    inner: Group,
    outer: Group,
    cells: CellSet,
    narrator: &mut Narrator,
) {
    let count = number(inner);
    let (within, few) = match (inner.family, outer.family) {
        (_, Family::Regions) => ("in", format!("just {count} regions")),
        (Family::Regions, _) => ("on", format!("just {count} parallel lines")),
        _ => ("on", format!("just {count} of the parallel lines that cross them")),
    };
    show_open(narrator, state, inner);
    let (units, few) = (name(narrator, state, inner), name_in_text(narrator, state, outer, &few));
    narrator.say(format!(
        "{units} need {count} crowns between them, and all their open cells lie {within} {few}."
    ));

    show_open(narrator, state, inner);
    let those = match narrator.voice() {
        Voice::Board => name(narrator, state, outer),
        Voice::Text => format!("those {}s", noun(outer.family)),
    };
    let cross_out = cross_out(narrator, cells);
    narrator.say(format!(
        "{those} have room for only {count} crowns, so these {count} fill them. No other crown \
         fits there: {cross_out}."
    ));
}
