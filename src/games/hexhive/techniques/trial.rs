//! A crown on some cell would force others, until a unit had no open cell.

use super::{Argument, Finding};
use crate::games::hexhive::state::State;
use crate::games::hexhive::units::Unit;
use crate::games::hexhive::wording::{cross_out, name, show_open};
use crate::hex::{Cell, CellSet};
use crate::logic::{Candidates, Level, Narrator, Rule};

pub static RULE: Rule = Rule {
    id: "trial",
    name: "Trial",
    level: Level::Ultra,
    summary: "A crown here would force others until some region or line had no room, so it is out.",
    lesson: "When nothing else works, suppose that a cell holds a crown and follow what that \
        forces: a region or line left with one open cell gets a crown, which may force another. \
        If some region or line ends up with no open cell, the first crown was wrong. Take them \
        all back, and cross out that first cell only. If nothing breaks, you have proved \
        nothing.\n\n\
        Choose a cell that closes one half of several two-way choices. No puzzle dealt for play \
        needs trial, but one from elsewhere may.",
};

pub fn find<const W: usize>(state: &State<W>, found: &mut impl FnMut(Finding<W>)) {
    for cell in state.open().iter() {
        let mut supposed = state.clone();
        supposed.crown(cell);
        if supposed.settle().is_err() {
            let evidence = supposed.crowns() - state.crowns();
            let cells = [cell].into_iter().collect();
            found(Finding { argument: Argument::Fails(cell), cells, evidence });
        }
    }
}

/// The crowns that a supposed one forces, each with the unit that forces it, and the unit emptied.
struct Chain {
    links: Vec<(Unit, Cell)>,
    emptied: Unit,
}

impl Chain {
    fn from(state: &State, first: Cell) -> Option<Self> {
        let (mut supposed, mut links) = (state.clone(), Vec::new());
        supposed.crown(first);
        loop {
            let mut waiting = supposed.waiting().iter();
            if let Some(emptied) = waiting.clone().find(|&unit| supposed.is_shut(unit)) {
                return Some(Self { links, emptied }.pruned(state, first));
            }
            let unit = waiting.find(|&unit| supposed.has_no_choice(unit))?;
            let cell = supposed.open_in(unit).first()?;
            links.push((unit, cell));
            supposed.crown(cell);
        }
    }

    /// Without the crowns that play no part in the dead end.
    fn pruned(mut self, state: &State, first: Cell) -> Self {
        let layout = state.layout();
        let mut to_close = state.open_in(self.emptied);
        for at in (0..self.links.len()).rev() {
            let earlier = self.links[..at].iter().map(|&(_, cell)| layout.shadow(cell));
            let closed = earlier.fold(layout.shadow(first), |closed, shadow| closed | shadow);
            let (unit, cell) = self.links[at];
            if (to_close - closed).is_empty() {
                self.links.remove(at);
            } else {
                to_close = (to_close | state.open_in(unit)) - (layout.shadow(cell) - closed);
            }
        }
        self
    }
}

pub fn nudge(state: &State, cell: Cell, narrator: &mut Narrator) {
    let region = name(narrator, state, state.layout().region(cell));
    narrator.say(format!(
        "no simpler rule applies. Try a crown on each open cell of {region}, and follow what it \
         forces."
    ));
}

pub fn narrate(state: &State, first: Cell, narrator: &mut Narrator) {
    let Some(chain) = Chain::from(state, first) else { return };
    let target: CellSet = [first].into_iter().collect();
    narrator.spotlight.targets.push(first);
    let label = narrator.cell(first);
    narrator.say(format!("suppose that {label} held a crown, and follow what that would force."));

    let mut crowns = vec![first];
    for &(unit, cell) in &chain.links {
        let closing = closing(state, &crowns, unit, narrator);
        let (unit, label) = (name(narrator, state, unit), narrator.cell(cell));
        narrator.say(format!(
            "{closing} would leave only {label} open in {unit}, so {label} would hold a crown too."
        ));
        crowns.push(cell);
    }
    let closing = closing(state, &crowns, chain.emptied, narrator);
    let unit = name(narrator, state, chain.emptied);
    narrator.cell(first);
    let cross_out = cross_out(narrator, target);
    narrator.say(format!(
        "but {closing} would close every open cell of {unit}. So the first crown was wrong: \
         {cross_out}."
    ));
}

/// `crowns on p and q`: those of `crowns` that close cells of `unit`, which are lit.
fn closing(state: &State, crowns: &[Cell], unit: Unit, narrator: &mut Narrator) -> String {
    let mut open = show_open(narrator, state, unit);
    let mut closes_more = |&crown: &Cell| {
        let before = open;
        open -= state.layout().shadow(crown);
        open != before
    };
    let used: Vec<Cell> = crowns.iter().copied().filter(&mut closes_more).collect();
    let crowns = if used.len() == 1 { "a crown" } else { "crowns" };
    format!("{crowns} on {}", narrator.cells(used, "and"))
}
