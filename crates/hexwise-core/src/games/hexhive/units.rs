//! Units: the regions and lines that each hold one crown.

use std::ops::{Index, IndexMut};

use crate::hex::{Axis, bits};

/// The most units that a family can have, as each takes one bit of a `u32`.
pub const FAMILY_ROOM: usize = 32;

/// The regions, or the lines of one direction. Each family covers the board once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    Regions,
    Rows,
    Falling,
    Rising,
}

impl Family {
    pub const ALL: [Self; 4] = [Self::Regions, Self::Rows, Self::Falling, Self::Rising];
    pub const LINES: [Self; 3] = [Self::Rows, Self::Falling, Self::Rising];

    pub const fn axis(self) -> Option<Axis> {
        match self {
            Self::Regions => None,
            Self::Rows => Some(Axis::Row),
            Self::Falling => Some(Axis::Falling),
            Self::Rising => Some(Axis::Rising),
        }
    }

    /// Returns a family of lines other than this one. Repeating it visits all three directions.
    pub const fn across(self) -> Self {
        match self {
            Self::Regions | Self::Rising => Self::Rows,
            Self::Rows => Self::Falling,
            Self::Falling => Self::Rising,
        }
    }

    #[inline]
    pub const fn unit(self, number: usize) -> Unit {
        Unit { family: self, number: number as u8 }
    }

    /// Returns the units whose bits are set in `mask`.
    #[inline]
    pub fn units(self, mask: u32) -> impl Iterator<Item = Unit> + Clone {
        bits(mask).map(move |number| self.unit(number))
    }
}

/// A region or a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unit {
    pub family: Family,
    number: u8,
}

impl Unit {
    /// Returns the unit's index in its family. The remainder only spares tables a bounds check.
    #[inline]
    pub const fn number(self) -> usize {
        self.number as usize % FAMILY_ROOM
    }

    #[inline]
    pub const fn bit(self) -> u32 {
        1 << self.number()
    }
}

/// Some units of one family.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Group {
    pub family: Family,
    pub mask: u32,
}

impl Group {
    pub fn units(self) -> impl Iterator<Item = Unit> + Clone {
        self.family.units(self.mask)
    }

    pub fn len(self) -> usize {
        self.mask.count_ones() as usize
    }
}

impl From<Unit> for Group {
    fn from(unit: Unit) -> Self {
        Self { family: unit.family, mask: unit.bit() }
    }
}

/// A set of units of any families, as one mask for each family.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct UnitSet([u32; 4]);

impl UnitSet {
    /// Returns every unit of a board that has `count` in each family.
    pub const fn first(count: usize) -> Self {
        Self([(1 << count) - 1; 4])
    }

    /// Makes a set from one unit of each family, given in the order of [`Family::ALL`].
    pub fn one_each(units: [Unit; 4]) -> Self {
        Self(units.map(Unit::bit))
    }

    #[inline]
    pub fn map(self, change: impl Fn(u32) -> u32) -> Self {
        Self(std::array::from_fn(|at| change(self.0[at])))
    }

    #[inline]
    pub fn union(self, other: Self) -> Self {
        Self(std::array::from_fn(|at| self.0[at] | other.0[at]))
    }

    #[inline]
    pub fn common(self, other: Self) -> Self {
        Self(std::array::from_fn(|at| self.0[at] & other.0[at]))
    }

    #[inline]
    pub fn of(self, family: Family) -> impl Iterator<Item = Unit> + Clone {
        family.units(self[family])
    }

    /// Returns the units family by family, starting with the regions.
    pub fn iter(self) -> impl Iterator<Item = Unit> + Clone {
        Family::ALL.into_iter().flat_map(move |family| self.of(family))
    }
}

impl Index<Family> for UnitSet {
    type Output = u32;

    #[inline]
    fn index(&self, family: Family) -> &u32 {
        &self.0[family as usize]
    }
}

impl IndexMut<Family> for UnitSet {
    #[inline]
    fn index_mut(&mut self, family: Family) -> &mut u32 {
        &mut self.0[family as usize]
    }
}

/// A table with one entry for each unit.
#[derive(Clone, Debug)]
pub struct PerUnit<T>([[T; FAMILY_ROOM]; 4]);

impl<T: Copy + Default> Default for PerUnit<T> {
    fn default() -> Self {
        Self([[T::default(); FAMILY_ROOM]; 4])
    }
}

impl<T> Index<Unit> for PerUnit<T> {
    type Output = T;

    #[inline]
    fn index(&self, unit: Unit) -> &T {
        &self.0[unit.family as usize][unit.number()]
    }
}

impl<T> IndexMut<Unit> for PerUnit<T> {
    #[inline]
    fn index_mut(&mut self, unit: Unit) -> &mut T {
        &mut self.0[unit.family as usize][unit.number()]
    }
}

/// Returns whether at most `count` bits are set. On many processors this beats counting them.
#[inline]
pub fn at_most(count: usize, mask: u32) -> bool {
    (0..count).fold(mask, |mask, _| mask & mask.wrapping_sub(1)) == 0
}
