//! Needle's line, `needle:SIZE:LEVEL:CELLS:TILES[:GUESSES]`, and its drawing.

use std::sync::Arc;

use super::about::{ABOUT, SIZES};
use super::puzzle::{Puzzle, ROUNDS, Round};
use super::state::NeedleState;
use super::tile::{Symbol, Tile};
use crate::games::input::{ReadError, captioned, level_of, number_in};
use crate::hex::Cell;
use crate::play::{Edit, Encode, Rules};
use crate::prose;

/// In the order of [`Symbol::ALL`]. A shell would take `<` and `>` for its own.
const LETTERS: [char; 5] = ['.', 'u', 'r', 'd', 'l'];

impl Encode for NeedleState {
    fn encode(&self) -> String {
        let Puzzle { size, level, cells, rounds } = &*self.puzzle;
        let tiles: Vec<String> = rounds.iter().map(|round| letters(&round.tile.0)).collect();
        let mut line =
            format!("{}:{size}:{level}:{}:{}", ABOUT.family.id, letters(cells), tiles.join(","));
        for (number, corner) in self.guesses.iter().enumerate() {
            line += &format!("{}{corner}", if number == 0 { ':' } else { ',' });
        }
        line
    }

    fn drawing(&self) -> String {
        let Puzzle { size, cells, rounds, .. } = &*self.puzzle;
        let row = |symbols: &[Symbol]| -> String {
            symbols.iter().flat_map(|symbol| [symbol.to_char(), ' ']).collect()
        };
        let mut rows: Vec<String> = cells.chunks(*size).map(row).collect();
        rows.extend([String::new(), "Find:".to_owned()]);
        for half in [0..2, 2..4] {
            rows.push(rounds.iter().map(|round| row(&round.tile.0[half.clone()]) + "  ").collect());
        }
        captioned(&self.encode(), &rows.join("\n"))
    }
}

pub fn letters(symbols: &[Symbol]) -> String {
    symbols.iter().map(|&symbol| LETTERS[symbol as usize]).collect()
}

pub fn read(fields: &str) -> Result<NeedleState, ReadError> {
    let fields: Vec<&str> = fields.split(':').collect();
    let Some((&[size, level, cells, tiles], guesses @ ([] | [_]))) = fields.split_first_chunk()
    else {
        return Err(ReadError::new(
            "expected needle:SIZE:LEVEL:CELLS:TILES, then :GUESSES in a position",
        ));
    };
    let size = number_in(size, "size", SIZES[0].into()..=SIZES[SIZES.len() - 1].into())?;
    let level = level_of(level, &ABOUT)?;
    let cells = symbols(cells, size * size, "the board")?;
    let mut puzzle = Puzzle { size, level, cells, rounds: Vec::new() };
    check_tiles_differ(&puzzle)?;
    puzzle.rounds = rounds(&puzzle, tiles)?;

    let mut state = NeedleState::new(Arc::new(puzzle));
    for guess in guesses.iter().flat_map(|field| field.split(',')) {
        let corner = number_in(guess, "guess", 0..=size * size - 1)?;
        state.apply(Edit::Guess(Cell::new(corner), 0)).map_err(|_| {
            ReadError::new(format!(
                "the guess {corner} is no tile's top left cell, is repeated, or follows the end"
            ))
        })?;
    }
    Ok(state)
}

/// Reads the four cells of a tile. `what` names it in an error.
pub fn read_tile(field: &str, what: &str) -> Result<Tile, ReadError> {
    let symbols = symbols(field, 4, what)?;
    Ok(Tile(std::array::from_fn(|at| symbols[at])))
}

fn symbols(field: &str, wanted: usize, what: &str) -> Result<Vec<Symbol>, ReadError> {
    let found = field.chars().count();
    if found != wanted {
        let found = prose::count(found, "cell");
        return Err(ReadError::new(format!("{what} has {found}; expected {wanted}")));
    }
    let symbol = |(index, letter): (usize, char)| {
        let known = LETTERS.iter().position(|known| known.eq_ignore_ascii_case(&letter));
        known.map(|at| Symbol::ALL[at]).ok_or_else(|| {
            let (place, found) = (name(index, wanted.isqrt()), prose::quoted(&letter.to_string()));
            ReadError::new(format!("{place} of {what} is {found}; expected u, r, d, l or a dot"))
        })
    };
    field.chars().enumerate().map(symbol).collect()
}

fn name(cell: usize, size: usize) -> String {
    format!("r{}c{}", cell / size + 1, cell % size + 1)
}

fn locate(puzzle: &Puzzle, tile: Tile) -> Option<usize> {
    puzzle.corners().find(|&corner| puzzle.tile_at(corner).class() == tile.class())
}

fn check_tiles_differ(puzzle: &Puzzle) -> Result<(), ReadError> {
    puzzle.corners().try_for_each(|corner| match locate(puzzle, puzzle.tile_at(corner)) {
        Some(first) if first != corner => Err(ReadError::new(format!(
            "the tiles at {} and {} are the same when turned; every tile must differ",
            name(first, puzzle.size),
            name(corner, puzzle.size)
        ))),
        _ => Ok(()),
    })
}

fn rounds(puzzle: &Puzzle, field: &str) -> Result<Vec<Round>, ReadError> {
    let found = field.split(',').count();
    if found != ROUNDS {
        let found = prose::count(found, "tile");
        return Err(ReadError::new(format!("the line has {found} to find; expected {ROUNDS}")));
    }
    let round = |(index, text): (usize, &str)| {
        let what = format!("tile {}", index + 1);
        let tile = read_tile(text, &what)?;
        let corner = locate(puzzle, tile)
            .ok_or_else(|| ReadError::new(format!("{what} is nowhere on the board")))?;
        Ok(Round { tile, corner })
    };
    let rounds: Vec<Round> = field.split(',').enumerate().map(round).collect::<Result<_, _>>()?;
    let is_repeat =
        |&at: &usize| rounds[..at].iter().any(|earlier| earlier.corner == rounds[at].corner);
    match (0..ROUNDS).find(is_repeat) {
        Some(at) => {
            Err(ReadError::new(format!("tile {} repeats an earlier one; all must differ", at + 1)))
        }
        None => Ok(rounds),
    }
}
