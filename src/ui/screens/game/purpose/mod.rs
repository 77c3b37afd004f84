//! Why a game is played: for its own sake, as a guided first puzzle, as practice or as a review.

mod editing;
mod guided;
mod play;
mod practice;
mod review;
mod series;
mod victory;
mod walkthrough;
mod watched;

pub use editing::Editing;
pub use guided::Guided;
use hexwise_core::games;
use hexwise_core::hex::Cell;
use hexwise_core::play::Scene;
pub use play::Play;
pub use practice::Practice;
pub use review::Review;
pub use series::{InSeries, Place};
pub use walkthrough::Walkthrough;
pub use watched::Watched;

use super::active::{ActiveGame, Policy};
use super::ending::Ending;
use crate::ui::screen::Flow;
use crate::ui::screens::new_game::NewGame;
use crate::ui::{Action, Context};

/// What a game's screen does beyond the game itself. The defaults suit a board that is only shown.
pub trait Purpose {
    /// Returns the policy with which the game starts.
    fn policy(&self) -> Policy {
        Policy::default()
    }

    /// Returns whether the game, as it stands now, is written to disk.
    fn is_worth_saving(&self, game: &ActiveGame) -> bool {
        game.policy.is_saved
    }

    fn title(&self, game: &ActiveGame) -> String {
        games::title(game.position())
    }

    /// Is called whenever the screen comes to the top.
    fn enter(&mut self, _game: &mut ActiveGame, _cx: &mut Context) {}

    /// Sees an action before the game does, and may return another in its place, or none.
    fn filter(&self, action: Action, _game: &mut ActiveGame) -> Option<Action> {
        Some(action)
    }

    /// Returns the whole key bar, if it is not the game's usual one.
    fn key_tips(&self, _game: &ActiveGame) -> Option<Vec<(Action, &'static str)>> {
        None
    }

    /// Carries out an action that is this purpose's own, or returns `None` to leave it to the game.
    fn act(&mut self, _action: Action, _game: &mut ActiveGame, _cx: &mut Context) -> Option<Flow> {
        None
    }

    /// Is called when a job may have finished. It is not while another screen is on top.
    fn job_done(&mut self, _game: &mut ActiveGame, _cx: &mut Context) {}

    /// Adds its own marks to the scene before that is drawn.
    fn annotate(&self, _scene: &mut Scene) {}

    fn cursor_moved(&mut self, _game: &mut ActiveGame, _cx: &mut Context) {}

    /// Is called after each change to the position, with the cells that a hint had marked before
    /// it. It may end the game early.
    fn position_changed(
        &mut self,
        _game: &mut ActiveGame,
        _marked: &[Cell],
        _cx: &mut Context,
    ) -> Option<Ending> {
        None
    }

    /// Returns what the player should do now, for the status line.
    fn instruction(&self, _game: &ActiveGame) -> Option<String> {
        None
    }

    /// Returns the text of a panel to show while no hint is open.
    fn welcome(&self, _game: &ActiveGame) -> Option<String> {
        None
    }

    /// Returns the best score at this size in other games.
    fn best_score(&self) -> Option<u32> {
        None
    }

    /// Returns what to say when the puzzle has been solved.
    fn solved(&self, _game: &mut ActiveGame, _cx: &mut Context) -> Ending {
        Ending::plain("Solved", "There is nothing left to do in this position.")
    }

    /// Returns the key bar's words for [`Self::next`].
    fn next_label(&self) -> &'static str {
        "next puzzle"
    }

    /// Goes on from a game that is over.
    fn next(&self, game: &ActiveGame, cx: &mut Context) -> Flow {
        Flow::open(NewGame::new(game.game, cx))
    }
}

/// A position that was over before it was opened. It would be a win in no time, so it is only shown.
pub struct Finished;

impl Purpose for Finished {}
