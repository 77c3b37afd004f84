//! `hexwise solve`

use super::batch::{Answer, Inputs};
use super::json::{self, Text};
use super::output::Format;
use super::verdict;
use crate::cli::Exit;
use crate::{Soundness, Verdict};

/// Print each puzzle's solution
///
/// The ladder of rules goes first, then a search and a SAT solver. A solution that may not be the only one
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
        self.inputs.reason("solve", |puzzle, check| {
            let verdict = check.verdict;
            let result = match (self.format, puzzle.solve()?) {
                (Format::Json, solved) => json::write(&json::Solve {
                    mistakes: json::cells(&check.mistakes),
                    puzzle: Text(puzzle),
                    solution: solved.map(Text),
                    unchecked: check.marks == Soundness::Unknown,
                    verdict: Text(verdict),
                }),
                (_, None) => verdict.to_string(),
                (format, Some(solved)) if verdict == Verdict::Unique => {
                    format.puzzle(&solved, None)
                }
                (Format::Line, Some(solved)) => format!("{solved} {verdict}"),
                (Format::Text, Some(solved)) => format!("{}# {verdict}\n", solved.drawing()),
            };
            let problems = match verdict {
                Verdict::Impossible => puzzle.diagnose()?.map(|it| it.to_string()),
                _ => None,
            };
            Ok(Answer::yes(result).unless(problems.or_else(|| verdict::problems(&check))))
        })
    }
}
