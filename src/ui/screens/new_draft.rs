//! Choosing the game and size of an empty board to edit.

use hexwise_core::games::editing::{Draft, Editor};
use hexwise_core::games::{self, About};

use crate::ui::canvas::{Canvas, below};
use crate::ui::list::{List, Row, stepped};
use crate::ui::screen::{Flow, Input, Screen};
use crate::ui::theme::Role;
use crate::ui::{Action, Context, Route};

const WIDTH: u16 = 52;
const INTRODUCTION: &str = "Copy a puzzle from a page, or invent one. The editor says after each \
    change whether it has one solution, and can repair it. Drafts are kept among the saved games.";

pub struct NewDraft {
    /// Each editor, with the size that is chosen for it.
    editors: Vec<(&'static dyn Editor, u8)>,
    list: List,
}

impl Default for NewDraft {
    fn default() -> Self {
        let editors = games::all().filter_map(|game| game.editor());
        let editors = editors.map(|editor| (editor, editor.about().first_size)).collect();
        Self { editors, list: List::default() }
    }
}

impl Screen for NewDraft {
    fn handle(&mut self, input: Input, _: &mut Context) -> Flow {
        let is_chosen = self.list.handle(&input, self.editors.len()).is_some();
        let (editor, size) = &mut self.editors[self.list.selected];
        match (Draft::empty(*editor, *size), &input) {
            (Some(draft), _) if is_chosen => Flow::Go(Route::Edit(draft, None, None)),
            (_, Input::Action(action @ (Action::Left | Action::Right))) => {
                *size = *stepped(editor.about().sizes, size, *action == Action::Right);
                Flow::Stay
            }
            _ => Flow::unless_back(&input),
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        let width = WIDTH.min(canvas.body().width - 2);
        let row = |&(editor, size): &(&dyn Editor, u8)| {
            let About { name, .. } = editor.about();
            Row::item(*name, format!("< size {size} >"))
        };
        let rows: Vec<Row> = self.editors.iter().map(row).collect();
        let lines = canvas.wrap(Role::Muted, INTRODUCTION, width);
        let area = canvas.page("Editor", width, (rows.len() + 1 + lines.len()) as u16);
        self.list.draw(canvas, area, &rows);
        canvas.lines(below(area, rows.len() as u16 + 1), lines);
        canvas.key_bar(&[
            (Action::Choose, "begin"),
            (Action::Right, "size"),
            (Action::Back, "back"),
        ]);
    }
}
