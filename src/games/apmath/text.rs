//! AP Math's line, `apmath:SIDE:FIXED[:STONES]`, and its drawing.

use super::layout::Layout;
use super::medals::Medal;
use super::stones::Stones;
use super::{ABOUT, SIZES};
use crate::games::input::{Cells, ReadError, captioned, draw, number_in};
use crate::hex::{Grid, Shape};

pub fn line(game: &Layout) -> String {
    let line = format!("{}:{}:{}", ABOUT.id, game.fixed.grid.side(), symbols(&game.fixed));
    if game.stones == game.fixed { line } else { format!("{line}:{}", symbols(&game.stones)) }
}

fn symbols(stones: &Stones) -> String {
    stones.grid.cells().map(|cell| if stones.contains(cell) { 'o' } else { '.' }).collect()
}

pub fn drawing(game: &Layout) -> String {
    let (grid, count) = (game.stones.grid, game.stones.count());
    let board = draw(grid, &symbols(&game.stones), 1);
    captioned(&line(game), &format!("{board}Stones: {count}. Gold: {}.", Medal::Gold.target(grid)))
}

pub fn read(fields: &str) -> Result<Layout, ReadError> {
    let fields: Vec<&str> = fields.split(':').collect();
    let Some((&[size, fixed], position @ ([] | [_]))) = fields.split_first_chunk() else {
        return Err(ReadError::new("expected apmath:SIDE:FIXED, then :STONES in a position"));
    };
    let side = number_in(size, "size", SIZES[0].into()..=SIZES[SIZES.len() - 1].into())?;
    let grid = Shape::Hexagon(side as u8).grid();
    let mut game = Layout::new(read_stones(grid, fixed, "board")?);
    if let [position] = position {
        game.stones = read_stones(grid, position, "position")?;
    }
    match game.fixed.without(&game.stones).first() {
        None => Ok(game),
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
