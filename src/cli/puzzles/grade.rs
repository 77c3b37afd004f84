//! `hexwise grade`

use hexwise_core::prose;

use super::batch::{Answer, Inputs};
use super::json::{self, Text};
use super::output::Format;
use super::verdict;
use crate::cli::Exit;
use crate::{Game, Level};

/// Say how hard each puzzle is
///
/// The first word is the level, or beyond if the whole ladder of rules stalls. Then come the
/// number of steps, the hardest rule, and the uncertainty: from 0 to 1, how much the bare rules
/// leave open. A position is graded as its puzzle. The formats text and json add a rating, which
/// orders puzzles within a level, and the pace of the solve.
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
        self.inputs.reason("grade", |puzzle, check| {
            let grade = puzzle.grade()?;
            let (level, steps) = (level_name(grade.level), grade.steps.len());
            let hardest = grade.hardest.map(|technique| technique.id);
            let (uncertainty, rating) = (grade.uncertainty, grade.rating);
            let result = match self.format {
                Format::Line => {
                    let hardest = hardest.unwrap_or("none");
                    format!("{level} steps={steps} hardest={hardest} uncertainty={uncertainty:.3}")
                }
                Format::Text => {
                    let steps = prose::count(steps, "step");
                    let row = |(id, uses): (&str, usize)| format!("{uses:>5}  {id}\n");
                    let table: String = uses(puzzle.game(), &grade).map(row).collect();
                    let pace = format!(
                        "rating {rating}; {}, the longest of {}; tail {:.2}",
                        prose::count(grade.stalls, "stall"),
                        prose::count(grade.longest_stall, "step"),
                        grade.tail
                    );
                    format!(
                        "{level} in {steps}, with uncertainty {uncertainty:.3}\n{table}{pace}\n"
                    )
                }
                Format::Json => json::write(&json::Grade {
                    hardest,
                    level,
                    puzzle: Text(puzzle),
                    rules: uses(puzzle.game(), &grade).collect(),
                    steps,
                    longest_stall: grade.longest_stall,
                    rating,
                    stalls: grade.stalls,
                    tail: grade.tail,
                    uncertainty: (uncertainty * 1000.0).round() / 1000.0,
                    verdict: Text(check.verdict),
                }),
            };
            Ok(Answer::yes(result).unless(verdict::problems(&check)))
        })
    }
}

pub fn level_name(level: Option<Level>) -> &'static str {
    level.map_or("beyond", Level::name)
}

/// Returns how often each technique is used, easiest first.
fn uses(game: Game, grade: &crate::Grade) -> impl Iterator<Item = (&'static str, usize)> {
    let count = |id| grade.steps.iter().filter(|technique| technique.id == id).count();
    let all =
        game.techniques().into_iter().map(move |technique| (technique.id, count(technique.id)));
    all.filter(|&(_, uses)| uses > 0)
}
