//! `hexwise check`

use serde_json::json;

use super::batch::{Answer, Inputs};
use super::output::Format;
use super::verdict::{Verdict, indexes, sentence};
use crate::cli::Exit;
use crate::logic::Solutions;
use crate::play::Outcome;

/// Say whether each puzzle has one solution, and whether a position has a mistake
///
/// The first word is unique, multiple, impossible, or unknown when the search reaches its limit.
/// For a position, solved or mistaken may follow. A mistake is a mark that fits no solution.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  hexwise check hexakai:5:.1...0..3.3..0..........2
  hexwise generate hexakai | hexwise solve | hexwise check")]
pub struct Check {
    #[command(flatten)]
    inputs: Inputs,
    /// How to write the results
    #[arg(long, value_enum, default_value = "line")]
    format: Format,
}

impl Check {
    pub fn run(self) -> anyhow::Result<Exit> {
        self.inputs.reason("check", |position, sheet| {
            let verdict = Verdict::of(sheet);
            let solved = position.outcome() == Outcome::Solved && verdict.mistakes.is_empty();
            let result = match self.format {
                Format::Line => line(&verdict, solved),
                Format::Text => text(&verdict, solved, !sheet.marks().is_empty()),
                Format::Json => {
                    let found = verdict.solutions.found();
                    let lines = found.map(|one| sheet.with_marks(&one.claims()).line());
                    json!({
                        "puzzle": position.line(),
                        "verdict": verdict.word(),
                        "solved": solved,
                        "mistakes": indexes(&verdict.mistakes),
                        "solutions": lines.collect::<Vec<_>>(),
                        "differ": indexes(&verdict.differences()),
                    })
                    .to_string()
                }
            };
            let exit = if verdict.objection().is_some() { Exit::No } else { Exit::Yes };
            Answer { exit, ..Answer::yes(result) }
        })
    }
}

fn line(verdict: &Verdict, solved: bool) -> String {
    let mut line = verdict.word().to_owned();
    if solved {
        line += " solved";
    }
    if !verdict.mistakes.is_empty() {
        line += &format!(" mistaken {}", verdict.names(&verdict.mistakes).join(" "));
    }
    if let Solutions::Multiple(..) = verdict.solutions {
        line += &format!(" (two solutions differ at {})", verdict.where_solutions_differ());
    }
    line
}

fn text(verdict: &Verdict, solved: bool, has_marks: bool) -> String {
    let puzzle = verdict.flaw().unwrap_or_else(|| "the puzzle has one solution".into());
    let marks = match verdict.solutions {
        _ if solved => Some("it is solved".into()),
        Solutions::None => None,
        _ => verdict.fault().or_else(|| has_marks.then(|| "no mistake was found".into())),
    };
    let sentences: Vec<String> = [puzzle].into_iter().chain(marks).map(|s| sentence(&s)).collect();
    format!("{} - {}", verdict.word(), sentences.join(" "))
}
