//! A game of Hexamaze in progress.

use std::sync::Arc;

use super::map::Placement;
use super::puzzle::{Half, Puzzle};
use super::{ABOUT, hints, scene, text};
use crate::hex::{Cell, Dir};
use crate::logic::Level;
use crate::play::{
    Advice, Aids, Edit, IllegalMove, Outcome, Position, Response, Scene, Verb, View,
};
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
pub struct Escape {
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

impl Escape {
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
    fn is_settled(&self, view: View) -> bool {
        self.pinned || self.confirms() && view.steering
    }

    /// Where the player has the outline.
    pub fn outline(&self, view: View) -> Placement {
        if self.is_settled(view) {
            return self.puzzle.placement;
        }
        let last = Cell::new(self.puzzle.map.grid.cell_count() - 1);
        let turn = if self.puzzle.recipe().turned { view.turn % 6 } else { 0 };
        Placement { centre: view.cursor.min(last), turn }
    }

    pub fn is_steering(&self, view: View) -> bool {
        match self.puzzle.half {
            Half::Both => view.steering,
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

impl Position for Escape {
    fn game(&self) -> &'static str {
        ABOUT.id
    }

    fn size(&self) -> u8 {
        self.puzzle.map.grid.side() as u8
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
        match (verb, self.puzzle.half) {
            _ if self.outcome() != Outcome::Playing => Response::default(),
            (Verb::Step(dir), Half::Both | Half::Piece) => self.step(dir),
            (Verb::Step(dir), Half::Map) if self.pinned => {
                self.step(dir.turned(self.puzzle.placement.turn_back()))
            }
            (Verb::Choose | Verb::Turn, Half::Piece) => {
                Response::say("Your partner has the map and the outline. You steer.")
            }
            (Verb::Choose | Verb::Turn, _) if self.is_settled(view) => {
                Response::say("The piece is found. Steer the pawn out.")
            }
            (Verb::Choose, _) if self.confirms() && self.outline(view) != self.puzzle.placement => {
                Response::say("Not yet: the pawn appears on the map once the outline is right.")
            }
            (Verb::Choose, Half::Both) => Response::look(View { steering: !view.steering, ..view }),
            (Verb::Choose, Half::Map) => self.pin(self.outline(view)),
            (Verb::Turn, _) if self.puzzle.recipe().turned => {
                Response::look(View { turn: (view.turn % 6 + 1) % 6, ..view })
            }
            (Verb::Turn, _) => Response::say("At this level the piece is not turned."),
            _ => Response::default(),
        }
    }

    fn apply(&mut self, edit: Edit) -> Result<(), IllegalMove> {
        match edit {
            Edit::Step(dir) => self.act(Act::Step(dir)),
            Edit::Guess(centre, turn) => self.act(Act::Pin(Placement { centre, turn })),
            _ => Err(IllegalMove),
        }
    }

    fn outcome(&self) -> Outcome {
        match (self.out, self.strikes()) {
            (true, _) => Outcome::Solved,
            (_, STRIKES_TO_LOSE..) => Outcome::Lost,
            _ => Outcome::Playing,
        }
    }

    fn scene(&self, view: Option<View>, _: Aids) -> Scene {
        scene::of(self, view)
    }

    fn printed_answer(&self) -> Option<Scene> {
        Some(super::paper::answer(&self.puzzle))
    }

    fn advise(&self, view: View, _: Aids, _: usize) -> Advice {
        match self.outcome() {
            Outcome::Playing => Advice::Hints(vec![hints::next(self, view)]),
            Outcome::Solved | Outcome::Lost => Advice::Nothing("The game is over.".to_owned()),
        }
    }

    fn is_open(&self, cell: Cell, _: Aids) -> bool {
        match self.puzzle.half {
            Half::Both | Half::Map => self.puzzle.map.is_centre(cell),
            Half::Piece => cell == self.pawn(),
        }
    }

    fn allows_undo(&self) -> bool {
        false
    }
}
