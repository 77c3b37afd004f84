//! A hexagon's place in the plane, packed into one integer.

use std::fmt;

/// Added to both coordinates to keep them positive, so that a step never borrows from the other half.
const BIAS: i32 = 1 << 14;
/// The lowest bit of each coordinate.
const LOW_BITS: u32 = 1 << 16 | 1;

/// Axial coordinates: `y` is the row, growing downwards, and `x` grows rightwards along it.
///
/// `y` is the high half, so the natural order is reading order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Coord(u32);

impl Coord {
    pub const ORIGIN: Self = Self::new(0, 0);

    /// Both coordinates must be within a few thousand of zero.
    pub const fn new(x: i32, y: i32) -> Self {
        Self(((y + BIAS) as u32) << 16 | (x + BIAS) as u32)
    }

    pub const fn x(self) -> i32 {
        (self.0 & 0xffff) as i32 - BIAS
    }

    pub const fn y(self) -> i32 {
        (self.0 >> 16) as i32 - BIAS
    }

    /// Returns the distance to the right of the origin, in half cells.
    pub const fn column(self) -> i32 {
        2 * self.x() + self.y()
    }

    pub const fn step(self, dir: Dir) -> Self {
        let (x, y) = dir.offset();
        Self(self.0.wrapping_add_signed((y << 16) + x))
    }

    /// Adds two places as vectors.
    pub const fn plus(self, offset: Self) -> Self {
        Self(self.0 + offset.0 - Self::ORIGIN.0)
    }

    /// Returns this place relative to `origin`.
    pub const fn minus(self, origin: Self) -> Self {
        Self(self.0 + Self::ORIGIN.0 - origin.0)
    }

    /// Returns the place as far beyond `centre` as this one is before it.
    pub const fn reflect_through(self, centre: Self) -> Self {
        Self(2 * centre.0 - self.0)
    }

    /// Returns the place exactly halfway to `other`, if there is one.
    pub const fn midpoint(self, other: Self) -> Option<Self> {
        if (self.0 ^ other.0) & LOW_BITS == 0 { Some(Self((self.0 + other.0) >> 1)) } else { None }
    }

    /// Rotates this place clockwise about the origin by `sixths` of a full turn.
    pub fn turned(self, sixths: u8) -> Self {
        (0..sixths % 6).fold(self, |at, _| Self::new(-at.y(), at.x() + at.y()))
    }

    /// Mirrors this place in the vertical line through the origin.
    pub const fn mirrored(self) -> Self {
        Self::new(-self.x() - self.y(), self.y())
    }

    /// Returns the fewest steps from here to `other`.
    pub const fn distance(self, other: Self) -> u32 {
        let (x, y) = (self.x() - other.x(), self.y() - other.y());
        (x.unsigned_abs() + y.unsigned_abs() + (x + y).unsigned_abs()) / 2
    }

    /// Returns a number that two places share exactly when they lie on one line along `axis`.
    pub const fn line_number(self, axis: Axis) -> i32 {
        match axis {
            Axis::Row => self.y(),
            Axis::Falling => -self.x(),
            Axis::Rising => self.x() + self.y(),
        }
    }
}

impl fmt::Debug for Coord {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.x(), self.y())
    }
}

/// The direction to one of the six neighbours, in clockwise order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Dir {
    Right,
    DownRight,
    DownLeft,
    Left,
    UpLeft,
    UpRight,
}

impl Dir {
    pub const ALL: [Self; 6] =
        [Self::Right, Self::DownRight, Self::DownLeft, Self::Left, Self::UpLeft, Self::UpRight];

    const fn offset(self) -> (i32, i32) {
        [(1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1)][self as usize]
    }

    /// Rotates this direction clockwise by `sixths` of a full turn.
    pub const fn turned(self, sixths: u8) -> Self {
        Self::ALL[(self as usize + sixths as usize) % 6]
    }

    pub const fn opposite(self) -> Self {
        self.turned(3)
    }

    pub const fn axis(self) -> Axis {
        Axis::ALL[self as usize % 3]
    }
}

/// One of the three directions in which lines run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Axis {
    Row,
    /// The diagonal that slopes like a backslash. On a diamond, `i` is constant along it.
    Falling,
    /// The diagonal that slopes like a slash. On a diamond, `j` is constant along it.
    Rising,
}

impl Axis {
    pub const ALL: [Self; 3] = [Self::Row, Self::Falling, Self::Rising];
}

#[cfg(test)]
mod tests {
    use super::*;

    fn patch() -> impl Iterator<Item = Coord> + Clone {
        (-4..=4).flat_map(|y| (-4..=4).map(move |x| Coord::new(x, y)))
    }

    #[test]
    fn packed_arithmetic_agrees_with_plain_arithmetic() {
        for (a, b) in patch().flat_map(|a| patch().map(move |b| (a, b))) {
            assert_eq!(a.reflect_through(b), Coord::new(2 * b.x() - a.x(), 2 * b.y() - a.y()));
            assert_eq!(a.plus(b), Coord::new(a.x() + b.x(), a.y() + b.y()));
            assert_eq!(a.plus(b).minus(b), a);
            let (x, y) = (a.x() + b.x(), a.y() + b.y());
            assert_eq!(a.midpoint(b), (x % 2 == 0 && y % 2 == 0).then(|| Coord::new(x / 2, y / 2)));
        }
    }

    #[test]
    fn steps_turn_with_the_plane_and_stay_on_their_line() {
        for (at, dir) in patch().flat_map(|at| Dir::ALL.map(|dir| (at, dir))) {
            let next = at.step(dir);
            assert_eq!(next.distance(at), 1);
            assert_eq!(next.step(dir.opposite()), at);
            assert_eq!(next.turned(1), at.turned(1).step(dir.turned(1)));
            assert_eq!(next.line_number(dir.axis()), at.line_number(dir.axis()));
        }
    }
}
