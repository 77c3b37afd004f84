//! A cell's notes and crossed-out values, drawn around the origin.

use hexwise_core::logic::ValueSet;
use hexwise_core::play::{CellView, Highlight, Ink};

use super::figure::{Figure, Pen, Point, Text, point};
use super::palette::{Part, Rgb};
use super::sketch::Sketch;

/// Each value has a place of its own, so that it can be found without reading the others. In a cell
/// that a hint speaks of, those that are left share the room.
pub fn draw(figure: &mut Figure, sketch: &Sketch, view: &CellView, behind: Rgb) {
    let shown = view.notes | view.crossed;
    if shown.is_empty() {
        return;
    }
    let is_named = view.label.is_some()
        || view.highlight >= Highlight::HintArea
        || !sketch.board.hint_values.is_empty();
    let placed = if is_named { shown } else { ValueSet::first(sketch.board.values) | shown };
    let (mut places, mut size) = places(placed.len());
    if view.label.is_some() {
        // The notes give way to the badge at the top left.
        places.iter_mut().for_each(|at| *at = *at * 0.88 + point(0.05, 0.05));
        size *= 0.88;
    }
    let on = |part| sketch.palette.on(part, behind);
    let note = on(if is_named { Part::Ink(Ink::Given) } else { Part::Note });
    for (value, at) in placed.iter().zip(places).filter(|&(value, _)| shown.contains(value)) {
        let mut text = Text::centred(value, at, size, note);
        if view.crossed.contains(value) {
            let is_wrong = view.ink == Ink::Wrong;
            text.colour = on(if is_wrong { Part::Ink(Ink::Wrong) } else { Part::Crossed });
            let (arm, pen) =
                (point(0.4, -0.34) * size, Pen { width: 0.07 * size, colour: text.colour });
            figure.strokes([[at - arm, at + arm]], pen);
        } else if sketch.board.hint_values.contains(value) {
            text = text.bold();
        }
        figure.write(text);
    }
}

/// Returns the size of the type of notes, in cells, on a board with so many values.
pub fn note_size(values: usize) -> f32 {
    places(values).1
}

/// Returns places for so many values in a hexagon, and the size of their type.
fn places(count: usize) -> (Vec<Point>, f32) {
    let (rows, pitch, size): (&[u8], _, _) = match count {
        ..=1 => (&[1], point(0.0, 0.0), 0.42),
        2 => (&[2], point(0.34, 0.0), 0.4),
        3 => (&[3], point(0.27, 0.0), 0.36),
        4 => (&[2, 2], point(0.32, 0.36), 0.34),
        5 | 6 => (&[3, 3], point(0.25, 0.34), 0.31),
        7..=9 => (&[3, 3, 3], point(0.23, 0.275), 0.27),
        10 => (&[3, 4, 3], point(0.225, 0.275), 0.27),
        11 => (&[3, 5, 3], point(0.2, 0.275), 0.26),
        12 | 13 => (&[4, 5, 4], point(0.185, 0.26), 0.25),
        14 => (&[3, 4, 4, 3], point(0.2, 0.23), 0.24),
        _ => (&[3, 5, 5, 3], point(0.19, 0.23), 0.24),
    };
    let centred = |index: u8, count: u8| f32::from(index) - f32::from(count - 1) / 2.0;
    let row = |(&length, number): (&u8, u8)| {
        let y = centred(number, rows.len() as u8) * pitch.y;
        (0..length).map(move |index| point(centred(index, length) * pitch.x, y))
    };
    (rows.iter().zip(0..).flat_map(row).collect(), size)
}
