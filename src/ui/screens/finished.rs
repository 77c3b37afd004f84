//! The finished games, from which a review opens.

use hexwise_core::games::input;
use hexwise_core::prose;

use crate::store::{Ending, GameResult, SavedGame};
use crate::ui::canvas::{Canvas, below, columns};
use crate::ui::list::{List, Row};
use crate::ui::screen::{Flow, Input, Screen};
use crate::ui::theme::Role;
use crate::ui::{Action, Context, Route, preview};

/// Nobody scrolls further, and a key stays quick however long the history is.
const MOST_LISTED: usize = 1000;

#[derive(Default)]
pub struct FinishedGames {
    /// The latest first.
    results: Vec<GameResult>,
    rows: Vec<Row>,
    list: List,
    /// The selected game. Only this one's moves are read.
    selected: Option<SavedGame>,
}

impl FinishedGames {
    fn read_selected(&mut self, cx: &mut Context) {
        self.selected = self.results.get(self.list.selected).and_then(|result| {
            // Without its moves, a game still has a puzzle to look at and to ask for hints on.
            cx.store.finished_game(result).or_else(|| {
                let puzzle = input::parse_encoded(&result.puzzle).ok()?;
                Some(SavedGame::begin(puzzle, result.daily, &cx.local_time()))
            })
        });
    }
}

fn row(result: &GameResult) -> Row {
    let outcome = match result.ending {
        Ending::Solved if result.is_credited() => prose::clock(result.time),
        Ending::Solved => "untimed".to_owned(),
        Ending::Lost | Ending::Abandoned => "lost".to_owned(),
    };
    Row::item(result.title(), format!("{} {outcome:>7}", result.ended.strftime("%e %b")))
}

impl Screen for FinishedGames {
    fn enter(&mut self, cx: &mut Context) {
        let finished = cx.store.results().iter().rev().filter(|it| it.ending != Ending::Abandoned);
        self.results = finished.take(MOST_LISTED).cloned().collect();
        self.rows = self.results.iter().map(row).collect();
        self.list.selected = self.list.selected.min(self.results.len().saturating_sub(1));
        self.read_selected(cx);
    }

    fn handle(&mut self, input: Input, cx: &mut Context) -> Flow {
        let before = self.list.selected;
        let chosen = self.list.handle(&input, self.results.len());
        if self.list.selected != before {
            self.read_selected(cx);
        }
        match (chosen.zip(self.selected.as_ref()), &input) {
            (Some((item, game)), _) => {
                Flow::Go(Route::Summary(self.results[item].clone().into(), game.clone().into()))
            }
            (_, Input::Action(Action::Left | Action::Right)) => Flow::Instead(Route::SavedGames),
            _ => Flow::unless_back(&input),
        }
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let body = canvas.body();
        let area = canvas.page("Finished games", (body.width - 2).min(110), body.height.min(30));
        let (list, beside) = columns(area, 38);
        self.list.draw(canvas, list, &self.rows);
        match self.results.get(self.list.selected) {
            Some(result) => {
                let caption =
                    canvas.wrap(Role::Muted, &prose::capitalised(&result.in_words()), beside.width);
                let board = below(beside, caption.len() as u16);
                canvas.lines(beside, caption.into_iter().map(|line| line.centered()));
                if let Some(game) = &self.selected {
                    preview::preview(canvas, board, game.session.position(), cx);
                }
            }
            None => canvas.line(area, "No game has been finished yet."),
        }
        canvas.key_bar(&[
            (Action::Choose, "review"),
            (Action::Left, "unfinished games"),
            (Action::Back, "back"),
        ]);
    }
}
