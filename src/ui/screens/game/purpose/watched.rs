//! Another guest's game, which is only drawn.

use hexwise_core::play::Outcome;

use super::Purpose;
use crate::ui::Action;
use crate::ui::screens::game::active::{ActiveGame, Policy};

pub struct Watched {
    pub name: String,
    /// The player's own title for the puzzle, which saves grading it again.
    pub title: String,
}

impl Purpose for Watched {
    fn policy(&self) -> Policy {
        Policy { is_read_only: true, returns: true, ..Policy::default() }
    }

    fn title(&self, _: &ActiveGame) -> String {
        self.title.clone()
    }

    fn instruction(&self, game: &ActiveGame) -> Option<String> {
        Some(match game.saved.session.outcome() {
            Outcome::Playing => format!("You are watching {}.", self.name),
            Outcome::Solved => format!("{} has solved it.", self.name),
            Outcome::Lost => format!("{} did not solve it.", self.name),
        })
    }

    fn key_tips(&self, _: &ActiveGame) -> Option<Vec<(Action, &'static str)>> {
        Some(vec![
            (Action::Back, "stop watching"),
            (Action::Themes, "themes"),
            (Action::Quit, "quit"),
        ])
    }
}
