//! Why a game is played: for its own sake, as one of a series, as a first puzzle or as practice.

mod card;
mod guided;
mod play;
mod practice;
mod series;
mod victory;
mod walkthrough;

pub use guided::Guided;
pub use play::Play;
pub use practice::{Exercise, Practice, length_of_step};
pub use series::{InSeries, Place};
pub use walkthrough::Walkthrough;

use crate::ui::screen::Flow;
use crate::ui::screens::board::{Captions, Change, Ending, OpenBoard, Policy};
use crate::ui::{Action, Context, Route};

/// What a game's screen does beyond the game itself. The defaults suit a board that is only shown.
pub trait Purpose {
    fn policy(&self) -> Policy {
        Policy::Bare
    }

    /// Returns whether the game, as it stands now, is written to disk.
    fn is_saved(&self, _game: &OpenBoard) -> bool {
        false
    }

    fn captions(&self, _game: &OpenBoard) -> Captions {
        Captions::default()
    }

    /// Is called once, before the game is first shown.
    fn begin(&mut self, _game: &mut OpenBoard, _cx: &mut Context) {}

    /// Returns what an action stands for here, or why it is refused.
    fn rebind(&self, action: Action, _game: &OpenBoard) -> Result<Action, &'static str> {
        Ok(action)
    }

    /// Carries out an action that only this purpose has, during the game or after it.
    fn act(&mut self, _action: Action, _game: &mut OpenBoard, _cx: &mut Context) -> Option<Flow> {
        None
    }

    /// Is called after each change that the player makes. It may end the game early.
    fn changed(&mut self, _: &Change, _game: &mut OpenBoard, _cx: &mut Context) -> Option<Ending> {
        None
    }

    /// Returns what to say when the puzzle has been solved.
    fn solved(&self, _game: &mut OpenBoard, _cx: &mut Context) -> Ending {
        Ending::plain("Solved", "There is nothing left to do in this position.")
    }

    /// Returns the key bar's words for [`Self::next`].
    fn next_label(&self) -> &'static str {
        "next puzzle"
    }

    /// Goes on from a game that is over.
    fn next(&self, game: &OpenBoard, _cx: &mut Context) -> Flow {
        Flow::Go(Route::NewGame(Some(game.game)))
    }
}

/// A position that was over before it was opened. It would be a win in no time, so it is only shown.
pub struct Finished;

impl Purpose for Finished {}
