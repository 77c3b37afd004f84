//! `hexwise lab count`

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use anyhow::ensure;
use hexwise_lab::Error;
use hexwise_lab::count::{self, Bound, DeadEnd, Estimate, Sampling, UpperBounds};
use serde::Serialize;
use serde_json::Number;

use super::table::{grouped, headed};
use super::text;
use crate::cli::Exit;
use crate::cli::progress::Progress;

/// Count the complete boards of a size
///
/// Hexakai is counted exactly to size 8 and Hexhive to side 9. Larger ones, up to 16, get a sampled
/// estimate with its standard error.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  hexwise lab count hexakai --size 6           why there is no board of size 6
  hexwise lab count hexhive --size 1-8
  hexwise lab count hexakai --size 10 --format json")]
pub struct Count {
    /// The game
    #[arg(value_enum, ignore_case = true)]
    game: Game,
    /// Cells along a side, or a range such as 1-8 [default: all that are counted exactly]
    #[arg(long, value_name = "N", value_parser = sizes)]
    size: Option<RangeInclusive<usize>>,
    /// Estimate even a size that could be counted exactly
    #[arg(long)]
    estimate: bool,
    /// The guesses that an estimate is the mean of; four times as many halve its error
    #[arg(long, value_name = "R", default_value_t = Sampling::new("").rounds())]
    #[arg(value_parser = clap::value_parser!(u32).range(2..=100_000))]
    rounds: u32,
    /// Any text; the same seed gives the same estimate
    #[arg(long, value_name = "S", default_value = "0", allow_hyphen_values = true)]
    seed: String,
    /// How to write the results
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Game {
    /// Filled diamonds
    Hexakai,
    /// Crowns on a hexagon that has no regions yet
    Hexhive,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    /// A table
    Text,
    /// One object on a line for each size
    Json,
}

fn sizes(text: &str) -> Result<RangeInclusive<usize>, &'static str> {
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    match (first.parse(), last.parse()) {
        (Ok(first), Ok(last)) if first <= last => Ok(first..=last),
        _ => Err("expected a size such as 7, or a rising range such as 1-8"),
    }
}

#[derive(Clone, Copy)]
enum Figure {
    Exact(u64),
    Estimated(Estimate),
}

/// All that is said about one size.
struct Row {
    size: usize,
    /// Each figure under its name in the table and in JSON.
    figures: Vec<(&'static str, Figure)>,
    bounds: Option<UpperBounds>,
    dead_end: Option<DeadEnd>,
}

#[derive(Serialize)]
struct RowJson<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    boards: Option<Number>,
    #[serde(skip_serializing_if = "Option::is_none")]
    classes: Option<Number>,
    #[serde(skip_serializing_if = "Option::is_none")]
    dead_end: Option<DeadEndJson<'a>>,
    exact: bool,
    game: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    placements: Option<Number>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rounds: Option<u32>,
    size: usize,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    standard_error: BTreeMap<&'static str, f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    templates: Option<Number>,
    #[serde(skip_serializing_if = "Option::is_none")]
    upper_bounds: Option<BoundsJson>,
}

#[derive(Serialize)]
struct DeadEndJson<'a> {
    cell: &'a str,
    fails_at: usize,
    filled: usize,
    start: &'a str,
}

/// The bounds are text, because the largest are beyond any number that a JSON reader holds.
#[derive(Serialize)]
struct BoundsJson {
    boards: String,
    puzzles: String,
}

impl Count {
    pub fn run(self) -> anyhow::Result<Exit> {
        let (name, exact) = (self.game.name(), self.game.exact_limit());
        let sizes = self.size.clone().unwrap_or(1..=exact);
        for size in [sizes.start(), sizes.end()] {
            ensure!(
                (1..=count::ESTIMATE_LIMIT).contains(size),
                "size {size} is out of reach: {name} is counted exactly from size 1 to {exact}, \
                 and estimated up to {}",
                count::ESTIMATE_LIMIT,
            );
        }
        let mut rows = Vec::new();
        for size in sizes {
            let row = self.row(size)?;
            if self.format == Format::Json {
                text::write_line(serde_json::to_string(&self.json(&row))?)?;
            }
            rows.push(row);
        }
        if self.format == Format::Text {
            text::write(self.report(&rows))?;
        }
        Ok(Exit::Yes)
    }

