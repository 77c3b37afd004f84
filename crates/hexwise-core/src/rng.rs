//! Seeded randomness that is the same on every machine.
//!
//! Ranges and shuffles are our own, because those of `rand` may change in any minor release.

use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::Rng as _;

#[derive(Clone, Debug)]
pub struct Rng(Pcg64Mcg);

impl Rng {
    /// Returns the generator that `seed` determines. Any text is a valid seed.
    pub fn from_seed(seed: &str) -> Self {
        const FNV_OFFSET: u128 = 0x6c62_272e_07bb_0142_62b8_2175_6295_c58d;
        const FNV_PRIME: u128 = 0x0100_0000_0000_0000_0000_013b;
        // The generator ignores its state's lowest bit; a closing byte carries that bit upwards.
        let bytes = seed.bytes().chain([0xff]);
        let hash =
            bytes.fold(FNV_OFFSET, |hash, byte| (hash ^ u128::from(byte)).wrapping_mul(FNV_PRIME));
        Self(Pcg64Mcg::new(hash))
    }

    #[inline]
    pub fn next_u64(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// Returns a number in `0..bound`.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.next_u64()) * bound as u128) >> 64) as usize
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// Returns a random item, or `None` if there are none.
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len())).copied()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seed_always_gives_the_same_shuffle() {
        let mut items = [0, 1, 2, 3, 4, 5, 6, 7];
        Rng::from_seed("hexwise").shuffle(&mut items);
        assert_eq!(items, [2, 0, 3, 5, 4, 6, 1, 7]);
    }

    #[test]
    fn neighbouring_seeds_differ() {
        let mut firsts: Vec<u64> =
            (0..100).map(|seed| Rng::from_seed(&seed.to_string()).next_u64()).collect();
        firsts.sort_unstable();
        firsts.dedup();
        assert_eq!(firsts.len(), 100);
    }
}
