//! A game's rules, and the keys as they are bound now.

use std::cell::Cell;

use hexwise_core::games::About;
use ratatui::text::Line;

use crate::ui::canvas::Canvas;
use crate::ui::screen::{Flow, Input, Screen};
use crate::ui::theme::Role;
use crate::ui::{Action, Context};

const WIDTH: u16 = 78;
const KEYS_WIDTH: usize = 14;
const COLUMN: u16 = 38;
const PICTURE_LEGEND: &str = "In the picture, the cursor is the filled cell. A hint puts a thin ring \
    around its reasons and a thick one around what it changes, and draws an arrow from a reason to \
    each cell that it rules out. The brackets and other characters below belong to the text layouts.";

pub struct Help {
    about: Option<&'static About>,
    actions: Vec<Action>,
    shows_keys: bool,
    /// Drawing finds out how far it can go.
    scroll: Cell<usize>,
}

impl Help {
    pub fn of(about: &'static About, actions: Vec<Action>) -> Self {
        Self { about: Some(about), actions, shows_keys: true, scroll: Cell::new(0) }
    }

    pub fn general() -> Self {
        Self {
            about: None,
            actions: Action::all().filter(|action| !action.is_for_drafts()).collect(),
            shows_keys: true,
            scroll: Cell::new(0),
        }
    }

    fn keys(&self, canvas: &Canvas, width: u16) -> Vec<Line<'static>> {
        let (keymap, theme) = (canvas.keymap, canvas.theme);
        let all_keys = |action| keymap.keys(action).map(|key| key.to_string()).collect::<Vec<_>>();
        let together = |actions: &[Action], nth: usize| {
            let keys = actions.iter().filter_map(|&action| all_keys(action).get(nth).cloned());
            keys.collect::<Vec<_>>().join(" ").replace("Left Down Up Right", "Arrows")
        };
        let straight = [Action::Left, Action::Down, Action::Up, Action::Right];
        let mut entries = vec![
            (format!("{} {}", together(&straight, 0), together(&straight, 1)), "Move".to_owned()),
            (
                together(
                    &[Action::UpLeft, Action::UpRight, Action::DownLeft, Action::DownRight],
                    0,
                ),
                "Move on the diagonals".to_owned(),
            ),
        ];
        let values: Vec<Action> = self
            .actions
            .iter()
            .copied()
            .filter(|action| matches!(action, Action::Value(_)))
            .collect();
        if let Some(value) = values.first() {
            let keys = together(&values, 0)
                .replace("0 1 2 3 4 5 6 7 8 9", "0-9")
                .replace("a b c d e f", "a-f");
            entries.push((keys, value.label().to_owned()));
        }
        let commands = self
            .actions
            .iter()
            .filter(|action| action.heading().is_none() && !values.contains(action));
        entries.extend(commands.map(|&action| {
            let keys = all_keys(action);
            let shown = if keys.join(" ").chars().count() > KEYS_WIDTH {
                keys[0].clone()
            } else {
                keys.join(" ")
            };
            (shown, self.about.map_or(action.label().to_owned(), |about| action.label_in(about)))
        }));

        let height = entries.len().div_ceil(usize::from((width / COLUMN).max(1)));
        let mut lines = vec![Line::default(); height];
        for (index, (keys, label)) in entries.into_iter().enumerate() {
            let line = &mut lines[index % height];
            line.push_span(
                " ".repeat((index / height * usize::from(COLUMN + 1)).saturating_sub(line.width())),
            );
            line.push_span(theme.span(Role::Key, format!("{keys:>KEYS_WIDTH$}")));
            line.push_span(format!("  {label}"));
        }
        lines
    }
}

impl Screen for Help {
    fn game(&self) -> Option<&'static About> {
        self.about
    }

    fn handle(&mut self, input: Input, _: &mut Context) -> Flow {
        let scroll = self.scroll.get_mut();
        match input {
            Input::Action(Action::Down) => *scroll += 1,
            Input::Action(Action::Up) => *scroll = scroll.saturating_sub(1),
            Input::Action(Action::Left | Action::Right | Action::NextOpen | Action::Choose)
                if self.about.is_some() =>
            {
                (self.shows_keys, *scroll) = (!self.shows_keys, 0);
            }
            Input::Action(Action::Help | Action::Back) => return Flow::Close,
            _ => {}
        }
        Flow::Stay
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let width = WIDTH.min(canvas.body().width - 2);
        let paragraph =
            |role, text: &str| [canvas.wrap(role, text, width), vec![Line::default()]].concat();
        let (title, mut lines) = match self.about.filter(|_| !self.shows_keys) {
            Some(about) => {
                let rules = about.rules.iter().flat_map(|text| paragraph(Role::Text, text));
                let legend = cx.picture_char_size().map(|_| &PICTURE_LEGEND).into_iter();
                let legend =
                    legend.chain(about.legend).flat_map(|text| paragraph(Role::Muted, text));
                (format!("How to play {}", about.name), rules.chain(legend).collect())
            }
            None => {
                let goal =
                    self.about.map(|about| paragraph(Role::Text, about.goal)).unwrap_or_default();
                ("Help".to_owned(), [goal, self.keys(canvas, width)].concat())
            }
        };
        lines.pop_if(|line| line.width() == 0);
        let area = canvas.page(&title, width, lines.len() as u16);
        let hidden = lines.len().saturating_sub(area.height.into());
        self.scroll.set(self.scroll.get().min(hidden));
        canvas.lines(area, lines.drain(self.scroll.get()..));
        let other = self
            .about
            .map(|_| (Action::NextOpen, if self.shows_keys { "the rules" } else { "the keys" }));
        let more = (self.scroll.get() < hidden).then_some((Action::Down, "more"));
        canvas.key_bar(
            &other.into_iter().chain(more).chain([(Action::Back, "close")]).collect::<Vec<_>>(),
        );
    }
}
