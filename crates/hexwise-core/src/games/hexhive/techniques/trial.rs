//! A crown on some cell would force others, until a unit had no open cell.

use std::collections::VecDeque;

use super::step::{Argument, HexhiveStep};
use super::writer::{closing, name, show_closing, show_sight};
use super::{line_in_region, region_on_line};
use crate::games::hexhive::state::State;
use crate::games::hexhive::units::Unit;
use crate::hex::{Cell, CellSet};
use crate::logic::{Candidates, ExplanationBuilder, Fact, Level, Technique, Value, ValueSet};

pub static TECHNIQUE: Technique = Technique {
    id: "trial",
    name: "Trial",
    level: Level::Ultra,
    summary: "A crown here would force others until some region or line had no room, so it is out.",
    lesson: "When nothing else works, suppose that a cell holds a crown and follow what that \
        forces: a region or line left with one open cell gets a crown, which may force another. \
        A region on a line, or a line in a region, may close more cells on the way. \
        If some region or line ends up with no open cell, the first crown was wrong. Take them \
        all back, and cross out that first cell only. If nothing breaks, you have proved \
        nothing.\n\n\
        Choose a cell that closes one half of several two-way choices. No puzzle dealt for play \
        needs trial, but one from elsewhere may.",
};

/// Finds the cells that singles refute. Only if there are none does it go on to confinement, which
/// makes for longer arguments.
pub fn find<const W: usize>(state: &State<W>, found: &mut impl FnMut(HexhiveStep<W>)) {
    for uses_confinement in [false, true] {
        let refuted = state.open().iter().filter_map(|cell| refute(state, cell, uses_confinement));
        if refuted.map(&mut *found).count() > 0 {
            return;
        }
    }
}

/// Returns the step that crosses out an open `cell`, if a crown there leads to a dead end.
pub fn refute<const W: usize>(
    state: &State<W>,
    cell: Cell,
    uses_confinement: bool,
) -> Option<HexhiveStep<W>> {
    let mut supposed = state.clone();
    supposed.crown(cell);
    let mut result = supposed.settle();
    while uses_confinement
        && result.is_ok()
        && let Some(step) = confinement(&supposed)
    {
        supposed.close(step.cells);
        result = supposed.settle();
    }
    let (cells, evidence) = ([cell].into_iter().collect(), supposed.crowns() - state.crowns());
    result.is_err().then_some(HexhiveStep { argument: Argument::Fails(cell), cells, evidence })
}

/// Returns a step of either technique of confinement, if one is open.
fn confinement<const W: usize>(state: &State<W>) -> Option<HexhiveStep<W>> {
    let mut first = None;
    let mut keep = |step| _ = first.get_or_insert(step);
    region_on_line::find(state, state.waiting(), &mut keep);
    line_in_region::find(state, state.waiting(), &mut keep);
    first
}

/// Something that a supposed crown forces.
#[derive(Clone, Copy)]
struct Link {
    /// The unit that has lost its choice.
    unit: Unit,
    effect: Effect,
    /// The cells of the unit that must have been closed for that.
    needs: CellSet,
    closes: CellSet,
}

#[derive(Clone, Copy)]
enum Effect {
    Crown(Cell),
    /// The unit's open cells lie within this other one.
    Confined(Unit),
}

/// What a supposed crown forces, and the unit that is then left with no open cell.
struct Chain {
    links: Vec<Link>,
    emptied: Unit,
}

impl Chain {
    /// Goes breadth first, so as to meet the nearest dead end.
    fn from(state: &State, first: Cell) -> Option<Self> {
        let (mut supposed, mut links) = (state.clone(), Vec::new());
        let mut forced = VecDeque::new();
        supposed.crown(first);
        loop {
            for unit in supposed.waiting().iter().filter(|&unit| supposed.has_no_choice(unit)) {
                let Some(cell) = supposed.open_in(unit).first() else {
                    return Some(Self { links, emptied: unit }.pruned(state, first));
                };
                if forced.iter().all(|&(_, known)| known != cell) {
                    forced.push_back((unit, cell));
                }
            }
            if let Some((unit, cell)) = forced.pop_front() {
                let (mut needs, closes) = (state.open_in(unit), state.unit_map().shadow(cell));
                needs.remove(cell);
                links.push(Link { unit, effect: Effect::Crown(cell), needs, closes });
                supposed.crown(cell);
            } else {
                let step = confinement(&supposed)?;
                let Argument::Confined { inner, outer } = step.argument else { return None };
                let (unit, outer) = (inner.units().next()?, outer.units().next()?);
                let needs = state.open_in(unit) - state.open_in(outer);
                let closes = state.open_in(outer) - state.open_in(unit);
                links.push(Link { unit, effect: Effect::Confined(outer), needs, closes });
                supposed.close(step.cells);
            }
        }
    }

    /// Drops the links that play no part in the dead end.
    fn pruned(mut self, state: &State, first: Cell) -> Self {
        let mut to_close = state.open_in(self.emptied);
        for at in (0..self.links.len()).rev() {
            let earlier = self.links[..at].iter().map(|link| link.closes);
            let closed = earlier.fold(state.unit_map().shadow(first), |all, more| all | more);
            let link = self.links[at];
            if ((to_close - closed) & link.closes).is_empty() {
                self.links.remove(at);
            } else {
                to_close = (to_close - link.closes) | link.needs;
            }
        }
        self
    }
}

