//! `hexwise host`

use anyhow::bail;
use clap::Parser;

use super::Command as Player;
use crate::cli::{Cli, Command, Exit};
use crate::store::Folders;
use crate::ui::Start;
use crate::ui::theme::Library;

/// Serve a guest over SSH, as a forced command that gives no shell and no files
///
/// The guest's own command, if any, may be play, resume, daily, learn, saved or stats.
#[derive(clap::Args)]
#[command(after_help = "Example, as one line of authorized_keys:
  restrict,pty,command=\"HEXWISE_HOME=$HOME/guests/1 hexwise host\" ssh-ed25519 AAAA...")]
pub struct Host {}

impl Host {
    pub fn run(self) -> anyhow::Result<Exit> {
        let asked = std::env::var_os("SSH_ORIGINAL_COMMAND").unwrap_or_default();
        let asked = asked.to_string_lossy();
        let words = asked.split_whitespace().skip_while(|&word| word == "hexwise");
        let Cli { command, drawing } = Cli::parse_from(["hexwise"].into_iter().chain(words));
        let names = Library { folder: Some(Folders::from_environment()?.themes()) }.names();
        if drawing.theme.as_ref().is_some_and(|theme| theme != "auto" && !names.contains(theme)) {
            bail!("the themes here are {}", names.join(", "));
        }
        match command {
            None => drawing.play(Start::Home),
            Some(Command::Player(Player::Play(play))) => play.run_without_files(&drawing),
            Some(Command::Player(
                command @ (Player::Resume
                | Player::Daily(_)
                | Player::Learn(_)
                | Player::Saved(_)
                | Player::Stats(_)),
            )) => command.run(&drawing),
            Some(_) => bail!("only play, resume, daily, learn, saved and stats can be used here"),
        }
    }
}
