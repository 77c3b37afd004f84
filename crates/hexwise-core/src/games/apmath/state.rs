//! A game of AP Math in progress.

use super::about::ABOUT;
use super::medals::Medal;
use super::stones::Stones;
use crate::hex::Cell;
use crate::logic::{Level, Value};
use crate::play::{Edit, IllegalMove, Move, Outcome, Response, Rules};

/// A position, whose stones always keep the rule.
#[derive(Clone)]
pub struct ApMathState {
    /// The stones that were dealt, and cannot be lifted.
    pub fixed: Stones,
    /// The player's and the fixed together.
    pub stones: Stones,
}

impl ApMathState {
    pub fn new(fixed: Stones) -> Self {
        Self { stones: fixed.clone(), fixed }
    }

    /// The move that leaves exactly `stones`, with what there is to say about it.
    pub fn move_to(&self, stones: &Stones) -> Response {
        let lifts = self.stones.without(stones).into_iter().map(|cell| Edit::Entry(cell, None));
        let places = stones.without(&self.stones).into_iter();
        let edits = lifts.chain(places.map(|cell| Edit::Entry(cell, Some(Value::ONLY))));
        let (message, wins_medal) = (self.remark(stones), self.medal_won(stones).is_some());
        Response { message, wins_medal, ..Response::play(Move(edits.collect())) }
    }

    fn medal_won(&self, after: &Stones) -> Option<Medal> {
        let gained = self.stones.count() + 1..=after.count();
        Medal::ALL.into_iter().rfind(|medal| gained.contains(&medal.target(after.grid)))
    }

    fn remark(&self, after: &Stones) -> Option<String> {
        let (before, count) = (self.stones.count(), after.count());
        let target = |medal: Medal| medal.target(after.grid);
        let won = self.medal_won(after);
        let next = Medal::ALL.into_iter().find(|&medal| target(medal) > count);
        let stuck = count > before && after.free().count() == 0;
        match (won, next) {
            (Some(_), None) => {
                Some(format!("Gold! No one is known to have placed more than {count}."))
            }
            (Some(won), Some(next)) => Some(format!(
                "{}! {} is {} stones{}.",
                won.name(),
                next.name(),
                target(next),
                if stuck { "; no cell is free, so lift some" } else { "" }
            )),
            (None, _) if !stuck => None,
            (None, _) if after.cells().any(|cell| self.makes_room(after, cell)) => Some(
                "No cell is free. {next_open} visits the stones whose lifting frees others.".into(),
            ),
            (None, _) => Some("No cell is free. Lift a few stones to make room for more.".into()),
        }
    }

    /// Whether the stone on `cell` can be lifted, and that would free some other cell.
    pub fn makes_room(&self, stones: &Stones, cell: Cell) -> bool {
        let rest = stones.toggled(cell);
        !self.fixed.contains(cell) && stones.closed_by(cell).any(|closed| rest.is_free(closed))
    }
}

impl Rules for ApMathState {
    fn game(&self) -> &'static str {
        ABOUT.id
    }

    fn size(&self) -> u8 {
        self.stones.grid.side() as u8
    }

    fn cell_count(&self) -> usize {
        self.stones.grid.cell_count()
    }

    fn level(&self) -> Option<Level> {
        None
    }

    fn apply(&mut self, edit: Edit) -> Result<(), IllegalMove> {
        let Edit::Entry(cell, entry) = edit else { return Err(IllegalMove) };
        let allowed = cell.index() < self.stones.grid.cell_count()
            && match entry {
                None => !self.fixed.contains(cell),
                Some(value) => value == Value::ONLY && self.stones.is_free(cell),
            };
        allowed.then(|| self.stones.set(cell, entry.is_some())).ok_or(IllegalMove)
    }

    fn restart(&mut self) {
        self.stones = self.fixed.clone();
    }

    fn outcome(&self) -> Outcome {
        let gold = self.stones.count() >= Medal::Gold.target(self.stones.grid);
        if gold { Outcome::Solved } else { Outcome::Playing }
    }

    fn category(&self) -> Vec<&'static str> {
        if self.fixed.count() == 0 { Vec::new() } else { vec!["half"] }
    }

    /// A head start would make nonsense of a personal best.
    fn score(&self) -> Option<u32> {
        (self.fixed.count() == 0).then(|| self.stones.count() as u32)
    }
}
