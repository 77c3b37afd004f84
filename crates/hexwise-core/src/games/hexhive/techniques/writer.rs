//! Naming units and cells in a hint, on the board or in text. Naming a thing also lights it.

use crate::games::hexhive::state::{State, WIDEST};
use crate::games::hexhive::units::{Family, Group};
use crate::hex::{Cell, CellSet};
use crate::logic::{CellNaming, ExplanationBuilder};
use crate::prose;

/// Returns `region` or `line`.
pub fn noun(family: Family) -> &'static str {
    if family == Family::Regions { "region" } else { "line" }
}

/// Returns the number of units in a pair or a set, as a word.
pub fn number(group: Group) -> &'static str {
    ["one", "two", "three", "four"][group.len() - 1]
}

/// Draws some units on the board: lines as strokes, and regions by their borders.
pub fn show(explanation: &mut ExplanationBuilder, state: &State, units: Group) {
    let (spotlight, unit_map) = (&mut explanation.spotlight, state.unit_map());
    spotlight.area.extend(unit_map.cells_of(units).iter());
    for unit in units.units() {
        match units.family.axis() {
            Some(axis) => {
                spotlight.lines.push(unit_map.grid.lines_along(axis)[unit.number()].ends())
            }
            None => spotlight.regions.push(unit.number() as u8),
        }
    }
}

/// Draws some units, and names them as `the highlighted region`, `regions A and C`, `row 3` and so on.
pub fn name(
    explanation: &mut ExplanationBuilder,
    state: &State,
    units: impl Into<Group>,
) -> String {
    let group = units.into();
    if let Some(axis) = group.family.axis() {
        let lines = state.unit_map().grid.lines_along(axis);
        return explanation.lines(group.units().map(|line| &lines[line.number()]));
    }
    show(explanation, state, group);
    let regions = if group.len() == 1 { "region" } else { "regions" };
    match explanation.naming() {
        CellNaming::Labels => format!("the highlighted {regions}"),
        CellNaming::Coordinates => {
            let letters = group.units().map(|region| char::from(b'A' + region.number() as u8));
            format!("{regions} {}", prose::list(letters, "and"))
        }
    }
}

/// Draws some units, and names them in text. Beside the board it says `on_board` instead.
pub fn name_in_text(
    explanation: &mut ExplanationBuilder,
    state: &State,
    units: Group,
    on_board: &str,
) -> String {
    let name = name(explanation, state, units);
    if explanation.naming() == CellNaming::Labels { on_board.to_owned() } else { name }
}

/// Draws a line from each of `reasons` to each of `cells` that is in line with it.
pub fn show_sight(explanation: &mut ExplanationBuilder, reasons: CellSet, cells: CellSet) {
    for from in reasons.iter() {
        cells.iter().for_each(|to| explanation.sees(from, to));
    }
}

/// Draws how `crowns` close `cells`: along a line where one does, and else within its region.
pub fn show_closing(
    explanation: &mut ExplanationBuilder,
    state: &State,
    crowns: &[Cell],
    cells: CellSet,
) {
    let unit_map = state.unit_map();
    for cell in cells.iter() {
        let in_line =
            crowns.iter().filter(|&&crown| unit_map.grid.common_line(crown, cell).is_some());
        if let Some(&crown) = in_line.min_by_key(|&&crown| unit_map.grid.distance(crown, cell)) {
            explanation.sees(crown, cell);
        } else if crowns.iter().any(|&crown| unit_map.region(crown) == unit_map.region(cell)) {
            explanation.spotlight.regions.push(unit_map.region(cell).number() as u8);
        }
    }
}

/// Lights the open cells of `units` as the reasons for a step.
pub fn show_open(
    explanation: &mut ExplanationBuilder,
    state: &State,
    units: impl Into<Group>,
) -> CellSet {
    let open = state.open() & state.unit_map().cells_of(units.into());
    explanation.spotlight.reasons.extend(open.iter());
    open
}

/// Returns enough of `crowns` to close all that they close of `cells`, and the cells that they leave.
pub fn closing(
    state: &State,
    crowns: impl Iterator<Item = Cell> + Clone,
    mut cells: CellSet,
) -> (Vec<Cell>, CellSet) {
    let shadow = |crown| state.unit_map().shadow(crown);
    let mut used = CellSet::<WIDEST>::EMPTY;
    while let Some(best) = crowns.clone().min_by_key(|&crown| (cells - shadow(crown)).len())
        && !(cells & shadow(best)).is_empty()
    {
        cells -= shadow(best);
        used.insert(best);
    }
    (crowns.filter(|&crown| used.contains(crown)).collect(), cells)
}

/// Marks cells, and returns `cross out the marked cells` or the same with their names.
pub fn cross_out(explanation: &mut ExplanationBuilder, cells: CellSet) -> String {
    format!("cross out {}", explanation.targets(cells.iter()))
}
