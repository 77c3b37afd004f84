//! What a player is told about a win: the time, the help, and what it has earned.

use hexwise_core::{games, prose};
use jiff::civil::Date;

use crate::store::{GameResult, Results, Standing, achievements, stats};
use crate::ui::Context;
use crate::ui::screens::board::{Ending, OpenBoard};
use crate::ui::theme::Role;

/// Returns the ending of a game that has just been solved, and is not yet among the results.
pub fn ending(game: &mut OpenBoard, cx: &mut Context) -> Ending {
    let today = cx.today();
    cx.store.end(&mut game.saved, today);
    let results = cx.store.results();
    let result = results.result_of(&game.saved, today);
    let (time, help) = (prose::clock(result.time), result.help.in_words());
    let mut lines = Vec::from_iter(game.message.take().map(|last| (Role::Panel, last)));

    let mut feat = result.in_words();
    if let Some(why) = why_untimed(result.standing) {
        lines.extend((!result.is_unaided()).then(|| (Role::Good, format!("With {help}."))));
        lines.push((Role::Panel, format!("{why}, so it is untimed and earns nothing.")));
    } else {
        lines.push((Role::Good, format!("In {time} with {help}.")));
        lines.extend(against_best(&result, results));
        let streak = streak(&result, results, today);
        lines.extend(
            streak.map(|days| (Role::Panel, format!("Streak: {}.", prose::count(days, "day")))),
        );
        let earned = |also: Option<&GameResult>| {
            let all = achievements::all(results.iter().chain(also), &cx.choices.learned);
            Vec::from_iter(all.into_iter().filter(|it| it.is_earned()).map(|it| it.name))
        };
        let (old, mut new) = (earned(None), earned(Some(&result)));
        new.retain(|name| !old.contains(name));
        if !new.is_empty() {
            lines.push((Role::Title, format!("Earned: {}.", prose::list(new, "and"))));
        }
        feat.extend(streak.map(|days| format!(", streak {days}")));
    }

    let daily = result.daily.map(|date| format!(" daily {date}")).unwrap_or_default();
    let title = games::title(game.position());
    let share = format!("hexwise{daily}: {title} {feat}. Try it: {}", command(&result));
    Ending { lines, share: Some(share), ..Ending::plain("Solved", "") }
}

fn why_untimed(standing: Standing) -> Option<&'static str> {
    match standing {
        Standing::Fresh => None,
        Standing::Guided => Some("This was the guided puzzle"),
        Standing::HeadStart => Some("This game came with entries"),
        Standing::SeenBefore => Some("You had seen this puzzle before"),
        Standing::SolvedBefore => Some("You had solved this puzzle before"),
    }
}

fn against_best(result: &GameResult, earlier: &Results) -> Option<(Role, String)> {
    let best = stats::record_for(earlier.iter(), result).best?;
    let time = prose::clock(best);
    Some(match (result.time < best, result.can_be_best()) {
        (true, true) => (Role::Panel, format!("A new best: it was {time}.")),
        (true, false) => (Role::Muted, format!("Your best without help is {time}.")),
        (false, _) => (Role::Muted, format!("Your best is {time}.")),
    })
}

/// Returns the length of the streak with this result, if it is a daily's and there is one.
fn streak(result: &GameResult, earlier: &Results, today: Date) -> Option<usize> {
    result.daily?;
    let mut days = earlier.streak_days().clone();
    days.extend(result.streak_day());
    Some(stats::streak(&days, today).current).filter(|&days| days > 0)
}

/// Returns a shell command that opens the same puzzle.
fn command(result: &GameResult) -> String {
    match result.daily {
        Some(date) => format!("hexwise daily {} --date {date}", result.game),
        None => format!("hexwise play {}", shlex::try_quote(&result.puzzle).unwrap_or_default()),
    }
}
