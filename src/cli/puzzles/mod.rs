//! Commands that make, read and answer puzzles.

mod batch;
mod check;
mod completions;
pub mod document;
mod explain;
mod generate;
mod grade;
mod hint;
mod json;
mod man;
mod output;
mod pack;
mod print;
mod repair;
mod rules;
mod show;
mod solve;
mod source;
mod steps;
mod verdict;

pub use pack::read_pack;
pub use source::{read_one, read_one_to_edit};

use super::Exit;
use super::drawing::DrawingOptions;

#[derive(clap::Subcommand)]
pub enum Command {
    Generate(generate::Generate),
    Solve(solve::Solve),
    Check(check::Check),
    Repair(repair::Repair),
    Grade(grade::Grade),
    Explain(explain::Explain),
    Hint(hint::Hint),
    Show(show::Show),
    Print(print::Print),
    Rules(rules::Rules),
    Completions(completions::Completions),
    Man(man::Man),
}

impl Command {
    pub(super) fn run(self, drawing: &DrawingOptions) -> anyhow::Result<Exit> {
        match self {
            Self::Generate(command) => command.run(),
            Self::Solve(command) => command.run(),
            Self::Check(command) => command.run(),
            Self::Repair(command) => command.run(),
            Self::Grade(command) => command.run(),
            Self::Explain(command) => command.run(),
            Self::Hint(command) => command.run(),
            Self::Show(command) => command.run(drawing),
            Self::Print(command) => command.run(drawing),
            Self::Rules(command) => command.run(),
            Self::Completions(command) => command.run(),
            Self::Man(command) => command.run(),
        }
    }
}
