//! What Needle's jigsaw mode declares about itself.

use crate::games::needle::about::ABOUT as CLASSIC;
use crate::games::{About, Controls, Method};
use crate::logic::Level;
use crate::play::Verb;

/// The places in `CursorState::extras` of the tile in hand, and of the place that it is meant for.
pub const HAND: usize = 0;
pub const AIM: usize = 1;

pub static ABOUT: About = About {
    id: "needle-jigsaw",
    family: CLASSIC.family,
    mode: "jigsaw",
    name: "Needle jigsaw",
    tagline: "Rebuild a board from overlapping tiles",
    goal: "Lay every tile on the board, turned so that it agrees wherever tiles overlap.",
    rules: &[
        "A board of arrows and rings has been copied onto 2x2 tiles, one for every place where a \
         tile could lie, so that neighbours overlap. The tiles were then turned, arrows and all. \
         The top left one is given, and there is exactly one way to lay the rest.",
        "Choose a place, and the frame jumps to the tiles. Choose a tile, and it comes back to \
         that place, turned to fit if it can be. Choose once more to lay it.",
        "The line under the board says how many ways fit the framed place. On easy, some place \
         always has only one. On medium, you must sometimes look one place ahead: all the ways \
         but one would leave a place that no tile fits. On hard, that dead end may lie two \
         forced tiles further on.",
        "With automatic notes switched on in the settings, the tiles that fit are lit.",
    ],
    sizes: &[4, 5, 6],
    levels: &[Level::Easy, Level::Medium, Level::Hard],
    variant: None,
    first_size: 4,
    controls: Controls {
        verbs: &[(Verb::Choose, "take or lay"), (Verb::Rotate, "turn tile"), (Verb::Clear, "lift")],
        right_click: Some(Verb::Rotate),
        ..Controls::BASIC
    },
    legend: &["A tile in hand shows with ? until it is laid, and with ! where it disagrees."],
    guide: None,
};

pub static METHOD: Method = Method {
    id: "jigsaw",
    name: "Fits and dead ends",
    summary: "Lay a tile only where it is the one way left.",
    lesson: "A place beside a laid tile already shows two of its cells. Read them as a pair that \
             turning cannot change: two arrows that face each other, an arrow that points at a \
             ring, and so on. Then look for that pair along the sides of the tiles. A place with \
             three known cells is quicker still.\n\
             Where several tiles fit, ask what each would put in the next place. If no tile has \
             that on any side, it is a dead end. When all the ways but one are dead ends, lay \
             the last.",
};
