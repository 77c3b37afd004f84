//! Sixteen masks at once: the candidates of a whole diagonal, in the processor's vector registers.

use std::ops::{BitAnd, BitOr, Not};

use wide::{bytemuck, u16x16};

use super::diamond::MAX_SIZE;

pub type Lanes = u16x16;

/// Returns a bit for each mask that is not empty.
#[inline]
pub fn occupied(masks: impl Into<Lanes>) -> u16 {
    !masks.into().simd_eq(Lanes::ZERO).to_bitmask() as u16
}

/// Clears the lowest set bit of each mask.
#[inline]
pub fn fewer(masks: Lanes) -> Lanes {
    masks & (masks - Lanes::ONE)
}

/// Returns all ones in place of each empty mask, and zero in place of every other.
#[inline]
pub fn where_empty(masks: Lanes) -> Lanes {
    masks.simd_eq(Lanes::ZERO)
}

/// The bits that are set in at least one of the masks added so far, and in at least two.
#[derive(Clone, Copy, Default)]
pub struct BitCounts<T> {
    pub once: T,
    twice: T,
}

impl<T: Copy + BitAnd<Output = T> + BitOr<Output = T> + Not<Output = T>> BitCounts<T> {
    #[inline]
    pub fn add(&mut self, mask: T) {
        self.twice = self.twice | self.once & mask;
        self.once = self.once | mask;
    }

    /// Returns the bits that are set in exactly one mask.
    #[inline]
    pub fn lone(self) -> T {
        self.once & !self.twice
    }
}

impl BitCounts<u16> {
    /// Counts four masks to a word, then folds the word's quarters together.
    #[inline]
    pub fn across(masks: &[u16; MAX_SIZE]) -> Self {
        let mut words = BitCounts::<u64>::default();
        for word in bytemuck::cast::<_, [u64; 4]>(*masks) {
            words.add(word);
        }
        for shift in [32, 16] {
            words.twice |= words.twice >> shift;
            words.add(words.once >> shift);
        }
        Self { once: words.once as u16, twice: words.twice as u16 }
    }
}
