//! The requests that no search could meet, which are refused before one starts.

use super::Pattern;
use crate::games::hexakai::techniques::TechniqueId;
use crate::games::{InvalidOptions, Request};
use crate::logic::{Ladder, Level};

pub fn validate(request: &Request) -> Result<(), InvalidOptions> {
    let Request { size, level, .. } = *request;
    let pattern = Pattern::NAMES[request.variant];
    let reason = match (size, request.needs.and_then(TechniqueId::of)) {
        (2 | 4 | 6, _) => {
            format!("no Hexakai board of size {size} exists; its sizes are 3, 5 and 7 to 16")
        }
        (3, _) if level > Level::Medium => format!(
            "singles finish every Hexakai of size 3, so it has only easy and medium; for {level} \
             ask for size 5 or 7 to 16"
        ),
        (5, _) if level == Level::Ultra && Pattern::ALL[request.variant] != Pattern::Standard => {
            format!(
                "next to no {pattern} puzzle of size 5 needs a trial; for ultra ask for the \
                 standard pattern, or for size 7 to 16"
            )
        }
        (5, Some(id @ (TechniqueId::HiddenPair | TechniqueId::HiddenTriple))) => format!(
            "size {size} is too small to need {}, as an easier rule does its work; ask for size 7 \
             to 16",
            id.technique().id
        ),
        (_, Some(id)) if id.technique().level <= level && is_too_rare(request, id) => format!(
            "{level} puzzles of size {size} in the {pattern} pattern seldom or never need {}; ask \
             for size 7 to 16",
            id.technique().id
        ),
        _ => return Ok(()),
    };
    Err(InvalidOptions(reason))
}

/// Small boards have so few puzzles that several options at once can leave none, or next to none.
fn is_too_rare(request: &Request, id: TechniqueId) -> bool {
    match (request.size, request.level, Pattern::ALL[request.variant], id) {
        (_, _, _, TechniqueId::LastCell | TechniqueId::Triangle | TechniqueId::Chain) => false,
        (3, _, _, TechniqueId::NakedSingle)
        | (5, _, _, TechniqueId::Fish3)
        | (3, Level::Easy, Pattern::TopHeavy | Pattern::BottomHeavy, _)
        | (5, Level::Easy, _, TechniqueId::NakedSingle)
        | (5, Level::Ultra, _, _) => true,
        (5, Level::Hard | Level::Expert, Pattern::Symmetric, _) => {
            matches!(
                id,
                TechniqueId::NakedSingle | TechniqueId::NakedPair | TechniqueId::NakedTriple
            )
        }
        _ => false,
    }
}
