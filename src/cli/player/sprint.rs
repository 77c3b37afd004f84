//! `hexwise sprint`

use anyhow::bail;
use hexwise_core::{games, prose};

use crate::cli::Exit;
use crate::cli::drawing::DrawingOptions;
use crate::ui::{Route, sprint_games};

/// Find one value or crown on as many boards as you can in three minutes
///
/// The boards grow harder as you go. Any right answer counts, and a miss costs ten seconds.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  hexwise sprint
  hexwise sprint hexhive --seed friday")]
pub struct Sprint {
    #[arg(help = format!("{}; with none, you choose", games::one_of(sprint_games())))]
    game: Option<String>,
    /// Any text; the same seed gives the same boards
    #[arg(long, value_name = "S")]
    seed: Option<String>,
}

impl Sprint {
    pub fn run(self, drawing: &DrawingOptions) -> anyhow::Result<Exit> {
        let game = self.game.as_deref().map(games::by_id).transpose()?;
        if let Some(game) = game.filter(|&game| sprint_games().all(|other| other != game)) {
            let others = prose::list(sprint_games().map(|game| game.about().name), "and");
            bail!("{} has no sprint; {others} do", game.about().family.name);
        }
        drawing.play(Route::Sprint(game, self.seed))
    }
}
