//! What AP Math declares about itself.

use crate::games::{About, Controls, Family, Variant};
use crate::play::Verb;

pub const SIZES: &[u8] = &[3, 4, 5, 6, 7, 8, 9, 10, 11];

/// The sizes of the puzzle mode, and the most cells that its fixed stones may leave free.
pub const PUZZLE_SIZES: &[u8] = &[5, 6, 7];
pub const MOST_FREE: usize = 32;

pub static ABOUT: About = About {
    id: "apmath-classic",
    family: Family { id: "apmath", name: "AP Math" },
    mode: About::CLASSIC,
    name: "AP Math",
    tagline: "No stone midway between two others",
    goal: "Place as many stones as you can, with none exactly midway between two others.",
    rules: &[
        "Place stones so that none lies exactly midway between two others. That holds in every \
         direction and at any distance, not only along the lines of the board.",
        "Cells that would break the rule are closed with a cross. Rest the cursor on one to see \
         the two stones that close it, on a free cell to see what a stone there would close, and \
         on a stone to see what lifting it would free.",
        "When no cell is free, look for a stone whose lifting makes room for two. Failing that, \
         move one to a cell that it frees, and look again. Stones near the rim close fewer cells \
         than those in the middle.",
        "Bronze and silver are on the way, and gold wins: it is the most stones that anyone is \
         known to have placed at that size.",
        "An empty start is the same every time, and counts for your personal best. A half start \
         fixes half the stones of a gold layout, new with each deal, and leaves you the rest.",
    ],
    sizes: SIZES,
    levels: &[],
    variant: Some(Variant {
        name: "start",
        about: "An empty board, or half of a gold layout to complete.",
        options: &["empty", "half"],
    }),
    first_size: SIZES[0],
    controls: Controls {
        verbs: &[(Verb::Choose, "stone"), (Verb::Clear, "lift")],
        ..Controls::BASIC
    },
    legend: &[],
    guide: None,
};
