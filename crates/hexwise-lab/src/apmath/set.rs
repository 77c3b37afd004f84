//! A set of cells, in the contest's format.

use std::fmt;
use std::str::FromStr;

use hexwise_core::games::apmath::stones::Stones;
use hexwise_core::hex::{Line, Shape};
use hexwise_core::prose;

use super::LARGEST_SIDE;
use crate::error::side_within;
use crate::{Error, ErrorKind};

/// Cells of a hexagon, with none midway between two others.
///
/// It is written and read in the contest's format: for each row from the top, the places of its
/// cells from 0. Three cells in progression are an [`ErrorKind::Invalid`] that names them.
///
/// ```
/// use hexwise_lab::apmath::Set;
///
/// assert_eq!("{0,1},{0,2},{0,1}".parse::<Set>()?.score(), 6);
/// let error = "{0},{1},{1}".parse::<Set>().unwrap_err();
/// assert_eq!(error.to_string(), "r2c2 is midway between r1c1 and r3c2");
/// # Ok::<(), hexwise_lab::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Set(pub(super) Stones);

impl Set {
    /// The number of cells along a side of the hexagon.
    pub fn side(&self) -> usize {
        self.0.grid.side()
    }

    /// The number of cells in the set.
    pub fn score(&self) -> usize {
        self.0.count()
    }
}

impl fmt::Display for Set {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let row = |row: &Line| {
            let taken = row.cells.iter().enumerate().filter(|&(_, &cell)| self.0.contains(cell));
            let places: Vec<String> = taken.map(|(place, _)| place.to_string()).collect();
            format!("{{{}}}", places.join(","))
        };
        f.write_str(&self.0.grid.rows().iter().map(row).collect::<Vec<_>>().join(","))
    }
}

impl FromStr for Set {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let rows = rows(text)?;
        if rows.len().is_multiple_of(2) {
            return Err(ErrorKind::Malformed.because(format!(
                "there are {} rows; expected an odd number, as in {{0,1}},{{0,2}},{{0,1}}",
                rows.len()
            )));
        }
        let side = side_within(rows.len().div_ceil(2), LARGEST_SIDE, "sets are read")?;
        let mut stones = Stones::none(Shape::Hexagon(side).grid());
        for (row, places) in stones.grid.rows().iter().zip(rows) {
            read_row(&mut stones, row, places)?;
        }
        stones.fault().map_or(Ok(Self(stones)), |fault| Err(ErrorKind::Invalid.because(fault)))
    }
}

fn is_separator(symbol: char) -> bool {
    symbol == ',' || symbol.is_whitespace()
}

/// What stands between each pair of braces.
fn rows(text: &str) -> Result<Vec<&str>, Error> {
    let (mut rows, mut rest) = (Vec::new(), text.trim_matches(is_separator));
    while !rest.is_empty() {
        let Some((row, after)) = rest.strip_prefix('{').and_then(|it| it.split_once('}')) else {
            let (number, found) = (rows.len() + 1, prose::quoted(rest));
            return Err(ErrorKind::Malformed.because(format!(
                "row {number} is {found}; expected places in braces, as in {{0,2}}"
            )));
        };
        rows.push(row);
        rest = after.trim_start_matches(is_separator);
    }
    Ok(rows)
}

fn read_row(stones: &mut Stones, row: &Line, places: &str) -> Result<(), Error> {
    let refuse = |what| ErrorKind::Malformed.because(format!("row {} has {what}", row.number + 1));
    for place in places.split(is_separator).filter(|place| !place.is_empty()) {
        let Some(&cell) = place.parse().ok().and_then(|place: usize| row.cells.get(place)) else {
            let (found, last) = (prose::quoted(place), row.cells.len() - 1);
            return Err(refuse(format!("{found}; expected a place from 0 to {last}")));
        };
        if stones.contains(cell) {
            return Err(refuse(format!("{} twice", prose::quoted(place))));
        }
        stones.set(cell, true);
    }
    Ok(())
}
