//! The scene as this player sees it: with their aids, their checked mistakes and any hint.

use super::hinting::{Hinting, Showing};
use super::{GameScreen, Mode};
use crate::logic::{Claim, Review};
use crate::play::{Aids, Highlight, Ink, Lattice, Outcome, Scene, Verb};
use crate::prose;
use crate::store::settings::Checking;
use crate::ui::Context;

impl GameScreen {
    pub(super) fn lit_hint(&self) -> Option<&Hinting> {
        self.hinting.as_ref().filter(|hinting| hinting.showing != Showing::Nothing)
    }

    pub(super) fn aids(&self, cx: &Context) -> Aids {
        let aids = cx.settings.aids;
        Aids { auto_notes: aids.auto_notes || self.purpose.needs_candidates(), ..aids }
    }

    pub(super) fn scene(&self, cx: &Context) -> Scene {
        let (session, aids, hint) = (&self.saved.session, self.aids(cx), self.lit_hint());
        // Hints speak of open cells, so the closed ones must show.
        let aids = Aids { auto_cross: aids.auto_cross || hint.is_some(), ..aids };
        let view = crate::play::View {
            focus: self.saved.view.focus.filter(|_| hint.is_none()),
            ..self.saved.view
        };
        let is_done = self.ending.is_some() && self.position().worksheet().is_some();
        let mut scene = match is_done {
            true => session.scene(None, Aids::default()),
            false => session.scene(Some(view), aids),
        };
        let board = &mut scene.boards[0];
        if cx.settings.checking == Checking::WhenFull
            && self.position().worksheet().is_some_and(|sheet| !sheet.is_full())
        {
            scene.prompt = None;
            for cell in &mut board.cells {
                cell.ink = if cell.ink == Ink::Wrong { Ink::Entry } else { cell.ink };
                cell.highlight = if cell.highlight == Highlight::Stuck {
                    Highlight::None
                } else {
                    cell.highlight
                };
            }
        }
        self.mistakes.iter().for_each(|mark| board.cell(mark.cell()).ink = Ink::Wrong);
        if let (Mode::Lining(axis), Lattice::Hex(grid)) = (self.mode, board.lattice) {
            board.cells.iter_mut().for_each(|cell| cell.highlight = Highlight::None);
            let line = &grid.line_through(self.cursor(), axis).cells;
            line.iter().for_each(|&cell| board.cell(cell).light(Highlight::HintArea));
            let change =
                self.position().respond(Verb::CrossLine(axis), view, aids).play.unwrap_or_default();
            change
                .0
                .iter()
                .filter_map(|edit| edit.cell())
                .for_each(|cell| board.cell(cell).light(Highlight::HintTarget));
        } else if let Some(hint) = hint {
            hint.light(board);
        }
        scene
    }

    fn review(&self) -> Option<Review> {
        let sheet = self.position().worksheet()?;
        Some(sheet.reasoner().review(sheet.solutions(), &sheet.marks()))
    }

    pub(super) fn check(&mut self) {
        let Some(review) = self.review() else { return };
        self.mistakes = wrong_marks(&review);
        self.say(match review {
            Review::Sound(_) => "No mistakes so far.".to_owned(),
            Review::Hopeless => "This puzzle has no solution.".to_owned(),
            _ => format!("{}, marked with !", prose::count(self.mistakes.len(), "mistake")),
        });
    }

    /// Brings the marked mistakes up to date, and notices the end of the game.
    pub(super) fn take_stock(&mut self, cx: &mut Context) {
        if self.saved.session.outcome() != Outcome::Playing {
            self.mistakes.clear();
            return self.end(cx);
        }
        let Some(sheet) = self.position().worksheet() else { return };
        let (marks, is_full) = (sheet.marks(), sheet.is_full());
        if cx.settings.checking == Checking::AsYouGo || self.purpose.is_teaching() {
            self.mistakes = self.review().as_ref().map(wrong_marks).unwrap_or_default();
        } else if is_full && cx.settings.checking == Checking::WhenFull {
            self.check();
        } else {
            self.mistakes.retain(|mistake| marks.contains(mistake));
        }
        if is_full && self.message.is_none() {
            self.say("The board is full, but something clashes. {check} shows the mistakes.");
        }
    }
}

fn wrong_marks(review: &Review) -> Vec<Claim> {
    match review {
        Review::Mistakes(marks) => marks.clone(),
        Review::Clash(mark) => vec![*mark],
        Review::Sound(_) | Review::Hopeless => Vec::new(),
    }
}
