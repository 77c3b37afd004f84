//! Needle's five symbols, its 2x2 tiles, and which tiles are the same when turned.

use std::sync::LazyLock;

/// What a cell shows. The arrows are in clockwise order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Symbol {
    Blank,
    Up,
    Right,
    Down,
    Left,
}

impl Symbol {
    pub const ALL: [Self; 5] = [Self::Blank, Self::Up, Self::Right, Self::Down, Self::Left];

    /// Turned clockwise by `quarters` of a full turn.
    pub const fn turned(self, quarters: u8) -> Self {
        match self {
            Self::Blank => self,
            _ => Self::ALL[1 + (self as usize - 1 + quarters as usize) % 4],
        }
    }

    /// One of `. ^ > v <`.
    pub const fn to_char(self) -> char {
        ['.', '^', '>', 'v', '<'][self as usize]
    }
}

/// Four cells in reading order: top left, top right, bottom left, bottom right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tile(pub [Symbol; 4]);

impl Tile {
    pub const COUNT: usize = Symbol::ALL.len().pow(4);

    /// Every tile, in the order of [`Self::index`].
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        let digit = |index: usize, place: u32| Symbol::ALL[index / 5_usize.pow(place) % 5];
        (0..Self::COUNT).map(move |index| Self([3, 2, 1, 0].map(|place| digit(index, place))))
    }

    /// The symbols as the digits of a number in base 5.
    pub fn index(self) -> usize {
        self.0.iter().fold(0, |index, &symbol| index * Symbol::ALL.len() + symbol as usize)
    }

    /// Turned clockwise by `quarters` of a full turn. The arrows turn with it.
    pub fn turned(self, quarters: u8) -> Self {
        (0..quarters % 4)
            .fold(self, |Self([a, b, c, d]), _| Self([c, a, d, b].map(|symbol| symbol.turned(1))))
    }

    /// A number below [`class_count`], shared by exactly the tiles that are turns of this one.
    pub fn class(self) -> usize {
        Self::classes()[self.index()].into()
    }

    /// The class of every tile, by its index.
    pub fn classes() -> &'static [u8] {
        &CLASSES.of_tile
    }
}

/// The cells of the tile whose top left cell is `corner`, on a board so many cells wide.
pub const fn frame(corner: usize, columns: usize) -> [usize; 4] {
    [corner, corner + 1, corner + columns, corner + columns + 1]
}

/// The top left cell of every tile of a board, in reading order.
pub fn corners(columns: usize, rows: usize) -> impl Iterator<Item = usize> + Clone {
    (1..rows).flat_map(move |row| (0..columns - 1).map(move |x| (row - 1) * columns + x))
}

/// Returns the index of the first tile that is a turn of an earlier one.
pub fn first_repeat(tiles: &[Tile]) -> Option<usize> {
    let mut is_seen = [false; Tile::COUNT];
    tiles.iter().position(|tile| std::mem::replace(&mut is_seen[tile.class()], true))
}

/// How many tiles differ however they are turned.
pub fn class_count() -> usize {
    CLASSES.count.into()
}

struct Classes {
    of_tile: [u8; Tile::COUNT],
    count: u8,
}

static CLASSES: LazyLock<Classes> = LazyLock::new(|| {
    let mut classes = Classes { of_tile: [0; Tile::COUNT], count: 0 };
    for tile in Tile::all() {
        let turns = [0, 1, 2, 3].map(|quarters| tile.turned(quarters));
        if turns.iter().all(|&turn| tile <= turn) {
            turns.iter().for_each(|turn| classes.of_tile[turn.index()] = classes.count);
            classes.count += 1;
        }
    }
    classes
});

#[cfg(test)]
mod tests {
    use super::Symbol::{Blank, Down, Right, Up};
    use super::*;

    #[test]
    fn arrows_turn_with_their_tile() {
        assert_eq!(Tile([Up, Right, Blank, Blank]).turned(1), Tile([Blank, Right, Blank, Down]));
    }

    #[test]
    fn tiles_share_a_class_exactly_when_one_is_a_turn_of_the_other() {
        assert!(Tile::all().map(Tile::index).eq(0..Tile::COUNT));
        for (a, b) in Tile::all().flat_map(|a| Tile::all().map(move |b| (a, b))) {
            assert_eq!(a.class() == b.class(), (0..4).any(|quarters| a.turned(quarters) == b));
        }
        assert_eq!(class_count(), 165);
    }
}
