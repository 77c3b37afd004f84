//! `hexwise gallery`

use std::io::{self, Write};

use crate::cli::Exit;
use crate::cli::drawing::DrawingOptions;
use crate::ui::{Route, gallery};

/// Choose among puzzles whose regions or givens draw a picture
#[derive(clap::Args)]
#[command(after_help = "Examples:
  hexwise gallery
  hexwise gallery --print | hexwise grade")]
pub struct Gallery {
    /// Write each puzzle's line and title, and exit
    #[arg(long)]
    print: bool,
}

impl Gallery {
    pub fn run(self, drawing: &DrawingOptions) -> anyhow::Result<Exit> {
        if !self.print {
            return drawing.play(Route::Gallery);
        }
        for line in gallery::LINES.lines() {
            writeln!(io::stdout(), "{line}")?;
        }
        Ok(Exit::Yes)
    }
}
