//! The game menu: every action by name, with its key.

use hexwise_core::games::About;

use crate::ui::canvas::Canvas;
use crate::ui::list::{List, Row};
use crate::ui::screen::{Flow, Input, Kind, Screen};
use crate::ui::{Action, Context};

const FIRST: [Action; 6] = [
    Action::Hint,
    Action::NewGame,
    Action::HomeScreen,
    Action::Help,
    Action::Settings,
    Action::Quit,
];

pub struct Menu {
    about: &'static About,
    actions: Vec<Action>,
    list: List,
}

impl Menu {
    pub fn new(about: &'static About, offered: Vec<Action>) -> Self {
        let is_listed = |action: &Action| {
            action.heading().is_none() && !matches!(action, Action::Value(_) | Action::Back)
        };
        let first = FIRST.into_iter().filter(|action| offered.contains(action));
        let rest =
            offered.iter().copied().filter(is_listed).filter(|action| !FIRST.contains(action));
        Self { about, actions: first.chain(rest).collect(), list: List::default() }
    }
}

impl Screen for Menu {
    fn game(&self) -> Option<&'static About> {
        Some(self.about)
    }

    fn kind(&self) -> Kind {
        Kind::Dialog
    }

    fn handle(&mut self, input: Input, _: &mut Context) -> Flow {
        // The first item only closes the menu.
        match (self.list.handle(&input, self.actions.len() + 1), input) {
            (Some(0), _) | (_, Input::Action(Action::Back)) => Flow::Close,
            (Some(item), _) => Flow::CloseWith(self.actions[item - 1]),
            (_, Input::Action(Action::NextOpen | Action::PreviousOpen)) => Flow::Stay,
            (_, Input::Action(action)) if action.heading().is_none() => Flow::CloseWith(action),
            _ => Flow::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        let keymap = canvas.keymap;
        let row = |&action: &Action| Row::item(action.label_in(self.about), keymap.name(action));
        let rows: Vec<Row> = [Row::item("Back to the game", keymap.name(Action::Back))]
            .into_iter()
            .chain(self.actions.iter().map(row))
            .collect();
        let inside = canvas.dialog(34, (rows.len() as u16).min(canvas.body().height - 4), "Menu");
        self.list.draw(canvas, inside, &rows);
        canvas.key_bar(&[(Action::Choose, "choose"), (Action::Back, "close")]);
    }
}
