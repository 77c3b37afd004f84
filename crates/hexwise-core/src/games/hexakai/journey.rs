//! The chapters of Hexakai's journey.

use super::techniques::TechniqueId;
use crate::games::journey::{ChapterPlan, Itinerary};
use crate::logic::Level;

pub static ITINERARY: Itinerary =
    Itinerary { puzzles: include_str!("journey.txt"), chapters: &CHAPTERS, singles: 3 };

const fn chapter(
    id: TechniqueId,
    alone: &'static [u8],
    among: &'static [u8],
    spotting: &'static str,
) -> ChapterPlan {
    ChapterPlan { technique: id.declared(), spotting, alone, among, level: Level::Medium }
}

const CHAPTERS: [ChapterPlan; 14] = [
    chapter(
        TechniqueId::LastCell,
        &[5],
        &[7, 8],
        "Run your eye along each diagonal, and across the waist, for a line with one gap. After \
         each entry, look again at the lines that cross there.",
    ),
    chapter(
        TechniqueId::HiddenSingle,
        &[5, 5],
        &[7, 7, 9],
        "Focus on a value that is already common, with {focus}. Then look for a full line that \
         lacks it, and on which its copies reach every gap but one.",
    ),
    chapter(
        TechniqueId::NakedSingle,
        &[7, 7],
        &[7, 8, 9],
        "Try the gaps where three well-filled lines cross, and count off the values that each can \
         see. The short rows count too, and are the easiest to forget.",
    ),
    chapter(
        TechniqueId::Triangle,
        &[5, 7, 7],
        &[7, 7, 8, 9],
        "Focus on one value, and find a full line with just two places for it. Take those as the \
         base of a triangle with equal sides, and look at its tip on either side.",
    ),
    chapter(
        TechniqueId::NakedPair,
        &[7, 7],
        &[7, 8, 9],
        "Fill in the notes with {fill_notes}, and look only at cells with two. When two of them \
         read the same, see whether a line joins them. A short row will do.",
    ),
    chapter(
        TechniqueId::NakedTriple,
        &[7, 7],
        &[7, 8, 9],
        "On a line with four gaps or more, start from a cell with two or three notes, and look \
         for two more that bring no fourth value. None need have all three, as in 12, 23 and 13.",
    ),
    chapter(
        TechniqueId::HiddenPair,
        &[7, 8],
        &[8, 8, 9],
        "Take a full line with many gaps, and count the places of each value that it lacks. Note \
         the values that have only two, and see whether two of them have the same two.",
    ),
    chapter(
        TechniqueId::HiddenTriple,
        &[9, 9],
        &[9, 9, 10],
        "Take the emptiest full line, and note the values that have two or three places on it. \
         Look for three of them that keep to the same three cells.",
    ),
    chapter(
        TechniqueId::Fish2,
        &[7, 7],
        &[7, 8, 9],
        "Focus on one value, and find two parallel full lines with two places each. See whether \
         the four places are the corners of a parallelogram.",
    ),
    chapter(
        TechniqueId::Fish3,
        &[7, 8],
        &[8, 8, 9],
        "Focus on a value that has few copies. Among parallel full lines with two or three places \
         each, look for three whose places all lie on the same three crossing lines.",
    ),
    chapter(
        TechniqueId::XyWing,
        &[7, 7],
        &[7, 8, 9],
        "Look only at cells with two notes. From one that reads 12, look along its lines for a 13 \
         and a 23, and then for a 3 that is in line with both of those.",
    ),
    chapter(
        TechniqueId::RowSum,
        &[7, 7],
        &[7, 8, 9],
        "Focus on a value whose copies crowd one half of the board. Those still to come must lean \
         the other way, so doubt its places in the crowded half.",
    ),
    chapter(
        TechniqueId::XChain,
        &[7, 7],
        &[7, 8, 9],
        "Focus on one value, and find two full lines with just two places for it. If a place on \
         one is in line with a place on the other, look at what is in line with both far ends.",
    ),
    chapter(
        TechniqueId::Chain,
        &[7, 7],
        &[7, 7, 8, 9, 10],
        "Find a part of the board where many cells have two notes and share values. Start in the \
         middle of it. If six entries bring no dead end, go back and try the other value.",
    ),
];
