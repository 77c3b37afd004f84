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

/// Make a nearby puzzle that has one solution and can be reasoned out
///
/// A Hexakai gains or loses as few givens as can be found, and a Hexhive has few cells moved
/// between its regions. A board whose givens clash, or whose regions are broken, is mended too. A
/// proper puzzle comes back as it is. With the format line, the changes go to standard error.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  hexwise repair hexakai:5:.1...0..3.3..0...........
  hexwise repair from-the-newspaper.txt --level hard --format text")]
pub struct Repair {
    #[command(flatten)]
    inputs: Inputs,
    /// Make the puzzle exactly this hard: easy, medium, hard, expert or ultra
    #[arg(long, value_name = "L")]
    level: Option<Level>,
    /// How to write the results
    #[arg(long, value_enum, default_value = "line")]
    format: Format,
}

impl Repair {
    pub fn run(self) -> anyhow::Result<Exit> {
        self.inputs.with_drafts().answer(|puzzle| {
            let (repaired, reason) = match puzzle.repair(self.level) {
                Ok(repaired) => (Some(repaired), None),
                Err(Error::Unrepaired(reason)) => (None, Some(reason)),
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
            Ok(Answer { result, message, exit: Exit::Yes }.unless(reason))
        })
    }
}

fn summary(repaired: &Repaired) -> String {
    match &repaired.changes[..] {
        [] => "nothing had to change".to_owned(),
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
