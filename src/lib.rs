//! Hexagonal logic puzzles: deal them, parse them, and have them solved, graded and explained.
//!
//! A [`Dealer`] makes a [`Puzzle`] from a seed, and any puzzle can be parsed from its one-line
//! form. Hexakai and Hexhive are solved by deduction, so they can also be reasoned about. The
//! mathematics behind the games is in [`lab`].
//!
//! ```
//! use hexwise::{DealOptions, Dealer, Diagnosis, Level, Puzzle, Verdict};
//!
//! let options = DealOptions::default().size(7).level(Level::Hard);
//! let puzzle = Dealer::new("hexakai".parse()?, &options)?.deal("any seed");
//! assert_eq!(puzzle.grade()?.level, Some(Level::Hard));
//!
//! let puzzle: Puzzle = "hexakai:3:0....1...:01220112.".parse()?;
//! assert_eq!(puzzle.check()?.verdict, Verdict::Unique);
//! assert_eq!(puzzle.hints(1)?[0].technique.id, "last-cell");
//! assert_eq!(puzzle.solve()?.unwrap().to_string(), "hexakai:3:0....1...:012201120");
//! # Ok::<(), hexwise::Error>(())
//! ```

mod cli;
mod export;
mod protocol;
#[cfg(all(feature = "serve", unix))]
mod server;
mod store;
mod term;
mod ui;

#[doc(hidden)]
pub use cli::run;
#[doc(inline)]
pub use hexwise_core::{
    Cell, Change, Check, DealOptions, Dealer, Diagnosis, Error, Explanation, Fact, Game, Grade,
    Level, Pace, Puzzle, Repair, Soundness, Step, Technique, Verdict,
};
#[doc(inline)]
pub use hexwise_lab as lab;
