//! Statistics for each game, and achievements.

use std::cell::Cell;

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::games;
use crate::store::{GameResult, achievements, stats};
use crate::ui::canvas::{Canvas, Target, below};
use crate::ui::screen::{Flow, Input, Screen};
use crate::ui::theme::Role;
use crate::ui::{Action, Context};

#[derive(Default)]
pub struct Statistics {
    results: Vec<GameResult>,
    /// A game's place in the registry; the one after the last is the achievements.
    tab: usize,
    /// Drawing finds out how far it can go.
    scroll: Cell<usize>,
}

impl Statistics {
    fn achievements(&self, canvas: &Canvas, cx: &Context) -> Vec<Line<'static>> {
        let line = |achievement: achievements::Achievement| {
            let (role, state) = match achievement.is_earned() {
                true => (Role::Good, "earned".to_owned()),
                false => (Role::Muted, format!("{}/{}", achievement.progress, achievement.needed)),
            };
            Line::from(vec![
                canvas.theme.span(role, format!("{state:>7}  ")),
                format!("{:14}", achievement.name).into(),
                canvas.theme.span(Role::Muted, achievement.goal),
            ])
        };
        achievements::all(&self.results, &cx.choices.learned).into_iter().map(line).collect()
    }
}

impl Screen for Statistics {
    fn enter(&mut self, cx: &mut Context) {
        self.results = cx.store.results_so_far(cx.today());
        let last = self.results.last().map(|result| result.game.as_str());
        self.tab = games::all().position(|game| Some(game.about().id) == last).unwrap_or(0);
    }

    fn handle(&mut self, input: Input, _: &mut Context) -> Flow {
        let (tabs, scroll) = (games::all().count() + 1, self.scroll.get_mut());
        match input {
            Input::Action(Action::Right | Action::NextOpen) => {
                (self.tab, *scroll) = ((self.tab + 1) % tabs, 0)
            }
            Input::Action(Action::Left | Action::PreviousOpen) => {
                (self.tab, *scroll) = ((self.tab + tabs - 1) % tabs, 0)
            }
            Input::Item(tab) => (self.tab, *scroll) = (tab, 0),
            Input::Action(Action::Down) => *scroll += 1,
            Input::Action(Action::Up) => *scroll = scroll.saturating_sub(1),
            _ => {}
        }
        Flow::unless_back(&input)
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let (area, theme) = (canvas.page("Statistics", 74, 19), canvas.theme);
        let mut x = area.x;
        for (tab, name) in
            games::all().map(|game| game.about().name).chain(["Achievements"]).enumerate()
        {
            let (role, text) = if tab == self.tab {
                (Role::Selected, format!("[{name}]"))
            } else {
                (Role::Text, format!(" {name} "))
            };
            let place = Rect::new(x, area.y, text.len() as u16, 1);
            canvas.line(place, theme.span(role, text));
            canvas.targets.push((place, Target::Item(tab)));
            x = place.right() + 1;
        }
        let mut lines = match games::all().nth(self.tab) {
            None => self.achievements(canvas, cx),
            Some(game) => {
                match stats::table(&stats::records(&self.results, game.about().id), theme.ascii)
                    .split_first()
                {
                    Some((heading, rows)) => {
                        let heading = Line::from(theme.span(Role::Muted, heading.clone()));
                        [heading].into_iter().chain(rows.iter().cloned().map(Line::from)).collect()
                    }
                    None => vec![
                        format!("No game of {} has been finished yet.", game.about().name).into(),
                    ],
                }
            }
        };
        let area = below(area, 2);
        let hidden = lines.len().saturating_sub(area.height.into());
        self.scroll.set(self.scroll.get().min(hidden));
        canvas.lines(area, lines.drain(self.scroll.get()..));
        let more = (self.scroll.get() < hidden).then_some((Action::Down, "more"));
        canvas.key_bar(
            &[(Action::Right, "next page")]
                .into_iter()
                .chain(more)
                .chain([(Action::Back, "back")])
                .collect::<Vec<_>>(),
        );
    }
}
