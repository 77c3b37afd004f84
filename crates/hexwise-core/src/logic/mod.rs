//! Reasoning, written once for every deduction game: the ladder, grading, mistakes and hints.
//!
//! A game implements [`DeductionPuzzle`] and [`Candidates`]; everything else talks to a [`Reasoner`].

mod claim;
mod description;
mod explanation;
mod ladder;
mod level;
mod mistakes;
mod pace;
mod ranking;
mod rating;
mod reasoner;
pub mod sat;
mod solutions;

pub use claim::{Claim, Fact, Value, ValueSet};
pub use description::{Clue, Constraint, Description, Rule};
pub use explanation::{CellNaming, ExplanationBuilder, Page, Spotlight};
pub use ladder::{
    Candidates, Contradiction, Ladder, LadderResult, Step, Technique, solve_observed, solve_until,
    solve_with,
};
pub use level::Level;
pub use mistakes::Review;
pub use pace::{Pace, PaceTarget, Pacing, Selection};
pub use reasoner::{Deduction, DeductionPuzzle, Grade, Reasoner};
pub use solutions::{Effort, Interrupt, Solution, Solutions};
