//! XY-wing: either value of a cell forces a third value into one of two others.

use super::places::{is_pair, pairs};
use super::step::{Argument, Reason, Step};
use super::teller::{Teller, a, listed};
use crate::games::hexakai::few::Few;
use crate::games::hexakai::spot::{MOST, Spot};
use crate::games::hexakai::state::State;
use crate::logic::{Level, Rule, ValueSet};

pub static RULE: Rule = Rule {
    id: "xy-wing",
    name: "XY-wing",
    level: Level::Expert,
    summary: "Three cells of two candidates each force a value into one of two of them.",
    lesson: "Find a cell with two candidates, say 1 and 2: the pivot. In line with it, find a cell \
        with just 1 and 6, and another with just 2 and 6: the wings. If the pivot is 1, the first \
        wing is 6. If it is 2, the second wing is. Either way one wing is a 6, so cross out 6 in \
        every cell that is in line with both wings.\n\n\
        Any lines will do, short or full. With three directions, two wings can have six such cells \
        in common, so trace them all.",
};

#[derive(Clone, Debug)]
pub struct Wing {
    pivot: Spot,
    wings: [Spot; 2],
    span: usize,
}

pub fn find(state: &State, found: &mut impl FnMut(Step)) {
    let pairs = pairs(state);
    for &pivot in pairs.iter() {
        let own = state.candidates(pivot);
        // A wing shares one value with the pivot, so they differ in two.
        let is_wing = |&wing: &Spot| is_pair(own.0 ^ state.candidates(wing).0) && pivot.sees(wing);
        let wings: Few<Spot, { 3 * MOST }> = pairs.iter().copied().filter(is_wing).collect();
        for (at, &one) in wings.iter().enumerate() {
            let partner = ValueSet(own.0 ^ state.candidates(one).0);
            for &other in wings[at + 1..].iter().filter(|&&wing| state.candidates(wing) == partner)
            {
                let targets = state.gaps().filter(|spot| spot.sees(one) && spot.sees(other));
                let reason = || {
                    let span = state.distance(pivot, one) + state.distance(pivot, other);
                    Reason::Wing(Wing { pivot, wings: [one, other], span })
                };
                Step::striking(state, targets, partner - own, reason, found);
            }
        }
    }
}

impl Argument for Wing {
    fn size(&self) -> usize {
        self.span
    }

    fn nudge(&self, teller: &mut Teller) {
        let line = teller.line_about(self.pivot);
        teller.say(format!(
            "a gap on {line} has two values left. Each would force the same value somewhere."
        ));
    }

    fn narrate(&self, teller: &mut Teller) {
        let state = teller.state;
        let own = state.candidates(self.pivot);
        let forced = state.candidates(self.wings[0]) - own;
        let third = forced.iter().map(a).collect::<String>();

        teller.show([self.pivot, self.wings[0], self.wings[1]], own | forced);
        teller.lines(self.wings.iter().filter_map(|&wing| self.pivot.track_to(wing)));
        let pivot = teller.reason(self.pivot);
        let mut wings = self.wings;
        wings.sort_by_key(|&wing| state.cell(wing));
        let [(one, if_one), (other, if_other)] = wings.map(|wing| {
            let (name, values) = (teller.reason(wing), state.candidates(wing));
            let shared = (values & own).iter().map(a).collect::<String>();
            let case = format!("If {pivot} is {shared}, {name} is {third}.");
            (format!("{name} ({})", listed(values, "or")), case)
        });
        let own_values = listed(own, "or");
        teller.say(format!(
            "cell {pivot} ({own_values}) is in line with {one} and {other}. {if_one} {if_other}"
        ));

        teller.show(self.wings, own | forced);
        let (wings, targets) = (teller.reasons(self.wings, "or"), teller.targets_are());
        let value = listed(forced, "");
        teller.say(format!(
            "so {wings} is {third}, and {targets} in line with both. Cross out {value} there."
        ));
    }
}

#[cfg(test)]
mod tests {
    use crate::games::hexakai::ladder::sketch::*;

    fn with_second_wing(at: (usize, usize), values: &[usize]) -> Vec<Find> {
        Sketch::of(7)
            .keep((3, 3), &[1, 2])
            .keep((3, 0), &[1, 6])
            .keep(at, values)
            .finds(Rung::XyWing)
    }

    #[test]
    fn the_third_value_leaves_every_cell_in_line_with_both_wings() {
        let struck = [(0, 3), (1, 0), (1, 2), (3, 1), (4, 0)];
        assert_eq!(with_second_wing((1, 3), &[2, 6]), each(&struck, &[6]));
    }

    #[test]
    fn the_wings_must_see_the_pivot_and_answer_different_values() {
        assert_eq!(with_second_wing((1, 4), &[2, 6]), []);
        assert_eq!(with_second_wing((1, 3), &[1, 6]), []);
    }
}
