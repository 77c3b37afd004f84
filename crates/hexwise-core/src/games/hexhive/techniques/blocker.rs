//! A crown on some cell would close every open cell of a unit.

use super::confinement;
use super::step::{Argument, HexhiveStep};
use super::writer::{cross_out, name, noun, show_open, show_sight};
use crate::games::hexhive::state::State;
use crate::games::hexhive::units::{Family, Unit, UnitSet, at_most};
use crate::hex::CellSet;
use crate::logic::{CellNaming, ExplanationBuilder, Level, Technique, Value, ValueSet};

pub static TECHNIQUE: Technique = Technique {
    id: "blocker",
    name: "Blocker",
    level: Level::Medium,
    summary: "A crown here would close every open cell of some region or line, so it is out.",
    lesson: "Take a region or a line with few open cells, and find a cell outside it that shares \
        a line or a region with every one of them. A crown there would close them all and leave \
        nowhere for the crown that they need. So cross that cell out.\n\n\
        Two open cells side by side are blocked by the two cells that touch them both. Two that \
        lie further apart are blocked wherever a line through one meets a line through the \
        other. With three or more, remember that a crown closes its own region too.",
};

#[inline]
pub fn find<const W: usize>(
    state: &State<W>,
    units: UnitSet,
    found: &mut impl FnMut(HexhiveStep<W>),
) {
    for family in Family::ALL {
        // A blocker's lines cross a line in two cells at most, and its region must cover the rest.
        let within_reach = match family {
            Family::Regions => u32::MAX,
            line => state.meeting(line, |regions| at_most(3, regions))[Family::Regions],
        };
        for unit in family.units(units[family] & within_reach) {
            let evidence = state.open_in(unit);
            let cells = blockers(state, evidence);
            if !cells.is_empty() && !has_easier_step(state, unit) {
                found(HexhiveStep { argument: Argument::Blocks(unit), cells, evidence });
            }
        }
    }
}

/// The other open cells that share a unit with every one of `cells`.
#[inline]
fn blockers<const W: usize>(state: &State<W>, cells: CellSet<W>) -> CellSet<W> {
    let mut blockers = state.open() - cells;
    for cell in cells.iter() {
        blockers &= state.unit_map().shadow(cell);
        if blockers.is_empty() {
            break;
        }
    }
    blockers
}

/// Whether `unit` lies within another that has cells to lose, as an easier technique shows.
fn has_easier_step<const W: usize>(state: &State<W>, unit: Unit) -> bool {
    let mut others = Family::ALL.into_iter().filter(|&family| family != unit.family);
    others.any(|family| confinement::is_confined(state, unit, family))
}

pub fn nudge(state: &State, unit: Unit, explanation: &mut ExplanationBuilder) {
    let unit = name(explanation, state, unit);
    explanation.say(format!("look at {unit}. Could a crown outside it close all its open cells?"));
}

/// On the board, each blocker has a page of its own, as their lines together could not be followed.
pub fn explain(state: &State, unit: Unit, cells: CellSet, explanation: &mut ExplanationBuilder) {
    let (grid, open, kind) = (state.unit_map().grid, state.open_in(unit), noun(unit.family));
    let every = if open.len() == 2 { "both open cells" } else { "every open cell" };
    let is_in_line = |cell| open.iter().all(|other| grid.common_line(cell, other).is_some());
    if explanation.naming() == CellNaming::Coordinates {
        show_sight(explanation, open, cells);
        let shared = if cells.iter().all(is_in_line) { "a line" } else { "a line or region" };
        let subject = if cells.len() == 1 { "It" } else { "Each" };
        let (cross_out, unit) = (cross_out(explanation, cells), name(explanation, state, unit));
        let listed = explanation.cells(open.iter(), "and");
        return explanation.say(format!(
            "{cross_out}. {subject} shares {shared} with {every} of {unit} ({listed}), so a crown \
             there would leave that {kind} no room."
        ));
    }
    for (cell, number) in cells.iter().zip(1..) {
        show_open(explanation, state, unit);
        show_sight(explanation, open, [cell].into_iter().collect());
        let how = if is_in_line(cell) { "" } else { ", counting its own region" };
        if !is_in_line(cell) {
            explanation.spotlight.regions.push(state.unit_map().region(cell).number() as u8);
        }
        let done = cells.iter().take(number - 1).map(|done| (done, ValueSet::only(Value::ONLY)));
        explanation.spotlight.ruled_out.extend(done);
        let (marked, unit) = (explanation.targets([cell]), name(explanation, state, unit));
        explanation.say(match (number, cells.len()) {
            (1, 1) => format!(
                "a crown on {marked} would close {every} of {unit}{how}. That leaves no room, so \
                 cross it out."
            ),
            (1, _) => format!(
                "a crown on {marked} would close {every} of {unit}{how}. That {kind} would have \
                 no room."
            ),
            _ => format!("a crown on this cell too would close {every} of {unit}{how}."),
        });
    }
    if cells.len() > 1 {
        show_open(explanation, state, unit);
        let (cross_out, unit) = (cross_out(explanation, cells), name(explanation, state, unit));
        explanation.say(format!("{unit} needs a crown, so {cross_out}."));
    }
}

#[cfg(test)]
mod tests {
    use super::super::TechniqueId;
    use crate::games::hexhive::tests::position::TestPosition;

    #[test]
    fn a_cell_in_line_with_a_whole_region_is_out_unless_it_misses_one_cell() {
        let board = "
               A A A B
              A A A B B
             C C D D B B
            C C D d B B B
             C C E F G G
              C E E F G
               F F F G";
        assert_eq!(
            TestPosition::new(board).check(TechniqueId::Blocker, "r2c3 r3c2", "r4c4"),
            "Cross out r2c3 and r3c2. Each shares a line with every open cell of region D (r3c3, \
             r3c4 and r4c3), so a crown there would leave that region no room."
        );
    }

    #[test]
    fn a_blocker_closes_its_own_region_too() {
        let board = "
               c A A B
              C A A A B
             C C D D B B
            C C D B B B B
             C C E F G G
              C E E F G
               F F F G";
        assert_eq!(
            TestPosition::new(board).check(TechniqueId::Blocker, "r2c4", "r1c1"),
            "Cross out r2c4. It shares a line or region with every open cell of row 1 (r1c2, r1c3 \
             and r1c4), so a crown there would leave that line no room."
        );
    }
}
