//! The page that explains a sprint, and on which its game is chosen.

use super::course::games;
use super::run::{self, LENGTH, PENALTY};
use crate::store::{SprintRecord, SprintResult};
use crate::ui::canvas::{Canvas, below};
use crate::ui::list::{List, Row};
use crate::ui::screen::{Flow, Input, Screen};
use crate::ui::theme::Role;
use crate::ui::{Action, Context};

const WIDTH: u16 = 58;

pub struct SprintLobby {
    seed: Option<String>,
    played: Vec<SprintResult>,
    list: List,
}

impl SprintLobby {
    pub fn new(seed: Option<String>) -> Self {
        Self { seed, played: Vec::new(), list: List::default() }
    }
}

impl Screen for SprintLobby {
    fn enter(&mut self, cx: &mut Context) {
        self.played = cx.store.sprints();
        let last = self.played.last().map(|sprint| sprint.game.as_str());
        self.list.selected = games().position(|it| Some(it.about().id) == last).unwrap_or(0);
    }

    fn handle(&mut self, input: Input, cx: &mut Context) -> Flow {
        match self.list.handle(&input, games().count()).and_then(|item| games().nth(item)) {
            Some(game) => run::start(game, self.seed.clone(), cx),
            None => Flow::unless_back(&input),
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        let rules = format!(
            "You have {} minutes. Each board asks for one value or crown, anywhere, and any that \
             is right counts. A miss costs {} seconds. The boards grow harder as you go.",
            LENGTH.as_secs() / 60,
            PENALTY.as_secs()
        );
        let rules = canvas.wrap(Role::Text, &rules, WIDTH.min(canvas.body().width));
        let rows = Vec::from_iter(games().map(|game| game.about()).map(|about| {
            let detail = match SprintRecord::of(&self.played, about.id) {
                SprintRecord { played: 0, .. } => about.tagline.to_owned(),
                SprintRecord { played, best } => format!("Best {best}, {played} played"),
            };
            Row::item(about.name, detail)
        }));
        let area = canvas.page("Sprint", WIDTH, (rules.len() + 1 + rows.len()) as u16);
        self.list.draw(canvas, area, &rows);
        canvas.lines(below(area, rows.len() as u16 + 1), rules);
        canvas.key_bar(&[(Action::Choose, "start"), (Action::Back, "back")]);
    }
}
