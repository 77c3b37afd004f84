//! A board drawn in characters, apart from any screen.

use ratatui::style::Style;

use super::layout::{Point, Strip};

#[derive(Clone, Copy)]
struct Char {
    symbol: char,
    style: Style,
    /// Whether it only fills its place, so that a line may be drawn over it.
    is_filler: bool,
}

pub struct CharGrid {
    pub width: i32,
    pub height: i32,
    /// Row by row. `None` is outside the board.
    chars: Vec<Option<Char>>,
}

impl CharGrid {
    pub fn new(width: i32, height: i32) -> Self {
        Self { width, height, chars: vec![None; (width * height) as usize] }
    }

    fn index(&self, (x, y): Point) -> Option<usize> {
        ((0..self.width).contains(&x) && (0..self.height).contains(&y))
            .then(|| (y * self.width + x) as usize)
    }

    pub fn get(&self, at: Point) -> Option<(char, Style)> {
        self.chars[self.index(at)?].map(|char| (char.symbol, char.style))
    }

    pub fn is_filler(&self, at: Point) -> bool {
        self.index(at).and_then(|index| self.chars[index]).is_some_and(|char| char.is_filler)
    }

    /// Writes a character. Whatever falls outside the grid is dropped.
    pub fn put(&mut self, at: Point, symbol: char, style: Style) {
        self.set(at, Char { symbol, style, is_filler: false });
    }

    /// Writes a character that a line may be drawn over.
    pub fn fill(&mut self, at: Point, symbol: char, style: Style) {
        self.set(at, Char { symbol, style, is_filler: true });
    }

    fn set(&mut self, at: Point, char: Char) {
        if let Some(index) = self.index(at) {
            self.chars[index] = Some(char);
        }
    }

    pub fn write(&mut self, (x, y): Point, text: &str, style: Style) {
        (x..).zip(text.chars()).for_each(|(x, symbol)| self.put((x, y), symbol, style));
    }

    pub fn iter(&self) -> impl Iterator<Item = (Point, char, Style)> {
        let point = |index: i32| (index % self.width, index / self.width);
        let chars = (0..).zip(&self.chars);
        chars.filter_map(move |(index, char)| char.map(|it| (point(index), it.symbol, it.style)))
    }

    /// Returns the stretches of each line on which something is drawn.
    pub fn strips(&self) -> Vec<Strip> {
        let mut strips = Vec::new();
        for (y, line) in (0..).zip(self.chars.chunks(self.width.max(1) as usize)) {
            let mut x = 0;
            for run in line.chunk_by(|one, other| one.is_some() == other.is_some()) {
                let width = run.len() as i32;
                strips.extend(run[0].map(|_| Strip { x, y, width }));
                x += width;
            }
        }
        strips
    }
}
