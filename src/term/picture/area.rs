//! Parts of the screen, in characters and in pixels.

use std::ops::Range;

use crate::ui::CharSize;

/// A rectangle of characters.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Block {
    pub columns: Range<i32>,
    pub rows: Range<i32>,
}

impl Block {
    pub fn of_char(x: i32, y: i32) -> Self {
        Self { columns: x..x + 1, rows: y..y + 1 }
    }

    pub fn chars(&self) -> impl Iterator<Item = (i32, i32)> + use<> {
        let columns = self.columns.clone();
        self.rows.clone().flat_map(move |y| columns.clone().map(move |x| (x, y)))
    }

    pub fn len(&self) -> usize {
        self.columns.len() * self.rows.len()
    }
}

/// A rectangle of pixels.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Area {
    pub x: Range<i32>,
    pub y: Range<i32>,
}

impl Area {
    pub fn of(Block { columns, rows }: &Block, size: CharSize) -> Self {
        let x = columns.start * size.width..columns.end * size.width;
        Self { x, y: rows.start * size.height..rows.end * size.height }
    }

    pub fn intersection(&self, other: &Self) -> Self {
        let both = |a: &Range<i32>, b: &Range<i32>| a.start.max(b.start)..a.end.min(b.end);
        Self { x: both(&self.x, &other.x), y: both(&self.y, &other.y) }
    }

    /// Returns the index of one of its pixels, counted row by row.
    pub fn index(&self, x: i32, y: i32) -> usize {
        (y - self.y.start) as usize * self.x.len() + (x - self.x.start) as usize
    }

    /// Returns the characters that it touches.
    pub fn block(&self, size: CharSize) -> Block {
        let span = |it: &Range<i32>, char: i32| {
            it.start.div_euclid(char)..(it.end - 1).div_euclid(char) + 1
        };
        Block { columns: span(&self.x, size.width), rows: span(&self.y, size.height) }
    }
}

/// Returns the stretches of `columns` in which every one passes the test.
pub fn runs(columns: Range<i32>, test: impl Fn(i32) -> bool) -> Vec<Range<i32>> {
    let mut runs: Vec<Range<i32>> = Vec::new();
    for x in columns.filter(|&x| test(x)) {
        match runs.last_mut().filter(|run| run.end == x) {
            Some(run) => run.end += 1,
            None => runs.push(x..x + 1),
        }
    }
    runs
}
