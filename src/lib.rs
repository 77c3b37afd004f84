//! Hexagonal logic puzzles for the terminal.
//!
//! The games are played, dealt and solved through the `hexwise` command. The library's API is
//! [`lab`], the mathematics behind them.
//!
//! ```
//! use hexwise::lab::count;
//!
//! // Hexakai has a board of size 5, and none of size 6.
//! assert!(count::hexakai(5, |_done, _total| {})?.boards() > 0);
//! assert_eq!(count::hexakai(6, |_done, _total| {})?.boards(), 0);
//! # Ok::<(), hexwise::lab::Error>(())
//! ```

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
