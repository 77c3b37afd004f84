//! Commands about a player's own games and settings.

use super::Exit;

#[derive(clap::Subcommand)]
pub enum Command {}

impl Command {
    pub(super) fn run(self) -> anyhow::Result<Exit> {
        match self {}
    }
}
