//! `hexwise show`

use super::batch::{Answer, Inputs};
use super::output::Format;
use crate::cli::Exit;

/// Draw each puzzle or position, or write it as a clean line
#[derive(clap::Args)]
#[command(after_help = "Examples:
  hexwise show hexakai:5:.1...0..3.3..0..........2
  hexwise generate hexhive --format text | hexwise show --format line")]
pub struct Show {
    #[command(flatten)]
    inputs: Inputs,
    /// How to write the results
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
}

impl Show {
    pub fn run(self) -> anyhow::Result<Exit> {
        self.inputs.answer(|position| Ok(Answer::yes(self.format.position(position))))
    }
}
