//! The interface, apart from any real terminal: events go in, and frames and effects come out.

mod action;
mod app;
pub mod board;
mod canvas;
mod context;
mod event;
mod key;
pub mod keymap;
mod list;
mod look;
mod screen;
mod screens;
mod still;
#[cfg(test)]
mod tests;
pub mod theme;

pub use action::Action;
pub use app::App;
pub use context::Context;
pub use event::{Effect, Event, Gesture};
pub use key::Key;
pub use look::{Abilities, Look};
pub use screens::Start;
pub use still::still;
