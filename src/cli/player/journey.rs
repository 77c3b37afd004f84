//! `hexwise journey`

use std::io::{self, Write};

use hexwise_core::games;

use crate::cli::Exit;
use crate::cli::drawing::DrawingOptions;
use crate::ui::Route;

/// Learn a game in chapters of puzzles, one rule at a time
#[derive(clap::Args)]
#[command(after_help = "Examples:
  hexwise journey
  hexwise journey hexhive --print")]
pub struct Journey {
    #[arg(help = format!("{}; with none, the one last played", games::one_of(games::journey::games())))]
    game: Option<String>,
    /// Write every puzzle's line, in order, and exit; with no game, those of each
    #[arg(long)]
    print: bool,
}

impl Journey {
    pub fn run(self, drawing: &DrawingOptions) -> anyhow::Result<Exit> {
        let game = self.game.as_deref().map(games::by_id).transpose()?;
        for game in game.map_or_else(|| games::journey::games().collect(), |game| vec![game]) {
            let journey = games::journey::Journey::of(game)?;
            if self.print {
                for stage in journey.stages {
                    writeln!(io::stdout(), "{}", stage.line)?;
                }
            }
        }
        if self.print { Ok(Exit::Yes) } else { drawing.play(Route::Journey(game)) }
    }
}
