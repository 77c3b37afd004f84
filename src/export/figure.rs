//! The few shapes that every drawing is made of. `y` grows downwards.

use std::f32::consts::TAU;
use std::hash::{Hash, Hasher};
use std::ops::{Add, Mul, Sub};

use super::palette::Rgb;
use super::typeface::{CAP_HEIGHT, Weight};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

pub const fn point(x: f32, y: f32) -> Point {
    Point { x, y }
}

impl Point {
    /// Turned clockwise about the origin by a share of a full turn.
    pub fn turned(self, turns: f32) -> Self {
        let (sin, cos) = (turns * TAU).sin_cos();
        point(self.x * cos - self.y * sin, self.x * sin + self.y * cos)
    }
}

impl Hash for Point {
    fn hash<H: Hasher>(&self, state: &mut H) {
        [self.x, self.y].map(f32::to_bits).hash(state);
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        point(self.x * factor, self.y * factor)
    }
}

/// A length as it is written to a file: no printer can show more.
pub fn rounded(length: f32) -> f32 {
    (length * 100.0).round() / 100.0
}

/// Its strokes have round ends and joins, so that separate ones meet cleanly.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pen {
    pub width: f32,
    pub colour: Rgb,
}

impl Hash for Pen {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.width.to_bits(), self.colour).hash(state);
    }
}

/// Which part of a text lies at its point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Text {
    pub words: String,
    /// Halfway up a capital letter.
    pub at: Point,
    pub anchor: Anchor,
    pub size: f32,
    pub weight: Weight,
    pub colour: Rgb,
}

impl Hash for Text {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let Self { words, at, anchor, size, weight, colour } = self;
        (words, at, anchor, size.to_bits(), weight, colour).hash(state);
    }
}

impl Text {
    pub fn centred(words: impl ToString, at: Point, size: f32, colour: Rgb) -> Self {
        let (anchor, weight) = (Anchor::Middle, Weight::Regular);
        Self { words: words.to_string(), at, anchor, size, weight, colour }
    }

    pub fn bold(self) -> Self {
        Self { weight: Weight::Bold, ..self }
    }

    pub fn anchored(self, anchor: Anchor) -> Self {
        Self { anchor, ..self }
    }

    pub fn width(&self) -> f32 {
        self.weight.width_of(&self.words) * self.size
    }

    /// The left end of its baseline.
    pub fn origin(&self) -> Point {
        let before = self.width() * f32::from(self.anchor as u8) / 2.0;
        self.at + point(-before, self.size * CAP_HEIGHT / 2.0)
    }
}

#[derive(Clone, Debug, PartialEq, Hash)]
pub enum Mark {
    Polygon { corners: Vec<Point>, fill: Option<Rgb>, pen: Option<Pen> },
    Strokes { ends: Vec<[Point; 2]>, pen: Pen },
    Text(Text),
}

impl Mark {
    fn moved(mut self, scale: f32, offset: Point) -> Self {
        let shift = |at: &mut Point| *at = *at * scale + offset;
        match &mut self {
            Self::Polygon { corners, pen, .. } => {
                corners.iter_mut().for_each(shift);
                if let Some(pen) = pen {
                    pen.width *= scale;
                }
            }
            Self::Strokes { ends, pen } => {
                ends.iter_mut().flatten().for_each(shift);
                pen.width *= scale;
            }
            Self::Text(text) => {
                shift(&mut text.at);
                text.size *= scale;
            }
        }
        self
    }

    /// Points that span it, the width of a pen aside.
    pub fn extremes(&self) -> Vec<Point> {
        match self {
            Self::Polygon { corners, .. } => corners.clone(),
            Self::Strokes { ends, .. } => ends.concat(),
            Self::Text(text) => {
                vec![text.origin(), text.origin() + point(text.width(), -text.size * CAP_HEIGHT)]
            }
        }
    }
}

/// Marks, later ones on top, in a box from the origin to `size`.
#[derive(Clone, Debug, Default, PartialEq, Hash)]
pub struct Figure {
    pub size: Point,
    pub marks: Vec<Mark>,
}

impl Figure {
    pub fn blank(size: Point) -> Self {
        Self { size, marks: Vec::new() }
    }

    /// The same marks in the smallest box that holds them.
    pub fn cropped(self) -> Self {
        let points: Vec<Point> = self.marks.iter().flat_map(Mark::extremes).collect();
        let corner = |pick: fn(f32, f32) -> f32| {
            let further = |a: Point, b: Point| point(pick(a.x, b.x), pick(a.y, b.y));
            points.iter().copied().reduce(further).unwrap_or_default()
        };
        let (least, most) = (corner(f32::min), corner(f32::max));
        let mut cropped = Self::blank(most - least);
        cropped.place(self, 1.0, least * -1.0);
        cropped
    }

    /// Draws `other` here, with its origin at `at`.
    pub fn place(&mut self, other: Self, scale: f32, at: Point) {
        for mark in other.marks {
            match mark.moved(scale, at) {
                Mark::Strokes { ends, pen } => self.strokes(ends, pen),
                mark => self.marks.push(mark),
            }
        }
    }

    /// The largest scale at which it fits into `room`.
    pub fn scale_within(&self, room: Point) -> f32 {
        (room.x / self.size.x).min(room.y / self.size.y)
    }

    pub fn polygon(&mut self, corners: Vec<Point>, fill: Option<Rgb>, pen: Option<Pen>) {
        self.marks.push(Mark::Polygon { corners, fill, pen });
    }

    pub fn strokes(&mut self, ends: impl IntoIterator<Item = [Point; 2]>, pen: Pen) {
        let ends: Vec<_> = ends.into_iter().collect();
        match self.marks.last_mut() {
            Some(Mark::Strokes { ends: earlier, pen: same }) if *same == pen => {
                earlier.extend(ends)
            }
            _ if ends.is_empty() => {}
            _ => self.marks.push(Mark::Strokes { ends, pen }),
        }
    }

    pub fn write(&mut self, text: Text) {
        self.marks.push(Mark::Text(text));
    }
}
