//! `hexwise admin`

use std::path::PathBuf;

use jiff::civil::Date;

use super::serve::{DataArgs, IS_BUILT_IN};
use super::stats::Format;
use crate::cli::Exit;

/// Look after a server's guests and its data
///
/// It works whether the server runs or not, for a user who can read and write its data folder.
#[derive(clap::Args)]
#[command(hide = !IS_BUILT_IN, after_help = "Examples:
  hexwise admin who
  hexwise admin --data /var/lib/hexwise backup club.tar.gz")]
pub struct Admin {
    #[command(flatten)]
    data: DataArgs,
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// List the guests who are on, what they are doing, and their keys
    #[command(after_help = "Example:\n  hexwise admin who --format json")]
    Who {
        /// List those who are away or banned too
        #[arg(long)]
        all: bool,
        /// How to write them
        #[arg(long, value_enum, default_value = "text")]
        format: Format,
    },
    /// Show a line to every guest who is on
    #[command(after_help = "Example:\n  hexwise admin say 'We close in ten minutes.'")]
    Say {
        /// Up to 200 characters
        #[arg(required = true)]
        text: Vec<String>,
    },
    /// End a guest's visit; they can come back
    #[command(after_help = "Example:\n  hexwise admin kick bob")]
    Kick(Named),
    /// End a guest's visit, keep their keys out and hide their scores
    #[command(after_help = "Example:\n  hexwise admin ban bob")]
    Ban(Named),
    /// Undo a ban
    #[command(after_help = "Example:\n  hexwise admin unban bob")]
    Unban(Named),
    /// Give a guest a name that they cannot change
    #[command(after_help = "Example:\n  hexwise admin rename bob robert")]
    Rename {
        #[command(flatten)]
        guest: Named,
        /// The new name, which may be a reserved one
        new: String,
    },
    /// Take a guest's scores so far off the tables
    #[command(after_help = "Example:\n  hexwise admin unrank bob --date 2027-01-03")]
    Unrank {
        #[command(flatten)]
        guest: Named,
        /// Only those of this day's dailies
        #[arg(long, value_name = "YYYY-MM-DD")]
        date: Option<Date>,
    },
    /// Delete a guest with their scores and their files; their key can come back as a new guest
    #[command(after_help = "Example:\n  hexwise admin remove bob")]
    Remove(Named),
    /// Write the host key, the database and the guests' files to one file
    #[command(after_help = "Example:\n  hexwise admin backup club.tar.gz")]
    Backup {
        /// A new file, or an earlier backup of this server
        file: PathBuf,
    },
    /// Put a backup back, while the server is stopped; what it replaces is kept
    #[command(after_help = "Example:\n  hexwise admin restore club.tar.gz")]
    Restore {
        /// What backup wrote
        file: PathBuf,
    },
}

#[derive(clap::Args)]
struct Named {
    /// The guest's name
    name: String,
}

impl Admin {
    #[cfg(not(all(feature = "serve", unix)))]
    pub fn run(self) -> anyhow::Result<Exit> {
        anyhow::bail!(super::serve::NOT_BUILT_IN)
    }

    #[cfg(all(feature = "serve", unix))]
    pub fn run(self) -> anyhow::Result<Exit> {
        use std::io::{self, Write};

        use anyhow::Context;
        use hexwise_core::prose;

        use crate::cli::puzzles::document;
        use crate::server::{self, Answer, Listed, Order};

        let (data, mut out) = (self.data.folder()?, io::stdout().lock());
        let is_json = matches!(self.command, Command::Who { format: Format::Json, .. });
        let give = |order| server::give(&data, order);
        let answer = match self.command {
            Command::Who { all, .. } => give(if all { Order::Guests } else { Order::Who })?,
            Command::Say { text } => give(Order::Say(text.join(" ")))?,
            Command::Kick(guest) => give(Order::Kick(guest.name))?,
            Command::Ban(guest) => give(Order::Ban(guest.name))?,
            Command::Unban(guest) => give(Order::Unban(guest.name))?,
            Command::Rename { guest, new } => give(Order::Rename(guest.name, new))?,
            Command::Unrank { guest, date } => give(Order::Unrank(guest.name, date))?,
            Command::Remove(guest) => give(Order::Remove(guest.name))?,
            // It says nothing, as the file may be the standard output.
            Command::Backup { file } => {
                let written = document::write(&file, server::backup(&data, &file)?);
                written.with_context(|| format!("cannot write the backup {}", file.display()))?;
                return Ok(Exit::Yes);
            }
            Command::Restore { file } => Answer::Said(match server::restore(&data, &file)? {
                Some(kept) => format!("Restored. What was there is kept in {}.", kept.display()),
                None => "Restored.".to_owned(),
            }),
        };
        match answer {
            Answer::Said(said) => writeln!(out, "{}", prose::printable(&said))?,
            Answer::Guests(guests) if is_json => {
                for guest in guests {
                    writeln!(out, "{}", serde_json::to_string(&guest)?)?;
                }
            }
            Answer::Guests(guests) if guests.is_empty() => writeln!(out, "Nobody is on.")?,
            Answer::Guests(guests) => {
                let width = guests.iter().map(|guest| guest.doing.len()).max().unwrap_or(0);
                for Listed { name, doing, keys, .. } in guests {
                    writeln!(out, "{name:12}  {doing:width$}  {}", keys.join(" "))?;
                }
            }
        }
        Ok(Exit::Yes)
    }
}
