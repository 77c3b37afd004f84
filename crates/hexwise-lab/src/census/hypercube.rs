//! Sets of corners of a hypercube, a bit to a corner, worked on 64 corners at a time.

use hexwise_core::hex::bits;

/// For each of the six dimensions within a word, the corners at which that coordinate is 0.
const NEAR_SIDE: [u64; 6] = [
    0x5555_5555_5555_5555,
    0x3333_3333_3333_3333,
    0x0f0f_0f0f_0f0f_0f0f,
    0x00ff_00ff_00ff_00ff,
    0x0000_ffff_0000_ffff,
    0x0000_0000_ffff_ffff,
];

#[derive(Clone, PartialEq, Eq)]
pub struct Corners {
    dimensions: usize,
    words: Vec<u64>,
}

impl Corners {
    /// The corners that lie above none of `floors`. One lies above another if it has all its bits.
    pub fn above_none_of(dimensions: usize, floors: impl Iterator<Item = u32>) -> Self {
        let corners = 1usize << dimensions;
        let mut words = vec![u64::MAX >> 64usize.saturating_sub(corners); corners.div_ceil(64)];
        for floor in floors {
            words[floor as usize / 64] &= !(1 << (floor % 64));
        }
        for (dimension, near) in NEAR_SIDE.into_iter().enumerate() {
            words.iter_mut().for_each(|word| *word &= near | *word << (1 << dimension));
        }
        for dimension in NEAR_SIDE.len()..dimensions {
            let half = (1 << dimension) / 64;
            for (near, far) in words.chunks_mut(2 * half).map(|pair| pair.split_at_mut(half)) {
                far.iter_mut().zip(near).for_each(|(far, near)| *far &= *near);
            }
        }
        Self { dimensions, words }
    }

    /// The members that have no member one step above them.
    pub fn peaks(&self) -> Self {
        let peaks = |(at, &word): (usize, &u64)| {
            let within =
                (0..).zip(NEAR_SIDE).map(|(dimension, near)| word >> (1 << dimension) & near);
            let steps = (NEAR_SIDE.len()..self.dimensions).map(|dimension| (1 << dimension) / 64);
            let beyond = steps.filter(|step| at & step == 0).map(|step| self.words[at | step]);
            within.chain(beyond).fold(word, |peaks, overlooked| peaks & !overlooked)
        };
        Self { words: self.words.iter().enumerate().map(peaks).collect(), ..*self }
    }

    pub fn dimensions(&self) -> usize {
        self.dimensions
    }

    pub fn contains(&self, corner: u32) -> bool {
        self.words.get(corner as usize / 64).is_some_and(|word| word >> (corner % 64) & 1 == 1)
    }

    /// In ascending order.
    pub fn iter(&self) -> impl Iterator<Item = u32> {
        (0..)
            .zip(&self.words)
            .flat_map(|(at, &word)| bits(word).map(move |bit| at * 64 + bit as u32))
    }

    /// How many members have each number of bits set.
    pub fn by_height(&self) -> Vec<u64> {
        let mut layers = [0u64; 7];
        (0..64u32).for_each(|bit| layers[bit.count_ones() as usize] |= 1 << bit);
        let mut counts = vec![0; self.dimensions + layers.len()];
        for (at, word) in self.words.iter().enumerate() {
            for (count, layer) in counts[at.count_ones() as usize..].iter_mut().zip(layers) {
                *count += u64::from((word & layer).count_ones());
            }
        }
        counts.truncate(self.dimensions + 1);
        counts
    }

    /// Likewise, of the members that are unions of `blocks`, which must share no bit.
    pub fn unions_by_height(&self, blocks: &[u32]) -> Vec<u64> {
        if blocks.len() == self.dimensions {
            return self.by_height();
        }
        let mut counts = vec![0; self.dimensions + 1];
        let mut corner = 0u32;
        // A Gray code: each union differs from the one before it by one block.
        for step in 1..=1u32 << blocks.len() {
            counts[corner.count_ones() as usize] += u64::from(self.contains(corner));
            corner ^= blocks.get(step.trailing_zeros() as usize).unwrap_or(&0);
        }
        counts
    }
}

#[cfg(test)]
mod tests {
    use hexwise_core::rng::Rng;

    use super::*;

    #[test]
    fn whole_words_agree_with_one_corner_at_a_time() {
        let mut rng = Rng::from_seed("corners");
        for dimensions in 1..=10 {
            let floors: Vec<u32> = (0..5).map(|_| rng.below(1 << dimensions) as u32).collect();
            let member = |corner: &u32| floors.iter().all(|floor| corner & floor != *floor);
            let members = (0..1 << dimensions).filter(member);
            let corners = Corners::above_none_of(dimensions, floors.iter().copied());
            assert!(corners.iter().eq(members.clone()));

            let is_peak = |corner: &u32| {
                (0..dimensions).all(|bit| corner >> bit & 1 == 1 || !member(&(corner | 1 << bit)))
            };
            assert!(corners.peaks().iter().eq(members.clone().filter(is_peak)));

            let at = |height| members.clone().filter(|c| c.count_ones() == height).count() as u64;
            assert_eq!(corners.by_height(), (0..=dimensions as u32).map(at).collect::<Vec<_>>());
        }
    }
}
