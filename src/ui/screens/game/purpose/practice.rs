//! A position in which one technique is the next step, for the player to find.

use hexwise_core::logic::{CellNaming, Claim, Technique};
use hexwise_core::play::{Position, Session};
use hexwise_core::prose;

use super::Purpose;
use crate::ui::screen::Flow;
use crate::ui::screens::board::{Captions, Change, Ending, OpenBoard, Policy, Showing};
use crate::ui::{Action, Context, Route};

pub struct Practice {
    technique: &'static Technique,
    /// All that the technique shows in the position. Any of it is a right answer.
    answers: Vec<Claim>,
    /// Whether the position opens with its hint explained.
    is_example: bool,
}

impl Practice {
    pub fn new(position: &dyn Position, technique: &'static Technique, is_example: bool) -> Self {
        let open = position.solvable().map(|solvable| {
            solvable.reasoner().deductions(&solvable.marks(), None, usize::MAX, CellNaming::Labels)
        });
        let steps = open.into_iter().flatten().filter(|step| step.technique.id == technique.id);
        Self { technique, answers: steps.flat_map(|step| step.claims).collect(), is_example }
    }

    fn places(&self) -> bool {
        self.answers.iter().any(|answer| answer.places())
    }
}

impl Purpose for Practice {
    fn policy(&self) -> Policy {
        // A technique that only excludes is about candidates, and cannot be spotted without them.
        Policy::Lesson { shows_candidates: !self.places() }
    }

    fn captions(&self, game: &OpenBoard) -> Captions {
        let guide = game.about().guide.as_ref().filter(|_| game.lit_hint().is_none());
        let instruction = guide.map(|guide| match self.places() {
            true => format!("Find a cell that this rule decides, and {}.", guide.how_to_place),
            false => format!("Find where this rule applies, and {}.", guide.how_to_cross),
        });
        let title = Some(prose::capitalised(self.technique.name));
        Captions { title, instruction, ..Captions::default() }
    }

    fn begin(&mut self, game: &mut OpenBoard, cx: &mut Context) {
        if self.is_example {
            game.find_hints(1, Showing::Panel, &cx.settings);
            game.show_hint_page(1, &cx.settings);
        }
    }

    fn rebind(&self, action: Action, game: &OpenBoard) -> Result<Action, &'static str> {
        match action {
            Action::Reveal | Action::GiveUp | Action::Finish => {
                Err("In practice, {hint} shows the step.")
            }
            Action::Choose if self.is_example && game.lit_hint().is_some() => Ok(Action::Hint),
            _ => Ok(action),
        }
    }

    fn changed(
        &mut self,
        change: &Change,
        game: &mut OpenBoard,
        cx: &mut Context,
    ) -> Option<Ending> {
        let Change::Position { .. } = change else { return None };
        let (old, now) =
            (game.saved.session.start().solvable()?.marks(), game.position().solvable()?);
        let (marks, name) = (now.marks(), self.technique.name);
        let new: Vec<Claim> = marks.iter().copied().filter(|mark| !old.contains(mark)).collect();
        let is_true =
            new.iter().all(|&mark| now.solutions().found().any(|one| one.agrees_with(mark)));
        if is_true && new.iter().any(|mark| self.answers.contains(mark)) {
            if game.has_taken_hint() {
                return Some(Ending::plain(
                    "Right",
                    "That is the step. Now find one without a hint.",
                ));
            }
            cx.remember(|choices| _ = choices.learned.insert(self.technique.id.to_owned()));
            return Some(Ending::plain("Right", format!("You found it yourself: {name}.")));
        }
        if !new.is_empty() || marks.len() < old.len() {
            game.travel(Session::undo);
            game.say(match (new.is_empty(), is_true) {
                (true, _) => "The marks that were here are right, so they stay.".to_owned(),
                (_, true) => format!("True, but not by this rule. Look for: {name}."),
                _ => "That one is wrong. Try again, or ask for a hint with {hint}.".to_owned(),
            });
        }
        None
    }

    fn next_label(&self) -> &'static str {
        "another"
    }

    fn next(&self, game: &OpenBoard, _: &mut Context) -> Flow {
        let topic = self.technique.into();
        Flow::Instead(Route::Practice { game: game.game, topic, is_example: false })
    }
}
