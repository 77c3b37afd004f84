//! The end of a sprint: the score against the best, and each miss with its hint.

use std::time::Duration;

use hexwise_core::games::Game;
use hexwise_core::logic::{CellNaming, Claim};
use hexwise_core::prose;
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::course::Task;
use crate::store::{SavedGame, SprintRecord, SprintResult};
use crate::ui::canvas::{Canvas, below};
use crate::ui::list::{List, Row};
use crate::ui::screen::{Flow, Input};
use crate::ui::screens::board::{Captions, Change, Ending, OpenBoard, Policy, Showing};
use crate::ui::screens::copied::Copied;
use crate::ui::screens::game::GameScreen;
use crate::ui::screens::game::purpose::Purpose;
use crate::ui::theme::{Role, Theme};
use crate::ui::{Action, Context, Route};

const WIDTH: u16 = 66;
const MOST_ROWS: usize = 9;
const NUDGE_LINES: u16 = 2;
/// Keys that were meant for the last board must not skip the score.
const LEAST_SHOWN: Duration = Duration::from_secs(1);

#[derive(Clone)]
pub struct Miss {
    /// The position's place in the run, from 1.
    pub number: usize,
    pub task: Task,
    /// `None` if the time ran out on it.
    pub answer: Option<Claim>,
}

impl Miss {
    fn row(&self) -> Row {
        let what = if self.answer.is_some() { "missed" } else { "no time" };
        let technique = prose::capitalised(self.task.technique.name);
        Row::item(format!("Board {}, {what}", self.number), technique)
    }

    /// Returns the first words of the hint that [`Self::open`] shows.
    fn nudge(&self) -> Option<String> {
        let (solvable, near) = (self.task.position.solvable()?, self.answer.map(Claim::cell));
        let mut steps =
            solvable.reasoner().deductions(&solvable.marks(), near, 1, CellNaming::Labels);
        Some(steps.pop()?.nudge.text)
    }

    fn open(&self, cx: &Context) -> Flow {
        let mut saved = SavedGame::begin(self.task.position.clone(), None, &cx.local_time());
        saved.cursor.cell = self.answer.map_or(saved.cursor.cell, Claim::cell);
        Flow::open(GameScreen::new(saved, self.clone()))
    }
}

/// A miss is looked at again with its hint open, and with the cursor where the player answered.
impl Purpose for Miss {
    fn policy(&self) -> Policy {
        Policy::Lesson { shows_candidates: false }
    }

    fn captions(&self, game: &OpenBoard) -> Captions {
        let answer = self.answer.filter(|answer| answer.cell() == game.cursor());
        let remark = answer.map(|answer| match game.about().controls.takes_values {
            true => format!(": not {} here", answer.fact().value),
            false => ": not here".to_owned(),
        });
        let title = format!("Board {}{}", self.number, remark.unwrap_or_default());
        Captions { title: Some(title), ..Captions::default() }
    }

    fn begin(&mut self, game: &mut OpenBoard, cx: &mut Context) {
        game.find_hints(1, Showing::Panel, &cx.settings);
        game.show_hint_page(1, &cx.settings);
    }

    fn rebind(&self, action: Action, game: &OpenBoard) -> Result<Action, &'static str> {
        Ok(if action == Action::Choose && game.lit_hint().is_some() {
            Action::Hint
        } else {
            action
        })
    }

    fn changed(&mut self, _: &Change, game: &mut OpenBoard, _: &mut Context) -> Option<Ending> {
        let (old, now) = (self.task.position.solvable()?.marks(), game.position().solvable()?);
        let is_right = |mark| now.solutions().found().any(|solution| solution.agrees_with(mark));
        let mut new = now.marks().into_iter().filter(|mark| mark.places() && !old.contains(mark));
        new.any(is_right).then(|| Ending::plain("Right", "That would have counted."))
    }

    fn next_label(&self) -> &'static str {
        "your score"
    }

    fn next(&self, _: &OpenBoard, _: &mut Context) -> Flow {
        Flow::Close
    }
}

