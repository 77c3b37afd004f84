//! What four techniques share: some units whose open cells lie within as many of another family.

use super::step::{Argument, HexhiveStep};
use super::writer::{cross_out, name, name_in_text, noun, number, show, show_open, show_sight};
use crate::games::hexhive::state::State;
use crate::games::hexhive::units::{Family, Group, Unit, UnitSet, at_most};
use crate::hex::CellSet;
use crate::logic::{CellNaming, ExplanationBuilder};

/// Finds whether `unit` lies within one unit of `to`.
#[inline]
pub fn find_one<const W: usize>(
    state: &State<W>,
    unit: Unit,
    to: Family,
    found: &mut impl FnMut(HexhiveStep<W>),
) {
    if is_confined(state, unit, to) {
        found(step(state, unit.into(), Group { family: to, mask: state.meets(unit, to) }));
    }
}

/// Whether `unit` lies within one unit of `to` that has other cells to lose.
#[inline]
pub fn is_confined<const W: usize>(state: &State<W>, unit: Unit, to: Family) -> bool {
    let mask = state.meets(unit, to);
    let outer = to.unit(mask.trailing_zeros() as usize);
    // Both are worked out every time: a branch between them would be hard to predict.
    (mask != 0) & at_most(1, mask) & (state.meets(outer, unit.family) != unit.bit())
}

/// Finds the groups of `SIZE` units that have no smaller confined group inside them.
#[inline]
pub fn find_several<const SIZE: usize, const W: usize>(
    state: &State<W>,
    units: UnitSet,
    found: &mut impl FnMut(HexhiveStep<W>),
) {
    // Whatever a group closes, the other waiting units close too, seen from the other family. So a
    // group of more than half of them is never the simplest argument.
    if 2 * SIZE > state.crowns_left() {
        return;
    }
    for from in Family::ALL {
        let narrow = state.meeting(from, |mask| at_most(SIZE, mask) & !at_most(1, mask));
        for to in Family::ALL {
            let mut choices = narrow[to];
            while choices & units[from] != 0 && !at_most(SIZE - 1, choices) {
                let first = from.unit((choices & units[from]).trailing_zeros() as usize);
                choices &= !first.bit();
                let outer = Group { family: to, mask: state.meets(first, to) };
                extend::<SIZE, W>(state, first.into(), outer, choices, SIZE - 1, found);
            }
        }
    }
}

/// Adds `more` of the `choices` to `inner`, in every way that keeps it within `SIZE` units.
fn extend<const SIZE: usize, const W: usize>(
    state: &State<W>,
    inner: Group,
    outer: Group,
    choices: u32,
    more: usize,
    found: &mut impl FnMut(HexhiveStep<W>),
) {
    let widened = |unit| outer.mask | state.meets(unit, outer.family);
    let fitting = |unit: Unit| if at_most(SIZE, widened(unit)) { unit.bit() } else { 0 };
    let mut choices = inner.family.units(choices).fold(0, |mask, unit| mask | fitting(unit));
    while !at_most(more - 1, choices) {
        let unit = inner.family.unit(choices.trailing_zeros() as usize);
        choices &= !unit.bit();
        let inner = Group { mask: inner.mask | unit.bit(), ..inner };
        let outer = Group { mask: widened(unit), ..outer };
        if more > 1 {
            extend::<SIZE, W>(state, inner, outer, choices, more - 1, found);
        } else if has_more(state, outer, inner)
            && outer.len() == SIZE
            && is_minimal(state, inner, outer.family)
        {
            found(step(state, inner, outer));
        }
    }
}

fn is_minimal<const W: usize>(state: &State<W>, inner: Group, to: Family) -> bool {
    let smaller = |&mask: &u32| Some((mask - 1) & inner.mask).filter(|&mask| mask != 0);
    std::iter::successors(smaller(&inner.mask), smaller).all(|mask| {
        let outer = inner.family.units(mask).fold(0, |outer, unit| outer | state.meets(unit, to));
        outer.count_ones() > mask.count_ones()
    })
}

/// Whether `outer` has any open cell outside `inner`.
#[inline]
fn has_more<const W: usize>(state: &State<W>, outer: Group, inner: Group) -> bool {
    outer.units().fold(0, |met, unit| met | state.meets(unit, inner.family)) != inner.mask
}

#[inline]
fn step<const W: usize>(state: &State<W>, inner: Group, outer: Group) -> HexhiveStep<W> {
    let evidence = state.open() & state.unit_map().cells_of(inner);
    let cells = (state.open() & state.unit_map().cells_of(outer)) - evidence;
    HexhiveStep { argument: Argument::Confined { inner, outer }, cells, evidence }
}

pub fn nudge(state: &State, inner: Group, explanation: &mut ExplanationBuilder) {
    let units = name(explanation, state, inner);
    explanation.say(match inner.len() {
        1 => format!("look at {units}. What do its open cells have in common?"),
        _ => format!("look at {units} together. Where can their crowns go?"),
    });
}

/// Explains a pair or a set: first where the crowns must go, and then what that closes.
pub fn explain_several(
    state: &State,
    inner: Group,
    outer: Group,
    cells: CellSet,
    explanation: &mut ExplanationBuilder,
) {
    let count = number(inner);
    let (within, few) = match (inner.family, outer.family) {
        (_, Family::Regions) => ("in", format!("just {count} regions")),
        (Family::Regions, _) => ("on", format!("just {count} parallel lines")),
        _ => ("on", format!("just {count} lines of one other direction")),
    };
    show_open(explanation, state, inner);
    let (units, few) =
        (name(explanation, state, inner), name_in_text(explanation, state, outer, &few));
    explanation.say(format!(
        "{units} need {count} crowns between them, and all their open cells lie {within} {few}."
    ));

    let open = show_open(explanation, state, inner);
    show(explanation, state, outer);
    for line in outer.units().filter(|unit| unit.family != Family::Regions) {
        let on_line = state.unit_map().cells(line);
        show_sight(explanation, open & on_line, cells & on_line);
    }
    let kind = noun(outer.family);
    let filled = match explanation.naming() {
        CellNaming::Labels => format!("the {count} {kind}s now highlighted"),
        CellNaming::Coordinates => format!("those {kind}s"),
    };
    let cross_out = cross_out(explanation, cells);
    explanation.say(format!(
        "the {count} crowns must fill {filled}, one to each. No other crown fits there: \
         {cross_out}."
    ));
}
