//! Reasoning, written once for every deduction game: the ladder, grading, mistakes and hints.
//!
//! A game implements [`Puzzle`] and [`Candidates`]; everything else talks to a [`Reasoner`].

mod claim;
mod ladder;
mod level;
mod mistakes;
mod narrator;
mod ranking;
mod reasoner;
mod solutions;

pub use claim::{Claim, Fact, Value, ValueSet};
pub use ladder::{
    Candidates, Climb, Contradiction, Rule, Step, Technique, climb, climb_until, climb_watched,
};
pub use level::Level;
pub use mistakes::Review;
pub use narrator::{Narrator, Page, Spotlight, Voice};
pub use reasoner::{Deduction, Grade, Puzzle, Reasoner};
pub use solutions::{Effort, Solution, Solutions};
