//! The candidates seen a value at a time, and the search for subsets that three techniques share.

use crate::games::hexakai::few::Few;
use crate::games::hexakai::spot::{MOST, Spot, Strand};
use crate::games::hexakai::state::{State, Table};
use crate::hex::{Axis, bits};
use crate::logic::Value;

/// Where each value can go on each strand.
pub struct Places {
    falling: Table,
    rising: Table,
    centre: [u16; MOST],
}

impl Places {
    pub fn of(state: &State) -> Self {
        let mut places =
            Self { falling: [[0; MOST]; MOST], rising: [[0; MOST]; MOST], centre: [0; MOST] };
        let centre = state.side() - 1;
        state.gaps().for_each(|spot| {
            for value in state.candidates(spot).iter().map(Value::index) {
                places.falling[spot.i()][value] |= 1 << spot.j();
                places.rising[spot.j()][value] |= 1 << spot.i();
                places.centre[value] |= u16::from(spot.row() == centre) << spot.i();
            }
        });
        places
    }

    /// For each value, the numbers along `strand` of the cells that can take it.
    pub fn on(&self, strand: Strand) -> &[u16; MOST] {
        let track = strand.track();
        match track.axis {
            Axis::Row => &self.centre,
            Axis::Falling => &self.falling[track.number()],
            Axis::Rising => &self.rising[track.number()],
        }
    }
}

/// Whether exactly two bits are set.
pub fn is_pair(mask: impl Into<u32>) -> bool {
    let mask = mask.into();
    let rest = mask & mask.wrapping_sub(1);
    rest != 0 && rest & (rest - 1) == 0
}

/// The two cells that a pair of bits stands for.
pub fn ends(strand: Strand, pair: u16) -> [Spot; 2] {
    [pair.trailing_zeros(), pair.ilog2()].map(|place| strand.track().spot(place as usize))
}

/// How many cells, values or lines are locked together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Width {
    Two = 2,
    Three = 3,
}

impl Width {
    pub const fn word(self) -> &'static str {
        match self {
            Self::Two => "two",
            Self::Three => "three",
        }
    }

    /// `both` or `all three`.
    pub const fn all(self) -> &'static str {
        match self {
            Self::Two => "both",
            Self::Three => "all three",
        }
    }

    /// Reports each choice of so many `members` whose masks have only so many bits between them,
    /// as the choice and those bits. One that holds a smaller such choice is left out.
    pub fn subsets(
        self,
        members: u16,
        mask: impl Fn(usize) -> u32,
        mut found: impl FnMut(u16, u32),
    ) {
        let fits = |mask: u32| match self {
            Self::Two => is_pair(mask),
            Self::Three => is_pair(mask) || is_pair(mask & mask.wrapping_sub(1)),
        };
        let (mut masks, mut narrow) = ([0; MOST], 0u16);
        for member in bits(members) {
            masks[member] = mask(member);
            narrow |= u16::from(fits(masks[member])) << member;
        }
        let after = |member: usize| bits(narrow >> member >> 1 << 1 << member);
        for a in bits(narrow) {
            for b in after(a).filter(|&b| fits(masks[a] | masks[b])) {
                let both = masks[a] | masks[b];
                if self == Self::Two {
                    found(1 << a | 1 << b, both);
                } else if !is_pair(both) {
                    let is_new =
                        |c: usize| !is_pair(masks[a] | masks[c]) && !is_pair(masks[b] | masks[c]);
                    for c in after(b).filter(|&c| masks[c] & !both == 0 && is_new(c)) {
                        found(1 << a | 1 << b | 1 << c, both);
                    }
                }
            }
        }
    }
}

/// The cells with two candidates.
pub fn pairs(state: &State) -> Few<Spot, { MOST * MOST }> {
    state.gaps().filter(|&spot| is_pair(state.candidates(spot).0)).collect()
}
