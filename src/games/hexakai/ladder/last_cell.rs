//! Last cell: a strand has one gap.

use super::step::{Argument, Reason, Step};
use super::teller::{Teller, a};
use crate::games::hexakai::spot::Strand;
use crate::games::hexakai::state::State;
use crate::logic::{Level, Rule, Value};

pub static RULE: Rule = Rule {
    id: "last-cell",
    name: "Last cell",
    level: Level::Easy,
    summary: "A full line with one gap takes the value that it lacks.",
    lesson: "A line that runs the whole length of the board has as many cells as there are \
        values. None may repeat, so such a full line holds every value exactly once. When it has \
        one gap left, count up from 0: the value that you do not meet goes in the gap.\n\n\
        The full lines are the two families that run along the diamond's sides, and the one across \
        its waist. The lines beside the waist are shorter and leave some values out, so counting \
        proves nothing on them.",
};

#[derive(Clone, Debug)]
pub struct LastCell {
    strand: Strand,
    value: Value,
}

pub fn find(state: &State, found: &mut impl FnMut(Step)) {
    for strand in Strand::all(state.side()).filter(|&strand| state.missing(strand).len() == 1) {
        for spot in strand.track().spots(state.gaps_on(strand.track())) {
            for value in state.candidates(spot).iter() {
                let reason = Reason::LastCell(LastCell { strand, value });
                found(Step::placing(state, spot, value, reason));
            }
        }
    }
}

impl Argument for LastCell {
    fn size(&self) -> usize {
        1
    }

    fn nudge(&self, teller: &mut Teller) {
        let line = teller.line(self.strand.track());
        teller.say(format!("{line} must hold every value. Which does it lack?"));
    }

    fn narrate(&self, teller: &mut Teller) {
        let (state, track, value) = (teller.state, self.strand.track(), self.value);
        teller.light(track.spots(state.select(track, |spot| !state.is_gap(spot))));
        let (line, target) = (teller.line(track), teller.targets());
        teller.say(format!(
            "{line} has every value but {value}, and one gap. So {target} is {}.",
            a(value)
        ));
    }
}

#[cfg(test)]
mod tests {
    use crate::games::hexakai::ladder::sketch::*;

    #[test]
    fn a_full_line_with_one_gap_gets_the_value_it_lacks() {
        let sketch = (0..6).fold(Sketch::of(7), |sketch, j| sketch.put((0, j), j));
        assert_eq!(sketch.finds(Rung::LastCell), [(0, 6, 6)]);
    }

    #[test]
    fn a_short_row_with_one_gap_proves_nothing() {
        let sketch = (0..5).fold(Sketch::of(7), |sketch, i| sketch.put((i, 5 - i), i));
        assert_eq!(sketch.finds(Rung::LastCell), []);
    }
}
