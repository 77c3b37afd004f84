//! Making puzzles: a complete board, from which cells are dug.

mod finish;
mod peel;

pub use peel::complete_board;

use super::Hexakai;
use crate::games::{Interrupt, Interrupted, Request};
use crate::hex::Shape;
use crate::logic::{Climb, Level, Puzzle, Technique, Value, climb};
use crate::rng::Rng;

pub fn deal(
    request: &Request,
    rng: &mut Rng,
    interrupt: Interrupt,
) -> Result<Hexakai, Interrupted> {
    let grid = Shape::Diamond(request.size).grid();
    let board = complete_board(request.size, rng, interrupt)?;
    let givens = board.iter().map(|&value| Some(Value::new(value.into()))).collect();
    let mut puzzle = Hexakai { grid, givens };
    let mut order: Vec<usize> = (0..board.len()).collect();
    rng.shuffle(&mut order);
    let mut to_dig = board.len() * if request.level == Level::Easy { 45 } else { 63 } / 100;
    let top = Technique::top_of(request.level);
    for cell in order {
        let given = puzzle.givens[cell].take();
        if to_dig > 0
            && puzzle.start().is_ok_and(|mut state| climb(&mut state, top) == Climb::Solved)
        {
            to_dig -= 1;
        } else {
            puzzle.givens[cell] = given;
        }
    }
    Ok(puzzle)
}
