//! A result in a few lines for a chat. It names no cell and no technique, so it spoils nothing.

use std::time::Duration;

use hexwise_core::play::Session;
use hexwise_core::prose;

use crate::store::{GameResult, SavedGame, stats};

/// How many parts of a solve the card has a bar for.
const PARTS: usize = 10;

pub fn card(game: &SavedGame, result: &GameResult, streak: Option<usize>, ascii: bool) -> String {
    let occasion = match (result.daily, &game.title) {
        (Some(date), _) => format!("hexwise daily {date}"),
        (None, Some(title)) => format!("hexwise: {title}"),
        (None, None) => "hexwise".to_owned(),
    };
    let streak = streak.map(|days| format!(", streak {}", prose::count(days, "day")));
    let pace = pace(&game.session).filter(|_| result.is_timed());
    let lines = [
        Some(occasion + &streak.unwrap_or_default()),
        Some(format!("{} {}", result.title(), result.in_words())),
        pace.map(|times| format!("Pace {}", stats::chart(&times, PARTS, ascii))),
        Some(format!("Try it: {}", command(result))),
    ];
    Vec::from_iter(lines.into_iter().flatten()).join("\n")
}

/// Returns the time that each tenth of the moves took, if there were that many.
fn pace(session: &Session) -> Option<Vec<Duration>> {
    let moves = Some(session.history().done).filter(|&moves| moves >= PARTS)?;
    let after = |part: usize| session.time_after(part * moves / PARTS);
    (0..PARTS).map(|part| Some(after(part + 1)?.saturating_sub(after(part)?))).collect()
}

/// Returns a shell command that opens the same puzzle.
fn command(result: &GameResult) -> String {
    match result.daily {
        Some(date) => format!("hexwise daily {} --date {date}", result.game),
        None => format!("hexwise play {}", shlex::try_quote(&result.puzzle).unwrap_or_default()),
    }
}
