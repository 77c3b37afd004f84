//! Statistics for each game, achievements, and the techniques that hints were taken for.

use std::cell::Cell;

use hexwise_core::games::{self, Family};
use hexwise_core::prose;
use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::store::SprintRecord;
use crate::store::achievements::{self, Achievement};
use crate::store::stats::{self, Hinted, Record};
use crate::ui::canvas::{Canvas, below};
use crate::ui::list::{List, Row, draw_tabs};
use crate::ui::screen::{Flow, Input, Screen};
use crate::ui::theme::Role;
use crate::ui::{Action, Context, Route};

/// Clicks on tabs are items too, numbered after those of any list.
const FIRST_TAB_ITEM: usize = 1000;

enum Tab {
    Game(Family, Vec<Record>, SprintRecord),
    Achievements(Vec<Achievement>),
    Hints(Vec<Hinted>),
}

impl Tab {
    fn name(&self) -> &'static str {
        match self {
            Self::Game(family, ..) => family.name,
            Self::Achievements(_) => "Achievements",
            Self::Hints(_) => "Hints",
        }
    }
}

#[derive(Default)]
pub struct Statistics {
    tabs: Vec<Tab>,
    open: usize,
    /// Drawing finds out how far it can go.
    scroll: Cell<usize>,
    hinted: List,
}

impl Statistics {
    fn turn_to(&mut self, tab: usize) {
        self.open = tab % self.tabs.len();
        self.scroll.set(0);
    }

    fn draw_scrolled(&self, canvas: &mut Canvas, area: Rect, mut lines: Vec<Line>) {
        let hidden = lines.len().saturating_sub(area.height.into());
        self.scroll.set(self.scroll.get().min(hidden));
        canvas.lines(area, lines.drain(self.scroll.get()..));
        let mut tips = vec![(Action::Right, "next page")];
        tips.extend((self.scroll.get() < hidden).then_some((Action::Down, "more")));
        tips.push((Action::Back, "back"));
        canvas.key_bar(&tips);
    }

    fn draw_hinted(&self, canvas: &mut Canvas, area: Rect, hinted: &[Hinted]) {
        let heading = "The rules that you take hints for, the most frequent first.";
        canvas.line(area, canvas.theme.span(Role::Muted, heading));
        let row = |hinted: &Hinted| {
            let (hints, games) =
                (prose::count(hinted.hints as usize, "hint"), prose::count(hinted.games, "game"));
            let detail = format!("{:10}{hints} in {games}", hinted.game.about().family.name);
            Row::item(prose::capitalised(hinted.technique.name), detail)
        };
        self.hinted.draw(canvas, below(area, 2), &hinted.iter().map(row).collect::<Vec<_>>());
        canvas.key_bar(&[
            (Action::Choose, "practise"),
            (Action::Help, "lesson"),
            (Action::Right, "next page"),
            (Action::Back, "back"),
        ]);
    }
}

fn record_lines(canvas: &Canvas, family: Family, records: &[Record]) -> Vec<Line<'static>> {
    if records.is_empty() {
        return vec![format!("No game of {} has been finished yet.", family.name).into()];
    }
    let line = |text: String| {
        // A record's line starts with its size, which is set to the right.
        let role = if text.starts_with(' ') { Role::Text } else { Role::Muted };
        canvas.theme.span(role, text).into()
    };
    stats::table(records, canvas.theme.ascii).into_iter().map(line).collect()
}

fn achievement_line(canvas: &Canvas, achievement: &Achievement) -> Line<'static> {
    let (role, state) = if achievement.is_earned() {
        (Role::Good, "earned".to_owned())
    } else {
        (Role::Muted, format!("{}/{}", achievement.progress, achievement.needed))
    };
    Line::from(vec![
        canvas.theme.span(role, format!("{state:>7}  ")),
        format!("{:14}", achievement.name).into(),
        canvas.theme.span(Role::Muted, achievement.goal),
    ])
}

impl Screen for Statistics {
    fn enter(&mut self, cx: &mut Context) {
        let unfinished = cx.store.unfinished_scores();
        let sprints = cx.store.sprints();
        let results = cx.store.results().iter();
        if self.tabs.is_empty() {
            let last = results.clone().next_back().map(|result| result.game.as_str());
            self.open = games::families().position(|family| Some(family.id) == last).unwrap_or(0);
        }
        let records =
            |family: Family| stats::records(results.clone().chain(&unfinished), family.id);
        let tab = |it: Family| Tab::Game(it, records(it), SprintRecord::of(&sprints, it.id));
        self.tabs = games::families().map(tab).collect();
        let hinted = stats::hinted(results.clone());
        self.tabs.extend((!hinted.is_empty()).then_some(Tab::Hints(hinted)));
        self.tabs.push(Tab::Achievements(achievements::all(results, &cx.choices.learned)));
        self.open = self.open.min(self.tabs.len() - 1);
    }

    fn handle(&mut self, input: Input, _: &mut Context) -> Flow {
        match (&input, &self.tabs[self.open]) {
            (Input::Action(Action::Right | Action::NextOpen), _) => self.turn_to(self.open + 1),
            (Input::Action(Action::Left | Action::PreviousOpen), _) => {
                self.turn_to(self.open + self.tabs.len() - 1);
            }
            (&Input::Item(item @ FIRST_TAB_ITEM..), _) => self.turn_to(item - FIRST_TAB_ITEM),
            (_, Tab::Hints(hinted)) => {
                let is_chosen = self.hinted.handle(&input, hinted.len()).is_some();
                let Hinted { game, technique, .. } = hinted[self.hinted.selected];
                if is_chosen {
                    let topic = technique.into();
                    return Flow::Go(Route::Practice { game, topic });
                } else if matches!(input, Input::Action(Action::Help)) {
                    return Flow::Go(Route::lesson(game, technique));
                }
            }
            (Input::Action(Action::Down), _) => self.scroll.set(self.scroll.get() + 1),
            (Input::Action(Action::Up), _) => self.scroll.set(self.scroll.get().saturating_sub(1)),
            _ => {}
        }
        Flow::unless_back(&input)
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        let area = canvas.page("Statistics", 74, 19);
        let names = Vec::from_iter(self.tabs.iter().map(Tab::name));
        draw_tabs(canvas, area, &names, self.open, FIRST_TAB_ITEM);
        let lines = match &self.tabs[self.open] {
            Tab::Game(game, records, SprintRecord { played, best }) => {
                let sprints = [format!("Sprints: {played} played, best {best}").into(), "".into()];
                let sprints = sprints.into_iter().filter(|_| *played > 0);
                sprints.chain(record_lines(canvas, *game, records)).collect()
            }
            Tab::Achievements(all) => all.iter().map(|it| achievement_line(canvas, it)).collect(),
            Tab::Hints(hinted) => return self.draw_hinted(canvas, below(area, 2), hinted),
        };
        self.draw_scrolled(canvas, below(area, 2), lines);
    }
}
