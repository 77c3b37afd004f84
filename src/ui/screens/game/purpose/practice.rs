//! A position in which one technique is the next step: a lesson that shows it, or practice.

use hexwise_core::logic::{CellNaming, Claim, Deduction, Technique};
use hexwise_core::play::{Position, Session};
use hexwise_core::prose;

use super::Purpose;
use crate::ui::screen::Flow;
use crate::ui::screens::board::{Captions, Change, Ending, OpenBoard, Policy, Showing};
use crate::ui::{Action, Context, Route};

/// What a position is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Exercise {
    /// It opens with the step lit and told, and the player makes it.
    Lesson,
    /// The lesson of a chapter, which leads on to the journey's puzzle with this number.
    Chapter(usize),
    /// The player finds the step.
    Practice,
}

pub struct Practice {
    technique: &'static Technique,
    /// All that the technique shows in the position. Any of it is a right answer.
    answers: Vec<Claim>,
    exercise: Exercise,
    /// Whether the hint on show is the reason against a wrong try.
    is_correcting: bool,
}

impl Practice {
    pub fn new(position: &dyn Position, technique: &'static Technique, exercise: Exercise) -> Self {
        let answers = open_steps(position, technique).flat_map(|step| step.claims).collect();
        Self { technique, answers, exercise, is_correcting: false }
    }

    fn places(&self) -> bool {
        self.answers.iter().any(|answer| answer.places())
    }

    fn is_lesson(&self) -> bool {
        self.exercise != Exercise::Practice
    }

    /// Lights the step of a lesson. It is left for the player to make.
    fn show_step(&mut self, page: usize, game: &mut OpenBoard, cx: &Context) {
        self.is_correcting = false;
        game.hints = None;
        if self.is_lesson() {
            game.find_hints(1, Showing::Panel, &cx.settings);
            game.hints.iter_mut().for_each(|open| open.hints[0].apply = None);
            game.show_hint_page(page, &cx.settings);
        }
    }

    /// Takes a wrong try back, and shows its reason if that is short.
    fn correct(&mut self, game: &mut OpenBoard, cx: &Context) {
        game.find_hints(1, Showing::Panel, &cx.settings);
        let reason = game.hints.take().and_then(|mut open| {
            // The pages of the argument show the try themselves, so the verdict is spare.
            let hint = &mut open.hints[0];
            let first = hint.pages.iter().position(|page| page.spotlight.premises.is_some())?;
            hint.pages.drain(1..first);
            (hint.title, hint.apply) = ("Why not".to_owned(), None);
            open.turn_to(1, Some(0));
            Some(open)
        });
        game.travel(Session::undo);
        if reason.is_some() {
            (game.hints, self.is_correcting) = (reason, true);
        } else {
            self.show_step(usize::MAX, game, cx);
            game.say("That one is wrong, though no short argument shows it yet. Try again.");
        }
    }
}

/// Returns how much there is to read and look at in the first step of `technique` in a position.
pub fn length_of_step(position: &dyn Position, technique: &Technique) -> usize {
    let step = open_steps(position, technique).next();
    let pages = step.into_iter().flat_map(|step| step.pages);
    pages.map(|page| page.text.len() + page.spotlight.cells().count()).sum()
}

fn open_steps(position: &dyn Position, technique: &Technique) -> impl Iterator<Item = Deduction> {
    let open = position.solvable().map(|solvable| {
        solvable.reasoner().deductions(&solvable.marks(), None, usize::MAX, CellNaming::Labels)
    });
    open.into_iter().flatten().filter(|step| step.technique.id == technique.id)
}

impl Purpose for Practice {
    fn policy(&self) -> Policy {
        // A technique that only excludes is about candidates, and cannot be spotted without them.
        Policy::Lesson { shows_candidates: !self.places() }
    }

