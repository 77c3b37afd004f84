//! Hexagonal logic puzzles for the terminal.

mod cli;
mod export;
mod games;
mod hex;
pub mod lab;
mod logic;
mod play;
mod prose;
mod rng;
mod store;
mod term;
mod ui;

#[doc(hidden)]
pub use cli::run;

/// Hooks for this crate's own benchmarks. They are not part of the API.
#[doc(hidden)]
pub mod unstable {
    pub mod deals;
}
