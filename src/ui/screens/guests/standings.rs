//! The tables of scores and of racers, as lines of text.

use hexwise_core::games::About;
use hexwise_core::prose;
use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::protocol::{OpenRace, Presence, Progress, Race, Request, Score, Table};
use crate::ui::Context;
use crate::ui::canvas::{Canvas, below, columns};
use crate::ui::theme::{Role, Theme};

const COLUMN_WIDTH: u16 = 32;

/// Returns one game's part of a table, in at most `rows` lines. Only a ranked solve has a place.
pub fn scores(
    scores: &[Score],
    of: Table,
    game: &About,
    own_name: &str,
    rows: usize,
) -> Vec<(Role, String)> {
    let scores = scores.iter().filter(|score| score.game == game.family.id).zip(1..);
    let entries =
        scores.map(|(it, place)| (it.is_ranked.then_some(place), &*it.name, it.in_words(of)));
    let lines = table(entries.collect(), own_name, rows, usize::MAX);
    if lines.is_empty() { vec![(Role::Muted, "Nobody is ranked yet.".to_owned())] } else { lines }
}

/// Draws the games' tables side by side, or one under the other where there is no room for that.
pub fn draw_scores(canvas: &mut Canvas, mut area: Rect, all: &[Score], of: Table, cx: &Context) {
    let games = of.games();
    let (status, count) = (cx.server_status().unwrap_or_default(), games.len().max(1) as u16);
    let is_wide = area.width >= count * COLUMN_WIDTH;
    let (width, height) =
        if is_wide { (area.width / count, area.height) } else { (0, area.height / count) };
    for about in games {
        let mut lines = vec![(Role::Title, format!("{} scores", about.name))];
        lines.extend(scores(all, of, about, &status.name, height.saturating_sub(1).into()));
        let (own, rest) = match is_wide {
            true => columns(area, width - 1),
            false => (Rect { height, ..area }, below(area, height)),
        };
        canvas.lines(own, styled(canvas.theme, lines));
        area = rest;
    }
}

/// Enters a sprint in the server's table, and returns where the guest now stands.
pub fn rank_sprint(game: &str, score: u32, cx: &mut Context) -> String {
    cx.ask_server(Request::RecordSprint(game.to_owned(), score));
    let all = cx.server.as_ref().and_then(|link| link.client.scores(Table::Sprint).ok());
    let all = Vec::from_iter(all.into_iter().flatten().filter(|score| score.game == game));
    let own_name = &cx.server_status().unwrap_or_default().name;
    match all.iter().position(|score| score.name == *own_name) {
        None => String::new(),
        Some(0) => "Your best leads the club's table.".to_owned(),
        Some(at) => {
            let (place, Score { name, solved, .. }) = (at + 1, &all[0]);
            format!("Your best has place {place} in the club, where {name} leads with {solved}.")
        }
    }
}

/// Returns words such as `Hexakai 7 easy, 2 racers`.
pub fn open_race(race: &OpenRace) -> String {
    let kind = race.kind.iter().map(|kind| format!("{} {} {}", kind.game, kind.size, kind.level));
    let running = race.is_running.then(|| "under way".to_owned());
    Vec::from_iter(kind.chain([prose::count(race.racers, "racer")]).chain(running)).join(", ")
}

/// Returns the table of a race, in at most `rows` lines. Only those who have solved it have a place.
pub fn racers(race: &Race, own_name: &str, rows: usize, name_width: usize) -> Vec<(Role, String)> {
    let entries = race.racers.iter().zip(1..).map(|(racer, place)| {
        let absence = match racer.presence {
            Presence::Here => "",
            Presence::Idle => " idle",
            Presence::Away => " away",
        };
        let (place, mut state) = match racer.progress {
            Progress::Waiting if !absence.is_empty() => (None, absence.trim().to_owned()),
            Progress::Waiting => (None, "ready".to_owned()),
            Progress::Solving { percent } => (None, format!("{percent:3}%{absence}")),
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
        let game = hexwise_core::games::first().about();
        let score = |number: u64| Score {
            game: if number == 0 { "other" } else { game.family.id }.to_owned(),
            name: format!("guest{number}"),
            solved: 1,
            time: Duration::from_secs(10 * number),
            is_ranked: number < 13,
        };
        let (all, day) = (Vec::from_iter((0..=13).map(score)), Table::Day(Default::default()));
        let lines = |name| scores(&all, day, game, name, 2).into_iter().map(|(_, text)| text);
        assert!(lines("guest2").eq(["1. guest1  0:10", "2. guest2  0:20"]));
        assert!(lines("guest12").eq([" 1. guest1   0:10", "12. guest12  2:00"]));
        assert!(lines("guest13").eq(["1. guest1   0:10", "   guest13  2:10 helped"]));
    }
}
