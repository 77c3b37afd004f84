//! A game of Hexamaze in progress.

use std::sync::Arc;

use super::about::{ABOUT, ROTATION, STEERING};
use super::map::Placement;
use super::puzzle::{Half, Puzzle};
use crate::hex::{Cell, Dir};
use crate::logic::Level;
use crate::play::{CursorState, Edit, IllegalMove, Outcome, Response, Rules};
use crate::prose;

pub const STRIKES_TO_LOSE: usize = 3;

/// Something that the player did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    /// In the piece's frame.
    Step(Dir),
    /// With the map alone: saying where the partner's piece lies.
    Pin(Placement),
}

/// Where a step leads.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Arrival {
    At(Cell),
    Out,
    Wall,
    WrongSide,
}

#[derive(Clone)]
pub struct HexamazeState {
    pub puzzle: Arc<Puzzle>,
    pub acts: Vec<Act>,
    /// The cells of the piece that the pawn has stood on, in order. Never empty.
    pub trail: Vec<Cell>,
    /// The steps that were strikes, in the piece's frame.
    pub struck: Vec<(Cell, Dir)>,
    wrong_pins: Vec<Placement>,
    pub pinned: bool,
    pub out: bool,
}

impl HexamazeState {
    pub fn new(puzzle: Arc<Puzzle>) -> Self {
        let trail = vec![puzzle.start];
        let (acts, struck, wrong_pins) = Default::default();
        Self { puzzle, acts, trail, struck, wrong_pins, pinned: false, out: false }
    }

    pub fn pawn(&self) -> Cell {
        self.trail[self.trail.len() - 1]
    }

    pub fn steps(&self) -> usize {
        self.trail.len() - 1 + usize::from(self.out)
    }

    pub fn strikes(&self) -> usize {
        self.struck.len() + self.wrong_pins.len()
    }

    /// Whether the game says when the outline is right.
    pub fn confirms(&self) -> bool {
        self.puzzle.half == Half::Both && self.puzzle.recipe().confirms
    }

    /// Whether the outline has been found right, and moves no more.
    pub fn is_settled(&self, cursor: CursorState) -> bool {
        self.pinned || self.confirms() && self.is_steering(cursor)
    }

    /// Where the player has the outline.
    pub fn outline(&self, cursor: CursorState) -> Placement {
        if self.is_settled(cursor) {
            return self.puzzle.placement;
        }
        let last = Cell::new(self.puzzle.map.grid.cell_count() - 1);
        let turn = if self.puzzle.recipe().turned { cursor.extras[ROTATION] % 6 } else { 0 };
        Placement { centre: cursor.cell.min(last), turn }
    }

    pub fn is_steering(&self, cursor: CursorState) -> bool {
        match self.puzzle.half {
            Half::Both => cursor.extras[STEERING] != 0,
            Half::Map => self.pinned,
            Half::Piece => true,
        }
    }

    fn arrival(&self, dir: Dir) -> Arrival {
        let Puzzle { map, placement, exit, .. } = &*self.puzzle;
        match map.piece.neighbour(self.pawn(), dir) {
            _ if map.blocks(*placement, self.pawn(), dir) => Arrival::Wall,
            Some(next) => Arrival::At(next),
            None if map.crosses(*placement, self.pawn(), dir, *exit) => Arrival::Out,
            None => Arrival::WrongSide,
        }
    }

    /// Whether this step has been a strike before, from either side of the wall.
    fn has_struck(&self, dir: Dir) -> bool {
        let beyond = self.puzzle.map.piece.neighbour(self.pawn(), dir);
        self.struck.contains(&(self.pawn(), dir))
            || beyond.is_some_and(|beyond| self.struck.contains(&(beyond, dir.opposite())))
    }

    pub fn act(&mut self, act: Act) -> Result<(), IllegalMove> {
        let must_pin = self.puzzle.half == Half::Map && !self.pinned;
        match act {
            _ if self.outcome() != Outcome::Playing => return Err(IllegalMove),
            Act::Step(dir) if !must_pin && !self.has_struck(dir) => match self.arrival(dir) {
                Arrival::At(next) => self.trail.push(next),
                Arrival::Out => self.out = true,
                Arrival::Wall | Arrival::WrongSide => self.struck.push((self.pawn(), dir)),
            },
            Act::Pin(pin) if must_pin && pin == self.puzzle.placement => self.pinned = true,
            Act::Pin(pin)
                if must_pin
                    && !self.wrong_pins.contains(&pin)
                    && self.puzzle.placements().any(|allowed| allowed == pin) =>
            {
                self.wrong_pins.push(pin);
            }
            Act::Step(_) | Act::Pin(_) => return Err(IllegalMove),
        }
        self.acts.push(act);
        Ok(())
    }

    /// The answer to a step in the piece's frame.
    pub fn step(&self, dir: Dir) -> Response {
        let step = Response::play(Edit::Step(dir));
        let cause = match self.arrival(dir) {
            Arrival::At(_) => return step,
            Arrival::Out => {
                let (steps, par) = (prose::count(self.steps() + 1, "step"), self.puzzle.par());
                return step.saying(format!("Out in {steps}; par is {par}."));
            }
            Arrival::Wall => "There is a wall there.",
            Arrival::WrongSide => "That is the wrong side to leave by.",
        };
        // With the map in plain sight a slip of the finger is all that this can be.
        if self.pinned || self.has_struck(dir) {
            return Response::say(cause);
        }
        step.saying(self.strike(cause))
    }

    fn strike(&self, cause: &str) -> String {
        let number = self.strikes() + 1;
        let last = if number == STRIKES_TO_LOSE { " The way out is lit." } else { "" };
        format!("Strike {number} of {STRIKES_TO_LOSE}! {cause}{last}")
    }

    pub fn pin(&self, pin: Placement) -> Response {
        let guess = Response::play(Edit::Guess(pin.centre, pin.turn));
        if pin == self.puzzle.placement {
            guess.saying("That is the piece, and there is the pawn. Talk your partner out.")
        } else if !self.puzzle.map.is_centre(pin.centre) {
            Response::say("The piece lies wholly on the map.")
        } else if self.wrong_pins.contains(&pin) {
            Response::say("You have tried this already.")
        } else if pin.centre == self.puzzle.placement.centre {
            guess.saying(self.strike("The piece lies here, but it is turned another way."))
        } else {
            guess.saying(self.strike("The piece does not lie here."))
        }
    }
}

impl Rules for HexamazeState {
    fn game(&self) -> &'static str {
        ABOUT.id
    }

    fn size(&self) -> u8 {
        self.puzzle.map.grid.side() as u8
    }

    fn cell_count(&self) -> usize {
        let map = &self.puzzle.map;
        if self.puzzle.half == Half::Piece { map.piece } else { map.grid }.cell_count()
    }

    fn level(&self) -> Option<Level> {
        Some(self.puzzle.level)
    }

    fn apply(&mut self, edit: Edit) -> Result<(), IllegalMove> {
        match edit {
            Edit::Step(dir) => self.act(Act::Step(dir)),
            Edit::Guess(centre, turn) => self.act(Act::Pin(Placement { centre, turn })),
            _ => Err(IllegalMove),
        }
    }

    fn restart(&mut self) {
        *self = Self::new(Arc::clone(&self.puzzle));
    }

    fn outcome(&self) -> Outcome {
        match (self.out, self.strikes()) {
            (true, _) => Outcome::Solved,
            (_, STRIKES_TO_LOSE..) => Outcome::Lost,
            _ => Outcome::Playing,
        }
    }
}
