//! The puzzle that a date determines.

use jiff::civil::Date;

use super::{Game, InvalidOptions, Request};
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
