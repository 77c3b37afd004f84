//! A Hexakai puzzle: a diamond and its givens.

use crate::hex::Grid;
use crate::logic::Value;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hexakai {
    /// A diamond of side 16 at most.
    pub grid: &'static Grid,
    /// In reading order. Each is less than the side, and no two clash.
    pub givens: Vec<Option<Value>>,
}
