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
mod planner;
mod puzzle;
mod ranking;
mod rating;
mod reasoner;
pub mod sat;
mod search;
mod solutions;
mod way;

pub use claim::{Claim, Fact, Value, ValueSet};
pub use description::{Clue, Constraint, Description, Rule};
pub use explanation::{CellNaming, ExplanationBuilder, Page, Spotlight};
pub(crate) use ladder::ladder;
pub use ladder::{
    Candidates, Contradiction, Inference, Ladder, LadderResult, Technique, solve_observed,
    solve_until, solve_with,
};
pub use level::Level;
pub use mistakes::{Completions, Review};
pub use pace::{Pace, PaceTarget, Pacing, Selection};
pub use puzzle::DeductionPuzzle;
pub use reasoner::{Deduction, Grade, Reasoner};
pub use solutions::{CannotTell, Completion, Effort, Interrupt, Solution, Solutions};
