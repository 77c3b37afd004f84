//! The smallest change that gains a stone: a free cell, a swap of one for two, or a rearrangement.

use super::generator;
use super::orbits::Symmetry;
use super::state::ApMathState;
use super::stones::Stones;
use super::walk::Walk;
use crate::hex::{Cell, Coord};
use crate::logic::{CellNaming, ExplanationBuilder};
use crate::play::{CursorState, Hint, Response};
use crate::prose;
use crate::rng::Rng;

/// Walks from the player's layout, as how many are taken and how long each is. The short ones
/// stray least, so the long are taken only if those fail.
const WALKS: [(usize, usize); 3] = [(100, 30), (10, 500), (2, 10_000)];
const HEAT: usize = 45;

pub fn gain(game: &ApMathState, cursor: CursorState) -> Option<Hint> {
    let better = place_one(&game.stones)
        .or_else(|| swap(game))
        .or_else(|| rearrange(game))
        .or_else(|| start_over(game))?;
    let (lifted, placed) = (game.stones.without(&better), better.without(&game.stones));
    let mut explanation = ExplanationBuilder::new(better.grid, CellNaming::Labels);
    let title = if lifted.is_empty() {
        tell_of_free_cell(&mut explanation, &game.stones, placed[0])
    } else {
        tell_of_swap(&mut explanation, lifted, &placed)
    };
    let cursor = Some(CursorState { cell: placed[0], ..cursor });
    let apply = Some(Response { cursor, ..game.move_to(&better) });
    Some(Hint { technique: None, title: title.to_owned(), pages: explanation.into_pages(), apply })
}

fn tell_of_free_cell(
    explanation: &mut ExplanationBuilder,
    stones: &Stones,
    cell: Cell,
) -> &'static str {
    let free = stones.free();
    explanation.spotlight.area = free.cells().collect();
    explanation.say(match free.count() {
        1 => "The highlighted cell is still free.",
        _ => "The highlighted cells are free. Look for one that closes few of the others.",
    });
    explanation.spotlight.area = stones.closing(&free, cell);
    let cost = match explanation.spotlight.area.len() {
        0 => "no other free cell".to_owned(),
        number => format!("{}, and no choice closes fewer", prose::count(number, "free cell")),
    };
    let cell = explanation.targets([cell]);
    explanation.say(format!("A stone on {cell} closes {cost}."));
    "A free cell"
}

fn tell_of_swap(
    explanation: &mut ExplanationBuilder,
    lifted: Vec<Cell>,
    placed: &[Cell],
) -> &'static str {
    let (title, stones) = match lifted.len() {
        1 => ("A swap", "the highlighted stone".to_owned()),
        number => ("A rearrangement", format!("the {number} highlighted stones")),
    };
    explanation.spotlight.reasons.clone_from(&lifted);
    explanation
        .say(format!("No cell is free, but lifting {stones} makes room for {}.", placed.len()));
    explanation.spotlight.reasons = lifted;
    let cells = explanation.targets(placed.iter().copied());
    explanation.say(format!("Lift {stones}, and place one on each of {cells}."));
    title
}

/// Takes the free cell that closes the fewest others, and of those the farthest out.
fn place_one(stones: &Stones) -> Option<Stones> {
    let free = stones.free();
    let rank = |&cell: &Cell| {
        let depth = stones.grid.side() as u32 - stones.grid.coord(cell).distance(Coord::ORIGIN);
        (stones.closing(&free, cell).len(), depth)
    };
    free.cells().min_by_key(rank).map(|cell| stones.toggled(cell))
}

fn swap(game: &ApMathState) -> Option<Stones> {
    game.stones.without(&game.fixed).into_iter().find_map(|lifted| {
        let rest = game.stones.toggled(lifted);
        let freed: Vec<Cell> = rest.free().cells().filter(|&cell| cell != lifted).collect();
        freed.iter().find_map(|&first| {
            let stones = rest.toggled(first);
            freed.iter().find(|&&cell| stones.is_free(cell)).map(|&cell| stones.toggled(cell))
        })
    })
}

fn rearrange(game: &ApMathState) -> Option<Stones> {
    let (mut rng, count) = (Rng::from_seed("hint"), game.stones.count());
    let mut walk = Walk::new(game.stones.grid, Symmetry::None, &mut rng);
    let mut try_for = |steps| {
        walk.restart(&game.stones, &game.fixed);
        let gained = (0..steps).any(|_| {
            walk.step(HEAT, &mut rng);
            walk.best_score() > count
        });
        gained.then(|| walk.best())
    };
    WALKS
        .into_iter()
        .find_map(|(tries, steps)| nearest(game, (0..tries).filter_map(|_| try_for(steps))))
}

/// A better layout from the search, in whichever of its twelve orientations keeps most stones.
fn start_over(game: &ApMathState) -> Option<Stones> {
    if game.fixed.count() > 0 {
        return None;
    }
    nearest(game, generator::promptly(game.stones.grid, game.stones.count() + 1).orientations())
}

fn nearest(game: &ApMathState, layouts: impl Iterator<Item = Stones>) -> Option<Stones> {
    layouts.min_by_key(|stones| game.stones.without(stones).len())
}
