//! `hexwise hint`

use std::num::NonZeroUsize;

use serde_json::json;

use super::batch::{Answer, Inputs};
use super::output::Format;
use super::steps;
use super::verdict::{Verdict, indexes, sentence};
use crate::cli::Exit;
use crate::logic::{Solutions, Voice};
use crate::play::Outcome;

/// Point out a position's mistakes, or else the deductions open now, best first
///
/// Cells are named as in r3c2: the third row from the top, and the second cell in it.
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
        self.inputs.reason("hint", |position, sheet| {
            let (reasoner, verdict) = (sheet.reasoner(), Verdict::of(sheet));
            let is_hopeless = *verdict.solutions == Solutions::None;
            let hints = match verdict.mistakes.is_empty() && !is_hopeless {
                true => reasoner.deductions(&verdict.premises, None, limit, Voice::Text),
                false => Vec::new(),
            };
            let result = match (self.format, verdict.fault()) {
                (Format::Json, _) => json!({
                    "puzzle": position.line(),
                    "verdict": verdict.word(),
                    "mistakes": indexes(&verdict.mistakes),
                    "hints": steps::json(&hints, reasoner),
                })
                .to_string(),
                (Format::Line, Some(_)) => {
                    format!("mistaken {}", verdict.names(&verdict.mistakes).join(" "))
                }
                (Format::Line, None) => steps::line(&hints, reasoner),
                (Format::Text, Some(fault)) => sentence(&fault),
                (Format::Text, None) if !hints.is_empty() => steps::text(&hints),
                (Format::Text, None) => String::from(match position.outcome() {
                    Outcome::Solved => "The puzzle is solved.",
                    _ if is_hopeless => "The puzzle has no solution, so no hint could be true.",
                    _ => "No rule that hexwise knows applies here.",
                }),
            };
            // Mistakes are the result itself, so only a flaw in the puzzle needs a message.
            Answer { message: verdict.flaw(), ..Answer::yes(result).unless(verdict.objection()) }
        })
    }
}
