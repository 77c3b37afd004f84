//! The puzzle that a date determines: a stored one, which is the same in every version, or a deal.

use jiff::ToSpan;
use jiff::civil::Date;

use super::{Game, Interrupt, Interrupted, InvalidOptions, Request, input};
use crate::play::Position;
use crate::prose;

/// What stands between a stored puzzle's line and its date, so that the file reads as a pack.
pub const BEFORE_DATE: &str = " # ";

/// The games that have a daily puzzle.
pub fn games() -> impl Iterator<Item = &'static dyn Game> + Clone {
    super::all().filter(|game| game.daily(0).is_some())
}

/// Returns the line and the date of each of a game's stored puzzles, in the order of their days.
pub fn stored(game: &dyn Game) -> impl Iterator<Item = (&'static str, &'static str)> + use<> {
    game.stored_dailies().lines().filter_map(|line| line.rsplit_once(BEFORE_DATE))
}

/// A game's puzzle of one day.
#[derive(Clone, Copy)]
pub struct Daily {
    game: &'static dyn Game,
    date: Date,
    /// What its weekday asks for.
    pub request: Request,
}

impl Daily {
    pub fn of(game: &'static dyn Game, date: Date) -> Result<Self, InvalidOptions> {
        let weekday = date.weekday().to_monday_zero_offset().unsigned_abs();
        let request = game.daily(weekday.into()).ok_or_else(|| {
            let others = prose::list(games().map(|game| game.about().name), "and");
            let name = game.about().family.name;
            InvalidOptions(format!("{name} has no daily puzzle; {others} do"))
        })?;
        Ok(Self { game, date, request })
    }

    pub fn puzzle(self, interrupt: Interrupt) -> Result<Box<dyn Position>, Interrupted> {
        let date = self.date.to_string();
        match stored(self.game).find(|&(_, its_date)| its_date == date) {
            Some((line, _)) => Ok(input::parse_encoded(line).expect("a test reads every line")),
            None => self.game.deal(&self.request, &format!("daily {date}"), interrupt),
        }
    }
}

/// Returns the day whose daily puzzle this is, if it is of the last week, or already out in a time
/// zone further east.
pub fn date_of(puzzle: &dyn Position, today: Date, interrupt: Interrupt) -> Option<Date> {
    let (game, line) = (super::of(puzzle), puzzle.encode());
    let mut dates = (0..7).chain([-1]).map(|ago| today.saturating_sub(ago.days()));
    dates.find(|&date| {
        Daily::of(game, date).is_ok_and(|daily| {
            (daily.request.size, Some(daily.request.level)) == (puzzle.size(), puzzle.level())
                && daily.puzzle(interrupt).is_ok_and(|it| it.encode() == line)
        })
    })
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;
    use crate::games::Seen;
    use crate::rng::Rng;

    const FIRST: Date = date(2026, 12, 1);

    /// Players compare their times across versions. Days may be added, with a checksum of their own.
    #[test]
    fn the_stored_puzzles_through_2029_never_change() {
        let checksum = |game: &dyn Game| {
            let lines = stored(game).take_while(|&(_, date)| date < "2030");
            let text: String = lines.flat_map(|(line, date)| [line, date]).collect();
            (game.about().id, Rng::from_seed(&text).next_u64())
        };
        let expected = [("hexakai", 1738376284912755197), ("hexhive", 18122098349987199131)];
        assert_eq!(Vec::from_iter(games().map(checksum)), expected);
    }

    #[test]
    fn every_day_through_2029_has_a_proper_puzzle_of_its_own_at_its_weekdays_size_and_level() {
        for game in games() {
            let (mut seen, mut last) = (Seen::new(game), FIRST);
            for ((line, written), day) in stored(game).zip(FIRST.series(1.day())) {
                let (daily, puzzle) =
                    (Daily::of(game, day).unwrap(), input::parse_encoded(line).unwrap());
                assert_eq!((puzzle.encode().as_str(), written), (line, day.to_string().as_str()));
                // Only a puzzle with one solution has a level.
                let Request { size, level, .. } = daily.request;
                assert_eq!((puzzle.size(), puzzle.level()), (size, Some(level)), "{day}");
                assert!(seen.insert(line), "{day}");
                last = day;
            }
            assert!(last >= date(2029, 12, 31));
        }
    }

    #[test]
    fn each_day_of_a_week_is_rated_higher_than_the_one_before_whether_stored_or_dealt() {
        for game in games() {
            let rating = |day| {
                let puzzle = Daily::of(game, day).unwrap().puzzle(&|| false).unwrap();
                puzzle.solvable().unwrap().reasoner().grade().rating
            };
            for monday in [date(2027, 1, 4), date(2040, 1, 2)] {
                let week: Vec<u32> = monday.series(1.day()).take(7).map(rating).collect();
                assert!(week.is_sorted_by(|a, b| a < b), "{week:?}");
            }
        }
    }
}
