//! What decides a rank, and the tables of scores.

use std::time::Duration;

use hexwise_core::games::{About, daily, journey};
use hexwise_core::play::Position;
use hexwise_core::prose;
use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Puzzle {
    /// The line, with nothing filled in.
    pub line: String,
    pub game: String,
    /// For each cell of a deduction game, its given or its region counting from 1, or else 0.
    /// By these the server knows a copy of a ranked puzzle.
    pub clues: Vec<u8>,
}

impl Puzzle {
    pub fn of(position: &dyn Position) -> Self {
        let mut clues = Vec::new();
        if let Some(description) = position.solvable().map(|solvable| solvable.description()) {
            clues.resize(description.grid.cell_count(), 0);
            let drawn = description.rules.iter().filter(|rule| rule.is_drawn);
            let regions = drawn.flat_map(|rule| &rule.constraints).zip(1..=u8::MAX);
            for (region, number) in regions {
                for &fact in &region.facts {
                    clues[description.fact(fact).cell.index()] = number;
                }
            }
            for given in &description.givens {
                clues[given.cell.index()] = given.value.index() as u8 + 1;
            }
        }
        Self { line: position.blank().encode(), game: position.game().to_owned(), clues }
    }
}

/// How far one game has come, in all that matters to a rank.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    pub puzzle: Puzzle,
    pub daily: Option<Date>,
    /// What the game itself knows against a rank.
    pub unranked: Option<Unranked>,
    pub stage: Stage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stage {
    Untouched,
    Begun,
    Solved,
    Lost,
}

/// Why a solve is not ranked. The database holds these names, so they must never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Unranked {
    Help,
    GaveUp,
    HeadStart,
    SeenBefore,
    Editor,
    Copy,
    Early,
    Untimed,
    Host,
    /// The first version of the database kept no reason.
    Unrecorded,
}

impl Unranked {
    /// Returns the reason, as words that can follow "as".
    pub fn reason(self) -> &'static str {
        match self {
            Self::Help => "you took help",
            Self::GaveUp => "you gave up",
            Self::HeadStart => "the game came with entries",
            Self::SeenBefore => "you had seen the puzzle before",
            Self::Editor => "you had the puzzle in the editor",
            Self::Copy => "you opened a copy of the puzzle",
            Self::Early => "you opened it before its day",
            Self::Untimed => "the server does not know when you began",
            Self::Host => "the host has removed the score",
            Self::Unrecorded => "you had help or a head start",
        }
    }
}

/// What the guest must agree to before a board is shown.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Caution {
    /// The daily or the race, such as `the Hexakai daily of 25 December`.
    pub contest: String,
    /// Why the rank would end. With no reason, its clock would start.
    pub ends_rank: Option<Unranked>,
}

/// Where a guest stands with a daily or with a race's puzzle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rank {
    /// The puzzle's line.
    pub puzzle: String,
    /// A race has none.
    pub date: Option<Date>,
    pub started: Timestamp,
    /// The time that counts, once the first try has ended.
    pub time: Option<Duration>,
    pub unranked: Option<Unranked>,
    /// Why the server has yet to store this.
    pub trouble: Option<String>,
}

impl Rank {
    /// Returns whether the server's clock is running, and a solve would be ranked.
    pub fn is_open(&self) -> bool {
        self.time.is_none() && self.unranked.is_none()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Table {
    Day(Date),
    /// From the Monday to the Sunday around this date.
    Week(Date),
    /// Each guest's best.
    Sprint,
}

impl Table {
    /// Returns the games that have a part in it.
    pub fn games(self) -> Vec<&'static About> {
        match self {
            Self::Sprint => journey::games().map(|game| game.about()).collect(),
            _ => daily::games().map(|game| game.about()).collect(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Score {
    /// The game's id.
    pub game: String,
    pub name: String,
    /// How many puzzles were solved in that time, or how many boards in a sprint.
    pub solved: u32,
    pub time: Duration,
    pub is_ranked: bool,
}

impl Score {
    /// Returns the result as a table shows it, such as `3 in 12:40` or `4:07 helped`.
    pub fn in_words(&self, table: Table) -> String {
        let time = prose::clock(self.time);
        match table {
            Table::Day(_) if self.is_ranked => format!("{time:>5}"),
            Table::Day(_) => format!("{time:>5} helped"),
            Table::Week(_) => format!("{} in {time:>5}", self.solved),
            Table::Sprint => format!("{:3}", self.solved),
        }
    }
}
