//! What stands in a cell, drawn around the origin for a cell of width 1.

use super::figure::{Figure, Pen, Point, Text, point};
use super::palette::Colour;
use crate::logic::ValueSet;
use crate::play::{CellView, Content, Glyph, Ink};

/// The right half of each outline, from the top down.
const CROWN: [Point; 4] =
    [point(0.0, -0.25), point(0.125, 0.0), point(0.29, -0.16), point(0.22, 0.14)];
const ARROW: [Point; 4] =
    [point(0.0, -0.3), point(0.19, -0.02), point(0.05, -0.02), point(0.05, 0.28)];

pub fn of(cell: &CellView) -> Figure {
    let (mut figure, colour) = (Figure::default(), Colour::of_ink(cell.ink));
    match cell.content {
        Content::Empty => crossed_out(&mut figure, cell.crossed),
        Content::Value(value) => {
            let text = Text::centred(value, Point::default(), 0.58, colour);
            figure.write(if cell.ink == Ink::Given { text.bold() } else { text });
        }
        Content::Glyph(glyph) => draw(&mut figure, glyph, colour),
    }
    if let Some(label) = cell.label {
        let corner = point(0.5, 0.5);
        figure.polygon(disc(corner, 0.28), Some(Colour::BLACK), None);
        figure.write(Text::centred(label, corner, 0.44, Colour::PAPER).bold());
    }
    figure
}

fn draw(figure: &mut Figure, glyph: Glyph, colour: Colour) {
    let (middle, fill, pen) = (Point::default(), Some(colour), |width| Pen { width, colour });
    let arrow = |turns: f32| mirrored(&ARROW).into_iter().map(|at| at.turned(turns)).collect();
    match glyph {
        Glyph::Crown => {
            figure.polygon(mirrored(&CROWN), fill, Some(pen(0.03)));
            figure.strokes([[point(-0.21, 0.225), point(0.21, 0.225)]], pen(0.06));
        }
        Glyph::Cross => {
            let arms = [point(0.12, 0.12), point(0.12, -0.12)];
            figure.strokes(arms.map(|arm| [arm * -1.0, arm]), pen(0.045));
        }
        Glyph::Closed => figure.polygon(disc(middle, 0.055), fill, None),
        Glyph::Stone => figure.polygon(disc(middle, 0.3), fill, None),
        Glyph::Ring => figure.polygon(disc(middle, 0.2), None, Some(pen(0.075))),
        Glyph::Pawn => {
            figure.polygon(disc(point(0.0, -0.16), 0.13), fill, None);
            let body = mirrored(&[point(0.0, -0.12), point(0.07, 0.06), point(0.19, 0.25)]);
            figure.polygon(body, fill, Some(pen(0.05)));
        }
        Glyph::Pointer(dir) => figure.polygon(arrow(0.25 + f32::from(dir as u8) / 6.0), fill, None),
        Glyph::Arrow(way) => figure.polygon(arrow(f32::from(way as u8) / 4.0), fill, None),
    }
}

/// Small values, struck through, four to a row.
fn crossed_out(figure: &mut Figure, values: ValueSet) {
    let symbols: Vec<char> = values.iter().map(|value| value.to_char()).collect();
    let (rows, size) = (symbols.chunks(4), 0.2);
    let top = -(rows.len() as f32 - 1.0) / 2.0;
    for (number, row) in rows.enumerate() {
        let at = point(0.0, (top + number as f32) * size);
        let text = Text::centred(String::from_iter(row), at, size, Colour::CAPTION);
        let half = point(text.width() / 2.0 + 0.03, 0.0);
        figure.write(text);
        figure.strokes([[at - half, at + half]], Pen { width: 0.012, colour: Colour::CAPTION });
    }
}

fn mirrored(right: &[Point]) -> Vec<Point> {
    let left = right[1..].iter().rev().map(|at| point(-at.x, at.y));
    right.iter().copied().chain(left).collect()
}

fn disc(centre: Point, radius: f32) -> Vec<Point> {
    const SIDES: u8 = 36;
    let corner = |n: u8| centre + point(radius, 0.0).turned(f32::from(n) / f32::from(SIDES));
    (0..SIDES).map(corner).collect()
}
