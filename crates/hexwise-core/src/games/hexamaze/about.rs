//! What Hexamaze declares about itself.

use super::puzzle::Half;
use crate::games::{About, Controls, Family, Variant};
use crate::logic::Level;
use crate::play::{CursorState, Verb};

/// The places in `CursorState::extras` of the outline's rotation, and of whether the keys steer.
pub const ROTATION: usize = 0;
pub const STEERING: usize = 1;

/// Returns the cursor with what it holds turned clockwise.
pub fn turned(cursor: CursorState) -> CursorState {
    cursor.with_extra(ROTATION, (cursor.extras[ROTATION] % 6 + 1) % 6)
}

pub const SIZES: &[u8] = &[5, 6, 7, 8, 9, 10, 11, 12];

pub static ABOUT: About = About {
    id: "hexamaze-classic",
    family: Family { id: "hexamaze", name: "Hexamaze" },
    mode: About::CLASSIC,
    name: "Hexamaze",
    tagline: "Find yourself, then get out",
    goal: "Find the piece on the map, then steer its pawn out by the side facing OUT.",
    rules: &[
        "The map is a maze with a few marks. The piece is cut from it, and shows the marks and a \
         pawn but no walls. Above easy it is also turned.",
        "First slide and turn the outline until the marks under it are those of the piece. Only \
         one placement fits. The lit corner of the outline is the lit corner of the piece.",
        "Then steer the pawn, as you see it on the piece, out of the piece by the side that faces \
         OUT on the map. The gaps in that side are marked on the outline.",
        "A step into a wall, or out by another side, is a strike, and three strikes lose. Par is \
         the shortest way.",
        "The outline carries a faint copy of the piece's marks. On easy and medium the pawn \
         appears on the map once they all match. Hard has few arrows, and expert has only rings \
         and no copy.",
        "For two, deal the same seed with the view map on one terminal and piece on another, so \
         that both show one maze number, and talk. The player with the map pins the outline, a \
         wrong pin being a strike, and then follows the pawn.",
    ],
    sizes: SIZES,
    levels: &[Level::Easy, Level::Medium, Level::Hard, Level::Expert],
    variant: Some(Variant {
        name: "view",
        about: "For two players, one takes the map and the other the piece, with the same seed.",
        options: Half::NAMES,
    }),
    first_size: SIZES[0],
    controls: Controls {
        verbs: &[(Verb::Choose, "steer"), (Verb::Rotate, "turn")],
        right_click: Some(Verb::Rotate),
        allows_undo: false,
        ..Controls::BASIC
    },
    legend: &[],
    guide: None,
};
