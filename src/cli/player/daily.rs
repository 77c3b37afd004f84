//! `hexwise daily`

use std::io::{self, Write};

use hexwise_core::games::{self, daily};
use jiff::civil::Date;

use crate::cli::Exit;
use crate::cli::drawing::DrawingOptions;
use crate::store::{Folders, Store};
use crate::ui::Route;

/// Play the puzzle of the day
#[derive(clap::Args)]
#[command(after_help = "Examples:
  hexwise daily
  hexwise daily hexhive --date 2027-01-03 --print")]
pub struct Daily {
    #[arg(help = format!("{}; with no game, the calendar", games::one_of(daily::games())))]
    game: Option<String>,
    /// Another day than today
    #[arg(long, value_name = "YYYY-MM-DD")]
    date: Option<Date>,
    /// Write the puzzle's line and exit; with no game, a line for each
    #[arg(long)]
    print: bool,
}

impl Daily {
    pub fn run(self, drawing: &DrawingOptions) -> anyhow::Result<Exit> {
        let game = self.game.as_deref().map(games::by_id).transpose()?;
        let date = self.date.map_or_else(|| drawing.context().map(|cx| cx.today()), Ok)?;
        for game in game.map_or_else(|| daily::games().collect(), |game| vec![game]) {
            let daily = daily::Daily::of(game, date)?;
            if self.print {
                let store = Folders::from_environment().ok().map(Store::new);
                let line = match store.and_then(|mut it| it.daily_puzzle(game.about().id, date)) {
                    Some(played) => played,
                    None => daily.puzzle(&|| false)?.encode(),
                };
                writeln!(io::stdout(), "{line}")?;
            }
        }
        if self.print { Ok(Exit::Yes) } else { drawing.play(Route::Daily(game, self.date)) }
    }
}
