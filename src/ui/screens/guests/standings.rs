//! The tables of scores and of racers, as lines of text.

use hexwise_core::prose;
use ratatui::text::Line;

use crate::protocol::{Progress, Race, Score};
use crate::ui::theme::{Role, Theme};

/// Returns the table of one game's daily, in at most `rows` lines.
pub fn scores(scores: &[Score], game: &str, own_name: &str, rows: usize) -> Vec<(Role, String)> {
    let scores = scores.iter().filter(|score| score.game == game).zip(1..);
    let entries =
        scores.map(|(score, place)| (Some(place), &*score.name, prose::clock(score.time)));
    let lines = table(entries.collect(), own_name, rows, usize::MAX);
    if lines.is_empty() { vec![(Role::Muted, "Nobody is ranked yet.".to_owned())] } else { lines }
}

/// Returns the table of a race, in at most `rows` lines. Only those who have solved it have a place.
pub fn racers(race: &Race, own_name: &str, rows: usize, name_width: usize) -> Vec<(Role, String)> {
    let entries = race.racers.iter().zip(1..).map(|(racer, place)| {
        let (place, mut state) = match racer.progress {
            Progress::Waiting if racer.is_present => (None, "ready".to_owned()),
            Progress::Waiting => (None, "away".to_owned()),
            Progress::Solving { percent } if racer.is_present => (None, format!("{percent:3}%")),
            Progress::Solving { percent } => (None, format!("{percent:3}% away")),
            Progress::Solved(time) => (Some(place), prose::clock(time)),
            Progress::GaveUp => (None, "gave up".to_owned()),
        };
        if racer.has_help && place.is_some() {
            state.push_str(" helped");
        }
        (place, &*racer.name, state)
    });
    table(entries.collect(), own_name, rows, name_width)
}

pub fn styled(
    theme: &Theme,
    lines: impl IntoIterator<Item = (Role, String)>,
) -> Vec<Line<'static>> {
    lines.into_iter().map(|(role, text)| theme.span(role, text).into()).collect()
}

/// Lays out places, names and results. If the guest is beyond the last row, they take that row.
fn table(
    mut entries: Vec<(Option<usize>, &str, String)>,
    own_name: &str,
    rows: usize,
    name_width: usize,
) -> Vec<(Role, String)> {
    if let Some(own) = entries.iter().position(|entry| entry.1 == own_name).filter(|&it| it >= rows)
    {
        entries.swap(rows.saturating_sub(1), own);
    }
    entries.truncate(rows);
    let place_text = |place: Option<usize>| place.map(|it| format!("{it}. ")).unwrap_or_default();
    let place_width = entries.iter().map(|entry| place_text(entry.0).len()).max().unwrap_or(0);
    let name_width = entries.iter().map(|entry| entry.1.len()).max().unwrap_or(0).min(name_width);
    let line = |(place, name, result): (Option<usize>, &str, String)| {
        let role = if name == own_name { Role::Good } else { Role::Given };
        (
            role,
            format!("{:>place_width$}{name:name_width$.name_width$} {result}", place_text(place)),
        )
    };
    entries.into_iter().map(line).collect()
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn a_table_of_scores_is_for_one_game_and_always_has_the_guests_own() {
        let score = |number: u64| Score {
            game: if number == 0 { "other" } else { "this" }.to_owned(),
            name: format!("guest{number}"),
            time: Duration::from_secs(10 * number),
        };
        let all: Vec<Score> = (0..=12).map(score).collect();
        let lines = |name| scores(&all, "this", name, 3).into_iter().map(|(_, text)| text);
        assert!(lines("guest3").eq(["1. guest1 0:10", "2. guest2 0:20", "3. guest3 0:30"]));
        assert!(lines("guest12").eq([" 1. guest1  0:10", " 2. guest2  0:20", "12. guest12 2:00"]));
    }
}
