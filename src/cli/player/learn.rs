//! `hexwise learn`

use hexwise_core::games::Topic;

use crate::cli::Exit;
use crate::cli::drawing::DrawingOptions;
use crate::ui::Route;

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
    pub fn run(self, drawing: &DrawingOptions) -> anyhow::Result<Exit> {
        drawing.play(Route::Learn(self.rule.as_deref().map(Topic::by_id).transpose()?))
    }
}
