//! AP Math's line, `apmath:SIDE[:classic]:FIXED[:STONES]`, and its drawing.

use super::about::{ABOUT, MOST_FREE, PUZZLE_SIZES, SIZES};
use super::generator::half_start_count;
use super::medals::Medal;
use super::state::ApMathState;
use super::stones::Stones;
use crate::games::input::{Cells, ReadError, captioned, draw, number_in};
use crate::hex::{Cell, Grid, Shape};
use crate::play::Encode;

impl Encode for ApMathState {
    fn encode(&self) -> String {
        let (id, side) = (ABOUT.family.id, self.fixed.grid.side());
        let mode = if looks_like_puzzle(&self.fixed) { ":classic" } else { "" };
        let line = format!("{id}:{side}{mode}:{}", symbols(&self.fixed));
        if self.stones == self.fixed { line } else { format!("{line}:{}", symbols(&self.stones)) }
    }

    fn drawing(&self) -> String {
        let (grid, count) = (self.stones.grid, self.stones.count());
        let board = draw(grid, &symbols(&self.stones), 1);
        captioned(
            &self.encode(),
            &format!("{board}Stones: {count}. Gold: {}.", Medal::Gold.target(grid)),
        )
    }
}

pub fn symbols(stones: &Stones) -> String {
    stones.grid.cells().map(|cell| if stones.contains(cell) { 'o' } else { '.' }).collect()
}

/// Returns whether a line with these fixed stones is a puzzle if it names no mode.
pub fn looks_like_puzzle(fixed: &Stones) -> bool {
    let (grid, count) = (fixed.grid, fixed.count());
    PUZZLE_SIZES.contains(&(grid.side() as u8))
        && count != half_start_count(grid)
        && count < Medal::Gold.target(grid)
        && fixed.free().count() <= MOST_FREE
}

pub fn names_classic(fields: &str) -> bool {
    fields.split(':').nth(1).is_some_and(|it| it.eq_ignore_ascii_case(ABOUT.mode))
}

/// Returns the position, and the cells that are crossed out in it.
pub fn read(fields: &str) -> Result<(ApMathState, Vec<Cell>), ReadError> {
    let has_mode = names_classic(fields);
    let mut fields: Vec<&str> = fields.split(':').collect();
    if has_mode {
        fields.remove(1);
    }
    let Some((&[size, fixed], position @ ([] | [_]))) = fields.split_first_chunk() else {
        return Err(ReadError::new("expected apmath:SIDE:FIXED, then :STONES in a position"));
    };
    let side = number_in(size, "size", SIZES[0].into()..=SIZES[SIZES.len() - 1].into())?;
    let grid = Shape::Hexagon(side as u8).grid();
    let mut game = ApMathState::new(read_stones(grid, fixed, "board")?);
    let mut crosses = Vec::new();
    if let [position] = position {
        game.stones = read_stones(grid, &position.replace(['x', 'X'], "."), "position")?;
        let cells = Cells::from_field(grid, position, "position")?;
        let crossed = cells.iter().filter(|(_, token)| token.text.eq_ignore_ascii_case("x"));
        crosses.extend(crossed.map(|(cell, _)| cell));
    }
    match game.fixed.without(&game.stones).first() {
        None => Ok((game, crosses)),
        Some(&cell) => Err(ReadError::new(format!(
            "{} is empty in the position; expected the fixed stone there",
            grid.name(cell)
        ))),
    }
}

fn read_stones(grid: &'static Grid, field: &str, what: &str) -> Result<Stones, ReadError> {
    let (cells, mut stones) = (Cells::from_field(grid, field, what)?, Stones::none(grid));
    for (cell, token) in cells.iter().filter(|(_, token)| !token.is_empty_cell()) {
        match token.text {
            "o" | "O" | "*" => stones.set(cell, true),
            _ => return Err(cells.unexpected(cell, "o or a dot")),
        }
    }
    stones.fault().map_or(Ok(stones), |fault| Err(ReadError::new(fault)))
}
