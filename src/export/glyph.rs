//! What stands in a cell, drawn around the origin for a cell of width 1.

use std::f32::consts::TAU;

use hexwise_core::play::{CellView, Content, Glyph, Ink, Lattice};

use super::figure::{Figure, Pen, Point, Text, point};
use super::notes;
use super::palette::{Part, Rgb};
use super::projection::Projection;
use super::sketch::Sketch;

/// The right half of each outline, from the top down.
const CROWN: [Point; 4] =
    [point(0.0, -0.25), point(0.125, 0.0), point(0.29, -0.16), point(0.22, 0.14)];
const ARROW: [Point; 4] =
    [point(0.0, -0.3), point(0.19, -0.02), point(0.05, -0.02), point(0.05, 0.28)];

/// Draws what a cell holds, in colours that show on `behind`.
pub fn content(figure: &mut Figure, sketch: &Sketch, view: &CellView, behind: Rgb) {
    let colour = || sketch.palette.on(Part::Ink(view.ink), behind);
    match view.content {
        Content::Empty => return notes::draw(figure, sketch, view, behind),
        Content::Value(value) => {
            let text = Text::centred(value, Point::default(), 0.54, colour());
            figure.write(if view.ink == Ink::Given { text.bold() } else { text });
        }
        Content::Glyph(glyph) => draw(figure, glyph, colour(), sketch.projection),
    }
    let suffix = match view.ink {
        Ink::Wrong => '!',
        Ink::Tentative => '?',
        _ => return,
    };
    figure.write(Text::centred(suffix, point(0.33, -0.08), 0.3, colour()).bold());
}

/// Draws a hint's letter for a cell, and a dot in the player's colour where that is not the fill.
pub fn badges(figure: &mut Figure, sketch: &Sketch, view: &CellView, behind: Rgb) {
    let colour = |part| sketch.palette.colour(part);
    if view.paint > 0 && colour(Part::Paint(view.paint)) != behind {
        let rim = Pen { width: 0.025, colour: colour(Part::Ink(Ink::Given)) };
        figure.polygon(
            disc(point(0.2, 0.36), 0.12),
            Some(colour(Part::Paint(view.paint))),
            Some(rim),
        );
    }
    let Some(label) = view.label else { return };
    let is_bare = view.content == Content::Empty && (view.notes | view.crossed).is_empty();
    let (at, radius) = match sketch.board.lattice {
        _ if is_bare && matches!(sketch.board.lattice, Lattice::Hex(_)) => (Point::default(), 0.26),
        Lattice::Hex(_) => (point(-0.39, -0.35), 0.185),
        Lattice::Square { .. } => (point(0.5, 0.5), 0.28),
    };
    figure.polygon(disc(at, radius), Some(colour(Part::Label)), None);
    figure.write(Text::centred(label, at, radius * 1.5, colour(Part::Page)).bold());
}

fn draw(figure: &mut Figure, glyph: Glyph, colour: Rgb, projection: Projection) {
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
        Glyph::Pointer(dir) => {
            let Point { x, y } = projection.step(dir);
            figure.polygon(arrow(x.atan2(-y) / TAU), fill, None);
        }
        Glyph::Arrow(way) => figure.polygon(arrow(f32::from(way as u8) / 4.0), fill, None),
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
