//! A game in progress: its moves, history, savepoints and clock, and the [`Scene`] that it shows.

mod history;
mod moves;
mod position;
mod scene;
mod session;

pub use history::{History, Turn};
pub use moves::{Edit, Move};
pub use position::{
    Advice, Aids, Hint, IllegalMove, Outcome, Position, Response, Verb, View, Worksheet,
};
pub use scene::{
    Board, CellView, Compass, Content, Control, Edges, Glyph, Highlight, Ink, Lattice, Readout,
    RimLabel, Scene, Tally, Wall, WallKind,
};
pub use session::{Help, Session};
