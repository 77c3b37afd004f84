//! `hexwise host`

use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::{env, fs, process};

use anyhow::{Context, bail};
use clap::{Args, CommandFactory, FromArgMatches, Subcommand};
use hexwise_core::prose;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::Command as Player;
use super::guest::{self, GuestCommand};
use crate::cli::drawing::{self, DrawingOptions};
use crate::cli::{Cli, Command, Exit, parse};
use crate::protocol::Request;
use crate::store::{Folders, Store};
use crate::ui::Route;
use crate::ui::theme::Library;

/// The commands that a guest may use.
const ALLOWED: [&str; 9] =
    ["play", "resume", "journey", "daily", "sprint", "gallery", "learn", "saved", "stats"];
/// The commands that a guest of `hexwise serve` has as well.
const ALLOWED_BY_SERVER: [&str; 6] = ["who", "scores", "race", "watch", "name", "link"];

const GUEST_EXAMPLES: &str = "Examples:
  ssh -t HOST                                  open the home screen
  ssh -t HOST play hexakai --size 10 --level hard
  ssh -t HOST -- --color truecolor --unicode";

/// Serve a guest over SSH, as a forced command that gives no shell and no files
///
/// The guest's own command, if any, may be play, resume, journey, daily, sprint, gallery, learn, saved
/// or stats.
/// The drawing options that are given here hold until the guest chooses otherwise.
#[derive(clap::Args)]
#[command(after_help = "Example, as one line of authorized_keys:
  restrict,pty,command=\"env HEXWISE_HOME=$HOME/guests/1 hexwise host\" ssh-ed25519 AAAA...")]
pub struct Host {
    /// The version of the `hexwise serve` that is at the other end of standard input
    #[arg(long, hide = true, value_name = "VERSION")]
    served_by: Option<String>,
}

impl Host {
    pub fn run(self, defaults: &DrawingOptions) -> anyhow::Result<Exit> {
        let has_file_zone = env::var_os("TZ").is_some_and(|zone| !names_no_file(&zone));
        let home = env::var_os("HEXWISE_HOME").filter(|home| !home.is_empty() && home != ".");
        if has_file_zone || home.is_some() {
            return self.run_again(defaults, has_file_zone, home.as_deref().map(Path::new));
        }
        let server = self.served_by.as_deref().map(guest::connect).transpose()?;
        let is_served = server.is_some();
        let matches = parse(|| guest_command(is_served), &guest_words()?);
        if matches.subcommand_name().is_some_and(|name| !allowed(is_served).contains(&name)) {
            bail!("only {} can be used here", prose::list(allowed(is_served), "and"));
        }
        let drawing = DrawingOptions::from_arg_matches(&matches)?;
        let names = Library { folder: Some(Folders::from_environment()?.themes()) }.names();
        if drawing.theme.as_ref().is_some_and(|theme| theme != "auto" && !names.contains(theme)) {
            bail!("the themes here are {}", names.join(", "));
        }
        let mut drawing = drawing.or(&with_theme_nearby(unless_chosen(defaults)?));
        drawing.server = server;
        if let Some(server) = &drawing.server
            && matches.subcommand_name().is_some_and(GuestCommand::has_subcommand)
        {
            return GuestCommand::from_arg_matches(&matches)?.run(server, &drawing);
        }
        if let Some((server, daily)) =
            drawing.server.as_ref().zip(matches.subcommand_matches("daily"))
            && let Some(&date) = daily.get_one::<Date>("date")
        {
            server.ask(&Request::LookAt(date))?;
        }
        match Cli::from_arg_matches(&matches)?.command {
            Some(Command::Player(Player::Play(play))) => play.run_without_files(&drawing),
            Some(Command::Player(command)) => command.run(&drawing),
            _ => drawing.play(Route::Home),
        }
    }

    /// Becomes the same command without `TZ`, or within the guest's folder, so that no message
    /// gives away a path of the host's. A process cannot safely change its own environment.
    fn run_again(
        self,
        defaults: &DrawingOptions,
        drops_zone: bool,
        home: Option<&Path>,
    ) -> anyhow::Result<Exit> {
        let mut command = process::Command::new(env::current_exe()?);
        command.arg("host").args(self.served_by.map(|version| format!("--served-by={version}")));
        command.args(words_from_anywhere(defaults)?);
        if drops_zone {
            command.env_remove("TZ");
        }
        if let Some(home) = home {
            let builder = &mut fs::DirBuilder::new();
            #[cfg(unix)]
            std::os::unix::fs::DirBuilderExt::mode(builder, 0o700);
            builder.recursive(true).create(home).context("cannot make your folder")?;
            command.current_dir(home).env("HEXWISE_HOME", ".");
        }
        #[cfg(unix)]
        return Err(std::os::unix::process::CommandExt::exec(&mut command).into());
        #[cfg(not(unix))]
        process::exit(command.status()?.code().unwrap_or(Exit::Trouble as i32))
    }
}

