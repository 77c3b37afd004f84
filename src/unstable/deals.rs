//! What the benchmark of deals and hints needs.

use crate::games::{self, Game, Request, Wish, hexakai, hexhive, input};
use crate::logic::{Level, Solutions, Value, Voice};
use crate::play::{Advice, Aids, Position, View};
use crate::rng::Rng;

/// A game at one size and level.
#[derive(Clone, Copy)]
pub struct Kind {
    game: &'static dyn Game,
    request: Request,
}

impl Kind {
    /// Every size and level that the game with this id deals.
    pub fn all(id: &str) -> Vec<Self> {
        let of = |game: &'static dyn Game| {
            let at = move |&size: &u8| {
                game.about().levels.iter().filter_map(move |&level| Self::new(game, size, level))
            };
            game.about().sizes.iter().flat_map(at)
        };
        games::by_id(id).into_iter().flat_map(of).collect()
    }

    fn new(game: &'static dyn Game, size: u8, level: Level) -> Option<Self> {
        let wish = Wish { size: Some(size.into()), level: Some(level), ..Wish::default() };
        Some(Self { game, request: wish.resolve(game).ok()? })
    }

    pub fn size(self) -> u8 {
        self.request.size
    }

    pub fn level(self) -> &'static str {
        self.request.level.name()
    }

    /// The same at level ultra, which Hexhive makes only for practice.
    pub fn needing_trial(self) -> Self {
        Self { request: Request { level: Level::Ultra, ..self.request }, ..self }
    }

    pub fn deal(self, seed: &str) -> Option<Board> {
        self.game.deal(&self.request, seed, &|| false).ok().map(Board)
    }

    /// How many of so many Hexhive boards, grown and not repaired, could be dealt as this kind.
    pub fn filter_hexhive(self, seed: &str, boards: usize) -> usize {
        hexhive::generate_and_filter(&self.request, seed, boards)
    }
}

/// A position.
pub struct Board(Box<dyn Position>);

impl Board {
    /// A complete Hexakai board with about `percent` of its cells kept, at random.
    pub fn sparse_hexakai(size: u8, percent: usize, seed: &str) -> Option<Self> {
        let mut rng = Rng::from_seed(seed);
        let values = hexakai::complete_board(size, &mut rng, &|| false).ok()?;
        let symbol = |value: u8| match rng.below(100) < percent {
            true => Value::new(value.into()).to_char(),
            false => '.',
        };
        let cells: String = values.into_iter().map(symbol).collect();
        input::read_line(&format!("hexakai:{size}:{cells}")).ok().map(Self)
    }

    /// Solves it, and says whether the search reached a verdict.
    pub fn is_decided(&self) -> bool {
        self.0.worksheet().is_some_and(|sheet| !matches!(sheet.solutions(), Solutions::Unknown(_)))
    }

    /// Each position on the way to the solution, or to where the ladder stalls.
    pub fn path(&self) -> Vec<Self> {
        let Some(sheet) = self.0.worksheet() else { return Vec::new() };
        // A puzzle is solved once, when it is opened, and not for each hint.
        sheet.solutions();
        let (mut marks, mut path) = (Vec::new(), vec![Self(self.0.blank())]);
        for step in sheet.reasoner().explain(&[], Voice::Board) {
            marks.extend(step.claims);
            path.push(Self(sheet.with_marks(&marks)));
        }
        path
    }

    /// Finds, ranks and words every open deduction, and counts them.
    pub fn rank_hints(&self) -> usize {
        match self.0.advise(View::default(), Aids::default(), usize::MAX) {
            Advice::Hints(hints) => hints.len(),
            Advice::Nothing(_) => 0,
        }
    }
}
