//! `hexwise completions`

use std::io::{self, Write};

use clap::builder::{PossibleValue, PossibleValuesParser};
use clap::{Arg, Command, CommandFactory};
use clap_complete::Shell;
use hexwise_core::games::{self, Topic, daily};
use hexwise_core::logic::Level;

use crate::cli::{Cli, Exit};
use crate::ui::theme::BUILT_IN;

/// Print the script with which a shell completes hexwise's commands
#[derive(clap::Args)]
#[command(after_help = "Examples:
  hexwise completions bash > ~/.local/share/bash-completion/completions/hexwise
  hexwise completions fish > ~/.config/fish/completions/hexwise.fish")]
pub struct Completions {
    /// The shell to write it for
    shell: Shell,
}

impl Completions {
    pub fn run(self) -> anyhow::Result<Exit> {
        // The generator panics if a write fails, as it does on a closed pipe.
        let mut script = Vec::new();
        let mut command = with_known_words(Cli::command());
        clap_complete::generate(self.shell, &mut command, "hexwise", &mut script);
        let script = String::from_utf8(script)?;
        let script = match self.shell {
            Shell::Zsh => script.split_inclusive('\n').map(zsh_with_files).collect(),
            Shell::Fish => fish_with_files(&script) + &fish_operands(&command),
            _ => script,
        };
        io::stdout().write_all(script.as_bytes())?;
        Ok(Exit::Yes)
    }
}

/// Offers the registry's words. The real parser takes any text there, to explain mistakes better.
fn with_known_words(command: Command) -> Command {
    let name = command.get_name().to_owned();
    let offer = |arg: Arg| {
        let words = known_words(&name, arg.get_id().as_str());
        if words.is_empty() || !arg.get_possible_values().is_empty() {
            arg
        } else {
            arg.value_parser(PossibleValuesParser::new(words))
        }
    };
    command.mut_args(offer).mut_subcommands(with_known_words)
}

fn known_words(command: &str, arg: &str) -> Vec<&'static str> {
    let themes = BUILT_IN.iter().map(|(name, _)| *name);
    match (command, arg) {
        ("daily", "game") => daily::games().map(|game| game.about().id).collect(),
        (_, "game" | "what") => games::families().map(|family| family.id).collect(),
        (_, "theme") => ["auto"].into_iter().chain(themes).collect(),
        ("show", "name") => themes.collect(),
        (_, "level") => Level::ALL.map(Level::name).into(),
        (_, "mode") => {
            let modes = games::all().map(|game| game.about().mode);
            modes
                .filter(|&mode| mode != games::About::CLASSIC)
                .chain([games::About::CLASSIC])
                .collect()
        }
        (_, "rule") => games::all().flat_map(Topic::all_of).map(Topic::id).collect(),
        (_, "needs") => games::all().flat_map(|game| game.ladder()).map(|rule| rule.id).collect(),
        _ => games::all()
            .filter_map(|game| game.about().variant.as_ref().filter(|variant| variant.name == arg))
            .flat_map(|variant| variant.options.iter().copied())
            .collect(),
    }
}

/// The generator offers either words or files, but a game or a theme may be given as both.
fn zsh_with_files(line: &str) -> String {
    let takes_files = line.starts_with("':what ") || line.starts_with("'--theme=");
    match line.rsplit_once(":(").filter(|_| takes_files) {
        Some((start, words)) => format!("{start}:{{compadd {}", words.replace(')', "; _files}")),
        None => line.to_owned(),
    }
}

fn fish_with_files(script: &str) -> String {
    let with_files = |line: &str| {
        if line.contains(" -l theme ") { line.replace(" -f ", " ") } else { line.to_owned() }
    };
    script.split_inclusive('\n').map(with_files).collect()
}

/// The generator's script for fish completes commands and options, but not their operands.
fn fish_operands(command: &Command) -> String {
    let mut lines = String::new();
    for subcommand in command.get_subcommands() {
        let values: Vec<_> =
            subcommand.get_positionals().flat_map(Arg::get_possible_values).collect();
        if !values.is_empty() {
            let words: Vec<&str> = values.iter().map(PossibleValue::get_name).collect();
            lines += &format!(
                "complete -c hexwise -n '__fish_hexwise_using_subcommand {}' -a '{}'\n",
                subcommand.get_name(),
                words.join(" ")
            );
        }
    }
    lines
}
