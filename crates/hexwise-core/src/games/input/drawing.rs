//! A board typed out as rows, and the shape that their lengths make.

use super::row::Row;
use super::{Cells, Read, ReadError, Token};
use crate::hex::Shape;
use crate::{games, prose, text};

/// Makes a shape from its side: [`Shape::Diamond`] or [`Shape::Hexagon`].
pub type Family = fn(u8) -> Shape;

const FAMILIES: [Family; 2] = [Shape::Diamond, Shape::Hexagon];

/// A board typed out as rows, perhaps with a position after it.
pub struct Drawing<'a> {
    /// Whether the game was named above it, so that the rows need not tell.
    pub(super) named: bool,
    /// At least one row.
    pub(super) board: &'a [Row],
    /// The word `position`, and the rows below it.
    pub(super) position: Option<(&'a Row, &'a [Row])>,
    pub(super) crossed: &'a [Row],
}

/// A [`Drawing`] whose rows have the lengths of some shape.
pub struct Fitted<'a> {
    pub board: Cells<'a>,
    pub position: Option<Cells<'a>>,
    /// The items of any `crossed` lines.
    pub crossed: Vec<Token<'a>>,
}

impl<'a> Drawing<'a> {
    /// A drawing with no name above it and no position below. `board` must not be empty.
    pub(super) fn bare(board: &'a [Row]) -> Self {
        Self { named: false, board, position: None, crossed: &[] }
    }

    /// Reads the drawing as whichever game has its shape. If several have, the first that can read
    /// it does, and if none can, the first says why.
    pub(super) fn read(&self) -> Read {
        self.refuse_undecoded()?;
        let readings = games::all().filter_map(|game| game.read_drawing(self));
        readings.min_by_key(Result::is_err).unwrap_or_else(|| {
            Err(ReadError::new(format!(
                "{} and the lines below it are not a board; expected rows that grow by one cell to \
                 the middle and shrink again, with . for each empty cell",
                prose::quoted(&self.board[0].text)
            )))
        })
    }

    pub(super) fn refuse_undecoded(&self) -> Result<(), ReadError> {
        let position = self.position.iter().flat_map(|(_, rows)| *rows);
        let mut rows = self.board.iter().chain(position).chain(self.crossed);
        let damaged = rows.find(|row| text::has_undecoded(&row.text));
        damaged.map_or(Ok(()), |row| Err(ReadError::at(row.line, text::UNDECODED)))
    }

    /// Returns the cells, or `None` if the drawing is plainly not of this `family` of shapes. Under
    /// a game's name it is never `None`.
    pub fn fit(&self, family: Family, largest: u8) -> Option<Result<Fitted<'a>, ReadError>> {
        let rows = self.board.len();
        if is_square(self.board) {
            let message = format!(
                "the board is square, {rows} by {rows}, and these games are played on hexagons; \
                 expected rows that grow by one cell to the middle and shrink again"
            );
            return Some(Err(ReadError::at(self.board[0].line, message)));
        }
        let (likeness, shape) = nearest(family, self.board);
        let resembles =
            rows > 1 && likeness >= rows as isize && likeness == best_likeness(self.board);
        (self.named || resembles).then(|| self.fit_to(shape, largest))
    }

    fn fit_to(&self, shape: Shape, largest: u8) -> Result<Fitted<'a>, ReadError> {
        let (side, line) = (shape.side(), self.board[0].line);
        if side > largest.into() {
            let message = format!("the board is of size {side}; expected at most {largest}");
            return Err(ReadError::at(line, message));
        }
        let position = |(word, rows): (&Row, _)| cells(shape, rows, word.line, "position");
        Ok(Fitted {
            board: cells(shape, self.board, line, "board")?,
            position: self.position.map(position).transpose()?,
            crossed: self.crossed.iter().flat_map(|row| row.words().skip(1)).collect(),
        })
    }
}

/// The length of each row of `shape`.
pub fn widths(shape: Shape) -> impl ExactSizeIterator<Item = usize> + Clone {
    let side = shape.side();
    let widest = if let Shape::Diamond(_) = shape { side } else { 2 * side - 1 };
    (0..2 * side - 1).map(move |row| widest - row.abs_diff(side - 1))
}

