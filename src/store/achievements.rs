//! Achievements, worked out from the results so that they cannot be lost or disagree with them.

use std::collections::BTreeSet;
use std::time::Duration;

use hexwise_core::games::{self, Family};
use hexwise_core::logic::Level;
use jiff::civil::Date;

use super::{GameResult, Standing, stats};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Achievement {
    pub name: &'static str,
    pub goal: &'static str,
    pub progress: usize,
    pub needed: usize,
}

impl Achievement {
    pub fn is_earned(&self) -> bool {
        self.progress >= self.needed
    }
}

/// How many credited wins there are of each kind that an achievement asks for.
#[derive(Default)]
struct Tally {
    wins: usize,
    games_won: BTreeSet<Family>,
    unaided: usize,
    /// The highest level solved as a feat.
    hardest: Option<Level>,
    swift: usize,
    largest: usize,
    streak_days: BTreeSet<Date>,
}

impl Tally {
    fn add(&mut self, result: &GameResult) {
        self.wins += 1;
        self.games_won.extend(result.kind.map(|game| game.about().family));
        if result.standing == Standing::Guided {
            return;
        }
        self.unaided += usize::from(result.is_unaided());
        self.streak_days.extend(result.streak_day());
        let Some(about) = result.kind.map(|game| game.about()) else { return };
        let is_largest = about.sizes.last() == Some(&result.size);
        self.largest += usize::from(is_largest && result.may_set_records);
        // No level is a feat on the boards below a new player's first.
        if result.is_unaided() && result.size >= about.first_size && result.is_graded {
            self.hardest = self.hardest.max(result.level);
            let is_swift = result.time < Duration::from_secs(180);
            self.swift += usize::from(is_swift && result.level >= Some(Level::Medium));
        }
    }
}

pub fn all<'a>(
    results: impl IntoIterator<Item = &'a GameResult>,
    learned: &BTreeSet<String>,
) -> Vec<Achievement> {
    let mut tally = Tally::default();
    let is_guided_win = |it: &GameResult| it.is_solved() && it.standing == Standing::Guided;
    for result in results.into_iter().filter(|it| it.is_credited() || is_guided_win(it)) {
        tally.add(result);
    }
    let reached = |level| usize::from(tally.hardest >= Some(level));
    let techniques = games::all().flat_map(|game| game.ladder());
    let practised = techniques.filter(|technique| learned.contains(technique.id)).count();
    let streak = stats::streak(&tally.streak_days, Date::MAX).longest;
    [
        ("First cell", "Solve a puzzle", tally.wins, 1),
        ("Worker bee", "Solve 25 puzzles", tally.wins, 25),
        ("Full comb", "Solve 100 puzzles", tally.wins, 100),
        ("Forager", "Win at every game", tally.games_won.len(), games::families().count()),
        ("On your own", "Solve a puzzle with no help of any kind", tally.unaided, 1),
        ("Hard nut", "Solve a hard logic puzzle on your own", reached(Level::Hard), 1),
        ("Expert", "Solve an expert logic puzzle on your own", reached(Level::Expert), 1),
        ("Chain maker", "Solve an ultra logic puzzle on your own", reached(Level::Ultra), 1),
        ("Beeline", "Medium logic or above on your own in 3 minutes", tally.swift, 1),
        ("Big board", "Win a game at its largest size on your own", tally.largest, 1),
        ("Habit", "Keep a daily streak for 3 days", streak, 3),
        ("Whole week", "Keep a daily streak for 7 days", streak, 7),
        ("Keeper", "Keep a daily streak for 30 days", streak, 30),
        ("Student", "Practise 5 rules", practised, 5),
        // The number is fixed, so that a new rule takes the achievement from nobody.
        ("Scholar", "Practise 21 rules", practised, 21),
    ]
    .map(|(name, goal, progress, needed)| Achievement {
        name,
        goal,
        progress: progress.min(needed),
        needed,
    })
    .into()
}
