//! The requests that no search could meet, which are refused before one starts.

use super::Pattern;
use crate::games::hexakai::ladder::Rung;
use crate::games::{Refusal, Request};
use crate::logic::{Level, Technique};

pub fn vet(request: &Request) -> Result<(), Refusal> {
    let Request { size, level, .. } = *request;
    let pattern = Pattern::NAMES[request.variant];
    let reason = match (size, request.needs.and_then(Rung::of)) {
        (2 | 4 | 6, _) => {
            format!("no Hexakai board of size {size} exists; its sizes are 3, 5 and 7 to 16")
        }
        (3, _) if level > Level::Medium => format!(
            "singles finish every Hexakai of size 3, so it has only easy and medium; for {level} \
             ask for size 5 or 7 to 16"
        ),
        (5, Some(rung @ (Rung::HiddenPair | Rung::HiddenTriple))) => format!(
            "size {size} is too small to need {}, as an easier rule does its work; ask for size 7 \
             to 16",
            rung.rule().id
        ),
        (_, Some(rung)) if rung.rule().level <= level && is_too_rare(request, rung) => format!(
            "{level} puzzles of size {size} in the {pattern} pattern seldom or never need {}; ask \
             for size 7 to 16",
            rung.rule().id
        ),
        _ => return Ok(()),
    };
    Err(Refusal(reason))
}

/// Small boards have so few puzzles that several wishes at once can leave none, or next to none.
fn is_too_rare(request: &Request, rung: Rung) -> bool {
    match (request.size, request.level, Pattern::ALL[request.variant], rung) {
        (_, _, _, Rung::LastCell | Rung::Triangle | Rung::Chain) => false,
        (3, _, _, Rung::NakedSingle)
        | (5, _, _, Rung::Fish3)
        | (3, Level::Easy, Pattern::TopHeavy | Pattern::BottomHeavy, _)
        | (5, Level::Easy, _, Rung::NakedSingle)
        | (5, Level::Ultra, _, _) => true,
        (5, Level::Hard | Level::Expert, Pattern::Symmetric, _) => {
            matches!(rung, Rung::NakedSingle | Rung::NakedPair | Rung::NakedTriple)
        }
        _ => false,
    }
}