/// Whether `rows` are exactly those of `shape`.
pub fn is_shaped(rows: &[Row], shape: Shape) -> bool {
    rows.len() == widths(shape).len() && rows.iter().zip(widths(shape)).all(|(row, w)| row.fits(w))
}

/// Whether `rows` are the board of a game on squares, such as Queens or Sudoku.
pub fn is_square(rows: &[Row]) -> bool {
    rows.len() > 2 && rows.iter().all(|row| row.width == rows.len())
}

/// Whether some board has this many cells.
pub fn is_cell_count(count: usize) -> bool {
    let mut shapes = FAMILIES.into_iter().flat_map(|family| (3..=16).map(family));
    shapes.any(|shape| shape.cell_count() == count)
}

/// How near `rows` come to any shape; twice their number if they are one.
pub fn best_likeness(rows: &[Row]) -> isize {
    FAMILIES.into_iter().map(|family| nearest(family, rows).0).max().unwrap_or(0)
}

/// Rows are compared from the top and from the bottom, so that a missing one spoils only half.
fn nearest(family: Family, rows: &[Row]) -> (isize, Shape) {
    let likeness = |shape: Shape| {
        let down = rows.iter().zip(widths(shape)).filter(|(row, width)| row.fits(*width));
        let up = rows.iter().rev().zip(widths(shape)).filter(|(row, width)| row.fits(*width));
        (down.count() + up.count()) as isize - rows.len().abs_diff(widths(shape).len()) as isize / 2
    };
    let middle = rows.len().div_ceil(2).min(Shape::LARGEST_SIDE.into()) as u8;
    let sides = middle.saturating_sub(2).max(1)..=(middle + 2).min(Shape::LARGEST_SIDE);
    let scored = sides.map(family).map(|shape| (likeness(shape), shape));
    scored.max_by_key(|&(likeness, _)| likeness).unwrap_or((0, family(1)))
}

fn cells<'a>(
    shape: Shape,
    rows: &'a [Row],
    line: usize,
    what: &str,
) -> Result<Cells<'a>, ReadError> {
    let (side, wanted) = (shape.side(), widths(shape).len());
    let numbered = || rows.iter().zip(widths(shape)).zip(1..);
    let misfit = numbered().find(|((row, width), _)| !row.fits(*width)).map(|((row, width), n)| {
        let found = prose::count(row.width, "cell");
        let advice = match row.has_blank_column && row.width < width {
            true => " (a blank column is no cell; an empty cell is a dot)",
            false => "",
        };
        (row.line, format!("row {n} of the {what} has {found}{advice}; expected {width}"))
    });
    let miscount = format!("the {what} has {}; expected {wanted}", prose::count(rows.len(), "row"));
    match misfit {
        Some((line, misfit)) if rows.len() == wanted => {
            return Err(ReadError::at(line, format!("{misfit} at size {side}")));
        }
        Some((line, misfit)) => {
            let misfit = prose::capitalised(&misfit);
            return Err(ReadError::at(line, format!("{miscount} at size {side}. {misfit}")));
        }
        None if rows.len() != wanted => {
            let line = rows.get(wanted).or(rows.last()).map_or(line, |row| row.line);
            return Err(ReadError::at(line, format!("{miscount} at size {side}")));
        }
        None => {}
    }

    let tokens: Vec<Token> = numbered().flat_map(|((row, width), _)| row.cells(width)).collect();
    // Where cells run to two characters, "12" on its own may be a short row and not two cells.
    let long = tokens.iter().find(|token| token.text.chars().count() > 1);
    let joined = numbered().find(|((row, width), _)| row.is_one_word() && *width > 1);
    if let (Some(long), Some(((row, _), number))) = (long, joined) {
        let (joined, long) = (prose::quoted(&row.text), prose::quoted(long.text));
        return Err(ReadError::at(
            row.line,
            format!(
                "row {number}, {joined}, needs spaces between its cells, as one cell is {long}"
            ),
        ));
    }
    Ok(Cells { grid: shape.grid(), tokens })
}
