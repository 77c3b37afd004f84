//! Hexagonal geometry: coordinates, board shapes, lines and sets of cells.
//!
//! Directions are those of the upright board, whose hexagons stand on a point and lie in rows.

mod cell;
mod coord;
mod grid;

pub use cell::{Cell, CellSet, bits};
pub use coord::{Axis, Coord, Dir};
pub use grid::{Coverage, Grid, Line, Shape};
