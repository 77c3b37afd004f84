//! How one game ended, and its line in `results.jsonl`.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::time::Duration;

use hexwise_core::games::{self, About, Family, Game, input};
use hexwise_core::logic::Level;
use hexwise_core::play::{HelpTaken, Outcome};
use hexwise_core::prose;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::SavedGame;
use super::files::{Unreadable, parse_versioned};

const VERSION: u64 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ending {
    Solved,
    Lost,
    Abandoned,
}

/// How far a result counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Standing {
    /// The puzzle was new to the player, and was played from its beginning.
    Fresh,
    /// The game came with entries.
    HeadStart,
    /// The player had lost this puzzle before, or had help with it in another game.
    SeenBefore,
    /// The player had solved this puzzle before.
    SolvedBefore,
    /// The game was a guided first puzzle.
    Guided,
}

impl Standing {
    /// Returns why a game is untimed, if that is so, in a word or two.
    pub fn remark(self) -> Option<&'static str> {
        match self {
            Self::Fresh => None,
            Self::Guided => Some("guided"),
            Self::HeadStart => Some("head start"),
            Self::SeenBefore => Some("seen before"),
            Self::SolvedBefore => Some("solved before"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameResult {
    pub id: String,
    /// The id of the game's family.
    pub game: String,
    /// The game, unless it is of a family that this version lacks.
    pub kind: Option<&'static dyn Game>,
    pub size: u8,
    pub level: Option<Level>,
    /// The mode unless it is classic, and the position's category, with spaces between.
    pub category: String,
    pub ending: Ending,
    pub standing: Standing,
    pub time: Duration,
    pub help: HelpTaken,
    /// Whether the help leaves it a best time, and a win at the largest size a feat.
    pub(super) may_set_records: bool,
    /// Whether the level is a feat, as it is where a ladder of techniques grades it.
    pub(super) is_graded: bool,
    /// How many hints showed each technique, by its id.
    pub hinted: BTreeMap<String, u32>,
    pub score: Option<u32>,
    pub daily: Option<Date>,
    pub begun: Date,
    pub ended: Date,
    /// The puzzle's line, with nothing filled in.
    pub puzzle: String,
}

impl GameResult {
    /// Returns a game's result, with the standing that the game alone gives it.
    pub(super) fn of(game: &SavedGame, ended: Date) -> Self {
        let (session, position) = (&game.session, game.session.position());
        let mut hinted = BTreeMap::new();
        // The guide's hints were not asked for.
        let help = if game.is_guided() { HelpTaken::default() } else { session.help };
        for event in session.history().help.iter().filter(|_| !game.is_guided()) {
            if let Some(technique) = &event.technique {
                *hinted.entry(technique.clone()).or_default() += 1;
            }
        }
        let kind = games::of(position);
        let mode = Some(kind.about().mode).filter(|&mode| mode != About::CLASSIC);
        let has_head_start = game.has_head_start();
        Self {
            id: game.id.clone(),
            game: kind.about().family.id.to_owned(),
            kind: Some(kind),
            size: position.size(),
            level: position.level(),
            category: mode.into_iter().chain(position.category()).collect::<Vec<_>>().join(" "),
            ending: match session.outcome() {
                Outcome::Solved => Ending::Solved,
                Outcome::Lost => Ending::Lost,
                Outcome::Playing => Ending::Abandoned,
            },
            standing: match (has_head_start, game.was_seen_before) {
                _ if game.is_guided() => Standing::Guided,
                (true, _) => Standing::HeadStart,
                (false, true) => Standing::SeenBefore,
                (false, false) => Standing::Fresh,
            },
            time: Duration::from_millis(session.clock().as_millis() as u64),
            help: HelpTaken { gave_up: false, ..help },
            may_set_records: help.total() == 0,
            is_graded: !kind.ladder().is_empty(),
            hinted,
            score: session.best_score.filter(|_| !has_head_start),
            daily: game.daily,
            begun: game.begun,
            ended,
            puzzle: position.blank().encode(),
        }
    }

    /// Returns a title such as `Hexakai 10 hard`.
    pub fn title(&self) -> String {
        match self.kind {
            Some(game) => game.about().title(self.size, self.level),
            None => prose::printable(&self.game),
        }
    }

    pub fn is_solved(&self) -> bool {
        self.ending == Ending::Solved
    }

    /// Returns whether this adds to the number of puzzles solved.
    pub fn is_new_solve(&self) -> bool {
        self.is_solved() && self.standing != Standing::SolvedBefore
    }

    /// Returns whether this is a win that counts towards times, streaks and achievements.
    pub fn is_credited(&self) -> bool {
        self.is_solved() && self.standing == Standing::Fresh
    }

    pub fn is_unaided(&self) -> bool {
        self.help.total() == 0
    }

    /// Returns whether the time goes into the median and the chart.
    pub fn is_timed(&self) -> bool {
        self.is_credited() && self.help.reveals == 0
    }

    /// Returns whether the time can be a best time.
    pub fn can_be_best(&self) -> bool {
        self.is_timed() && self.may_set_records
    }

    /// Returns the day that this adds to a streak: a daily begun on its date and solved by the next.
    pub fn streak_day(&self) -> Option<Date> {
        let date = self.daily.filter(|&date| self.is_credited() && self.begun == date)?;
        (self.ended <= date.tomorrow().ok()?).then_some(date)
    }

    /// Returns words such as `solved in 3:05 with 1 hint`, or `solved (seen before)`.
    pub fn in_words(&self) -> String {
        let (time, help) = (prose::clock(self.time), self.help.in_words());
        let any_help = if self.is_unaided() { String::new() } else { format!(" with {help}") };
        match (self.ending, self.standing.remark()) {
            (Ending::Solved, None) => format!("solved in {time} with {help}"),
            (Ending::Solved, Some(remark)) => format!("solved{any_help} ({remark})"),
            (Ending::Lost, _) => format!("lost after {time}{any_help}"),
            (Ending::Abandoned, _) => format!("deleted after {time}{any_help}"),
        }
    }

    pub(super) fn write(&self) -> serde_json::Result<String> {
        serde_json::to_string(&ResultLine {
            version: VERSION,
            id: self.id.clone(),
            game: self.game.clone(),
            size: self.size,
            level: self.level.map(|level| level.name().into()),
            category: self.category.clone(),
            ending: self.ending,
            standing: Some(self.standing),
            milliseconds: self.time.as_millis() as u64,
            hints: self.help.hints,
            reveals: self.help.reveals,
            checks: self.help.checks,
            rewinds: self.help.rewinds,
            hinted: self.hinted.clone(),
            score: self.score,
            daily: self.daily,
            begun: self.begun,
            ended: self.ended,
            puzzle: self.puzzle.clone(),
        })
    }

    pub(super) fn read(json: &[u8]) -> Result<Self, Unreadable> {
        let line: ResultLine = parse_versioned(json, VERSION, |line: &ResultLine| line.version)?;
        let ResultLine { hints, reveals, checks, rewinds, .. } = line;
        let help = HelpTaken { hints, reveals, checks, rewinds, gave_up: false };
        let kind = Family::by_id(&line.game).ok().map(|it| it.game_named(line.category.split(' ')));
        // What a result earned under the first release's looser rules, it keeps.
        let is_first_format = line.standing.is_none();
        Ok(Self {
            id: line.id,
            kind,
            game: line.game,
            size: line.size,
            level: line
                .level
                .map(|level| level.parse())
                .transpose()
                .map_err(Unreadable::damaged)?,
            category: line.category,
            ending: line.ending,
            standing: line.standing.unwrap_or(Standing::Fresh),
            time: Duration::from_millis(line.milliseconds),
            help,
            may_set_records: is_first_format || help.total() == 0,
            is_graded: is_first_format || kind.is_some_and(|kind| !kind.ladder().is_empty()),
            hinted: line.hinted,
            score: line.score,
            daily: line.daily,
            begun: line.begun,
            ended: line.ended,
            puzzle: input::respelled(line.puzzle),
        })
    }
}

/// `standing` and the fields with a default are those that version 1 lacks.
#[derive(Serialize, Deserialize)]
struct ResultLine {
    version: u64,
    id: String,
    game: String,
    size: u8,
    level: Option<Cow<'static, str>>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    category: String,
    ending: Ending,
    standing: Option<Standing>,
    milliseconds: u64,
    hints: u32,
    reveals: u32,
    #[serde(default)]
    checks: u32,
    #[serde(default)]
    rewinds: u32,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    hinted: BTreeMap<String, u32>,
    score: Option<u32>,
    daily: Option<Date>,
    begun: Date,
    ended: Date,
    puzzle: String,
}
