//! Cells by their place in reading order, and sets of them.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

/// A cell of a board, counted from 0 in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u16);

impl Cell {
    pub const fn new(index: usize) -> Self {
        debug_assert!(index <= u16::MAX as usize);
        Self(index as u16)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// Returns the positions of the set bits of `mask`, lowest first.
#[inline]
pub fn bits(mask: impl Into<u64>) -> impl Iterator<Item = usize> + Clone {
    let mut rest = mask.into();
    std::iter::from_fn(move || {
        let lowest = (rest != 0).then(|| rest.trailing_zeros() as usize)?;
        rest &= rest - 1;
        Some(lowest)
    })
}

/// A set of cells whose indices are below `64 * WORDS`. The default fits every board that is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellSet<const WORDS: usize = 7>([u64; WORDS]);

impl<const WORDS: usize> CellSet<WORDS> {
    pub const EMPTY: Self = Self([0; WORDS]);

    #[inline]
    pub fn insert(&mut self, cell: Cell) {
        self.0[cell.index() / 64] |= 1 << (cell.index() % 64);
    }

    #[inline]
    pub fn remove(&mut self, cell: Cell) {
        self.0[cell.index() / 64] &= !(1 << (cell.index() % 64));
    }

    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        self.0[cell.index() / 64] >> (cell.index() % 64) & 1 == 1
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline]
    pub fn first(&self) -> Option<Cell> {
        self.iter().next()
    }

    /// Returns the cells in reading order.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = Cell> + Clone + use<WORDS> {
        let (mut words, mut at) = (self.0, 0);
        std::iter::from_fn(move || {
            while *words.get(at)? == 0 {
                at += 1;
            }
            let lowest = words[at].trailing_zeros() as usize;
            words[at] &= words[at] - 1;
            Some(Cell::new(at * 64 + lowest))
        })
    }
}

impl<const WORDS: usize> Default for CellSet<WORDS> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<const WORDS: usize> FromIterator<Cell> for CellSet<WORDS> {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::EMPTY;
        for cell in cells {
            set.insert(cell);
        }
        set
    }
}

macro_rules! set_operator {
    ($op:ident::$method:ident, $assign:ident::$assign_method:ident, |$a:ident, $b:ident| $word:expr) => {
        impl<const WORDS: usize> $op for CellSet<WORDS> {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                Self(std::array::from_fn(|at| {
                    let ($a, $b) = (self.0[at], other.0[at]);
                    $word
                }))
            }
        }

        impl<const WORDS: usize> $assign for CellSet<WORDS> {
            #[inline]
            fn $assign_method(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
}

set_operator!(BitAnd::bitand, BitAndAssign::bitand_assign, |a, b| a & b);
set_operator!(BitOr::bitor, BitOrAssign::bitor_assign, |a, b| a | b);
set_operator!(Sub::sub, SubAssign::sub_assign, |a, b| a & !b);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sets_work_across_word_boundaries() {
        let set = |cells: &[usize]| cells.iter().map(|&at| Cell::new(at)).collect::<CellSet>();
        let list = |set: CellSet| set.iter().map(Cell::index).collect::<Vec<_>>();
        let (a, b) = (set(&[0, 63, 64, 396]), set(&[63, 200, 396]));
        assert_eq!(list(a & b), [63, 396]);
        assert_eq!(list(a | b), [0, 63, 64, 200, 396]);
        assert_eq!(list(a - b), [0, 64]);
        assert_eq!((b.len(), b.first()), (3, Some(Cell::new(63))));
        assert!((a - a).is_empty());
    }
}
