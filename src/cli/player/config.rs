//! `hexwise config`

use std::fmt::Write as _;
use std::io::{self, Write};

use hexwise_core::prose;

use crate::cli::{Exit, complain};
use crate::store::settings::{Setting, Settings};
use crate::store::{self, Folders};
use crate::term;
use crate::ui::keymap::Keymaps;
use crate::ui::theme::Library;
use crate::ui::{Action, ActiveTheme};

/// Find, begin or check config.toml
#[derive(clap::Args)]
#[command(after_help = "Example:\n  hexwise config default > config.toml")]
pub struct Config {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Say where the config is read from
    #[command(after_help = "Example:\n  hexwise config path")]
    Path,
    /// Write a config with every setting and key at its default, explained
    #[command(after_help = "Example:\n  hexwise config default")]
    Default,
    /// Report every mistake in the config, and in the theme that it names
    #[command(after_help = "Example:\n  hexwise config check")]
    Check,
}

impl Config {
    pub fn run(self) -> anyhow::Result<Exit> {
        match self.command.unwrap_or(Command::Path) {
            Command::Default => write!(io::stdout(), "{}", default_file())?,
            Command::Path => {
                let path = Folders::from_environment()?.config_file();
                writeln!(io::stdout(), "{}", prose::printable(&path.to_string_lossy()))?
            }
            Command::Check => return check(&Folders::from_environment()?),
        }
        Ok(Exit::Yes)
    }
}

fn check(folders: &Folders) -> anyhow::Result<Exit> {
    let path = folders.config_file();
    let mut config = store::config::Config::load(&path);
    Keymaps::new(&config.keys, &mut config.warnings);
    store::toml_file::abridge(&mut config.warnings);
    let library = Library { folder: Some(folders.themes()) };
    config.warnings.extend(
        ActiveTheme::new(
            &library,
            &config.settings,
            &term::capabilities(),
            None,
            &config.theme_place,
        )
        .1,
    );
    if !config.warnings.is_empty() {
        config.warnings.into_iter().for_each(complain);
        return Ok(Exit::Trouble);
    }
    let verdict = if path.exists() { "ok" } else { "there is no such file, so the defaults hold" };
    writeln!(io::stdout(), "{}: {verdict}", prose::printable(&path.to_string_lossy()))?;
    Ok(Exit::Yes)
}

fn default_file() -> String {
    let comment = |text: &str| textwrap::indent(&textwrap::fill(text, 78), "# ");
    let mut file =
        comment("The settings of hexwise, each at its default. The game never changes this file.")
            + "\n";
    for setting in Setting::ALL {
        let value = Settings::default().get(setting);
        let value = if value.parse::<bool>().is_ok() { value } else { format!("{value:?}") };
        let _ = writeln!(file, "\n{}\n{} = {value}", comment(setting.about()), setting.key());
    }
    let _ = writeln!(
        file,
        "\n{}\n[keys]",
        comment(
            "A key is one character, or a name such as \"space\", \"pgup\", \"f5\" or \"ctrl-t\"."
        )
    );
    for action in Action::all() {
        let keys: Vec<String> = action.default_keys().iter().map(ToString::to_string).collect();
        let _ =
            writeln!(file, "{:36}# {}", format!("{} = {keys:?} ", action.name()), action.label());
    }
    let example =
        "A section such as [keys.hexhive] binds keys for one game, on top of those above.";
    let _ = writeln!(file, "\n{}", comment(example));
    file
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_default_file_means_the_defaults() {
        let mut config = store::config::Config::parse("config.toml", &default_file());
        assert_eq!(
            Keymaps::new(&config.keys, &mut config.warnings),
            Keymaps::new(&[], &mut Vec::new())
        );
        assert_eq!((config.settings, config.warnings), (Settings::default(), Vec::new()));
    }
}
