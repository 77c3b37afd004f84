//! The tables of any day, any week and the sprint.

use jiff::ToSpan;
use jiff::civil::Date;

use super::standings;
use crate::protocol::{Score, Table};
use crate::ui::canvas::Canvas;
use crate::ui::list::stepped;
use crate::ui::screen::{Flow, Input, Screen};
use crate::ui::{Action, Context};

const ROWS: u16 = 17;

pub struct Scores {
    date: Date,
    table: Table,
    scores: Vec<Score>,
}

impl Scores {
    pub fn new(date: Date) -> Self {
        Self { date, table: Table::Day(date), scores: Vec::new() }
    }

    fn tables(&self) -> [Table; 3] {
        [Table::Day(self.date), Table::Week(self.date), Table::Sprint]
    }

    fn turn(&mut self, steps: i8, today: Date) {
        let at = self.tables().iter().position(|&table| table == self.table).unwrap_or(0);
        let days = if matches!(self.table, Table::Week(_)) { 7 * steps } else { steps };
        self.date = self.date.saturating_add(days.days()).min(today);
        self.table = self.tables()[at];
    }
}

impl Screen for Scores {
    fn enter(&mut self, cx: &mut Context) {
        let scores = cx.server.as_ref().and_then(|link| link.client.scores(self.table).ok());
        self.scores = scores.unwrap_or_default();
    }

    fn handle(&mut self, input: Input, cx: &mut Context) -> Flow {
        match input {
            Input::Action(Action::Left) => self.turn(-1, cx.today()),
            Input::Action(Action::Right) => self.turn(1, cx.today()),
            Input::Action(action @ (Action::NextOpen | Action::Down | Action::Up)) => {
                self.table = *stepped(&self.tables(), &self.table, action != Action::Up);
            }
            _ => {}
        }
        self.enter(cx);
        Flow::unless_back(&input)
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let (title, next) = match self.table {
            Table::Day(date) => (date.strftime("Scores of %A %-d %B").to_string(), "the week"),
            Table::Week(date) => {
                let monday = date.saturating_sub(date.weekday().to_monday_zero_offset().days());
                (monday.strftime("Ranked solves in the week from %-d %B").to_string(), "the sprint")
            }
            Table::Sprint => ("The best sprints".to_owned(), "the day"),
        };
        let area = canvas.page(&title, 68, ROWS);
        standings::draw_scores(canvas, area, &self.scores, self.table, cx);
        let tips = [
            (Action::Left, "earlier"),
            (Action::Right, "later"),
            (Action::NextOpen, next),
            (Action::Back, "back"),
        ];
        canvas.key_bar(&tips[if self.table == Table::Sprint { 2 } else { 0 }..]);
    }
}
