//! Commands about a player's own games and settings.

mod admin;
mod config;
mod daily;
mod edit;
mod gallery;
mod guest;
mod host;
mod journey;
mod learn;
mod play;
mod saved;
mod serve;
mod sprint;
mod stats;
mod themes;

use super::Exit;
use super::drawing::DrawingOptions;
use crate::ui::Route;

#[derive(clap::Subcommand)]
pub enum Command {
    Play(play::Play),
    /// Go on with the most recent unfinished game
    #[command(after_help = "Example:\n  hexwise resume --theme nord")]
    Resume,
    Journey(journey::Journey),
    Daily(daily::Daily),
    Sprint(sprint::Sprint),
    Gallery(gallery::Gallery),
    Edit(edit::Edit),
    Learn(learn::Learn),
    Saved(saved::Saved),
    Stats(stats::Stats),
    Themes(themes::Themes),
    Config(config::Config),
    Host(host::Host),
    Serve(serve::Serve),
    Admin(admin::Admin),
}

impl Command {
    pub(super) fn run(self, drawing: &DrawingOptions) -> anyhow::Result<Exit> {
        match self {
            Self::Play(command) => command.run(drawing),
            Self::Resume => drawing.play(Route::Resume),
            Self::Journey(command) => command.run(drawing),
            Self::Daily(command) => command.run(drawing),
            Self::Sprint(command) => command.run(drawing),
            Self::Gallery(command) => command.run(drawing),
            Self::Edit(command) => command.run(drawing),
            Self::Learn(command) => command.run(drawing),
            Self::Saved(command) => command.run(drawing),
            Self::Stats(command) => command.run(drawing),
            Self::Themes(command) => command.run(),
            Self::Config(command) => command.run(),
            Self::Host(command) => command.run(drawing),
            Self::Serve(command) => command.run(drawing),
            Self::Admin(command) => command.run(),
        }
    }
}
