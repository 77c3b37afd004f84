//! `hexwise explain`

use serde_json::json;

use super::batch::{Answer, Inputs};
use super::grade::level_name;
use super::output::Format;
use super::steps;
use super::verdict::Verdict;
use crate::cli::Exit;
use crate::logic::{Claim, Deduction, Solutions, Voice};
use crate::play::{Outcome, Worksheet};

/// Tell each puzzle's whole solution, step by step
///
/// Cells are named as in r3c2: the third row from the top, and the second cell in it. A position
/// is explained from where it stands, or from the start if it is solved or has a mistake.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  hexwise explain hexakai:5:.1...0..3.3..0..........2
  hexwise generate hexhive | hexwise explain --format json")]
pub struct Explain {
    #[command(flatten)]
    inputs: Inputs,
    /// How to write the results
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
}

impl Explain {
    pub fn run(self) -> anyhow::Result<Exit> {
        self.inputs.reason("explain", |position, sheet| {
            let (reasoner, verdict) = (sheet.reasoner(), Verdict::of(sheet));
            let premises = match position.outcome() {
                Outcome::Solved => &[],
                _ => &verdict.premises[..],
            };
            let steps = match verdict.solutions {
                Solutions::None => Vec::new(),
                _ => reasoner.explain(premises, Voice::Text),
            };
            let (start, level) = (sheet.with_marks(premises).line(), level_name(position.level()));
            let finished = finishes(sheet, premises, &steps);
            let result = match self.format {
                Format::Line => steps::line(&steps, reasoner),
                Format::Text => {
                    let ending = match verdict.solutions {
                        _ if finished => "Solved.",
                        Solutions::None => "The puzzle has no solution to explain.",
                        Solutions::Multiple(..) => "From here there are several solutions.",
                        _ => "No rule that hexwise knows applies from here.",
                    };
                    format!("{start} {level}\n{}{ending}\n", steps::text(&steps))
                }
                Format::Json => json!({
                    "puzzle": start,
                    "verdict": verdict.word(),
                    "level": level,
                    "steps": steps::json(&steps, reasoner),
                    "finished": finished,
                })
                .to_string(),
            };
            Answer::yes(result).unless(verdict.objection())
        })
    }
}

fn finishes(sheet: &dyn Worksheet, premises: &[Claim], steps: &[Deduction]) -> bool {
    let claims = premises.iter().chain(steps.iter().flat_map(|step| &step.claims));
    let placed: Vec<Claim> = claims.copied().filter(|claim| claim.places()).collect();
    sheet.with_marks(&placed).outcome() == Outcome::Solved
}
