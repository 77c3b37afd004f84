//! Tests of the game as a whole, and the positions that the techniques' own tests are set up in.

mod deals;
pub mod position;
