//! The puzzle that a date determines.

use jiff::ToSpan;
use jiff::civil::Date;

use super::{Game, Interrupt, InvalidOptions, Request};
use crate::play::Position;
use crate::prose;

/// The games that have a daily puzzle.
pub fn games() -> impl Iterator<Item = &'static dyn Game> + Clone {
    super::all().filter(|game| game.daily(0).is_some())
}

/// The request and seed of a game's puzzle for `date`.
pub fn deal_for(game: &dyn Game, date: Date) -> Result<(Request, String), InvalidOptions> {
    let weekday = date.weekday().to_monday_zero_offset().unsigned_abs();
    let request = game.daily(weekday.into()).ok_or_else(|| {
        let others = prose::list(games().map(|game| game.about().name), "and");
        InvalidOptions(format!("{} has no daily puzzle; {others} do", game.about().family.name))
    })?;
    Ok((request, format!("daily {date}")))
}

/// Returns the day whose daily puzzle this is, if it is of the last week, or already out in a time
/// zone further east. It deals the puzzle of each day whose size and level fit.
pub fn date_of(puzzle: &dyn Position, today: Date, interrupt: Interrupt) -> Option<Date> {
    let (game, line) = (super::of(puzzle), puzzle.encode());
    let mut dates = (0..7).chain([-1]).map(|ago| today.saturating_sub(ago.days()));
    dates.find(|&date| {
        deal_for(game, date).is_ok_and(|(request, seed)| {
            (request.size, Some(request.level)) == (puzzle.size(), puzzle.level())
                && game.deal(&request, &seed, interrupt).is_ok_and(|it| it.encode() == line)
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_day_of_a_week_is_rated_higher_than_the_one_before() {
        for game in games() {
            let rating = |day| {
                let (request, seed) = deal_for(game, jiff::civil::date(2026, 12, day)).unwrap();
                let puzzle = game.deal(&request, &seed, &|| false).unwrap();
                puzzle.solvable().unwrap().reasoner().grade().rating
            };
            let monday_to_sunday: Vec<u32> = (21..=27).map(rating).collect();
            assert!(monday_to_sunday.is_sorted_by(|a, b| a < b), "{monday_to_sunday:?}");
        }
    }
}
