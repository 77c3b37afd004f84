//! The lab's subcommands.

mod searches;

use super::Exit;

#[derive(clap::Subcommand)]
pub enum Command {
    #[command(flatten)]
    Search(searches::Command),
}

impl Command {
    pub(super) fn run(self) -> anyhow::Result<Exit> {
        match self {
            Self::Search(command) => command.run(),
        }
    }
}
