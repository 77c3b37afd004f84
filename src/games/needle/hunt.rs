//! A game of Needle in progress.

use std::sync::Arc;
use std::time::Duration;

use super::puzzle::{Puzzle, ROUNDS, Round};
use super::tile::{self, Symbol};
use super::{ABOUT, hints, text};
use crate::hex::Cell;
use crate::logic::Level;
use crate::play::{
    Advice, Aids, Board, Compass, Content, Control, Edges, Edit, Glyph, Highlight, IllegalMove,
    Ink, Lattice, Outcome, Position, Readout, Response, Scene, Verb, View,
};

const MISS_SECONDS: u64 = 10;

#[derive(Clone)]
pub struct Hunt {
    pub puzzle: Arc<Puzzle>,
    /// The corner of every frame chosen so far, right or wrong.
    pub guesses: Vec<usize>,
    found: usize,
    /// The wrong guesses of this round.
    missed: Vec<usize>,
}

impl Hunt {
    pub fn new(puzzle: Arc<Puzzle>) -> Self {
        Self { puzzle, guesses: Vec::new(), found: 0, missed: Vec::new() }
    }

    fn round(&self) -> Option<Round> {
        self.puzzle.rounds.get(self.found).copied()
    }

    fn misses(&self) -> usize {
        self.guesses.len() - self.found
    }

    fn choose(&self, round: Round, view: View) -> Response {
        let corner = self.puzzle.corner_near(view.cursor.index());
        if self.missed.contains(&corner) {
            return Response::say("You have tried this place already.");
        }
        // The frame rests on a tile that has just been found, so one press too many lands here.
        if self.puzzle.rounds[..self.found].iter().any(|found| found.corner == corner) {
            return Response::say("You have found this one already.");
        }
        let guess = Response::play(Edit::Guess(Cell::new(corner), 0));
        if corner != round.corner {
            let likeness = self.puzzle.likeness(round.tile, corner);
            return guess.saying(format!(
                "Not there: at best {likeness} of the 4 cells match. {MISS_SECONDS} seconds added."
            ));
        }
        let message = match ROUNDS - self.found - 1 {
            0 => "Found them all!".to_owned(),
            1 => "Found! Here is the last tile.".to_owned(),
            left => format!("Found! {left} more to go."),
        };
        Response { view: Some(View { turn: 0, ..view }), ..guess }.saying(message)
    }

    fn haystack(&self, view: Option<View>) -> Board {
        let frame = |corner| tile::frame(corner, self.puzzle.size);
        let mut board = square(self.puzzle.size, &self.puzzle.cells);
        let found = self.puzzle.rounds[..self.found].iter().map(|round| (round.corner, Ink::Entry));
        for (corner, ink) in found.chain(self.missed.last().map(|&corner| (corner, Ink::Wrong))) {
            frame(corner).into_iter().for_each(|cell| board.cells[cell].ink = ink);
        }
        if let Some(view) = view.filter(|_| self.round().is_some()) {
            let cells = frame(self.puzzle.corner_near(view.cursor.index()));
            cells.into_iter().for_each(|cell| board.cells[cell].light(Highlight::Focus));
        }
        board
    }
}

pub fn square(size: usize, symbols: &[Symbol]) -> Board {
    let size = size as u8;
    let mut board = Board::new(Lattice::Square { columns: size, rows: size }, Edges::Cells);
    for (cell, symbol) in board.cells.iter_mut().zip(symbols) {
        let compass = match symbol {
            Symbol::Blank => continue,
            Symbol::Up => Compass::Up,
            Symbol::Right => Compass::Right,
            Symbol::Down => Compass::Down,
            Symbol::Left => Compass::Left,
        };
        cell.content = Content::Glyph(Glyph::Arrow(compass));
    }
    board
}

impl Position for Hunt {
    fn game(&self) -> &'static str {
        ABOUT.id
    }

    fn size(&self) -> u8 {
        self.puzzle.size as u8
    }

    fn level(&self) -> Option<Level> {
        Some(self.puzzle.level)
    }

    fn duplicate(&self) -> Box<dyn Position> {
        Box::new(self.clone())
    }

    fn blank(&self) -> Box<dyn Position> {
        Box::new(Self::new(Arc::clone(&self.puzzle)))
    }

    fn line(&self) -> String {
        text::line(self)
    }

    fn drawing(&self) -> String {
        text::drawing(self)
    }

    fn respond(&self, verb: Verb, view: View, _: Aids) -> Response {
        match (verb, self.round()) {
            (Verb::Choose, Some(round)) => self.choose(round, view),
            (Verb::Turn, Some(_)) => Response::look(View { turn: (view.turn % 4 + 1) % 4, ..view }),
            _ => Response::default(),
        }
    }

    fn apply(&mut self, edit: Edit) -> Result<(), IllegalMove> {
        let (Edit::Guess(cell, _), Some(round)) = (edit, self.round()) else {
            return Err(IllegalMove);
        };
        let corner = cell.index();
        if self.puzzle.corner_near(corner) != corner || self.missed.contains(&corner) {
            return Err(IllegalMove);
        }
        self.guesses.push(corner);
        if corner == round.corner {
            self.found += 1;
            self.missed.clear();
        } else {
            self.missed.push(corner);
        }
        Ok(())
    }

    fn outcome(&self) -> Outcome {
        if self.round().is_some() { Outcome::Playing } else { Outcome::Solved }
    }

    fn scene(&self, view: Option<View>, _: Aids) -> Scene {
        let mut scene = Scene { boards: vec![self.haystack(view)], ..Scene::default() };
        scene.control = Control::Frame;
        scene.readouts = vec![
            Readout { label: "Found", value: format!("{}/{ROUNDS}", self.found) },
            Readout { label: "Misses", value: self.misses().to_string() },
        ];
        // The last tile stays, so that the board does not jump when the game ends.
        let number = self.found.min(ROUNDS - 1);
        let tile = self.puzzle.rounds[number].tile.turned(view.map_or(0, |view| view.turn));
        let title = Some(format!("Tile {} of {ROUNDS}", number + 1));
        scene.boards.push(Board { title, ..square(2, &tile.0) });
        scene.prompt = view.and(self.round()).map(|_| {
            "Frame the tile and press {choose}. It may lie turned: {turn} turns it.".to_owned()
        });
        scene
    }

    fn printed(&self) -> Scene {
        super::paper::task(&self.puzzle)
    }

    fn printed_answer(&self) -> Option<Scene> {
        Some(super::paper::answer(&self.puzzle))
    }

    fn advise(&self, view: View, _: Aids, _: usize) -> Advice {
        match self.round() {
            Some(round) => Advice::Hints(vec![hints::narrowing(&self.puzzle, round, view)]),
            None => Advice::Nothing("Every tile has been found.".to_owned()),
        }
    }

    fn is_open(&self, cell: Cell, _: Aids) -> bool {
        self.puzzle.corner_near(cell.index()) == cell.index()
    }

    fn allows_undo(&self) -> bool {
        false
    }

    fn penalty(&self) -> Duration {
        Duration::from_secs(MISS_SECONDS * self.misses() as u64)
    }
}