pub fn nudge(state: &State, cell: Cell, explanation: &mut ExplanationBuilder) {
    let region = name(explanation, state, state.unit_map().region(cell));
    explanation.say(format!(
        "no simpler rule applies. Try a crown on each open cell of {region}, and follow what it \
         forces."
    ));
}

pub fn explain(state: &State, first: Cell, explanation: &mut ExplanationBuilder) {
    let Some(chain) = Chain::from(state, first) else { return };
    explanation.spotlight.targets.push(first);
    explanation.suppose(Fact::taken(first));
    let label = explanation.cell(first);
    explanation
        .say(format!("suppose that {label} held a crown, and follow what that would force."));

    let mut supposed = Supposition { crowns: vec![first], closed: state.unit_map().shadow(first) };
    for Link { unit, effect, needs, closes } in chain.links {
        let causes = supposed.causes(state, needs, explanation);
        let (open, unit) = (state.open_in(unit) - supposed.closed, name(explanation, state, unit));
        match effect {
            Effect::Crown(cell) => {
                explanation.spotlight.targets.push(cell);
                let label = explanation.cell(cell);
                explanation.say(format!(
                    "{causes} would leave only {label} open in {unit}, so {label} would hold a \
                     crown too."
                ));
                explanation.suppose(Fact::taken(cell));
                explanation.cell(cell);
                supposed.crowns.push(cell);
            }
            Effect::Confined(outer) => {
                let newly_closed = closes - supposed.closed;
                explanation.spotlight.reasons.extend(open.iter());
                if outer.family.axis().is_some() {
                    show_sight(explanation, open, newly_closed);
                }
                let (outer, cells) =
                    (name(explanation, state, outer), explanation.targets(newly_closed.iter()));
                explanation
                    .say(format!("{causes} would confine {unit} to {outer}, closing {cells}."));
            }
        }
        supposed.closed |= closes;
    }
    let causes = supposed.causes(state, state.open_in(chain.emptied), explanation);
    let unit = name(explanation, state, chain.emptied);
    explanation
        .say(format!("but {causes} would close every open cell of {unit}, which needs a crown."));

    explanation.refute_supposition();
    explanation.spotlight.targets.push(first);
    let label = explanation.cell(first);
    explanation.say(format!("so {label}, where this began, cannot hold a crown: cross it out."));
}

/// What a chain has done so far.
struct Supposition {
    crowns: Vec<Cell>,
    closed: CellSet,
}

impl Supposition {
    /// Draws the board as it would be, and names what closes `cells`, as in `crowns on p and q`.
    fn causes(
        &self,
        state: &State,
        cells: CellSet,
        explanation: &mut ExplanationBuilder,
    ) -> String {
        let closed = (self.closed & state.open()).iter().filter(|cell| !self.crowns.contains(cell));
        explanation
            .spotlight
            .ruled_out
            .extend(closed.map(|cell| (cell, ValueSet::only(Value::ONLY))));
        explanation.spotlight.reasons.extend(cells.iter());
        let (used, others) = closing(state, self.crowns.iter().copied(), cells);
        show_closing(explanation, state, &used, cells);
        let crowns = if used.len() == 1 { "a crown" } else { "crowns" };
        match (used.is_empty(), others.is_empty()) {
            (true, _) => "the cells closed so far".to_owned(),
            (_, true) => format!("{crowns} on {}", explanation.cells(used, "and")),
            _ => format!(
                "{crowns} on {}, with the cells closed so far,",
                explanation.cells(used, "and")
            ),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::TechniqueId;
    use crate::games::hexhive::tests::position::TestPosition;

    #[test]
    fn a_dead_end_is_told_link_by_link_but_one_more_open_cell_is_a_way_out() {
        let board = "
               A a A B
              A A A B B
             C C D D B B
            C C D B B B B
             C C E F G G
              C E E F G
               F F F G";
        assert_eq!(
            TestPosition::new(board).check(TechniqueId::Trial, "r7c3", "r1c2"),
            "Suppose that r7c3 held a crown, and follow what that would force. \
             A crown on r7c3 would leave only r6c2 open in region E, so r6c2 would hold a crown \
             too. Crowns on r7c3 and r6c2 would leave only r3c3 open in region D, so r3c3 would \
             hold a crown too. But crowns on r7c3 and r3c3 would close every open cell of region \
             A, which needs a crown. So r7c3, where this began, cannot hold a crown: cross it out."
        );
    }

    #[test]
    fn a_board_that_singles_cannot_refute_is_finished_with_confinement() {
        let puzzle: crate::Puzzle =
            "hexhive:7:AABCCDDABBBCCCCAAAEECCFCGGGGECEFFCGGHGGEEFFCCHGHIGGJJFCCCH\
            HHIIJJJFFCCCHHKIJJLLLCCCHKKIJMMLLLLHKIJJMMLLLHKIIJJMLMJJJJMJMMJJJJMMM"
                .parse()
                .unwrap();
        assert_eq!(puzzle.level(), Some(crate::Level::Ultra));
        let explanation = puzzle.explain().unwrap();
        assert!(explanation.is_finished);
        let uses_it = |step: &crate::Step| step.text.contains("would confine");
        assert!(explanation.steps.iter().any(uses_it));
    }
}
