//! `hexwise learn`

use hexwise_core::games::Topic;

use crate::cli::Exit;
use crate::cli::drawing::Drawing;
use crate::ui::Start;

/// Take a lesson on a rule, and practise it
#[derive(clap::Args)]
#[command(after_help = "Examples:
  hexwise learn
  hexwise learn hidden-single")]
pub struct Learn {
    /// A rule's id, as hexwise rules lists them, or jigsaw or blind; with none, the list of lessons
    rule: Option<String>,
}

impl Learn {
    pub fn run(self, drawing: &Drawing) -> anyhow::Result<Exit> {
        drawing.play(Start::Learn(self.rule.as_deref().map(Topic::by_id).transpose()?))
    }
}
