//! The calendar of daily puzzles.

use hexwise_core::games::{Game, daily};
use hexwise_core::prose;
use jiff::ToSpan;
use jiff::civil::Date;
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::guests::standings;
use crate::protocol::{Score, Table};
use crate::store::Results;
use crate::ui::canvas::{Canvas, Target, below, columns};
use crate::ui::list::{List, Row};
use crate::ui::screen::{Flow, Input, Screen};
use crate::ui::theme::Role;
use crate::ui::{Action, Context, Route};

const DAY_WIDTH: u16 = 5;
/// Clicks on days are items too, numbered after the games.
const FIRST_DAY_ITEM: usize = 100;
const CALENDAR_HEIGHT: u16 = 11;
/// How many of each game's scores a guest of the server sees.
const SCORES_SHOWN: u16 = 7;

pub struct Daily {
    /// `None` follows today, even past midnight.
    date: Option<Date>,
    list: List,
    begun: Vec<(&'static str, Date)>,
    /// Those of the chosen day, for a guest of the server.
    scores: Option<Vec<Score>>,
}

impl Daily {
    pub fn new(date: Option<Date>) -> Self {
        Self { date, list: List::default(), begun: Vec::new(), scores: None }
    }

    fn read_scores(&mut self, cx: &Context) {
        let date = self.date.unwrap_or(cx.today());
        self.scores = cx.server.as_ref().and_then(|link| link.client.scores(Table::Day(date)).ok());
    }

    fn row(&self, game: &'static dyn Game, date: Date, results: &Results) -> Option<Row> {
        let request = daily::Daily::of(game, date).ok()?.request;
        let state = match results.daily(game.about().id, date) {
            Some(result) => match result.standing.remark() {
                Some(remark) => remark.to_owned(),
                None => format!("solved, {}", prose::clock(result.time)),
            },
            None if self.begun.contains(&(game.about().id, date)) => "begun".to_owned(),
            None => "new".to_owned(),
        };
        // An earlier version may have dealt another size for that date.
        let solved = results.daily(game.about().id, date).map(|result| (result.size, result.level));
        let (size, level) = solved.unwrap_or((request.size, Some(request.level)));
        Some(Row::item(game.about().title(size, level), state))
    }

    fn draw_month(&self, canvas: &mut Canvas, area: Rect, date: Date, cx: &Context) {
        let (theme, today, results) = (canvas.theme, cx.today(), cx.store.known_results());
        let weekdays = theme.span(Role::Muted, " Mo   Tu   We   Th   Fr   Sa   Su");
        canvas.lines(
            area,
            [
                Line::from(date.strftime("%B %Y").to_string()).centered(),
                Line::default(),
                weekdays.into(),
            ],
        );
        let first = date.first_of_month();
        let offset = u16::from(first.weekday().to_monday_zero_offset().unsigned_abs());
        for (place, day) in
            (offset..).zip(first.series(1.day()).take_while(|day| day.month() == date.month()))
        {
            let spot =
                Rect::new(area.x + place % 7 * DAY_WIDTH, area.y + 3 + place / 7, DAY_WIDTH, 1)
                    .intersection(area);
            let solved =
                daily::games().filter(|game| results.daily(game.about().id, day).is_some()).count();
            let (role, mark) = match solved {
                0 if day > today => (Role::Muted, ' '),
                0 => (Role::Text, ' '),
                _ if solved < daily::games().count() => (Role::Good, '+'),
                _ => (Role::Good, '*'),
            };
            let (role, [open, close]) =
                if day == date { (Role::Selected, ['[', ']']) } else { (role, [' '; 2]) };
            canvas.line(spot, theme.span(role, format!("{open}{:2}{mark}{close}", day.day())));
            canvas.targets.push((spot, Target::Item(FIRST_DAY_ITEM + day.day() as usize)));
        }
        canvas.line(below(area, 10), theme.span(Role::Muted, " + one solved   * all solved"));
    }
}

impl Screen for Daily {
    fn enter(&mut self, cx: &mut Context) {
        self.begun =
            cx.store.begun_dailies().into_iter().map(|(game, date, _)| (game, date)).collect();
        let date = self.date.unwrap_or(cx.today());
        let results = cx.store.results();
        let is_unsolved = |game: &dyn Game| results.daily(game.about().id, date).is_none();
        self.list.selected = daily::games().position(is_unsolved).unwrap_or(0);
        self.read_scores(cx);
    }

    fn handle(&mut self, input: Input, cx: &mut Context) -> Flow {
        let (date, games) = (self.date.unwrap_or(cx.today()), daily::games().collect::<Vec<_>>());
        let wanted = match input {
            Input::Ready => {
                self.read_scores(cx);
                return Flow::Stay;
            }
            Input::Action(Action::Left) => date.yesterday(),
            Input::Action(Action::Right) => date.tomorrow(),
            Input::Action(Action::UpRight) => date.checked_sub(1.month()),
            Input::Action(Action::DownRight) => date.checked_add(1.month()),
            Input::Item(item @ FIRST_DAY_ITEM..) => {
                date.with().day((item - FIRST_DAY_ITEM) as i8).build()
            }
            _ => {
                let chosen = self.list.handle(&input, games.len());
                return chosen.map_or(Flow::unless_back(&input), |item| {
                    Flow::Go(Route::Daily(Some(games[item]), Some(date)))
                });
            }
        };
        self.date = Some(wanted.unwrap_or(date)).filter(|&date| date < cx.today());
        self.read_scores(cx);
        Flow::Stay
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let (today, theme, results) = (cx.today(), canvas.theme, cx.store.known_results());
        let date = self.date.unwrap_or(today);
        let scores_height = if self.scores.is_some() { SCORES_SHOWN + 2 } else { 0 };
        let area = canvas.page("Daily puzzles", 74, CALENDAR_HEIGHT + scores_height);
        if let Some(scores) = &self.scores {
            let area = below(area, CALENDAR_HEIGHT + 1);
            standings::draw_scores(canvas, area, scores, Table::Day(date), cx);
        }
        let (day, month) = columns(area, 36);
        if month.width >= 7 * DAY_WIDTH {
            self.draw_month(canvas, month, date, cx);
        }

        let name = date.strftime("%A %-d %B").to_string();
        canvas.line(day, if date == today { format!("Today, {name}") } else { name });
        let rows: Vec<Row> =
            daily::games().filter_map(|game| self.row(game, date, results)).collect();
        self.list.draw(canvas, below(day, 2), &rows);
        let streak = results.streak(today);
        let mut lines = vec![Line::from(vec![
            theme.span(Role::Title, format!("Streak: {}", prose::count(streak.current, "day"))),
            theme.span(Role::Muted, format!("   longest {}", streak.longest)),
        ])];
        let how = "Solve either puzzle on its day to keep the streak. They grow harder from Monday to Sunday.";
        lines.extend([vec![Line::default()], canvas.wrap(Role::Muted, how, day.width)].concat());
        canvas.lines(below(day, 3 + rows.len() as u16), lines);
        let tips = [
            (Action::Choose, "play"),
            (Action::Left, "day before"),
            (Action::Right, "day after"),
            (Action::Back, "back"),
        ];
        canvas.key_bar(&tips);
    }
}
