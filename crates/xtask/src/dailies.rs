//! Making daily puzzles. They are then stored, so that a date means one puzzle in every version.

use std::fmt::Write;

use hexwise_core::games::daily::{self, BEFORE_DATE, Daily};
use hexwise_core::games::{self, Seen};
use hexwise_core::logic::{Grade, Level};
use jiff::ToSpan;
use jiff::civil::Date;

/// How many puzzles are dealt for each one that is kept. Each deal has already passed over those
/// with a poor pace or the wrong rating, which at the level expert can take ten times as long.
const CANDIDATES: usize = 4;
const EXPERT_CANDIDATES: usize = 2;
/// A solve should have so many stalls, each of which ends in a discovery.
const STALLS: usize = 4;
/// The steps of a stall beyond so many begin to drag.
const SHORT_STALL: usize = 3;

/// Returns the lines to add to a game's `dailies.txt`, so that it reaches the day `last`.
pub fn make(game: &str, last: &str) -> Result<String, Box<dyn std::error::Error>> {
    let (game, last) = (games::by_id(game)?, last.parse::<Date>()?);
    Daily::of(game, last)?;
    let (mut seen, mut text) = (Seen::new(game), String::new());
    // The journey's puzzles would be untimed for anyone who has travelled it.
    let journey = game.itinerary().into_iter().flat_map(|it| it.puzzles.lines());
    for line in daily::stored(game).map(|(line, _)| line).chain(journey) {
        seen.insert(line);
    }
    let (_, stored) = daily::stored(game).last().ok_or("the list has no first day")?;
    for date in stored.parse::<Date>()?.series(1.day()).skip(1).take_while(|&date| date <= last) {
        let request = Daily::of(game, date)?.request;
        let dealt = (0..).filter_map(|number| {
            let puzzle = game.deal(&request, &format!("daily {date} {number}"), &|| false).ok()?;
            let line = Some(puzzle.encode()).filter(|line| seen.insert(line))?;
            Some((line, puzzle.solvable()?.reasoner().grade()))
        });
        let count = if request.level < Level::Expert { CANDIDATES } else { EXPERT_CANDIDATES };
        let mut candidates = Vec::from_iter(dealt.take(count));
        candidates.sort_by_key(|(_, grade)| grade.rating);
        let usual = (candidates[(count - 1) / 2].1.rating + candidates[count / 2].1.rating) / 2;
        candidates.sort_by_key(|(_, grade)| flaws(grade, usual));
        writeln!(text, "{}{BEFORE_DATE}{date}", candidates[0].0)?;
    }
    Ok(text)
}

/// Returns how far a solve is from a good pace, and from the rating that is `usual` for its
/// weekday. Puzzles of singles alone have no stalls, so for them only the rating differs.
fn flaws(grade: &Grade, usual: u32) -> usize {
    let tail = (100.0 * grade.tail) as usize;
    let stalls =
        STALLS.saturating_sub(grade.stalls) + grade.longest_stall.saturating_sub(SHORT_STALL);
    tail + 5 * stalls + (100 * grade.rating.abs_diff(usual) / usual.max(1)) as usize
}
