//! A board typed out as rows.

use super::{Cells, ReadError};
use crate::hex::Shape;

/// A board typed out as rows, perhaps with a position after it.
pub struct Drawing;

/// A [`Drawing`] whose rows have the lengths of some shape.
pub struct Fitted<'a> {
    pub board: Cells<'a>,
    pub position: Option<Cells<'a>>,
    /// The items of any `crossed` lines.
    pub crossed: Vec<super::Token<'a>>,
}

impl Drawing {
    /// The cells, unless the drawing is plainly not of this `family` of shapes.
    pub fn fit(
        &self,
        _family: fn(u8) -> Shape,
        _largest: u8,
    ) -> Option<Result<Fitted<'_>, ReadError>> {
        None
    }
}
