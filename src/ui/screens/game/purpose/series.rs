//! A puzzle that is one of several in a set order: a journey's or a pack's.

use hexwise_core::games;

use super::{Purpose, victory};
use crate::store::Origin;
use crate::ui::Context;
use crate::ui::screen::Flow;
use crate::ui::screens::board::{Captions, Ending, OpenBoard, Policy};
use crate::ui::theme::Role;

/// A place in a series of puzzles.
pub trait Place {
    /// Names the place, as in `Triangle 2/7`.
    fn name(&self) -> String;

    /// Returns what to say of the puzzle until the first move.
    fn introduction(&self) -> Option<String> {
        None
    }

    /// Returns how a resumed game finds its place again, if it can.
    fn origin(&self) -> Option<Origin> {
        None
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

    fn begin(&mut self, game: &mut OpenBoard, _: &mut Context) {
        if let Some(origin) = self.0.origin() {
            game.saved.origin = origin;
        }
    }

    fn captions(&self, game: &OpenBoard) -> Captions {
        Captions {
            title: Some(format!("{}, {}", games::title(game.position()), self.0.name())),
            instruction: self.0.introduction().filter(|_| game.saved.is_untouched()),
            ..Captions::default()
        }
    }

    fn solved(&self, game: &mut OpenBoard, cx: &mut Context) -> Ending {
        let mut ending = victory::ending(game, cx);
        ending.lines.push((Role::Panel, self.0.progress(cx)));
        ending
    }

    fn next_label(&self) -> &'static str {
        "go on"
    }

    fn next(&self, _: &OpenBoard, cx: &mut Context) -> Flow {
        self.0.go_on(cx)
    }
}
