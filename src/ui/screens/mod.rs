//! Every screen. One asks for another by a [`Route`], and only `router` knows them all.

mod board;
mod confirm;
mod copied;
mod daily;
mod doubt;
mod editor;
mod entries;
mod finished;
mod game;
mod guests;
mod help;
mod home;
mod journey;
mod learn;
mod looks;
mod menu;
mod new_draft;
mod new_game;
mod opening;
mod pack;
mod review;
pub mod router;
mod saved;
mod settings;
pub mod sprint;
mod statistics;
mod summary;
mod themes;
mod time_zones;
mod waiting;
mod watched;

use super::screen::Flow;
use super::{Action, Route};

/// The screens that have a key both at home and on a board.
fn open_common(action: Action) -> Flow {
    match action {
        Action::Themes => Flow::Go(Route::Themes),
        Action::Settings => Flow::Go(Route::Settings),
        _ => Flow::Stay,
    }
}
