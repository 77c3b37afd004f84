//! A Hexhive puzzle: a hexagon cut into regions.

use crate::hex::Grid;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hexhive {
    /// A hexagon of side 12 at most.
    pub grid: &'static Grid,
    /// Each cell's region, in reading order: `2 * side - 1` connected regions, numbered from 0 by
    /// first appearance.
    pub regions: Vec<u8>,
}
