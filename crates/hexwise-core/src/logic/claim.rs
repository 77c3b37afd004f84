//! What can be said about a cell.

use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};

use crate::hex::{Cell, bits};

/// Something that can stand in a cell: one of `0`-`9` and `A`-`F`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Value(u8);

impl Value {
    /// The one value of a game that only asks which cells are taken, as by a crown.
    pub const ONLY: Self = Self(0);
    pub const COUNT: usize = 16;

    pub const fn new(index: usize) -> Self {
        debug_assert!(index < Self::COUNT);
        Self(index as u8)
    }

    pub fn from_char(symbol: char) -> Option<Self> {
        symbol.to_digit(16).map(|digit| Self(digit as u8))
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn to_char(self) -> char {
        b"0123456789ABCDEF"[self.index()] as char
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_char().fmt(f)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ValueSet(pub u16);

impl ValueSet {
    pub const EMPTY: Self = Self(0);

    /// The values `0..count`.
    pub const fn first(count: usize) -> Self {
        Self(((1u32 << count) - 1) as u16)
    }

    pub const fn only(value: Value) -> Self {
        Self(1 << value.0)
    }

    pub const fn contains(self, value: Value) -> bool {
        self.0 >> value.0 & 1 == 1
    }

    pub const fn toggled(self, value: Value) -> Self {
        Self(self.0 ^ 1 << value.0)
    }

    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// `1 4 A`
    pub fn spaced(self) -> String {
        self.iter().map(|value| value.to_string()).collect::<Vec<_>>().join(" ")
    }

    pub fn iter(self) -> impl Iterator<Item = Value> + Clone {
        bits(self.0).map(Value::new)
    }
}

impl BitAnd for ValueSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for ValueSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for ValueSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl FromIterator<Value> for ValueSet {
    fn from_iter<I: IntoIterator<Item = Value>>(values: I) -> Self {
        values.into_iter().fold(Self::EMPTY, |set, value| set | Self::only(value))
    }
}

/// A value in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fact {
    pub cell: Cell,
    pub value: Value,
}

impl Fact {
    pub const fn new(cell: Cell, value: Value) -> Self {
        Self { cell, value }
    }

    /// That `cell` is taken, in a game with [`Value::ONLY`].
    pub const fn taken(cell: Cell) -> Self {
        Self::new(cell, Value::ONLY)
    }
}

/// A player's entry or cross, or a deduction's conclusion.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Claim {
    Place(Fact),
    Exclude(Fact),
}

impl Claim {
    pub const fn fact(self) -> Fact {
        let (Self::Place(fact) | Self::Exclude(fact)) = self;
        fact
    }

    pub const fn cell(self) -> Cell {
        self.fact().cell
    }

    pub const fn opposite(self) -> Self {
        match self {
            Self::Place(fact) => Self::Exclude(fact),
            Self::Exclude(fact) => Self::Place(fact),
        }
    }

    pub const fn places(self) -> bool {
        matches!(self, Self::Place(_))
    }
}