/// Returns the host's drawing options, without those on which the guest has had their say.
fn unless_chosen(defaults: &DrawingOptions) -> anyhow::Result<DrawingOptions> {
    let mut words = defaults.to_words();
    if !words.is_empty() {
        let own = Store::new(Folders::from_environment()?).own_settings();
        let has_no_color = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        words.retain(|word| {
            match word.trim_start_matches('-').split('=').next().unwrap_or_default() {
                "unicode" => own.get("ascii").is_none_or(|ascii| ascii == "false"),
                "color" if has_no_color => false,
                setting => !own.contains_key(setting),
            }
        });
    }
    let parser = DrawingOptions::augment_args(clap::Command::new("host").no_binary_name(true));
    Ok(DrawingOptions::from_arg_matches(&parser.try_get_matches_from(words)?)?)
}

/// Reaches a theme file of the host's through a link in the guest's folder, as the settings show its path.
fn with_theme_nearby(mut defaults: DrawingOptions) -> DrawingOptions {
    const LINK: &str = "host-themes";
    let file = defaults.theme.as_deref().map(Path::new).filter(|file| file.is_absolute());
    if let Some((folder, name)) = file.and_then(|file| file.parent().zip(file.file_name()))
        && env::var_os("HEXWISE_HOME").is_some_and(|home| home == ".")
    {
        let is_linked = || fs::read_link(LINK).is_ok_and(|target| target == folder);
        #[cfg(unix)]
        if !is_linked() {
            let _ = fs::remove_file(LINK);
            let _ = std::os::unix::fs::symlink(folder, LINK);
        }
        defaults.theme = is_linked().then(|| format!("{LINK}/{}", name.display()));
    }
    defaults
}

/// Returns drawing options as words that mean the same in any folder.
pub fn words_from_anywhere(drawing: &DrawingOptions) -> anyhow::Result<Vec<String>> {
    let mut drawing = drawing.clone();
    let is_file = |theme: &&mut String| theme.contains(['/', '.']) && Path::new(theme).is_file();
    if let Some(theme) = drawing.theme.as_mut().filter(is_file) {
        *theme = std::path::absolute(&theme)?.display().to_string();
    }
    Ok(drawing.to_words())
}

fn allowed(is_served: bool) -> Vec<&'static str> {
    ALLOWED.into_iter().chain(ALLOWED_BY_SERVER.into_iter().filter(|_| is_served)).collect()
}

/// Returns the guest's command line. Quotes group words as in a shell, and nothing is expanded.
fn guest_words() -> anyhow::Result<Vec<OsString>> {
    let asked = env::var_os("SSH_ORIGINAL_COMMAND").unwrap_or_default();
    let words = shlex::split(&asked.to_string_lossy())
        .context("the command has a quote that is not closed, or ends in a backslash")?;
    let words = words.into_iter().skip_while(|word| word == "hexwise");
    Ok(["hexwise".to_owned()].into_iter().chain(words).map(OsString::from).collect())
}

/// Returns the parser, with a help that offers only what a guest can use.
fn guest_command(is_served: bool) -> clap::Command {
    let command = Cli::command().mut_subcommands(|command| {
        let is_allowed = ALLOWED.contains(&command.get_name());
        command.hide(!is_allowed)
    });
    let more = GuestCommand::augment_subcommands(clap::Command::new("guest"));
    let more = more.get_subcommands().filter(|_| is_served).cloned().map(drawing::hide_unheeded);
    let command = command.subcommands(more);
    let command = command.mut_subcommand("play", |play| {
        play.after_help("Example:\n  ssh -t HOST play hexakai:5:.1...0..3.3..0..........2")
            .mut_arg("what", |what| what.value_name("GAME|PUZZLE").help("A game, or a puzzle line"))
    });
    command
        .mut_arg("theme", |theme| theme.value_name("NAME").help("A theme's name"))
        .after_help(GUEST_EXAMPLES)
}

/// Whether a value of `TZ` is a POSIX rule or a known zone. Any other would be read as a path.
fn names_no_file(zone: &OsStr) -> bool {
    let Some(zone) = zone.to_str() else { return false };
    let name = zone.strip_prefix(':').unwrap_or(zone);
    let is_name = !name.starts_with('/') && !name.contains('.') && TimeZone::get(name).is_ok();
    zone.is_empty() || is_name || TimeZone::posix(zone).is_ok()
}
