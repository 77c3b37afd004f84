//! `hexwise hint`

use std::num::NonZeroUsize;

use super::batch::{Answer, Inputs};
use super::json::{self, Text};
use super::output::Format;
use super::{steps, verdict};
use crate::cli::Exit;
use crate::{Soundness, Verdict};

/// Point out a position's mistakes, or else the deductions open now, best first
///
/// The first mistake comes with its reason, and the first deduction begins the shortest way to a
/// placement. Cells are named as in r3c2: the third row from the top, and the second cell in it.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  hexwise hint hexakai:5:.1...0..3.3..0..........2 --limit 1
  hexwise generate hexhive | hexwise hint --format json")]
pub struct Hint {
    #[command(flatten)]
    inputs: Inputs,
    /// How to write the results
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
    /// Give only the best K
    #[arg(long, value_name = "K")]
    limit: Option<NonZeroUsize>,
}

impl Hint {
    pub fn run(self) -> anyhow::Result<Exit> {
        let limit = self.limit.map_or(usize::MAX, NonZeroUsize::get);
        self.inputs.reason("hint", |puzzle, check| {
            let (hints, why) = (puzzle.hints(limit)?, puzzle.why()?);
            let result = match (self.format, verdict::marks_problem(&check)) {
                (Format::Json, _) => json::write(&json::Hint {
                    hints: hints.iter().map(json::Step::new).collect(),
                    mistakes: json::cells(&check.mistakes),
                    puzzle: Text(puzzle),
                    unchecked: check.marks == Soundness::Unknown,
                    verdict: Text(check.verdict),
                    why: (!check.mistakes.is_empty())
                        .then(|| why.iter().map(json::Step::new).collect()),
                }),
                (Format::Line, Some(_)) => verdict::marks_word(&check),
                (Format::Line, None) => steps::line(&hints),
                (Format::Text, Some(problem)) if !why.is_empty() => {
                    let (problem, first) = (verdict::sentence(&problem), check.mistakes[0]);
                    format!("{problem} This is why {first} is wrong:\n{}", steps::text(&why))
                }
                (Format::Text, Some(problem)) => verdict::sentence(&problem),
                (Format::Text, None) if !hints.is_empty() => steps::text(&hints),
                (Format::Text, None) => String::from(match check.verdict {
                    _ if puzzle.is_solved() => "The puzzle is solved.",
                    Verdict::Impossible => "The puzzle has no solution, so no hint could be true.",
                    _ => "No rule that hexwise knows applies here.",
                }),
            };
            // Mistakes are the result itself, so only a problem with the puzzle needs a message.
            let answer = Answer::yes(result).unless(verdict::problems(&check));
            Ok(Answer { message: verdict::puzzle_problem(&check), ..answer })
        })
    }
}
