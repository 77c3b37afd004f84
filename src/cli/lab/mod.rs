//! The lab's subcommands.

mod census;
mod cnf;
mod count;
mod items;
mod searches;
mod table;
mod template;
mod text;
mod tree;

use super::Exit;

#[derive(clap::Subcommand)]
pub enum Command {
    Template(template::Templates),
    Count(count::Count),
    Census(census::TakeCensus),
    #[command(flatten)]
    Search(searches::Command),
    Cnf(cnf::Cnf),
}

impl Command {
    pub(super) fn run(self) -> anyhow::Result<Exit> {
        match self {
            Self::Template(command) => command.run(),
            Self::Count(command) => command.run(),
            Self::Census(command) => command.run(),
            Self::Search(command) => command.run(),
            Self::Cnf(command) => command.run(),
        }
    }
}
