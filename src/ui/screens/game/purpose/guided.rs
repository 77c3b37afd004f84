//! A new player's first puzzle, with a guide for the first moves.

use hexwise_core::games::Guide;
use hexwise_core::hex::Cell;
use hexwise_core::play::{Edit, Hint};

use super::Purpose;
use crate::store::Origin;
use crate::ui::screen::Flow;
use crate::ui::screens::board::{Captions, Change, Ending, OpenBoard, Policy, Showing};
use crate::ui::{Context, Route};

/// How many times the player moves the cursor before the guide goes on.
const CURSOR_MOVES: u8 = 4;
/// How many entries the guide talks the player through.
const ENTRIES_SHOWN: usize = 2;

pub struct Guided {
    guide: &'static Guide,
    cursor_moves_left: u8,
}

impl Guided {
    pub fn new(guide: &'static Guide) -> Self {
        Self { guide, cursor_moves_left: CURSOR_MOVES }
    }

    /// Takes the guide up again in a game that was saved, and so is past moving the cursor.
    pub fn resumed(guide: &'static Guide) -> Self {
        Self { guide, cursor_moves_left: 0 }
    }

    /// Explains the best step, or what is left of one that had these cells `marked`.
    fn explain_step(&mut self, marked: &[Cell], game: &mut OpenBoard, cx: &Context) {
        self.cursor_moves_left = 0;
        if entries(game) >= ENTRIES_SHOWN {
            return;
        }
        let limit = if marked.is_empty() { 1 } else { usize::MAX };
        game.find_hints(limit, Showing::Panel, &cx.settings);
        if let Some(open) = &mut game.hints {
            let goes_on = |hint: &Hint| {
                let last = hint.pages.last();
                last.is_some_and(|page| page.spotlight.targets.iter().all(|it| marked.contains(it)))
            };
            open.chosen = open.hints.iter().position(goes_on).unwrap_or(0);
        }
        // The guide speaks of marked cells, which only the last page is sure to have.
        game.show_hint_page(usize::MAX, &cx.settings);
    }
}

impl Purpose for Guided {
    fn policy(&self) -> Policy {
        Policy::Guided
    }

    fn is_saved(&self, _: &OpenBoard) -> bool {
        self.cursor_moves_left == 0
    }

    fn begin(&mut self, game: &mut OpenBoard, cx: &mut Context) {
        game.saved.origin = Origin::Guided;
        if self.cursor_moves_left == 0 {
            self.explain_step(&[], game, cx);
        }
    }

    fn changed(
        &mut self,
        change: &Change,
        game: &mut OpenBoard,
        cx: &mut Context,
    ) -> Option<Ending> {
        match (change, self.cursor_moves_left) {
            (Change::Position { marked }, _) => self.explain_step(marked, game, cx),
            (Change::Cursor, 0) => {}
            (Change::Cursor, 1) => self.explain_step(&[], game, cx),
            (Change::Cursor, _) => self.cursor_moves_left -= 1,
        }
        None
    }

    fn captions(&self, game: &OpenBoard) -> Captions {
        let instruction = match first_edit_of_hint(game).filter(|_| entries(game) < ENTRIES_SHOWN) {
            _ if self.cursor_moves_left > 0 => "Move about with the arrow keys.".to_owned(),
            Some(Edit::Entry(_, Some(_))) => {
                format!("Move to the cell marked > <, and {}.", self.guide.how_to_place)
            }
            Some(Edit::Crosses(_, crossed)) if !crossed.is_empty() => {
                "Move to each cell marked > <, and press {cross}.".to_owned()
            }
            Some(_) => "{undo} takes a move back.".to_owned(),
            None => "Your turn. {hint} shows where to look; again, it explains; again, it does it."
                .to_owned(),
        };
        let welcome = (self.cursor_moves_left > 0)
            .then(|| format!("{} {}", game.about().goal, self.guide.at_cursor));
        Captions { instruction: Some(instruction), welcome, ..Captions::default() }
    }

    fn solved(&self, game: &mut OpenBoard, _: &mut Context) -> Ending {
        let onward = match game.game.itinerary() {
            Some(_) => "the journey brings them one at a time",
            None => "Learn has a lesson for each",
        };
        let text =
            format!("That is the whole game. Harder puzzles need further rules, and {onward}.");
        Ending::plain("Solved", text)
    }

    fn next_label(&self) -> &'static str {
        "go on"
    }

    fn next(&self, game: &OpenBoard, _: &mut Context) -> Flow {
        Flow::Go(Route::AfterFirstPuzzle(game.game))
    }
}

fn entries(game: &OpenBoard) -> usize {
    let marks = game.position().solvable().map(|solvable| solvable.marks());
    marks.into_iter().flatten().filter(|mark| mark.places()).count()
}

/// Returns the first edit that the hint on show would make, once it has marked its cells.
fn first_edit_of_hint(game: &OpenBoard) -> Option<Edit> {
    let open = game.lit_hint().filter(|open| open.page > 0)?;
    open.hint().apply.as_ref()?.play.as_ref()?.0.first().copied()
}
