//! `hexwise solve`

use serde_json::json;

use super::batch::{Answer, Inputs};
use super::output::Format;
use super::verdict::{Verdict, indexes};
use crate::cli::Exit;
use crate::logic::{Solution, Solutions};
use crate::play::{Outcome, Position, Worksheet};

/// Print each puzzle's solution
///
/// The ladder of rules goes first, then a bounded search. A solution that may not be the only one
/// is followed by the word multiple or unknown; with none, the line is impossible or unknown.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  hexwise solve hexakai:5:.1...0..3.3..0..........2
  hexwise generate hexhive | hexwise solve --format text")]
pub struct Solve {
    #[command(flatten)]
    inputs: Inputs,
    /// How to write the results
    #[arg(long, value_enum, default_value = "line")]
    format: Format,
}

impl Solve {
    pub fn run(self) -> anyhow::Result<Exit> {
        self.inputs.reason("solve", |position, sheet| {
            let verdict = Verdict::of(sheet);
            let (word, solved) = (verdict.word(), solved(position, sheet));
            let is_unique = matches!(verdict.solutions, Solutions::Unique(_));
            let result = match (self.format, solved) {
                (Format::Json, solved) => json!({
                    "puzzle": position.line(),
                    "verdict": word,
                    "solution": solved.map(|solved| solved.line()),
                    "mistakes": indexes(&verdict.mistakes),
                })
                .to_string(),
                (_, None) => word.to_owned(),
                (format, Some(solved)) if is_unique => format.position(&*solved),
                (Format::Line, Some(solved)) => format!("{} {word}", solved.line()),
                (Format::Text, Some(solved)) => format!("{}# {word}\n", solved.drawing()),
            };
            Answer::yes(result).unless(verdict.objection())
        })
    }
}

/// The finished board. Of several, it is the player's own or the one nearest to it.
pub fn solved(position: &dyn Position, sheet: &dyn Worksheet) -> Option<Box<dyn Position>> {
    let mut marks = sheet.marks();
    if position.outcome() == Outcome::Solved {
        marks.retain(|mark| mark.places());
        return Some(sheet.with_marks(&marks));
    }
    let at_odds = |one: &&Solution| marks.iter().filter(|&&mark| !one.agrees_with(mark)).count();
    let nearest = sheet.solutions().found().min_by_key(at_odds)?;
    let may_be_others = at_odds(&nearest) > 0 && !matches!(sheet.solutions(), Solutions::Unique(_));
    let own = may_be_others.then(|| sheet.reasoner().complete(&marks)).flatten();
    Some(sheet.with_marks(&own.as_ref().unwrap_or(nearest).claims()))
}
