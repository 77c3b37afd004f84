//! What Hexakai declares about itself.

use super::generator::Pattern;
use crate::games::{About, Controls, Family, Guide, Variant, deduction};
use crate::logic::Level;
use crate::play::Verb;

pub static ABOUT: About = About {
    id: "hexakai",
    family: Family { id: "hexakai", name: "Hexakai" },
    mode: About::CLASSIC,
    name: "Hexakai",
    tagline: "Sudoku in three directions",
    goal: "Fill every cell so that no line, in any of three directions, repeats a value.",
    rules: &[
        "Fill every cell of the diamond with a value. A board of size 10 uses 0 to 9, and one of \
         size 7 uses 0 to 6. Larger boards go on with A to F.",
        "Three straight lines cross at each cell. No line may hold the same value twice.",
        "A full line has as many cells as there are values, so it holds each exactly once. Those \
         are the lines parallel to the diamond's sides, and the one across its waist. The other \
         lines are short: they repeat nothing, but leave some values out.",
        "Every puzzle that is dealt has one solution, and hints can explain each step to it. \
         Hexakai was invented by Brandon Quinn.",
    ],
    sizes: &[3, 5, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16],
    levels: &Level::ALL,
    variant: Some(Variant {
        name: "pattern",
        about: "Where the givens lie.",
        options: &Pattern::NAMES,
    }),
    first_size: 7,
    controls: Controls {
        takes_values: true,
        verbs: &[
            (Verb::Cross, "cross"),
            (Verb::Clear, "clear"),
            (Verb::Paint, "colour"),
            (Verb::Reveal, "reveal"),
            (Verb::GiveUp, "give up"),
        ],
        right_click: Some(Verb::Cross),
        ..Controls::BASIC
    },
    legend: &[
        deduction::LEGEND,
        "The cursor's full lines run between edges of one colour, and a short line between edges of \
         another. A mark beside the board shows the end of the full line across the waist.",
        "Notes are small, and x comes before crossed-out values. A cell with more notes than fit \
         ends in +. The cursor shows them all, and focusing on a value shows every cell where that \
         value can go.",
        "If colours are hard to tell apart, try the themes colorblind, high-contrast and mono.",
    ],
    guide: Some(Guide {
        size: 5,
        how_to_place: "type its value",
        how_to_cross: "cross a value out: {cross}, then the value",
        at_cursor: "Coloured edges show the three lines through the cursor.",
    }),
};
