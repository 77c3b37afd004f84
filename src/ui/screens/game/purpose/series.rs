//! A puzzle that is one of several in a set order: a journey's or a pack's.

use hexwise_core::games;

use super::{Purpose, victory};
use crate::store::Origin;
use crate::ui::screen::Flow;
use crate::ui::screens::board::{Captions, Ending, OpenBoard, Policy};
use crate::ui::{Action, Context};

/// A place in a series of puzzles.
pub trait Place {
    /// Names the place, as in `Triangle 2/7`.
    fn name(&self) -> String;

    /// Returns the title that came with the puzzle.
    fn title(&self) -> Option<String> {
        None
    }

    /// Returns what to say of the puzzle until the first move.
    fn introduction(&self) -> Option<String> {
        None
    }

    /// Returns how a resumed game finds its place again, if it can.
    fn origin(&self) -> Option<Origin> {
        None
    }

    /// Is called when the puzzle is opened.
    fn arrive(&self, _cx: &mut Context) {}

    /// Returns the actions that the series adds to the game's.
    fn actions(&self) -> &'static [Action] {
        &[]
    }

    /// Carries out one of [`Self::actions`].
    fn act(&self, _action: Action, _cx: &mut Context) -> Flow {
        Flow::Stay
    }

    /// Says how far the series has come, now that this puzzle is solved.
    fn progress(&self, cx: &mut Context) -> String;

    /// Opens the puzzle that comes next, or whatever follows the last.
    fn go_on(&self, cx: &mut Context) -> Flow;
}

/// It is timed, saved and counted as any game is.
pub struct InSeries<P>(pub P);

impl<P: Place> Purpose for InSeries<P> {
    fn policy(&self) -> Policy {
        Policy::Timed
    }

    /// The series opens it again, so a puzzle that was only looked at need not take over Continue.
    fn is_saved(&self, game: &OpenBoard) -> bool {
        !game.saved.is_untouched()
    }

    fn begin(&mut self, game: &mut OpenBoard, cx: &mut Context) {
        if let Some(origin) = self.0.origin() {
            game.saved.origin = origin;
        }
        game.saved.title = self.0.title().or(game.saved.title.take());
        game.offer(self.0.actions());
        self.0.arrive(cx);
    }

    fn act(&mut self, action: Action, _: &mut OpenBoard, cx: &mut Context) -> Option<Flow> {
        self.0.actions().contains(&action).then(|| self.0.act(action, cx))
    }

    fn captions(&self, game: &OpenBoard) -> Captions {
        Captions {
            title: Some(format!("{}, {}", games::title(game.position()), self.0.name())),
            instruction: self.0.introduction().filter(|_| game.saved.is_untouched()),
            ..Captions::default()
        }
    }

    fn solved(&self, game: &mut OpenBoard, cx: &mut Context) -> Ending {
        let progress = self.0.progress(cx);
        victory::ending(game, Some(progress), cx)
    }

    fn next_label(&self) -> &'static str {
        "go on"
    }

    fn next(&self, _: &OpenBoard, cx: &mut Context) -> Flow {
        self.0.go_on(cx)
    }
}
