//! `hexwise saved`

use std::io::{self, Write};

use hexwise_core::games;

use crate::cli::drawing::DrawingOptions;
use crate::cli::{Exit, complain};

/// List the unfinished games, newest first, each as a position line
#[derive(clap::Args)]
#[command(after_help = "Example:\n  hexwise saved | head -1 | hexwise hint")]
pub struct Saved {}

impl Saved {
    pub fn run(self, drawing: &DrawingOptions) -> anyhow::Result<Exit> {
        let mut store = drawing.context()?.store;
        let saved = store.saved_games();
        store.take_notices().into_iter().for_each(complain);
        for game in saved {
            let position = game.session.position();
            writeln!(
                io::stdout(),
                "{} # {}, {}, begun {}",
                position.encode(),
                games::title(position),
                game.progress(),
                game.begun
            )?;
        }
        Ok(if store.has_read_error() { Exit::Trouble } else { Exit::Yes })
    }
}
