//! The chapters of Hexhive's journey.

use super::techniques::TechniqueId;
use crate::games::journey::{ChapterPlan, Itinerary};
use crate::logic::Level;

pub static ITINERARY: Itinerary =
    Itinerary { puzzles: include_str!("journey.txt"), chapters: &CHAPTERS, singles: 2 };

const fn chapter(
    id: TechniqueId,
    alone: &'static [u8],
    among: &'static [u8],
    spotting: &'static str,
) -> ChapterPlan {
    ChapterPlan { technique: id.declared(), spotting, alone, among, level: Level::Easy }
}

/// Side 6 is the largest that is a honeycomb on 80x24.
const CHAPTERS: [ChapterPlan; 8] = [
    chapter(
        TechniqueId::LastInRegion,
        &[4],
        &[4, 5],
        "Begin with the smallest region. After each crown, look at the regions that its three \
         lines have just cut through.",
    ),
    chapter(
        TechniqueId::LastOnLine,
        &[4, 4],
        &[5, 5],
        "Watch the six edges of the board. They are the shortest lines, so they run out of cells \
         first.",
    ),
    chapter(
        TechniqueId::RegionOnLine,
        &[4, 4, 5],
        &[4, 5, 5, 5, 6, 6, 6],
        "Look for a region that is a straight bar, or has been worn down to one. Any two cells \
         that touch are on a line, so a region with two left is worth a look.",
    ),
    chapter(
        TechniqueId::LineInRegion,
        &[4, 4, 5],
        &[4, 5, 5, 5, 6, 6, 6],
        "Go round the edges, and then the lines next to them, for a line whose open cells are all \
         of one colour.",
    ),
    chapter(
        TechniqueId::Blocker,
        &[4, 4, 5],
        &[4, 5, 5, 5, 6, 6, 6],
        "Take a region or a line with two to four open cells, and look for a cell outside it that \
         is in line with them all. Two cells that touch have one on either side.",
    ),
    chapter(
        TechniqueId::Pair,
        &[4, 4, 5],
        &[5, 5, 5, 6, 6, 6],
        "Take the two lines along an edge, and count the colours in them. Or find two thin regions \
         that lie side by side within the same two lines.",
    ),
    chapter(
        TechniqueId::Set,
        &[4, 5, 5],
        &[5, 5, 5, 6, 6, 6],
        "Move inwards from an edge a line at a time. Count the lines, and the regions that lie \
         wholly within them or that reach into them, and stop when two counts agree.",
    ),
    chapter(
        TechniqueId::Trial,
        &[4, 5],
        &[5, 5, 5, 6, 6],
        "Find a region or a line with two open cells, and try the one that would close more. Set \
         a savepoint with {savepoint} first, so that {to_savepoint} brings you back.",
    ),
];