    fn row(&self, size: usize) -> Result<Row, Error> {
        use Figure::{Estimated, Exact};
        let is_exact = size <= self.game.exact_limit() && !self.estimate;
        let verb = if is_exact { "counting" } else { "estimating" };
        let bar = Progress::new("{msg} [{bar:30}] {percent}%, {elapsed}");
        let progress =
            move |done, total| bar.set(done, Some(total), || format!("{verb} size {size}"));
        let sampling = Sampling::new(&self.seed).with_rounds(self.rounds);
        let mut dead_end = None;
        let figures = match (self.game, is_exact) {
            (Game::Hexakai, true) => {
                let count = count::hexakai(size, progress)?;
                dead_end = count.dead_end().cloned();
                vec![
                    ("templates", Exact(count.templates())),
                    ("boards", Exact(count.boards())),
                    ("classes", Exact(count.classes())),
                ]
            }
            (Game::Hexakai, false) => {
                let guess = count::estimate_hexakai(size, &sampling, progress)?;
                vec![
                    ("templates", Estimated(guess.templates())),
                    ("boards", Estimated(guess.boards())),
                ]
            }
            (Game::Hexhive, true) => {
                let count = count::hexhive(size, progress)?;
                vec![("placements", Exact(count.placements())), ("classes", Exact(count.classes()))]
            }
            (Game::Hexhive, false) => {
                let guess = count::estimate_hexhive(size, &sampling, progress)?;
                vec![("placements", Estimated(guess.placements()))]
            }
        };
        let bounds = match self.game {
            Game::Hexakai => Some(count::upper_bounds(size)?),
            Game::Hexhive => None,
        };
        Ok(Row { size, figures, bounds, dead_end })
    }

    fn json<'a>(&self, row: &'a Row) -> RowJson<'a> {
        let number = |name| match row.figure(name)? {
            Figure::Exact(number) => Some(number.into()),
            Figure::Estimated(estimate) => Number::from_f64(estimate.value()),
        };
        let errors = row.figures.iter().filter_map(|&(name, figure)| match figure {
            Figure::Exact(_) => None,
            Figure::Estimated(estimate) => Some((name, estimate.error())),
        });
        RowJson {
            boards: number("boards"),
            classes: number("classes"),
            dead_end: row.dead_end.as_ref().map(|end| DeadEndJson {
                cell: end.cell(),
                fails_at: end.filled() + 1,
                filled: end.filled(),
                start: end.start(),
            }),
            exact: row.is_exact(),
            game: self.game.name(),
            placements: number("placements"),
            rounds: (!row.is_exact()).then_some(self.rounds),
            size: row.size,
            standard_error: errors.collect(),
            templates: number("templates"),
            upper_bounds: row.bounds.map(|bounds| BoundsJson {
                boards: bounds.boards().to_string(),
                puzzles: bounds.puzzles().to_string(),
            }),
        }
    }

    fn report(&self, rows: &[Row]) -> String {
        let mut report = match self.game {
            Game::Hexakai => figures(["size", "templates", "boards", "classes"], rows),
            Game::Hexhive => figures(["size", "placements", "classes"], rows),
        };
        if !rows.iter().all(Row::is_exact) {
            report += &text::paragraph(&format!(
                "A figure with ~ is an estimate: the mean of {} sampled guesses, with its \
                 standard error. Classes are not estimated.",
                self.rounds,
            ));
        }
        for (size, end) in rows.iter().filter_map(|row| Some((row.size, row.dead_end.as_ref()?))) {
            report += &text::paragraph(&format!(
                "Size {size} has no board. Filling it in reading order must fail by cell {}, {}; \
                 the most that can be filled is {} cells, as in {}.",
                end.filled() + 1,
                end.cell(),
                end.filled(),
                end.start(),
            ));
        }
        let bounds = rows.iter().filter_map(|row| {
            Some([row.size.to_string(), bound(row.bounds?.boards()), bound(row.bounds?.puzzles())])
        });
        if bounds.clone().next().is_some() {
            report += &text::paragraph("Upper bounds from the game's own write-up:");
            report += &headed(["size", "boards", "puzzles"], bounds);
        }
        report
    }
}

impl Game {
    fn name(self) -> &'static str {
        match self {
            Self::Hexakai => "hexakai",
            Self::Hexhive => "hexhive",
        }
    }

    fn exact_limit(self) -> usize {
        match self {
            Self::Hexakai => count::HEXAKAI_EXACT_LIMIT,
            Self::Hexhive => count::HEXHIVE_EXACT_LIMIT,
        }
    }
}

impl Row {
    fn figure(&self, name: &str) -> Option<Figure> {
        self.figures.iter().find(|(own, _)| *own == name).map(|&(_, figure)| figure)
    }

    fn is_exact(&self) -> bool {
        self.figures.iter().all(|(_, figure)| matches!(figure, Figure::Exact(_)))
    }
}

fn figures<const N: usize>(headings: [&str; N], rows: &[Row]) -> String {
    let cell = |row: &Row, heading: &str| match row.figure(heading) {
        Some(Figure::Exact(number)) => grouped(number),
        Some(Figure::Estimated(estimate)) => format!("~{estimate}"),
        None if heading == "size" => row.size.to_string(),
        None => "-".into(),
    };
    headed(headings, rows.iter().map(|row| headings.map(|heading| cell(row, heading))))
}

fn bound(bound: Bound) -> String {
    bound.exact().map_or_else(|| bound.to_string(), grouped)
}
