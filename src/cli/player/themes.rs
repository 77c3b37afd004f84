//! `hexwise themes`

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow};
use hexwise_core::prose;

use crate::cli::{Exit, complain};
use crate::store::toml_file::LARGEST_FILE;
use crate::store::{Folders, read_text};
use crate::ui::theme::{Library, scheme};

/// List, show, check and import colour themes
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
    /// Report the mistakes in a theme, and warn of text with poor contrast
    #[command(after_help = "Example:\n  hexwise themes check my-theme.toml")]
    Check {
        /// A theme's file or name
        file: String,
    },
    /// Write a base16, base24, Alacritty or kitty colour scheme as a theme to edit
    ///
    /// A scheme also works as it is, with --theme FILE or in the folder of themes.
    #[command(after_help = "Example:\n  hexwise themes import tokyo-night.yaml > tokyo-night.toml")]
    Import {
        /// The scheme's file
        file: PathBuf,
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
                let loaded = library.load(&file).map_err(|problem| anyhow!(problem))?;
                for warning in &loaded.warnings {
                    complain(warning);
                }
                for poor in loaded.theme.poor_contrasts() {
                    complain(format_args!("{file}: warning: {poor}"));
                }
                if !loaded.warnings.is_empty() {
                    return Ok(Exit::Trouble);
                }
                vec![format!("{file}: ok")]
            }
            Command::Import { file } => import(&file)?.lines().map(str::to_owned).collect(),
        };
        for line in lines {
            writeln!(io::stdout(), "{}", prose::printable(&line))?;
        }
        Ok(Exit::Yes)
    }
}

fn import(path: &Path) -> anyhow::Result<String> {
    let name = path.display().to_string();
    let text = read_text(path, LARGEST_FILE).with_context(|| format!("cannot read {name}"))?;
    let theme =
        scheme::to_theme(&name, &text).unwrap_or_else(|| Err(scheme::unknown_format(&name)));
    theme.map_err(|problem| anyhow!("{problem}"))
}
