//! `hexwise stats`

use std::io::{self, Write};
use std::num::NonZeroU64;
use std::time::Duration;

use hexwise_core::{games, prose};
use serde::Serialize;

use crate::cli::drawing::DrawingOptions;
use crate::cli::{Exit, complain};
use crate::store::SprintRecord;
use crate::store::achievements::{self, Achievement};
use crate::store::stats::{self, Hinted, Record, Streak};
use crate::ui::sprint_games;

/// Show what you have solved, your times, streak and achievements
#[derive(clap::Args)]
#[command(after_help = "Example:\n  hexwise stats --format json")]
pub struct Stats {
    /// How to write them
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    Text,
    Json,
}

impl Stats {
    pub fn run(self, drawing: &DrawingOptions) -> anyhow::Result<Exit> {
        let (mut cx, mut out) = (drawing.context()?, io::stdout().lock());
        let unfinished = cx.store.unfinished_scores();
        let played = cx.store.sprints();
        let sprints = sprint_games().map(|game| game.about());
        let sprints = sprints.map(|about| (about, SprintRecord::of(&played, about.id)));
        cx.store.results();
        cx.store.take_notices().into_iter().for_each(complain);
        let results = cx.store.known_results();
        let records = games::families()
            .map(|family| (family, stats::records(results.iter().chain(&unfinished), family.id)));
        let (solved, streak) = (results.solved_count(), results.streak(cx.today()));
        let achievements = achievements::all(results.iter(), &cx.choices.learned);
        let hinted = stats::hinted(results.iter());
        if self.format == Format::Json {
            let records = records.flat_map(|(family, records)| {
                records.into_iter().map(move |record| RecordJson::new(family.id, record))
            });
            let all = StatsJson {
                achievements: achievements.iter().map(AchievementJson::new).collect(),
                hinted: hinted.iter().map(HintedJson::new).collect(),
                records: records.collect(),
                solved,
                sprints: sprints
                    .map(|(about, it)| SprintJson {
                        best: it.best,
                        game: about.id,
                        played: it.played,
                    })
                    .collect(),
                streak,
            };
            writeln!(out, "{}", serde_json::to_string(&all)?)?;
            return Ok(Exit::Yes);
        }
        for (family, records) in records.filter(|(_, records)| !records.is_empty()) {
            writeln!(
                out,
                "{}\n{}\n",
                family.name,
                stats::table(&records, cx.active_theme.theme.ascii).join("\n")
            )?;
        }
        writeln!(out, "Solved: {solved}")?;
        writeln!(
            out,
            "Daily streak: {} (longest {})",
            prose::count(streak.current, "day"),
            streak.longest
        )?;
        for (about, SprintRecord { played, best }) in sprints.filter(|(_, it)| it.played > 0) {
            writeln!(out, "{} sprints: {played} played, best {best}", about.name)?;
        }
        let earned: Vec<&str> =
            achievements.iter().filter(|it| it.is_earned()).map(|it| it.name).collect();
        let names =
            if earned.is_empty() { String::new() } else { format!(" ({})", earned.join(", ")) };
        writeln!(out, "Achievements: {} of {}{names}", earned.len(), achievements.len())?;
        if !hinted.is_empty() {
            let most =
                hinted.iter().take(3).map(|it| format!("{} ({})", it.technique.id, it.hints));
            writeln!(
                out,
                "Most hints: {}. Practise with: hexwise learn {}",
                prose::list(most, "and"),
                hinted[0].technique.id
            )?;
        }
        Ok(Exit::Yes)
    }
}

/// The JSON form. The fields of each type are in alphabetical order, as they are written.
#[derive(Serialize)]
struct StatsJson {
    achievements: Vec<AchievementJson>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    hinted: Vec<HintedJson>,
    records: Vec<RecordJson>,
    solved: usize,
    sprints: Vec<SprintJson>,
    streak: Streak,
}

#[derive(Serialize)]
struct SprintJson {
    best: u32,
    game: &'static str,
    played: usize,
}

#[derive(Serialize)]
struct RecordJson {
    best_score: Option<u32>,
    best_seconds: Option<f64>,
    #[serde(skip_serializing_if = "String::is_empty")]
    category: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    checks: Option<NonZeroU64>,
    game: &'static str,
    hints: u64,
    level: Option<&'static str>,
    lost: usize,
    median_seconds: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rewinds: Option<NonZeroU64>,
    size: u8,
    solved: usize,
}

impl RecordJson {
    fn new(game: &'static str, record: Record) -> Self {
        let seconds = |time: Duration| time.as_millis() as f64 / 1000.0;
        Self {
            best_score: record.best_score,
            best_seconds: record.best.map(seconds),
            checks: NonZeroU64::new(record.checks),
            game,
            hints: record.hints,
            level: record.level.map(|level| level.name()),
            lost: record.lost,
            median_seconds: record.median().map(seconds),
            rewinds: NonZeroU64::new(record.rewinds),
            size: record.size,
            solved: record.solved,
            category: record.category,
        }
    }
}

#[derive(Serialize)]
struct AchievementJson {
    earned: bool,
    goal: &'static str,
    name: &'static str,
    needed: usize,
    progress: usize,
}

impl AchievementJson {
    fn new(achievement: &Achievement) -> Self {
        let Achievement { name, goal, progress, needed } = *achievement;
        Self { earned: achievement.is_earned(), goal, name, needed, progress }
    }
}

#[derive(Serialize)]
struct HintedJson {
    game: &'static str,
    games: usize,
    hints: u64,
    rule: &'static str,
}

impl HintedJson {
    fn new(&Hinted { game, technique, hints, games }: &Hinted) -> Self {
        Self { game: game.about().family.id, games, hints, rule: technique.id }
    }
}
