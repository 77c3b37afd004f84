//! Figures drawn from the results. Nothing here is stored.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use jiff::civil::Date;

use super::{Ending, GameResult, Store};
use crate::logic::Level;

/// The games of one size and level.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    pub size: u8,
    pub level: Option<Level>,
    pub solved: usize,
    pub lost: usize,
    /// Of the games solved without a reveal, oldest first.
    pub times: Vec<Duration>,
    /// Taken in the solved games, with the reveals.
    pub hints: u64,
    pub best_score: Option<u32>,
}

impl Record {
    pub fn best(&self) -> Option<Duration> {
        self.times.iter().copied().min()
    }

    pub fn median(&self) -> Option<Duration> {
        let mut times = self.times.clone();
        times.sort();
        let upper = *times.get(times.len() / 2)?;
        Some((times[(times.len() - 1) / 2] + upper) / 2)
    }
}

/// A game's records, by size and then level.
pub fn records(results: &[GameResult], game: &str) -> Vec<Record> {
    let mut records: BTreeMap<_, Record> = BTreeMap::new();
    let counted =
        |result: &&GameResult| result.ending != Ending::Abandoned || result.score > Some(0);
    for result in results.iter().filter(|result| result.game == game).filter(counted) {
        let (size, level) = (result.size, result.level);
        let record = records.entry((size, level)).or_insert_with(|| Record {
            size,
            level,
            ..Record::default()
        });
        record.best_score = record.best_score.max(result.score);
        record.lost += usize::from(result.ending == Ending::Lost);
        if result.is_solved() {
            record.solved += 1;
            record.times.extend((result.reveals == 0).then_some(result.time));
            record.hints += u64::from(result.hints) + u64::from(result.reveals);
        }
    }
    records.into_values().collect()
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    /// Days in a row up to today, or to yesterday while today's puzzle is still to do.
    pub current: usize,
    pub longest: usize,
}

/// A day counts if a daily puzzle, of any game, was begun on its own date and solved by the next.
pub fn streak(results: &[GameResult], today: Date) -> Streak {
    let on_time = |result: &GameResult| {
        let date = result.daily.filter(|&date| result.is_solved() && result.begun == date)?;
        (result.ended <= date.tomorrow().ok()?).then_some(date)
    };
    let days: Vec<Date> =
        results.iter().filter_map(on_time).collect::<BTreeSet<_>>().into_iter().collect();
    let is_eve_of =
        |day: &Date, next: &Date| day.tomorrow().is_ok_and(|tomorrow| tomorrow == *next);
    let runs = || days.chunk_by(is_eve_of);
    let is_current = |run: &&[Date]| run.iter().any(|day| *day == today || is_eve_of(day, &today));
    Streak {
        current: runs().find(is_current).map_or(0, <[Date]>::len),
        longest: runs().map(<[Date]>::len).max().unwrap_or(0),
    }
}

/// The first solution of a day's puzzle.
pub fn daily_result<'a>(
    results: &'a [GameResult],
    game: &str,
    date: Date,
) -> Option<&'a GameResult> {
    results
        .iter()
        .find(|result| result.is_solved() && result.game == game && result.daily == Some(date))
}

/// A heading and a line for each record, or nothing if there are none.
pub fn table(records: &[Record], ascii: bool) -> Vec<String> {
    let is_scored = records.iter().any(|record| record.best_score.is_some());
    let line = |[size, level, solved, best, median, hints, last]: [&str; 7], chart: &str| {
        format!("{size:>4}  {level:7}{solved:>6}{best:>9}{median:>9}{hints:>7}{last:>7}  {chart}")
            .trim_end()
            .to_owned()
    };
    let row = |record: &Record| {
        let time = |time: Option<Duration>| time.map_or("-".to_owned(), crate::prose::clock);
        let columns = [
            record.size.to_string(),
            record.level.map_or("-".to_owned(), |level| level.to_string()),
            record.solved.to_string(),
            time(record.best()),
            time(record.median()),
            record.hints.to_string(),
            record.best_score.map_or(record.lost.to_string(), |score| score.to_string()),
        ];
        line(
            columns.each_ref().map(String::as_str),
            &chart(&record.times, 20, if ascii { "_.-=#" } else { "▁▂▃▄▅▆▇" }),
        )
    };
    let last = if is_scored { "Score" } else { "Lost" };
    let heading =
        line(["Size", "Level", "Solved", "Best", "Median", "Hints", last], "Latest times");
    records.first().map(|_| heading).into_iter().chain(records.iter().map(row)).collect()
}

/// The last `width` times as bars, each one of `bars`, which go from lowest to highest.
fn chart(times: &[Duration], width: usize, bars: &str) -> String {
    let recent = &times[times.len().saturating_sub(width)..];
    let bars: Vec<char> = bars.chars().collect();
    let longest = recent.iter().max().map_or(1, |time| time.as_millis().max(1));
    let bar =
        |time: &Duration| bars[(time.as_millis() * (bars.len() as u128 - 1) / longest) as usize];
    recent.iter().map(bar).collect()
}

impl Store {
    /// The results, and each unfinished game as if abandoned, since it may hold a best score.
    pub fn results_so_far(&mut self, today: Date) -> Vec<GameResult> {
        let unfinished = self.saved_games();
        let scored = unfinished.iter().filter(|game| game.session.best_score.is_some());
        let scored: Vec<GameResult> = scored.map(|game| GameResult::of(game, today)).collect();
        [self.results(), scored].concat()
    }
}
