//! Where a cell's notes go.

use hexwise_core::logic::{Value, ValueSet};

use super::layout::{Point, Strip};

/// Returns a place for each of `values` values on `strips`, if there are enough. A note that keeps
/// its place can be found without reading the others.
pub fn own_places(strips: &[Strip], values: usize) -> Option<Vec<Point>> {
    let places = |gap: usize, widths: &[i32]| -> Vec<Point> {
        let row = |(strip, &width): (&Strip, &i32)| strip.centred(width).points().step_by(gap);
        strips.iter().zip(widths).flat_map(row).collect()
    };
    // A large hexagon keeps the ends of its second line for brackets.
    let ways = match strips {
        [_] => vec![places(1, &[values as i32])],
        _ => vec![places(2, &[5, 5, 5]), places(2, &[5, 5, 7]), places(1, &[5, 5, 7])],
    };
    ways.into_iter().find(|places| places.len() >= values)
}

/// Returns the values as one word, such as `149`.
pub fn word(values: ValueSet) -> String {
    values.iter().map(Value::to_char).collect()
}
