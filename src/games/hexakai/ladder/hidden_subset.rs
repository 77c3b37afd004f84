//! Hidden pair and triple: so many values of a strand have only so many places.

use super::places::{Places, Width};
use super::step::{Argument, Reason, Step};
use super::teller::{Teller, listed};
use crate::games::hexakai::spot::Strand;
use crate::games::hexakai::state::State;
use crate::logic::{Level, Rule, Value, ValueSet};

pub static PAIR: Rule = Rule {
    id: "hidden-pair",
    name: "Hidden pair",
    level: Level::Hard,
    summary: "Two values with the same two places on a full line clear those cells.",
    lesson: "Suppose a full line lacks a 1 and a 4, and the same two gaps are the only places for \
        either. The line needs both values, so they fill both gaps, one way round or the other. \
        Every other candidate of those two cells can be crossed out.\n\n\
        The pair is hidden because the cells may have many candidates. Go through a line value by \
        value, not cell by cell, and remember those with two places. A short line will not do: it \
        may lack either value for good.",
};

pub static TRIPLE: Rule = Rule {
    id: "hidden-triple",
    name: "Hidden triple",
    level: Level::Hard,
    summary: "Three values with three places in all on a full line clear those cells.",
    lesson: "Suppose a full line lacks 1, 4 and 6, and between them they have only three gaps to go \
        in. The line needs all three values, so they fill those gaps, and every other candidate \
        there can be crossed out. A value need not fit all three gaps.\n\n\
        Look on full lines with seven gaps or more. On one with fewer, the remaining gaps make a \
        naked pair or triple, which is easier to see and does the same work.",
};

#[derive(Clone, Debug)]
pub struct HiddenSubset {
    width: Width,
    strand: Strand,
    cells: u16,
    values: ValueSet,
    gaps: usize,
}

pub fn find(state: &State, width: Width, found: &mut impl FnMut(Step)) {
    let places = Places::of(state);
    Strand::all(state.side()).for_each(|strand| {
        let missing = state.missing(strand);
        let places = std::array::from_fn(|value| places.on(strand, Value::new(value)));
        width.subsets(
            width.members(&places),
            |value| places[value].into(),
            |values, cells| {
                let (values, cells, gaps) = (ValueSet(values), cells as u16, missing.len());
                let reason =
                    || Reason::HiddenSubset(HiddenSubset { width, strand, cells, values, gaps });
                Step::striking(state, strand.track().spots(cells), missing - values, reason, found);
            },
        );
    });
}

impl Argument for HiddenSubset {
    fn size(&self) -> usize {
        self.gaps
    }

    fn nudge(&self, teller: &mut Teller) {
        let (line, number) = (teller.line(self.strand.track()), self.width.word());
        teller.say(format!(
            "{number} of the values missing from {line} have only {number} places between them."
        ));
    }

    fn narrate(&self, teller: &mut Teller) {
        let track = self.strand.track();
        teller.show(track.spots(self.cells), self.values);
        let (line, cells) = (teller.line(track), teller.reasons(track.spots(self.cells), "and"));
        let values = listed(self.values, "and");
        teller.say(format!("{line} needs {values}, and their only places on it are {cells}."));

        teller.line(track);
        let (cells, crossing) = (teller.reasons(track.spots(self.cells), "and"), teller.crossing());
        teller.say(format!("so {values} fill {cells}, and nothing else fits there. {crossing}."));
    }
}

#[cfg(test)]
mod tests {
    use crate::games::hexakai::ladder::sketch::*;

    fn pair_on(track: Track, places_of_4: &[usize]) -> Vec<Find> {
        Sketch::of(7)
            .confine(track, 1, &[2, 5])
            .confine(track, 4, places_of_4)
            .finds(Rung::HiddenPair)
    }

    fn triple_on(track: Track, places_of_6: &[usize]) -> Vec<Find> {
        let sketch = Sketch::of(7).confine(track, 1, &[0, 2]).confine(track, 4, &[2, 5]);
        sketch.confine(track, 6, places_of_6).finds(Rung::HiddenTriple)
    }

    #[test]
    fn two_values_with_two_places_clear_them() {
        assert_eq!(pair_on(falling(0), &[2, 5]), each(&[(0, 2), (0, 5)], &[0, 2, 3, 5, 6]));
    }

    #[test]
    fn a_short_row_or_a_third_place_makes_no_pair() {
        assert_eq!(pair_on(row(5), &[2, 5]), []);
        assert_eq!(pair_on(falling(0), &[2, 3, 5]), []);
    }

    #[test]
    fn three_values_with_three_places_clear_them() {
        assert_eq!(triple_on(row(6), &[0, 5]), each(&[(0, 6), (2, 4), (5, 1)], &[0, 2, 3, 5]));
    }

    #[test]
    fn a_short_row_or_a_fourth_place_makes_no_triple() {
        assert_eq!(triple_on(row(5), &[0, 5]), []);
        assert_eq!(triple_on(row(6), &[0, 4]), []);
    }
}
