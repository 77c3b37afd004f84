//! `hexwise show`

use super::batch::{Answer, Inputs};
use super::output::Format;
use crate::cli::Exit;
use crate::cli::drawing::DrawingOptions;

/// Draw each puzzle or position, or write it as a clean line
#[derive(clap::Args)]
#[command(after_help = "Examples:
  hexwise show hexakai:5:.1...0..3.3..0..........2
  hexwise generate hexhive --format text | hexwise show --format line")]
pub struct Show {
    #[command(flatten)]
    inputs: Inputs,
    /// How to write the results [default: as in the game on a terminal, else text]
    #[arg(long, value_enum)]
    format: Option<Format>,
}

impl Show {
    pub fn run(self, drawing: &DrawingOptions) -> anyhow::Result<Exit> {
        if self.format.is_none() && drawing.wants_pictures() {
            let draw = drawing.artist()?;
            return self.inputs.answer(|puzzle| Ok(Answer::yes(draw(puzzle.position()))));
        }
        let format = self.format.unwrap_or(Format::Text);
        self.inputs.answer(|puzzle| Ok(Answer::yes(format.puzzle(puzzle, None))))
    }
}
