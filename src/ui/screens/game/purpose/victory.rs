//! What a player is told about a win: the time against their own, the streak and what comes next.

use std::cmp::Ordering;
use std::time::Duration;

use hexwise_core::prose;
use jiff::civil::Date;

use super::card::card;
use crate::store::{GameResult, Results, Standing, achievements, stats};
use crate::ui::Context;
use crate::ui::screens::board::{Ending, OpenBoard};
use crate::ui::theme::Role;

/// It takes so many earlier times to have a usual one.
const FEWEST_FOR_USUAL: usize = 2;

/// Returns the ending of a game that has just been solved, and is not yet among the results.
/// A large board leaves room for few lines, so the most important come first.
pub fn ending(game: &mut OpenBoard, next: Option<String>, cx: &mut Context) -> Ending {
    let today = cx.today();
    cx.store.end(&mut game.saved, today);
    let results = cx.store.results();
    let result = results.result_of(&game.saved, today);
    let (time, help) = (prose::clock(result.time), result.help.in_words());
    let mut lines = Vec::from_iter(game.message.take().map(|last| (Role::Panel, last)));

    let streak = streak(&result, results, today).filter(|_| result.is_credited());
    if let Some(why) = why_untimed(result.standing) {
        lines.extend((!result.is_unaided()).then(|| (Role::Good, format!("With {help}."))));
        lines.push((Role::Panel, format!("{why}, so it is untimed and earns nothing.")));
    } else {
        lines.push((Role::Good, format!("In {time} with {help}.")));
        lines.extend(against_earlier(&result, results).map(|text| (Role::Panel, text)));
    }
    let hardest = game.position().solvable().filter(|_| result.level.is_some());
    let hardest = hardest.and_then(|solvable| solvable.reasoner().grade().hardest);
    let others = [
        streak.map(|days| format!("Streak: {}.", prose::count(days, "day"))),
        hardest.map(|technique| format!("Hardest rule: {}.", technique.name)),
        next,
    ];
    lines.extend(others.into_iter().flatten().map(|text| (Role::Panel, text)));

    let earned = |also: Option<&GameResult>| {
        let all = achievements::all(results.iter().chain(also), &cx.choices.learned);
        Vec::from_iter(all.into_iter().filter(|it| it.is_earned()).map(|it| it.name))
    };
    let (old, mut new) = (earned(None), earned(Some(&result)));
    new.retain(|name| result.is_credited() && !old.contains(name));
    if !new.is_empty() {
        lines.push((Role::Title, format!("Earned: {}.", prose::list(new, "and"))));
    }
    let share = card(&game.saved, &result, streak, cx.active_theme.theme.ascii);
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

/// Compares a time with the player's usual, which is the median, for that game, size and level.
fn against_earlier(result: &GameResult, earlier: &Results) -> Option<String> {
    let record = stats::record_for(earlier.iter(), result);
    let usual = record.median().filter(|_| result.is_timed())?;
    let (seconds, usual_seconds) = (result.time.as_secs(), usual.as_secs());
    let gap = prose::clock(Duration::from_secs(seconds.abs_diff(usual_seconds)));
    let name = if record.times.len() < FEWEST_FOR_USUAL { "last" } else { "usual" };
    let relation = match seconds.cmp(&usual_seconds) {
        Ordering::Less => format!("{gap} under"),
        Ordering::Equal => "The same as".to_owned(),
        Ordering::Greater => format!("{gap} over"),
    };
    let is_best = result.can_be_best() && record.best.is_some_and(|best| result.time < best);
    let feat = if is_best { ": a new best" } else { "" };
    Some(format!("{relation} your {name} {}{feat}.", prose::clock(usual)))
}

/// Returns the length of the streak with this result, if it is a daily's and there is one.
fn streak(result: &GameResult, earlier: &Results, today: Date) -> Option<usize> {
    result.daily?;
    let mut days = earlier.streak_days().clone();
    days.extend(result.streak_day());
    Some(stats::streak(&days, today).current).filter(|&days| days > 0)
}
