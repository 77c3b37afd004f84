//! The summary of a finished game. Each line leads to its moment on the board, or to a lesson.

use std::time::Duration;

use hexwise_core::games::{self, Game};
use hexwise_core::logic::Technique;
use hexwise_core::play::retrospect::{self, Obstacle};
use hexwise_core::prose;
use ratatui::text::Line;

use crate::store::{GameResult, SavedGame, stats};
use crate::ui::canvas::{Canvas, below};
use crate::ui::list::{List, Row};
use crate::ui::screen::{Flow, Input, Screen};
use crate::ui::theme::Role;
use crate::ui::{Action, Context, Route};

const LONGEST_LISTED: usize = 3;
const CHART_WIDTH: usize = 48;

/// Where a line of the summary leads.
#[derive(Clone, Copy)]
struct Link {
    /// How many moves stood at the moment that the line is about.
    moment: Option<usize>,
    technique: Option<&'static Technique>,
}

pub struct Summary {
    game: &'static dyn Game,
    result: GameResult,
    finished: SavedGame,
    /// The time that each part of the game took, from the first move to the last.
    pace: Vec<Duration>,
    rows: Vec<Row>,
    /// One for each item among the rows.
    links: Vec<Link>,
    list: List,
}

/// Returns `move 4` or `moves 4 to 9`.
fn moves(first: usize, last: usize) -> String {
    if first < last { format!("moves {first} to {last}") } else { format!("move {first}") }
}

impl Summary {
    pub fn new(result: GameResult, finished: SavedGame) -> Self {
        let stretches = finished.session.stretches();
        let parts = stretches.chunks(stretches.len().div_ceil(CHART_WIDTH).max(1));
        let mut summary = Self {
            game: games::of(finished.session.start()),
            pace: parts.map(|part| part.iter().map(|stretch| stretch.time).sum()).collect(),
            result,
            finished,
            rows: Vec::new(),
            links: Vec::new(),
            list: List::default(),
        };
        let sections = [
            ("Where the time went", summary.longest_stretches()),
            ("What the puzzle needed", summary.techniques()),
            ("Where you took help", summary.help()),
        ];
        for (heading, lines) in sections.into_iter().filter(|(_, lines)| !lines.is_empty()) {
            summary.rows.extend((!summary.rows.is_empty()).then(Row::gap));
            summary.rows.push(Row::Heading(heading.to_owned()));
            for (row, link) in lines {
                summary.rows.push(row);
                summary.links.push(link);
            }
        }
        summary
    }

    fn longest_stretches(&self) -> Vec<(Row, Link)> {
        let (session, ladder) = (&self.finished.session, self.game.ladder());
        let line = |stretch: retrospect::Stretch| {
            let position = session.position_after(stretch.start).ok();
            let obstacle = position.and_then(|position| retrospect::obstacle(&*position, &ladder));
            let (detail, technique) = match obstacle {
                Some(Obstacle::Technique(it)) => (format!("the way on: {}", it.name), Some(it)),
                Some(Obstacle::Mistake) => ("a mistake was on the board".to_owned(), None),
                None => (String::new(), None),
            };
            let label = format!(
                "{} on {}",
                prose::clock(stretch.time),
                moves(stretch.start + 1, stretch.end)
            );
            (Row::item(label, detail), Link { moment: Some(stretch.start), technique })
        };
        session.longest_stretches(LONGEST_LISTED).into_iter().map(line).collect()
    }

    fn techniques(&self) -> Vec<(Row, Link)> {
        let line = |(technique, uses): (&'static Technique, usize)| {
            let detail = format!("{}, {}", prose::count(uses, "step"), technique.level);
            let link = Link { moment: None, technique: Some(technique) };
            (Row::item(prose::capitalised(technique.name), detail), link)
        };
        let needed =
            retrospect::techniques_needed(self.finished.session.start(), &self.game.ladder());
        needed.into_iter().map(line).collect()
    }

    fn help(&self) -> Vec<(Row, Link)> {
        let ladder = self.game.ladder();
        let line = |run: retrospect::HelpRun| {
            let technique =
                ladder.iter().copied().find(|it| Some(it.id) == run.technique.as_deref());
            let (first, last) = run.after;
            let label = format!(
                "{} at {}",
                prose::count(run.count, run.kind.noun()),
                moves(first + 1, last + 1)
            );
            let detail = technique.map(|technique| technique.name).unwrap_or_default();
            (Row::item(label, detail), Link { moment: Some(first), technique })
        };
        self.finished.session.help_runs().into_iter().map(line).collect()
    }

    fn move_count(&self) -> usize {
        self.finished.session.history().entries.len()
    }

    fn board_at(&self, moves: usize) -> Flow {
        Flow::Go(Route::Review(self.finished.clone().into(), moves, None))
    }
}

impl Screen for Summary {
    fn handle(&mut self, input: Input, _: &mut Context) -> Flow {
        let is_chosen = self.list.handle(&input, self.links.len()).is_some();
        let link = self.links.get(self.list.selected).copied();
        let lesson = || match link.and_then(|link| link.technique) {
            Some(technique) => Flow::Go(Route::lesson(self.game, technique)),
            None => Flow::Stay,
        };
        match (&input, link.and_then(|link| link.moment)) {
            (_, Some(moment)) if is_chosen => self.board_at(moment),
            (_, None) if is_chosen => lesson(),
            (Input::Action(Action::Help), _) => lesson(),
            (Input::Action(Action::Redo), _) => self.board_at(0),
            (Input::Action(Action::Undo), _) => self.board_at(self.move_count().saturating_sub(1)),
            _ => Flow::unless_back(&input),
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        let theme = canvas.theme;
        let title = format!("Review: {}", games::title(self.finished.session.start()));
        let width = 70.min(canvas.body().width - 2);
        let outcome = format!(
            "{}, on {}.",
            prose::capitalised(&self.result.in_words()),
            self.result.ended.strftime("%-d %B %Y")
        );
        let mut head = canvas.wrap(Role::Good, &outcome, width);
        if self.move_count() == 0 {
            head.push(theme.span(Role::Muted, "The moves of this game were not kept.").into());
        } else if self.pace.len() > 1 && self.pace.iter().any(|time| time.as_secs() > 0) {
            let chart = stats::chart(&self.pace, CHART_WIDTH, theme.ascii);
            head.push(
                vec![
                    theme.span(Role::Muted, "First move "),
                    chart.into(),
                    theme.span(Role::Muted, " last"),
                ]
                .into(),
            );
        }
        head.push(Line::default());
        let head_height = head.len() as u16;
        let area = canvas.page(&title, width, head_height + self.rows.len().min(100) as u16);
        canvas.lines(area, head);
        self.list.draw(canvas, below(area, head_height), &self.rows);

        let link = self.links.get(self.list.selected);
        let mut tips = Vec::new();
        tips.extend(link.and_then(|link| link.moment).map(|_| (Action::Choose, "go there")));
        tips.extend(link.and_then(|link| link.technique).map(|_| (Action::Help, "lesson")));
        tips.extend([
            (Action::Redo, "from the start"),
            (Action::Undo, "from the end"),
            (Action::Back, "back"),
        ]);
        canvas.key_bar(&tips);
    }
}
