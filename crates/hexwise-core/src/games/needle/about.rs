//! What Needle declares about itself.

use crate::games::{About, Controls, Family};
use crate::logic::Level;
use crate::play::Verb;

/// The place in `CursorState::extras` of the tile's rotation.
pub const ROTATION: usize = 0;

pub const SIZES: &[u8] = &[5, 6, 7, 8, 9, 10, 11, 12, 13];

/// Each level with the size that goes with it when none is asked for.
pub const USUAL: [(u8, Level); 4] =
    [(6, Level::Easy), (8, Level::Medium), (10, Level::Hard), (13, Level::Expert)];

pub static ABOUT: About = About {
    id: "needle-classic",
    family: Family { id: "needle", name: "Needle" },
    mode: About::CLASSIC,
    name: "Needle",
    tagline: "Spot the tile in a haystack of arrows",
    goal: "Find each small tile on the board. It may lie turned, arrows and all.",
    rules: &[
        "The board is full of arrows and blanks, and no two of its 2x2 tiles are alike, however \
         they are turned. Beside it is one of those tiles, turned at random.",
        "Move the frame onto the place where the tile lies and choose it. The arrows turn with \
         the tile, and you can turn it as often as you like to compare.",
        "Find five tiles against the clock. They may overlap. A miss adds ten seconds. Higher \
         levels ask for tiles with fewer blanks and more near twins.",
        "Look for what turning cannot change: blanks side by side or corner to corner, and arrows \
         that face, follow or flee each other.",
    ],
    sizes: SIZES,
    levels: &[Level::Easy, Level::Medium, Level::Hard, Level::Expert],
    variant: None,
    first_size: USUAL[0].0,
    controls: Controls {
        verbs: &[(Verb::Choose, "it's here"), (Verb::Rotate, "turn tile")],
        right_click: Some(Verb::Rotate),
        allows_undo: false,
        ..Controls::BASIC
    },
    legend: &[],
    guide: None,
};
