//! The lab's searches for Needle boards and AP Math sets.

use crate::cli::Exit;

#[derive(clap::Subcommand)]
pub enum Command {}

impl Command {
    pub(in crate::cli) fn run(self) -> anyhow::Result<Exit> {
        match self {}
    }
}
