//! The unfinished games.

use ratatui::text::Line;

use super::confirm::Confirm;
use crate::store::SavedGame;
use crate::ui::canvas::{Canvas, below, columns};
use crate::ui::list::{List, Row};
use crate::ui::screen::{Flow, Input, Screen};
use crate::ui::theme::Role;
use crate::ui::{Action, Context, Route, preview};

/// The most rows on the page, and so how far from the selection a game can be in view.
const MOST_ROWS: u16 = 30;

#[derive(Default)]
pub struct Saved {
    /// Each game's id. The game itself is replayed only once it may come into view.
    games: Vec<(String, Option<SavedGame>)>,
    list: List,
}

impl Saved {
    /// Reads the games around the selection, and drops those that can no longer be read.
    fn read_nearby(&mut self, cx: &mut Context) {
        loop {
            self.list.selected = self.list.selected.min(self.games.len().saturating_sub(1));
            let (mut places, selected, count) = (0usize.., self.list.selected, self.games.len());
            self.games.retain_mut(|(id, game)| {
                let is_near =
                    places.next().is_some_and(|at| at.abs_diff(selected) < MOST_ROWS.into());
                if is_near && game.is_none() {
                    *game = cx.store.saved_game(id);
                }
                !is_near || game.is_some()
            });
            if self.games.len() == count {
                return;
            }
        }
    }

    /// Reads the selected game again, as another copy of hexwise may have played on in it.
    fn selected(&mut self, cx: &mut Context) -> Option<SavedGame> {
        let (id, listed) = self.games.get_mut(self.list.selected)?;
        let game = cx.store.saved_game(id);
        listed.clone_from(&game);
        if game.is_none() {
            cx.notices.push("That game has been finished or deleted meanwhile.".to_owned());
            self.enter(cx);
        }
        game
    }
}

fn offer_to_delete(game: SavedGame) -> Flow {
    let question = format!("Delete {}, with {}?", game.name(40), game.progress());
    Flow::open(Confirm::new("Delete", question, "delete it", move |cx| {
        match cx.store.delete(&game, cx.today()) {
            Ok(false) => {
                cx.notices.push("That game has changed meanwhile, so it stays.".to_owned())
            }
            outcome => _ = cx.wrote(outcome.map(drop)),
        }
        Flow::Close
    }))
}

impl Screen for Saved {
    fn enter(&mut self, cx: &mut Context) {
        self.games = cx.store.saved_ids().into_iter().map(|id| (id, None)).collect();
        self.read_nearby(cx);
    }

    fn handle(&mut self, input: Input, cx: &mut Context) -> Flow {
        let chosen = self.list.handle(&input, self.games.len());
        self.read_nearby(cx);
        match (chosen, &input) {
            (Some(_), _) => {
                self.selected(cx).map_or(Flow::Stay, |game| Flow::Go(Route::Continue(game.into())))
            }
            (_, Input::Action(Action::Clear | Action::Cross)) => {
                self.selected(cx).map_or(Flow::Stay, offer_to_delete)
            }
            (_, Input::Action(Action::Left | Action::Right)) => Flow::Instead(Route::FinishedGames),
            _ => Flow::unless_back(&input),
        }
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let body = canvas.body();
        let area =
            canvas.page("Saved games", (body.width - 2).min(110), body.height.min(MOST_ROWS));
        let (list, preview) = columns(area, 36);
        let row = |(_, game): &(String, Option<SavedGame>)| {
            let Some(game) = game else { return Row::item("", "") };
            let moves = hexwise_core::prose::count(game.session.history().done, "move");
            let detail =
                game.daily.map_or(moves, |date| format!("daily {}", date.strftime("%-d %b")));
            Row::item(game.name(20), detail)
        };
        self.list.draw(canvas, list, &self.games.iter().map(row).collect::<Vec<_>>());
        match self.games.get(self.list.selected).and_then(|(_, game)| game.as_ref()) {
            Some(game) => {
                canvas.line(
                    preview,
                    Line::from(canvas.theme.span(
                        Role::Muted,
                        format!("{}, begun {}", game.progress(), game.begun.strftime("%-d %b")),
                    ))
                    .centered(),
                );
                preview::preview(canvas, below(preview, 1), game.session.position(), cx);
            }
            None => canvas.line(area, "There are no unfinished games."),
        }
        canvas.key_bar(&[
            (Action::Choose, "continue"),
            (Action::Cross, "delete"),
            (Action::Right, "finished games"),
            (Action::Back, "back"),
        ]);
    }
}
