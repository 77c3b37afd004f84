//! The parts of a board's drawing. Most recur, so a terminal needs each only once.

use super::figure::{Figure, Point};

/// From the bottom up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Layer {
    Fill,
    /// The wash along the cursor's lines, which only repeats what the lines say.
    Tint,
    Highlight,
    Border,
    /// Rings around cells, and the borders and walls that stand out.
    Emphasis,
    Line,
    Content,
    Label,
}

#[derive(Clone, Debug)]
pub struct Piece {
    pub layer: Layer,
    /// Where the origin of its figure lies.
    pub at: Point,
    pub figure: Figure,
}
