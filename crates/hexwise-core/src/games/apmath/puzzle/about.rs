//! What AP Math's puzzle mode declares about itself.

use crate::games::apmath::about::{ABOUT as CLASSIC, PUZZLE_SIZES};
use crate::games::apmath::medals::Medal;
use crate::games::{About, Controls, Guide, Variant, deduction};
use crate::logic::Level;
use crate::play::Verb;

/// In the order of the variant's options.
pub const TARGETS: [Medal; 2] = [Medal::Gold, Medal::Silver];

pub static ABOUT: About = About {
    id: "apmath-puzzle",
    family: CLASSIC.family,
    mode: "puzzle",
    name: "AP Math puzzle",
    tagline: "Fit the last stones, none midway",
    goal: "Place all the stones that are left, with none exactly midway between two others.",
    rules: &[
        "No stone may lie exactly midway between two others, in any direction and at any \
         distance. Some stones are fixed, and there is exactly one way to place the rest.",
        "Only the numbered cells are free. The number says how many other free cells a stone \
         there would close. Those are its rivals, and they light up under the cursor.",
        "Spare says how many free cells will stay empty. Work out which: cross out a cell that \
         would close too many, and colour rivals in pairs, since one of each pair stays empty.",
        "Every puzzle can be reasoned out. On hard, taking the lowest number each time fails.",
        "Gold is the most stones that are known to fit. At sizes 5 and 7 it is always the same \
         pattern, so once you know it, choose the silver target, which has a new answer each time.",
    ],
    sizes: PUZZLE_SIZES,
    levels: &[Level::Easy, Level::Medium, Level::Hard],
    variant: Some(Variant {
        name: "target",
        about: "At sizes 5 and 7 gold is always the same pattern. Silver is new each time.",
        options: &["gold", "silver"],
    }),
    first_size: 6,
    controls: Controls {
        verbs: &[
            (Verb::Choose, "stone"),
            (Verb::Cross, "cross"),
            (Verb::Paint, "colour"),
            (Verb::Clear, "clear"),
            (Verb::Reveal, "reveal"),
            (Verb::GiveUp, "give up"),
        ],
        right_click: Some(Verb::Cross),
        ..Controls::BASIC
    },
    legend: &[deduction::LEGEND],
    guide: Some(Guide {
        size: 5,
        how_to_place: "press {choose}",
        how_to_cross: "cross a cell out with {cross}",
        at_cursor: "The lit cells are those that a stone at the cursor would close.",
    }),
};
