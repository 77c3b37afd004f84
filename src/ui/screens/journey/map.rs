//! The map of a journey: a row for each chapter, with its lesson and a mark for each puzzle.

use std::collections::HashSet;

use hexwise_core::games::journey::Journey;
use hexwise_core::games::{self, Game, input};
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::waypoint::{Waypoint, chapter_name, describe, journeys, last_travelled};
use crate::store::Results;
use crate::ui::canvas::{Canvas, Target, below};
use crate::ui::screen::{Flow, Input, Screen};
use crate::ui::theme::Role;
use crate::ui::{Action, Context};

const WIDTH: u16 = 72;
const NAME_WIDTH: usize = 20;
/// The lines above the chapters, and below them.
const HEAD: u16 = 2;
const FOOT: u16 = 4;
/// A click's item is `ROW * chapter + column`, or from `TABS` on, a journey.
const ROW: usize = 100;
const TABS: usize = 10_000;

pub struct JourneyMap {
    journeys: Vec<Journey>,
    /// The journey on show. It is `None` until the screen is entered, if no game was asked for.
    shown: Option<usize>,
    /// The chapter and the column that are chosen. Column 0 is the lesson.
    cursor: Option<(usize, usize)>,
    /// The lines of the puzzles that have a saved game.
    begun: HashSet<String>,
}

impl JourneyMap {
    pub fn new(game: Option<&dyn Game>) -> Self {
        let journeys: Vec<Journey> = journeys().collect();
        let id = game.map(|game| game.about().id);
        let shown = journeys.iter().position(|it| Some(it.game.about().id) == id);
        Self { journeys, shown, cursor: None, begun: HashSet::new() }
    }

    fn journey(&self) -> &Journey {
        &self.journeys[self.shown.unwrap_or(0)]
    }

    /// Shows a journey, with the cursor on its first unsolved puzzle, or on the lesson before it.
    fn show(&mut self, number: usize, results: &Results) {
        self.shown = Some(number % self.journeys.len());
        let journey = self.journey();
        let at = journey.stages.iter().position(|it| !results.has_solved(it.line)).unwrap_or(0);
        let stage = journey.stages[at];
        let chapter = journey.chapters().iter().position(|it| it.contains(&at)).unwrap_or(0);
        let is_new = stage.place == 0 && !self.begun.contains(stage.line);
        self.go_to(chapter, if is_new { 0 } else { stage.place + 1 });
    }

    fn go_to(&mut self, chapter: usize, column: usize) {
        let chapters = self.journey().chapters();
        let chapter = chapter % chapters.len();
        let has_lesson = self.journey().stages[chapters[chapter].start].technique.is_some();
        self.cursor =
            Some((chapter, column.clamp(usize::from(!has_lesson), chapters[chapter].len())));
    }

    /// Returns the puzzle under the cursor, or for a lesson the first unsolved one of its chapter.
    fn chosen(&self, results: &Results) -> Waypoint {
        let ((chapter, column), journey) =
            (self.cursor.unwrap_or_default(), self.journey().clone());
        let numbers = journey.chapters().swap_remove(chapter);
        let unsolved = numbers.clone().find(|&at| !results.has_solved(journey.stages[at].line));
        let at = if column == 0 {
            unsolved.unwrap_or(numbers.start)
        } else {
            numbers.start + column - 1
        };
        Waypoint { journey, at }
    }

    fn open(&self, cx: &mut Context) -> Flow {
        let waypoint = self.chosen(cx.store.results());
        match waypoint.lesson().filter(|_| matches!(self.cursor, Some((_, 0)))) {
            Some(lesson) => Flow::Go(lesson),
            None => waypoint.play(cx),
        }
    }

    fn draw_tabs(&self, canvas: &mut Canvas, area: Rect, results: &Results) {
        let mut x = area.x;
        for (number, journey) in self.journeys.iter().enumerate() {
            let solved = journey.stages.iter().filter(|it| results.has_solved(it.line)).count();
            let (role, [open, close]) = match self.shown == Some(number) {
                true => (Role::Title, ['[', ']']),
                false => (Role::Muted, [' '; 2]),
            };
            let name = journey.game.about().name;
            let tab = format!("{open}{name} {solved}/{}{close} ", journey.stages.len());
            let spot = Rect::new(x, area.y, tab.len() as u16, 1).intersection(area);
            x += tab.len() as u16;
            canvas.line(spot, canvas.theme.span(role, tab));
            canvas.targets.push((spot, Target::Item(TABS + number)));
        }
    }

