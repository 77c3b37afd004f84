//! Triangle: a value with two places in a strand leaves the cells in line with both.

use super::places::{Places, Width, ends, is_pair};
use super::step::{Argument, Reason, Step};
use super::teller::{Teller, a};
use crate::games::hexakai::spot::{Spot, Strand};
use crate::games::hexakai::state::State;
use crate::hex::{Axis, bits};
use crate::logic::{Level, Rule, Value, ValueSet};

pub static RULE: Rule = Rule {
    id: "triangle",
    name: "Triangle",
    level: Level::Hard,
    summary: "A value with two places on a full line leaves the cells in line with both.",
    lesson: "Suppose a full line needs a 4, and just two of its gaps can take it. You cannot tell \
        which, but one of them will. So a cell that is in line with both of them can never be a 4: \
        it would clash either way.\n\n\
        Such a cell is the third corner of an equal-sided triangle built on the two gaps, and there \
        is room for one on each side of the line. Whenever a hidden single just fails, with two \
        places instead of one, look at those corners.",
};

#[derive(Clone, Debug)]
pub struct Triangle {
    strand: Strand,
    value: Value,
    base: [Spot; 2],
    gaps: usize,
}

pub fn find(state: &State, found: &mut impl FnMut(Step)) {
    let places = Places::of(state);
    for value in ValueSet::first(state.side()).iter() {
        let mut build_on = |strand| {
            let base = ends(strand, places.on(strand, value));
            let corners = corners(base, state.side()).into_iter().flatten();
            let gaps = || state.missing(strand).len();
            let reason = || Reason::Triangle(Triangle { strand, value, base, gaps: gaps() });
            Step::striking(state, corners, ValueSet::only(value), reason, found);
        };
        for axis in [Axis::Falling, Axis::Rising] {
            let with_two = Width::Two.members(places.along(axis, value));
            bits(with_two).for_each(|number| build_on(Strand::diagonal(axis, number)));
        }
        let centre = Strand::centre(state.side());
        if is_pair(places.on(centre, value)) {
            build_on(centre);
        }
    }
}

/// The base turned by 60 degrees each way about its first end, where that stays on the board.
fn corners([from, to]: [Spot; 2], side: usize) -> [Option<Spot>; 2] {
    let (di, dj) = (to.i() as isize - from.i() as isize, to.j() as isize - from.j() as isize);
    [(di + dj, -di), (-dj, di + dj)].map(|(di, dj)| {
        let (i, j) = (from.i().wrapping_add_signed(di), from.j().wrapping_add_signed(dj));
        (i < side && j < side).then(|| Spot::new(i, j))
    })
}

impl Argument for Triangle {
    fn size(&self) -> usize {
        self.gaps
    }

    fn nudge(&self, teller: &mut Teller) {
        let line = teller.line(self.strand.track());
        teller.say(format!("a value has just two places on {line}. What is in line with both?"));
    }

    fn narrate(&self, teller: &mut Teller) {
        let (value, only) = (self.value, ValueSet::only(self.value));
        teller.show(self.base, only);
        let (line, base) = (teller.line(self.strand.track()), teller.reasons(self.base, "or"));
        teller.say(format!("{line} needs {}, which can go only in {base}.", a(value)));

        teller.show(self.base, only);
        teller.line(self.strand.track());
        let (base, targets) = (teller.reasons(self.base, "and"), teller.targets_are());
        teller.say(format!(
            "whichever of {base} gets the {value}, {targets} in line with it. Cross out {value} there."
        ));
    }
}

#[cfg(test)]
mod tests {
    use crate::games::hexakai::ladder::sketch::*;

    #[test]
    fn two_places_on_a_full_line_clear_both_corners() {
        let finds = |track| Sketch::of(7).confine(track, 4, &[2, 4]).finds(Rung::Triangle);
        assert_eq!(finds(falling(3)), [(1, 4, 4), (5, 2, 4)]);
        assert_eq!(finds(rising(0)), [(2, 2, 4)]);
        assert_eq!(finds(row(6)), [(2, 2, 4), (4, 4, 4)]);
    }

    #[test]
    fn two_places_on_a_short_row_or_three_on_a_full_line_prove_nothing() {
        assert_eq!(Sketch::of(7).confine(row(5), 4, &[2, 4]).finds(Rung::Triangle), []);
        assert_eq!(Sketch::of(7).confine(falling(3), 4, &[2, 3, 4]).finds(Rung::Triangle), []);
    }
}