    fn captions(&self, game: &OpenBoard) -> Captions {
        let instruction = game.about().guide.as_ref().and_then(|guide| {
            let how = if self.places() { guide.how_to_place } else { guide.how_to_cross };
            Some(match game.lit_hint() {
                Some(open) if self.is_correcting && open.hint().technique.is_none() => {
                    match open.is_on_last_page() {
                        true => "That try is taken back. {hint} goes on.".to_owned(),
                        false => "That try is wrong. {hint} goes through the reason.".to_owned(),
                    }
                }
                Some(open) if self.is_lesson() && open.is_on_last_page() => {
                    format!("Your turn: go to a cell marked > <, and {how}.")
                }
                Some(_) => return None,
                None if self.places() => format!("Find a cell that this rule decides, and {how}."),
                None => format!("Find where this rule applies, and {how}."),
            })
        });
        let title = Some(prose::capitalised(self.technique.name));
        let key_tips = self.is_lesson().then(|| {
            vec![
                (Action::Help, "read more"),
                (Action::Skip, self.next_label()),
                (Action::Back, "back"),
            ]
        });
        Captions { title, instruction, key_tips, ..Captions::default() }
    }

    fn begin(&mut self, game: &mut OpenBoard, cx: &mut Context) {
        game.lesson = Some(self.technique);
        self.show_step(1, game, cx);
    }

    fn rebind(&self, action: Action, game: &OpenBoard) -> Result<Action, &'static str> {
        match action {
            Action::Reveal | Action::GiveUp | Action::Finish => {
                Err("In practice, {hint} shows the step.")
            }
            Action::Choose
                if game
                    .lit_hint()
                    .is_some_and(|open| self.is_lesson() && !open.is_on_last_page()) =>
            {
                Ok(Action::Hint)
            }
            _ => Ok(action),
        }
    }

    fn act(&mut self, action: Action, game: &mut OpenBoard, cx: &mut Context) -> Option<Flow> {
        let is_read = game.hints.as_ref().is_some_and(|open| open.is_on_last_page());
        match action {
            Action::Help => {
                return Some(Flow::Go(Route::Reading(game.game, self.technique.into())));
            }
            Action::Skip if self.is_lesson() => return Some(self.next(game, cx)),
            // The step is the lesson, so it does not close before the lesson does.
            Action::Back if self.is_lesson() && !self.is_correcting => return Some(Flow::Close),
            Action::Back if self.is_correcting => self.show_step(usize::MAX, game, cx),
            Action::Hint if is_read && self.is_correcting => self.show_step(usize::MAX, game, cx),
            Action::Hint if is_read && self.is_lesson() => self.show_step(1, game, cx),
            _ => return None,
        }
        Some(Flow::Stay)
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
        self.is_correcting = false;
        if is_true && new.iter().any(|mark| self.answers.contains(mark)) {
            let text = match self.exercise {
                Exercise::Chapter(_) => format!("That is the step. {}", self.technique.summary),
                _ if game.has_taken_hint() => {
                    "That is the step. Now find one without a hint.".into()
                }
                _ => {
                    cx.remember(|choices| _ = choices.learned.insert(self.technique.id.to_owned()));
                    format!("You found it yourself: {name}.")
                }
            };
            return Some(Ending::plain("Right", text));
        }
        if !is_true {
            self.correct(game, cx);
            return None;
        }
        let is_stray = !new.is_empty() || marks.len() < old.len();
        if is_stray {
            game.travel(Session::undo);
        }
        self.show_step(usize::MAX, game, cx);
        if is_stray {
            game.say(match new.is_empty() {
                true => "The marks that were here are right, so they stay.".to_owned(),
                false => format!("True, but not by this rule. Look for: {name}."),
            });
        }
        None
    }

    fn next_label(&self) -> &'static str {
        match self.exercise {
            Exercise::Lesson => "practise",
            Exercise::Chapter(_) => "on to the puzzles",
            Exercise::Practice => "another",
        }
    }

    fn next(&self, game: &OpenBoard, _: &mut Context) -> Flow {
        let (game, topic) = (game.game, self.technique.into());
        match self.exercise {
            Exercise::Chapter(at) => Flow::Go(Route::Stage(game, at)),
            _ => Flow::Instead(Route::Practice { game, topic }),
        }
    }
}