pub struct Outcome {
    game: &'static dyn Game,
    result: SprintResult,
    verdict: (Role, String),
    answers: Vec<bool>,
    misses: Vec<Miss>,
    list: List,
    /// Where a guest stands in the server's table.
    pub standing: String,
    pub age: Duration,
}

impl Outcome {
    pub fn new(
        game: &'static dyn Game,
        result: &SprintResult,
        earlier: &[SprintResult],
        answers: Vec<bool>,
        misses: Vec<Miss>,
    ) -> Self {
        let SprintRecord { played, best } = SprintRecord::of(earlier, &result.game);
        let verdict = if earlier.iter().any(|other| other.is_same_run(result)) {
            (Role::Muted, format!("You had seen these boards, so your best stays {best}."))
        } else if played == 0 {
            (Role::Muted, "That is the score to beat.".to_owned())
        } else if result.score > best {
            (Role::Good, format!("A new best: it was {best}."))
        } else {
            (Role::Muted, format!("Your best is {best}."))
        };
        let (result, list) = (result.clone(), List::default());
        Self {
            game,
            result,
            verdict,
            answers,
            misses,
            list,
            standing: String::new(),
            age: Duration::ZERO,
        }
    }

    /// Returns a mark for each answer.
    fn strip(&self, theme: &Theme) -> Line<'static> {
        let mark = |&is_right: &bool| match is_right {
            true => theme.span(Role::Good, theme.either("●", "o")),
            false => theme.span(Role::Warning, theme.either("×", "x")),
        };
        self.answers.iter().map(mark).collect()
    }

    fn card(&self, theme: &Theme) -> String {
        let SprintResult { game, seed, score, .. } = &self.result;
        let (name, strip) = (self.game.about().name, self.strip(theme));
        let seed = prose::printable(seed);
        let joint = if seed.starts_with('-') { '=' } else { ' ' };
        let seed = shlex::try_quote(&seed).unwrap_or_default();
        format!(
            "hexwise sprint: {score} in {name}\n{strip}\nTry it: hexwise sprint {game} --seed{joint}{seed}"
        )
    }

    pub fn handle(&mut self, input: Input, cx: &mut Context) -> Flow {
        if self.age < LEAST_SHOWN {
            return Flow::Stay;
        }
        match (self.list.handle(&input, 1 + self.misses.len()), input) {
            (Some(0), _) => Flow::Go(Route::Sprint(Some(self.game), None)),
            (Some(item), _) => self.misses[item - 1].open(cx),
            (_, Input::Action(Action::Copy)) => {
                Flow::open(Copied::new("Your result", self.card(&cx.active_theme.theme), cx))
            }
            (_, Input::Action(Action::Back | Action::HomeScreen)) => Flow::Home,
            _ => Flow::Stay,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let (theme, (role, verdict)) = (canvas.theme, &self.verdict);
        let mut rows = vec![Row::item("Sprint again", "")];
        rows.extend(self.misses.iter().map(Miss::row));
        let height = rows.len().min(MOST_ROWS) as u16;
        let title = format!("{} sprint", self.game.about().name);
        let area = canvas.page(&title, WIDTH, 3 + height + 1 + NUDGE_LINES);
        let score = theme.span(Role::Title, format!("Score {}", self.result.score));
        let head = Line::from(vec![score, "   ".into(), theme.span(*role, verdict.clone())]);
        canvas
            .lines(area, [head, self.strip(theme), theme.span(Role::Muted, &self.standing).into()]);
        let list = below(area, 3);
        self.list.draw(canvas, Rect { height: height.min(list.height), ..list }, &rows);

        let miss = self.list.selected.checked_sub(1).map(|at| &self.misses[at]);
        let seed = prose::printable(&self.result.seed);
        let remark = miss.and_then(Miss::nudge);
        let remark = remark.unwrap_or(format!("A friend gets the same boards with --seed {seed}."));
        canvas.lines(below(list, height + 1), canvas.wrap(Role::Muted, &remark, area.width));
        canvas.key_bar(&[
            (Action::Choose, if miss.is_some() { "show the hint" } else { "again" }),
            (Action::Copy, "share"),
            (Action::Back, "home"),
            (Action::Quit, "quit"),
        ]);
    }
}
