//! `hexwise repair`

use hexwise_core::games::editing::Draft;
use hexwise_core::games::input;
use hexwise_core::prose;

use super::batch::{Answer, Inputs};
use super::json::{self, Text};
use super::output::Format;
use super::verdict::sentence;
use crate::cli::Exit;
use crate::{Error, Level, Puzzle, Repair as Repaired};

/// Beyond this many, the changes beside a line are only counted.
const MOST_NAMED: usize = 12;

/// Make a nearby puzzle that has one solution and can be reasoned out
///
/// A Hexakai gains or loses as few givens as can be found, and a Hexhive has few cells moved
/// between its regions. A board whose givens clash, or whose regions are broken, is mended too. A
/// proper puzzle comes back as it is. With the format line, the changes go to standard error.
///
/// With --keep, a puzzle is built around the named givens or regions, and each run gives another.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  hexwise repair hexakai:5:.1...0..3.3..0...........
  hexwise repair from-the-newspaper.txt --level hard --format text
  hexwise repair my-drawing.txt --keep r3c2,r5c5 --level medium")]
pub struct Repair {
    #[command(flatten)]
    inputs: Inputs,
    /// Make the puzzle exactly this hard: easy, medium, hard, expert or ultra
    #[arg(long, value_name = "L")]
    level: Option<Level>,
    /// Leave the given, or the region, at each of these cells exactly as it is, as in r3c2,r5c5
    #[arg(long, value_name = "CELL,...", value_delimiter = ',')]
    keep: Vec<String>,
    /// Any text; with --keep, the same seed gives the same puzzle
    #[arg(long, value_name = "S", requires = "keep")]
    seed: Option<String>,
    /// How to write the results
    #[arg(long, value_enum, default_value = "line")]
    format: Format,
}

impl Repair {
    pub fn run(self) -> anyhow::Result<Exit> {
        let keep = Vec::from_iter(self.keep.iter().map(String::as_str));
        self.inputs.with_drafts().answer(|puzzle| {
            let seed = self.seed.clone().unwrap_or_else(|| rand::random::<u64>().to_string());
            let outcome = match keep.is_empty() {
                true => puzzle.repair(self.level),
                false => puzzle.repair_keeping(&keep, self.level, &seed),
            };
            let (repaired, reason) = match outcome {
                Ok(repaired) => (Some(repaired), None),
                Err(Error::Unrepaired(reason) | Error::InTheWay { reason, .. }) => {
                    (None, Some(reason))
                }
                Err(Error::InvalidOptions(why)) => return Ok(Answer::none(why, Exit::Trouble)),
                Err(error) => {
                    let message = format!("repair does not apply to this puzzle, as {error}");
                    return Ok(Answer::none(message, Exit::Trouble));
                }
            };
            let titled = |text: String| input::titled(&text, puzzle.title());
            let result = match (self.format, &repaired) {
                (Format::Json, _) => Some(object(puzzle, repaired.as_ref(), reason.as_deref())),
                (_, None) => None,
                (Format::Line, Some(repaired)) => Some(titled(repaired.puzzle.to_string())),
                (Format::Text, Some(repaired)) => Some(titled(text(repaired))),
            };
            let message = repaired.filter(|_| self.format == Format::Line).as_ref().map(summary);
            Ok(Answer { result, message, afterword: None, exit: Exit::Yes }.unless(reason))
        })
    }
}

fn summary(repaired: &Repaired) -> String {
    match &repaired.changes[..] {
        [] => "nothing had to change".to_owned(),
        changes if changes.len() > MOST_NAMED => format!("changed {} cells", changes.len()),
        changes => prose::list(changes.iter().map(|change| &change.text), "and"),
    }
}

/// Writes the drawing with the changes as comments, so that it reads back as the puzzle.
fn text(repaired: &Repaired) -> String {
    let mut text = repaired.puzzle.drawing();
    for change in &repaired.changes {
        text += &format!("# {}\n", sentence(&change.text));
    }
    let changed = prose::count(repaired.changes.len(), "cell");
    let level = super::grade::level_name(repaired.puzzle.level());
    text + &format!("# With {changed} changed, the puzzle is {level}.\n")
}

fn object(original: &Puzzle, repaired: Option<&Repaired>, reason: Option<&str>) -> String {
    let changes = repaired.iter().flat_map(|repaired| &repaired.changes);
    json::write(&json::Repair {
        changes: changes.map(|it| json::Change { cell: it.cell.index(), text: &it.text }).collect(),
        level: repaired.and_then(|repaired| repaired.puzzle.level()).map(Level::name),
        original: Draft::of(original.position()).map_or_else(|| original.to_string(), Draft::line),
        puzzle: repaired.map(|repaired| Text(&repaired.puzzle)),
        reason,
        title: original.title(),
    })
}
