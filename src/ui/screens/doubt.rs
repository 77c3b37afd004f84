//! A warning about a puzzle, over its board. The game is neither timed nor saved until it is accepted.

use super::confirm::Confirm;
use super::game::GameScreen;
use crate::ui::canvas::Canvas;
use crate::ui::screen::{Flow, Input, Screen};
use crate::ui::{Action, Context};

pub struct Doubt {
    game: Option<GameScreen>,
    dialog: Confirm,
}

impl Doubt {
    pub fn new(warning: &str, game: GameScreen) -> Self {
        let dialog = Confirm::new("Warning", warning.to_owned(), "play anyway", |_| Flow::Stay);
        Self { game: Some(game), dialog }
    }
}

impl Screen for Doubt {
    fn handle(&mut self, input: Input, _: &mut Context) -> Flow {
        match self.game.take_if(|_| matches!(input, Input::Action(Action::Choose))) {
            Some(game) => Flow::switch(game),
            None => Flow::unless_back(&input),
        }
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        if let Some(game) = &self.game {
            game.draw(canvas, cx);
        }
        canvas.targets.clear();
        canvas.cursor = None;
        self.dialog.draw(canvas, cx);
    }
}
