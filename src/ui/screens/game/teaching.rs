//! Games that are played to learn: the guided first puzzle, and practice of one rule.

use super::GameScreen;
use super::ending::Ending;
use super::hinting::{Hinting, Showing};
use crate::games::Tool;
use crate::hex::Cell;
use crate::logic::{Claim, Rule, Voice};
use crate::play::{Edit, Hint, Position};
use crate::ui::Context;

/// Steps of the cursor before the guide goes on, and entries that it talks through.
const STEPS_TO_TAKE: u8 = 4;
const ENTRIES_SHOWN: usize = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Purpose {
    Play,
    /// A position that is over already.
    Look,
    Guided {
        steps: u8,
    },
    Practice(Practice),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Practice {
    pub rule: &'static Rule,
    /// All that the rule shows in the position. Any of it is a right answer.
    answers: Vec<Claim>,
    /// Whether it opens with its hint explained.
    is_example: bool,
}

impl Purpose {
    pub fn practice(position: &dyn Position, rule: &'static Rule, is_example: bool) -> Self {
        let open = position.worksheet().map(|sheet| {
            sheet.reasoner().deductions(&sheet.marks(), None, usize::MAX, Voice::Board)
        });
        let by_rule = open.into_iter().flatten().filter(|deduction| deduction.rule.id == rule.id);
        Self::Practice(Practice {
            rule,
            answers: by_rule.flat_map(|deduction| deduction.claims).collect(),
            is_example,
        })
    }

    /// Whether the game is saved and counted. A guided one is taken up again without its guide.
    pub fn is_kept(&self) -> bool {
        matches!(self, Self::Play | Self::Guided { steps: STEPS_TO_TAKE.. })
    }

    pub fn is_teaching(&self) -> bool {
        matches!(self, Self::Guided { .. } | Self::Practice(_))
    }

    /// A rule that only excludes is about candidates, and cannot be spotted without them.
    pub fn needs_candidates(&self) -> bool {
        matches!(self, Self::Practice(practice) if !practice.places())
    }
}

impl Practice {
    fn places(&self) -> bool {
        self.answers.iter().any(|answer| answer.places())
    }
}

impl GameScreen {
    fn entries(&self) -> usize {
        self.position()
            .worksheet()
            .map_or(0, |sheet| sheet.marks().iter().filter(|mark| mark.places()).count())
    }

    pub(super) fn begin_teaching(&mut self, cx: &Context) {
        if matches!(&self.purpose, Purpose::Practice(practice) if practice.is_example)
            && self.counted.is_empty()
        {
            self.show_the_way(&[], cx);
        }
    }

    /// Explains the best step, or what is left of one that had these cells `marked`.
    fn show_the_way(&mut self, marked: &[Cell], cx: &Context) {
        self.ask(if marked.is_empty() { 1 } else { usize::MAX }, Showing::Panel, cx);
        if let Some(hinting) = &mut self.hinting {
            let goes_on = |hint: &Hint| {
                hint.pages.last().is_some_and(|page| {
                    page.spotlight.targets.iter().all(|cell| marked.contains(cell))
                })
            };
            hinting.chosen = hinting.hints.iter().position(goes_on).unwrap_or(0);
        }
        // The guide speaks of marked cells, which only the last page is sure to have.
        self.turn_hint_to(
            if matches!(self.purpose, Purpose::Guided { .. }) { usize::MAX } else { 1 },
            cx,
        );
    }

    pub(super) fn cursor_moved(&mut self, cx: &Context) {
        if let Purpose::Guided { steps: steps @ ..STEPS_TO_TAKE } = &mut self.purpose {
            *steps += 1;
            if *steps == STEPS_TO_TAKE {
                self.show_the_way(&[], cx);
            }
        }
    }

    /// Answers a change to the position.
    pub(super) fn teach(&mut self, shown: Option<&Hinting>, cx: &mut Context) {
        match self.purpose.clone() {
            Purpose::Guided { .. } => {
                self.purpose = Purpose::Guided { steps: STEPS_TO_TAKE };
                if self.entries() < ENTRIES_SHOWN {
                    self.show_the_way(shown.map_or(&[], |it| &it.page().spotlight.targets), cx);
                }
            }
            Purpose::Practice(practice) => self.judge(&practice, cx),
            Purpose::Play | Purpose::Look => {}
        }
    }

    fn judge(&mut self, practice: &Practice, cx: &mut Context) {
        let (Some(start), Some(now)) =
            (self.saved.session.start().worksheet(), self.position().worksheet())
        else {
            return;
        };
        let (old, marks, name) = (start.marks(), now.marks(), practice.rule.name);
        let new: Vec<Claim> = marks.iter().copied().filter(|mark| !old.contains(mark)).collect();
        let is_true = new
            .iter()
            .all(|&mark| now.solutions().found().any(|solution| solution.agrees_with(mark)));
        if is_true && new.iter().any(|mark| practice.answers.contains(mark)) {
            let text = match self.counted.is_empty() {
                true => {
                    cx.remember(|choices| _ = choices.learned.insert(practice.rule.id.to_owned()));
                    format!("You found it yourself: {name}.")
                }
                false => "That is the step. Now find one without a hint.".to_owned(),
            };
            self.ending = Some(Ending::plain("Right", text));
        } else if !new.is_empty() || marks.len() < old.len() {
            self.saved.session.undo();
            self.say(match (new.is_empty(), is_true) {
                (true, _) => "The marks that were here are right, so they stay.".to_owned(),
                (_, true) => format!("True, but not by this rule. Look for: {name}."),
                (_, false) => {
                    "That one is wrong. Try again, or ask for a hint with {hint}.".to_owned()
                }
            });
        }
    }

    /// The first edit that the hint on show would make, if it marks a cell.
    fn marked_step(&self) -> Option<Edit> {
        let hinting = self.lit_hint().filter(|hinting| hinting.page > 0)?;
        hinting.hint().apply.as_ref()?.play.as_ref()?.0.first().copied()
    }

    /// What the player should do now.
    pub(super) fn instruction(&self) -> Option<String> {
        let (place, cross) = match self.has(Tool::Values) {
            true => ("type its value", "cross a value out: {cross}, then the value"),
            false => ("press {choose}", "cross a cell out with {cross}"),
        };
        Some(match &self.purpose {
            Purpose::Play | Purpose::Look => return None,
            Purpose::Practice(_) if self.lit_hint().is_some() => return None,
            Purpose::Practice(practice) if practice.places() => {
                format!("Find a cell that this rule decides, and {place}.")
            }
            Purpose::Practice(_) => format!("Find where this rule applies, and {cross}."),
            Purpose::Guided { steps: ..STEPS_TO_TAKE } => {
                "Move about with the arrow keys.".to_owned()
            }
            Purpose::Guided { .. } => match self
                .marked_step()
                .filter(|_| self.entries() < ENTRIES_SHOWN)
            {
                Some(Edit::Entry(_, Some(_))) => {
                    format!("Move to the cell marked > <, and {place}.")
                }
                Some(Edit::Crosses(_, crossed)) if !crossed.is_empty() => {
                    "Move to each cell marked > <, and press {cross}.".to_owned()
                }
                Some(_) => "{undo} takes a move back.".to_owned(),
                None => {
                    "Your turn. {hint} shows where to look; again, it explains; again, it does it."
                        .to_owned()
                }
            },
        })
    }

    /// What the guide says before the first move.
    pub(super) fn welcome(&self) -> Option<String> {
        let lit = match self.has(Tool::Values) {
            true => "cannot hold the same value as the cell at the cursor",
            false => "are ruled out if you choose the cell at the cursor",
        };
        matches!(self.purpose, Purpose::Guided { steps: ..STEPS_TO_TAKE })
            .then(|| format!("{} The lit cells {lit}.", self.game.about().goal))
    }
}
