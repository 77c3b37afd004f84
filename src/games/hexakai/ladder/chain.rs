//! Chain: suppose one of a cell's two values, and follow singles to a dead end.

use super::places::pairs;
use super::step::{Argument, Reason, Step};
use super::teller::{Teller, a, listed};
use super::trial::{Entry, Link, Need, Trial};
use crate::games::hexakai::spot::{MOST, Spot};
use crate::games::hexakai::state::State;
use crate::logic::{Level, Rule, Value, ValueSet};
use crate::prose;

pub static RULE: Rule = Rule {
    id: "chain",
    name: "Chain",
    level: Level::Ultra,
    summary: "Trial: suppose one of a cell's two values, and follow it to a dead end.",
    lesson: "When nothing else works, pick a cell with two candidates and suppose that it is one of \
        them. Follow the singles that this forces. If you reach a dead end, a cell with no value \
        left or a full line with no place for a value, the supposition was false and the cell is \
        the other one. If you reach none, you have proved nothing: go back.\n\n\
        This is trial, and only ultra puzzles need it. Choose a cell whose values are candidates in \
        many cells in line with it, and set a savepoint first. A puzzle is dealt only if chains of \
        at most six singles can finish it.",
};

/// The most singles in a chain that counts towards a level.
pub const USUAL_LIMIT: usize = 6;
pub const NO_LIMIT: usize = MOST * MOST;
/// Beyond this many, the entries behind a link are lit without being spelled out on the board.
const MOST_NAMED: usize = 4;

#[derive(Clone, Debug)]
pub struct Chain {
    spot: Spot,
    value: Value,
    end: Need,
    singles: usize,
    /// How many cells in line with the first share a candidate with it.
    reach: usize,
}

pub fn find(state: &State, limit: usize, found: &mut impl FnMut(Step)) {
    // A board that is at a dead end already would refute every supposition, for no reason.
    if state.forced(&mut [[0; MOST]; MOST]).is_err() {
        return;
    }
    for &spot in pairs(state).iter() {
        let own = state.candidates(spot);
        for value in own.iter() {
            let trial = Trial::run(state, spot, value, limit);
            let Some((end, singles)) = trial.and_then(|trial| trial.shortest(limit)) else {
                continue;
            };
            let shares =
                |&other: &Spot| spot.sees(other) && !(own & state.candidates(other)).is_empty();
            let reach = state.gaps().filter(shares).count();
            let reason = || Reason::Chain(Chain { spot, value, end, singles, reach });
            Step::striking(state, [spot], ValueSet::only(value), reason, found);
        }
    }
}

impl Argument for Chain {
    fn size(&self) -> usize {
        (self.singles + 1) * 3 * MOST - self.reach
    }

    fn nudge(&self, teller: &mut Teller) {
        let line = teller.line_about(self.spot);
        teller.say(format!(
            "this takes trial. A gap on {line} has two values left, and one leads to a dead end."
        ));
    }

    fn narrate(&self, teller: &mut Teller) {
        let (state, spot, value) = (teller.state, self.spot, self.value);
        let own = state.candidates(spot);
        teller.show([spot], own);
        let (name, values) = (teller.target(spot), listed(own, "or"));
        teller.say(format!("cell {name} is {values}. Suppose that it is {}.", a(value)));

        if let Some(trial) = Trial::run(state, spot, value, NO_LIMIT) {
            let mut links = Vec::new();
            trial.trace(self.end, NO_LIMIT, |link| links.push(link));
            for link in links.iter().rev() {
                tell(link, &trial.entries(link.causes).collect::<Vec<_>>(), teller);
            }
        }

        teller.show([spot], own);
        let (name, other) = (teller.target(spot), listed(own - ValueSet::only(value), ""));
        teller.say(format!("so {name} is not {}. Cross it out, which leaves {other}.", a(value)));
    }
}

fn tell(link: &Link, causes: &[Entry], teller: &mut Teller) {
    causes.iter().for_each(|cause| teller.show([cause.spot], ValueSet::only(cause.value())));
    teller.light(causes.iter().map(|cause| cause.spot));
    let supposed = if teller.on_board() && causes.len() > MOST_NAMED {
        "the values supposed so far".to_owned()
    } else {
        let name =
            |cause: &Entry| format!("the {} in {}", cause.value(), teller.reason(cause.spot));
        prose::list(causes.iter().map(name), "and")
    };
    let rule = if causes.len() == 1 { "rules" } else { "rule" };
    let text = match link.need {
        Need::ValueFor(spot) => {
            let own = teller.state.candidates(spot);
            teller.show([spot], own);
            teller.lines(causes.iter().filter_map(|cause| spot.track_to(cause.spot)));
            let name = teller.target(spot);
            match link.forced.map(Entry::value) {
                Some(value) => {
                    let others = listed(own - ValueSet::only(value), "and");
                    format!(
                        "then {name} must be {}, as {supposed} {rule} out its {others}.",
                        a(value)
                    )
                }
                None => {
                    let values = listed(own, "or");
                    format!(
                        "but {name} can only be {values}, and {supposed} {rule} those out: a dead end."
                    )
                }
            }
        }
        Need::PlaceFor(value, strand) => {
            let places = teller.state.places(strand.track(), value);
            let free = |spot: &Spot| causes.iter().all(|cause| cause.spot != *spot);
            teller.show(strand.track().spots(places).filter(free), ValueSet::only(value));
            let line = teller.line(strand.track());
            match link.forced {
                Some(entry) => {
                    let name = teller.target(entry.spot);
                    let others = if places.count_ones() == 2 { "place" } else { "places" };
                    format!(
                        "then {name} must be the {value} of {line}, as {supposed} {rule} out its other {others}."
                    )
                }
                None => format!(
                    "but {line} needs {}, and {supposed} {rule} out all its places: a dead end.",
                    a(value)
                ),
            }
        }
    };
    teller.say(text);
}
