//! `hexwise grade`

use std::collections::BTreeMap;

use serde_json::json;

use super::batch::{Answer, Inputs};
use super::output::Format;
use super::verdict::Verdict;
use crate::cli::Exit;
use crate::games;
use crate::logic::{self, Level};
use crate::play::Position;
use crate::prose;

/// Say how hard each puzzle is
///
/// The first word is the level, or beyond if the whole ladder of rules stalls. Then come the
/// number of steps, the hardest rule, and the uncertainty: from 0 to 1, how much the bare rules
/// leave open. A position is graded as its puzzle.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  hexwise grade hexakai:5:.1...0..3.3..0..........2
  hexwise generate hexhive --level hard | hexwise grade --format text")]
pub struct Grade {
    #[command(flatten)]
    inputs: Inputs,
    /// How to write the results
    #[arg(long, value_enum, default_value = "line")]
    format: Format,
}

impl Grade {
    pub fn run(self) -> anyhow::Result<Exit> {
        self.inputs.reason("grade", |position, sheet| {
            let (grade, verdict) = (sheet.reasoner().grade(), Verdict::of(sheet));
            let (level, steps) = (level_name(grade.level), grade.steps.len());
            let hardest = grade.hardest.map(|rule| rule.id);
            let uncertainty = grade.uncertainty;
            let result = match self.format {
                Format::Line => {
                    let hardest = hardest.unwrap_or("none");
                    format!("{level} steps={steps} hardest={hardest} uncertainty={uncertainty:.3}")
                }
                Format::Text => {
                    let steps = prose::count(steps, "step");
                    let row = |(id, uses): (&str, usize)| format!("{uses:>5}  {id}\n");
                    let table: String = uses(position, &grade).into_iter().map(row).collect();
                    format!("{level} in {steps}, with uncertainty {uncertainty:.3}\n{table}")
                }
                Format::Json => json!({
                    "puzzle": position.line(),
                    "verdict": verdict.word(),
                    "level": level,
                    "steps": steps,
                    "hardest": hardest,
                    "uncertainty": (uncertainty * 1000.0).round() / 1000.0,
                    "rules": BTreeMap::from_iter(uses(position, &grade)),
                })
                .to_string(),
            };
            Answer::yes(result).unless(verdict.objection())
        })
    }
}

pub fn level_name(level: Option<Level>) -> &'static str {
    level.map_or("beyond", Level::name)
}

/// How often each rule is used, easiest first.
fn uses(position: &dyn Position, grade: &logic::Grade) -> Vec<(&'static str, usize)> {
    let ladder = games::of(position).ladder();
    let count = |id| grade.steps.iter().filter(|rule| rule.id == id).count();
    ladder.iter().map(|rule| (rule.id, count(rule.id))).filter(|&(_, uses)| uses > 0).collect()
}