    fn draw_chapter(&self, canvas: &mut Canvas, row: Rect, chapter: usize, cx: &Context) {
        let (theme, results) = (canvas.theme, cx.store.known_results());
        let stages = &self.journey().stages[self.journey().chapters().swap_remove(chapter)];
        let solved = stages.iter().filter(|it| results.has_solved(it.line)).count();
        let (is_done, technique) = (solved == stages.len(), stages[0].technique);
        let name = format!(" {:NAME_WIDTH$}", chapter_name(&stages[0]));
        let level = technique.map_or("", |technique| technique.level.name());
        let mut label = vec![theme.span(if is_done { Role::Good } else { Role::Text }, name)];
        label.extend((row.width >= WIDTH).then(|| theme.span(Role::Muted, format!("{level:7}"))));
        let mut x = row.x + label.iter().map(Span::width).sum::<usize>() as u16;
        canvas.line(row, label);

        let lesson = (Role::Muted, if technique.is_some() { "lesson" } else { "      " });
        let marks = stages.iter().map(|stage| match stage.line {
            line if results.has_solved(line) => (Role::Good, theme.either("●", "#")),
            line if self.begun.contains(line) => (Role::Warning, theme.either("◐", "+")),
            _ => (Role::Text, theme.either("○", "o")),
        });
        for (column, (role, mark)) in [lesson].into_iter().chain(marks).enumerate() {
            let is_chosen = self.cursor == Some((chapter, column));
            let span = match is_chosen {
                true => theme.span(Role::Selected, format!("[{mark}]")),
                false => theme.span(role, format!(" {mark} ")),
            };
            let spot = Rect::new(x, row.y, span.width() as u16, 1).intersection(row);
            x += span.width() as u16;
            canvas.line(spot, span);
            canvas.targets.push((spot, Target::Item(ROW * chapter + column)));
            if is_chosen {
                canvas.cursor = Some(spot.as_position());
            }
        }
    }

    /// Returns a title and a sentence about what is under the cursor.
    fn details(&self, results: &Results) -> (String, String) {
        let waypoint = self.chosen(results);
        let stage = waypoint.stage();
        if let (Some((_, 0)), Some(technique)) = (self.cursor, stage.technique) {
            return (format!("The lesson on {}", technique.name), technique.summary.to_owned());
        }
        let title =
            input::parse_encoded(stage.line).map(|it| games::title(&*it)).unwrap_or_default();
        let first = results.iter().find(|result| result.is_solved() && result.puzzle == stage.line);
        let state = match first {
            Some(result) => format!(": solved with {}", result.help.in_words()),
            None if self.begun.contains(stage.line) => ": begun".to_owned(),
            None => String::new(),
        };
        (title + &state, describe(stage))
    }
}

impl Screen for JourneyMap {
    fn enter(&mut self, cx: &mut Context) {
        self.begun = cx.store.begun_puzzles();
        let results = cx.store.results();
        if self.cursor.is_none() {
            self.show(
                self.shown.or_else(|| last_travelled(&self.journeys, results)).unwrap_or(0),
                results,
            );
        }
    }

    fn handle(&mut self, input: Input, cx: &mut Context) -> Flow {
        let ((chapter, column), shown) = (self.cursor.unwrap_or_default(), self.shown.unwrap_or(0));
        let last = self.journey().chapters().len() - 1;
        match input {
            Input::Action(Action::Up) => self.go_to(chapter + last, column),
            Input::Action(Action::Down) => self.go_to(chapter + 1, column),
            Input::Action(Action::Left) => self.go_to(chapter, column.saturating_sub(1)),
            Input::Action(Action::Right) => self.go_to(chapter, column + 1),
            Input::Action(Action::UpLeft | Action::UpRight) => self.go_to(0, 0),
            Input::Action(Action::DownLeft | Action::DownRight) => self.go_to(last, column),
            Input::Action(Action::NextOpen) => self.show(shown + 1, cx.store.results()),
            Input::Action(Action::PreviousOpen) => {
                self.show(shown + self.journeys.len() - 1, cx.store.results());
            }
            Input::Item(item @ TABS..) => self.show(item - TABS, cx.store.results()),
            Input::Item(item) => {
                self.go_to(item / ROW, item % ROW);
                return self.open(cx);
            }
            Input::Action(Action::Choose) => return self.open(cx),
            _ => return Flow::unless_back(&input),
        }
        Flow::Stay
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let results = cx.store.known_results();
        // The page is as high as the longest journey, so that it stays put between games.
        let longest = self.journeys.iter().map(|it| it.chapters().len()).max().unwrap_or(0);
        let area = canvas.page("Journey", WIDTH, HEAD + longest as u16 + FOOT);
        self.draw_tabs(canvas, area, results);

        let (chapters, chosen) =
            (self.journey().chapters().len(), self.cursor.unwrap_or_default().0);
        let height = area.height.saturating_sub(HEAD + FOOT).max(1);
        let first = chosen
            .saturating_sub(usize::from(height / 2))
            .min(chapters.saturating_sub(height.into()));
        for (row, chapter) in below(area, HEAD).rows().take(height.into()).zip(first..chapters) {
            self.draw_chapter(canvas, row, chapter, cx);
        }

        let (title, text) = self.details(results);
        let foot = below(area, HEAD + height + 1);
        let foot = Rect { x: foot.x + 1, width: foot.width.saturating_sub(1), ..foot };
        canvas.line(foot, Line::from(canvas.theme.span(Role::Title, title)));
        canvas.lines(below(foot, 1), canvas.wrap(Role::Text, &text, foot.width.max(1)));
        canvas.key_bar(&[
            (Action::Choose, "open"),
            (Action::NextOpen, "other game"),
            (Action::Back, "back"),
        ]);
    }
}
