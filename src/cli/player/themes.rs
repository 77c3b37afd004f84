//! `hexwise themes`

use std::io::{self, Write};

use anyhow::anyhow;

use crate::cli::{Exit, complain};
use crate::prose;
use crate::store::Folders;
use crate::ui::theme::Library;

/// List, show and check colour themes
#[derive(clap::Args)]
#[command(after_help = "Example:\n  hexwise themes show nord > my-theme.toml")]
pub struct Themes {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(clap::Subcommand)]
enum Command {
    /// List the built-in themes, then your own
    #[command(after_help = "Example:\n  hexwise themes list")]
    List,
    /// Write a theme's file, as a start for one of your own
    #[command(after_help = "Example:\n  hexwise themes show dark")]
    Show {
        /// As hexwise themes lists them
        name: String,
    },
    /// Report every mistake in a theme
    #[command(after_help = "Example:\n  hexwise themes check my-theme.toml")]
    Check {
        /// A theme's file or name
        file: String,
    },
}

impl Themes {
    pub fn run(self) -> anyhow::Result<Exit> {
        let library =
            Library { folder: Folders::from_environment().ok().map(|folders| folders.themes()) };
        let lines = match self.command.unwrap_or(Command::List) {
            Command::List => library.names(),
            Command::Show { name } => {
                let source = library.source(&name, &[]).map_err(|problem| anyhow!(problem))?;
                source.text.lines().map(|line| line.replace('\t', " ")).collect()
            }
            Command::Check { file } => {
                let warnings = library.load(&file).map_err(|problem| anyhow!(problem))?.warnings;
                if !warnings.is_empty() {
                    warnings.into_iter().for_each(complain);
                    return Ok(Exit::Trouble);
                }
                vec![format!("{file}: ok")]
            }
        };
        lines.iter().try_for_each(|line| writeln!(io::stdout(), "{}", prose::printable(line)))?;
        Ok(Exit::Yes)
    }
}
