//! What the play layer asks of a game's position. A game gets verbs, never keys.

use std::time::Duration;

use super::{Edit, Move, Scene};
use crate::hex::{Axis, Cell, Dir};
use crate::logic::{Claim, Level, Page, Reasoner, Solutions, Value};

/// What a player wants to do, at the cursor unless it says otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    Assign(Value),
    Note(Value),
    CrossValue(Value),
    /// Place or lift a crown or stone; answer; pin an outline.
    Choose,
    Cross,
    CrossLine(Axis),
    Clear,
    Paint,
    FillNotes,
    /// Turn a piece or an outline by one step.
    Turn,
    /// Move a pawn, while the scene's control is steering.
    Step(Dir),
    /// Fill in the answer here.
    Reveal,
    /// Fill in the whole answer.
    GiveUp,
}

/// Where a player is looking and what they hold. It is not game state, and is never undone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct View {
    /// On the scene's first board.
    pub cursor: Cell,
    /// A value to show wherever it stands and can still go.
    pub focus: Option<Value>,
    /// Steps by which a piece or an outline is turned.
    pub turn: u8,
    /// Whether the movement keys are for a pawn.
    pub steering: bool,
}

/// The help that a player has asked to be given all the time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Aids {
    pub auto_notes: bool,
    pub tidy_notes: bool,
    pub auto_cross: bool,
}

/// A game's answer to a [`Verb`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Response {
    pub play: Option<Move>,
    pub view: Option<View>,
    /// A short sentence for the status line.
    pub message: Option<String>,
}

impl Response {
    pub fn play(change: impl Into<Move>) -> Self {
        Self { play: Some(change.into()), ..Self::default() }
    }

    pub fn look(view: View) -> Self {
        Self { view: Some(view), ..Self::default() }
    }

    pub fn say(message: impl Into<String>) -> Self {
        Self::default().saying(message)
    }

    pub fn saying(self, message: impl Into<String>) -> Self {
        Self { message: Some(message.into()), ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Playing,
    Solved,
    Lost,
}

/// Help in steps: where to look, then why, then doing it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    /// The rule's name, or what kind of help this is.
    pub title: String,
    /// The nudge, then the explanation. Each press of the hint key shows the next.
    pub pages: Vec<Page>,
    /// What one more press does, if anything.
    pub apply: Option<Response>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Advice {
    /// Best first, and at least one.
    Hints(Vec<Hint>),
    /// Why there is no hint. This is not counted as one.
    Nothing(String),
}

/// An edit that this position cannot take, as from a damaged save.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a move does not fit the puzzle")]
pub struct IllegalMove;

/// A puzzle with all that has been done to it.
pub trait Position: Send + Sync {
    /// The id of its game in the registry.
    fn game(&self) -> &'static str;

    fn size(&self) -> u8;

    /// `None` in a game without levels, and for a puzzle beyond the ladder.
    fn level(&self) -> Option<Level>;

    fn duplicate(&self) -> Box<dyn Position>;

    /// The same puzzle with nothing done to it.
    fn blank(&self) -> Box<dyn Position>;

    /// The line that reads back as this position, notes and colours aside. With nothing done to
    /// the puzzle, it is the puzzle's line.
    fn line(&self) -> String;

    /// The form that `--format text` writes, ending in a newline.
    fn drawing(&self) -> String;

    fn respond(&self, verb: Verb, view: View, aids: Aids) -> Response;

    /// Must not panic on any edit: saves are replayed through it.
    fn apply(&mut self, edit: Edit) -> Result<(), IllegalMove>;

    fn outcome(&self) -> Outcome;

    /// With no view it is the bare board, as printed: nothing lit, no outline.
    fn scene(&self, view: Option<View>, aids: Aids) -> Scene;

    /// What goes on paper. A game that sets its task a part at a time shows all the parts.
    fn printed(&self) -> Scene {
        self.scene(None, Aids::default())
    }

    /// What goes at the back of a booklet, in a game with an answer but no [`Worksheet`].
    fn printed_answer(&self) -> Option<Scene> {
        None
    }

    /// The best `limit` hints.
    fn advise(&self, view: View, aids: Aids, limit: usize) -> Advice;

    /// Whether Tab stops at this cell of the first board. A game starts on the first that is.
    fn is_open(&self, cell: Cell, aids: Aids) -> bool;

    /// False where taking a move back would defeat the game.
    fn allows_undo(&self) -> bool {
        true
    }

    /// Time added to the clock.
    fn penalty(&self) -> Duration {
        Duration::ZERO
    }

    /// In a game played for points, the points now. More is better.
    fn score(&self) -> Option<u32> {
        None
    }

    /// The further things that a deduction game can be asked.
    fn worksheet(&self) -> Option<&dyn Worksheet> {
        None
    }
}

impl Clone for Box<dyn Position> {
    fn clone(&self) -> Self {
        self.duplicate()
    }
}

/// A position of a deduction game.
pub trait Worksheet {
    fn reasoner(&self) -> &dyn Reasoner;

    /// Worked out at the first call, and shared by every position of the puzzle.
    fn solutions(&self) -> &Solutions;

    /// The player's entries and crosses, in reading order. Givens are not among them.
    fn marks(&self) -> Vec<Claim>;

    /// Whether as much is placed as a solution has, rightly or not.
    fn is_full(&self) -> bool;

    /// The same puzzle with these marks alone. Marks on givens are left out.
    fn with_marks(&self, marks: &[Claim]) -> Box<dyn Position>;
}
