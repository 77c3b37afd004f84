//! Hidden single: a value has one place in a strand.

use super::step::{Argument, Reason, Step};
use super::teller::{Teller, a};
use crate::games::hexakai::spot::{Spot, Strand};
use crate::games::hexakai::state::State;
use crate::logic::{Level, Rule, Value};

pub static RULE: Rule = Rule {
    id: "hidden-single",
    name: "Hidden single",
    level: Level::Easy,
    summary: "A value that has one place left on a full line goes there.",
    lesson: "Pick a full line and a value that it lacks, say 4. Go along its gaps, and from each \
        look down the two other lines that cross there. If you meet a 4, that gap cannot take \
        another. When only one gap survives, the 4 goes there, whatever else might have fitted.\n\n\
        Start with the values that are most often on the board, as they block most gaps. Never try \
        this on a short line: it need not hold a 4 at all.",
};

#[derive(Clone, Debug)]
pub struct HiddenSingle {
    strand: Strand,
    spot: Spot,
    value: Value,
    gaps: u16,
}

pub fn find(state: &State, found: &mut impl FnMut(Step)) {
    for strand in Strand::all(state.side()) {
        let (track, gaps) = (strand.track(), state.gaps_on(strand.track()));
        for value in state.missing(strand).iter().filter(|_| gaps.count_ones() > 1) {
            let places = state.places(track, value);
            if places.count_ones() == 1 {
                let spot = track.spot(places.trailing_zeros() as usize);
                let reason = Reason::HiddenSingle(HiddenSingle { strand, spot, value, gaps });
                found(Step::placing(state, spot, value, reason));
            }
        }
    }
}

impl Argument for HiddenSingle {
    fn size(&self) -> usize {
        self.gaps.count_ones() as usize
    }

    fn nudge(&self, teller: &mut Teller) {
        let line = teller.line(self.strand.track());
        teller.say(format!("one of the values missing from {line} fits only one of its gaps."));
    }

    fn narrate(&self, teller: &mut Teller) {
        let (track, value) = (self.strand.track(), self.value);
        let others = track.spots(self.gaps).filter(|&spot| spot != self.spot);
        let holders: Vec<Option<Spot>> = others.map(|spot| teller.holder(spot, value)).collect();
        let blockers: Vec<Spot> = holders.iter().flatten().copied().collect();
        let blocker = if teller.on_board() || blockers.is_empty() {
            teller.light(blockers.iter().copied());
            a(value)
        } else {
            format!("the {value} at {}", teller.reasons(blockers.iter().copied(), "or"))
        };
        let others = if holders.len() == 1 { "its other gap" } else { "each of its other gaps" };
        let why = match blockers.len() {
            0 => format!("has {value} crossed out"),
            all if all == holders.len() => format!("is in line with {blocker}"),
            _ => format!("has {value} crossed out or is in line with {blocker}"),
        };
        let (line, target) = (teller.line(track), teller.targets());
        teller.say(format!(
            "{line} needs {}, and only {target} can take it: {others} {why}.",
            a(value)
        ));
    }
}

#[cfg(test)]
mod tests {
    use crate::games::hexakai::ladder::sketch::*;

    #[test]
    fn a_value_with_one_place_on_a_full_line_goes_there() {
        let finds = |track| Sketch::of(7).confine(track, 4, &[2]).finds(Rung::HiddenSingle);
        assert_eq!(finds(falling(0)), [(0, 2, 4)]);
        assert_eq!(finds(rising(5)), [(2, 5, 4)]);
        assert_eq!(finds(row(6)), [(2, 4, 4)]);
    }

    #[test]
    fn one_place_on_a_short_row_or_two_on_a_full_line_prove_nothing() {
        assert_eq!(Sketch::of(7).confine(row(5), 4, &[2]).finds(Rung::HiddenSingle), []);
        assert_eq!(Sketch::of(7).confine(row(6), 4, &[2, 3]).finds(Rung::HiddenSingle), []);
    }
}
