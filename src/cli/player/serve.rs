//! `hexwise serve`

use std::path::PathBuf;
use std::time::Duration;

use clap::value_parser;

use crate::cli::Exit;
use crate::cli::drawing::DrawingOptions;

pub const IS_BUILT_IN: bool = cfg!(all(feature = "serve", unix));
#[cfg(not(all(feature = "serve", unix)))]
pub const NOT_BUILT_IN: &str =
    "this hexwise has no server; build it with --features serve, on Unix";

/// Run an SSH server on which guests play, with daily scores and races
///
/// It makes its host key and its database at the first start. A guest is known by their public key.
/// The drawing options that are given here are the guests' defaults. hexwise admin looks after it.
#[derive(clap::Args)]
#[command(hide = !IS_BUILT_IN, after_help = "Examples:
  hexwise serve                                then: ssh -p 2222 localhost
  hexwise serve --listen 0.0.0.0:2222 --keys friends.pub --title 'Tuesday Club'")]
pub struct Serve {
    /// The address and port to listen on; port 0 picks a free one
    #[arg(long, value_name = "ADDR", default_value = "127.0.0.1:2222")]
    listen: String,
    #[command(flatten)]
    data: DataArgs,
    /// The club's name, for the home screen
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// A few lines of text for the home screen
    #[arg(long, value_name = "FILE")]
    welcome: Option<PathBuf>,
    /// Let in only the public keys in this file, one on each line
    #[arg(long, value_name = "FILE")]
    keys: Option<PathBuf>,
    /// How many games may run at once
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = value_parser!(u16).range(1..))]
    max_guests: u16,
    /// How many connections one address may have open
    #[arg(long, value_name = "N", default_value_t = 64, value_parser = value_parser!(u16).range(1..))]
    max_per_address: u16,
    /// How many connections one guest may have open
    #[arg(long, value_name = "N", default_value_t = 4, value_parser = value_parser!(u16).range(1..))]
    max_per_key: u16,
    /// How much disk each guest's files may take
    #[arg(long, value_name = "MB", default_value_t = 64, value_parser = value_parser!(u32).range(1..))]
    max_disk: u32,
    /// How much disk all guests' files may take, before new guests and the largest are refused
    #[arg(long, value_name = "MB", default_value_t = 2048, value_parser = value_parser!(u32).range(1..))]
    max_total_disk: u32,
    /// How long a visitor has from connecting to asking for a game
    #[arg(long, value_name = "SECONDS", default_value_t = 120, value_parser = value_parser!(u16).range(1..))]
    login_time: u16,
    /// How long a guest may go without a key; 0 is for ever
    #[arg(long, value_name = "MINUTES", default_value = "30", value_parser = minutes)]
    idle: Duration,
}

#[derive(clap::Args)]
pub struct DataArgs {
    /// The folder for the host key, the database and the guests' files [default: server, in the
    /// state folder]
    #[arg(long, global = true, value_name = "DIR")]
    data: Option<PathBuf>,
}

#[cfg(all(feature = "serve", unix))]
impl DataArgs {
    pub fn folder(self) -> anyhow::Result<PathBuf> {
        let usual = || Ok(crate::store::Folders::from_environment()?.state.join("server"));
        self.data.map_or_else(usual, Ok)
    }
}

fn minutes(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse::<f64>().ok().map(|minutes| minutes * 60.0);
    let time = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.ok_or("expected a number of minutes, such as 30 or 0.5")
}

impl Serve {
    #[cfg(all(feature = "serve", unix))]
    pub fn run(self, drawing: &DrawingOptions) -> anyhow::Result<Exit> {
        use crate::server::{self, Limits, Options, Sign};

        // A theme that does not exist would otherwise fail for each guest in turn.
        drawing.check_theme(None)?;
        let (data, drawing) = (self.data.folder()?, super::host::words_from_anywhere(drawing)?);
        let sign = Sign::new(self.title.as_deref(), self.welcome.as_deref())?;
        let limits = Limits {
            guests: self.max_guests.into(),
            per_address: self.max_per_address.into(),
            per_key: self.max_per_key.into(),
            login: Duration::from_secs(self.login_time.into()),
            idle: Some(self.idle).filter(|idle| !idle.is_zero()),
            disk_megabytes: self.max_disk.into(),
            total_disk_megabytes: self.max_total_disk.into(),
        };
        let Self { listen, keys, .. } = self;
        server::run(Options { listen, data, keys, limits, sign, drawing })?;
        Ok(Exit::Yes)
    }

    #[cfg(not(all(feature = "serve", unix)))]
    pub fn run(self, _: &DrawingOptions) -> anyhow::Result<Exit> {
        anyhow::bail!(NOT_BUILT_IN)
    }
}
