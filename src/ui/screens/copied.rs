//! Text offered to the clipboard, and shown for terminals that do not take it.

use ratatui::text::Line;

use crate::ui::canvas::{Canvas, below};
use crate::ui::screen::{Flow, Input, Screen};
use crate::ui::theme::Role;
use crate::ui::{Action, Context, Effect};

pub struct Copied {
    title: &'static str,
    text: String,
}

impl Copied {
    pub fn new(title: &'static str, text: String, cx: &mut Context) -> Self {
        cx.effects.push(Effect::Copy(text.clone()));
        Self { title, text }
    }
}

impl Screen for Copied {
    fn handle(&mut self, input: Input, _: &mut Context) -> Flow {
        if matches!(input, Input::Action(_)) { Flow::Close } else { Flow::Stay }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        // The text runs from edge to edge with no border, so that selecting it takes nothing else.
        let width = canvas.body().width;
        let lines = Vec::from_iter(self.text.lines().map(|line| Vec::from_iter(line.chars())));
        let rows = lines.iter().flat_map(|line| line.chunks(width.into()));
        let text: Vec<Line> = rows.map(|row| String::from_iter(row).into()).collect();
        let advice = "Copied, if your terminal allows that. If not, hold Shift and select it with the mouse.";
        let advice = canvas.wrap(Role::Muted, advice, width);
        let height = text.len() as u16;
        let area = canvas.page(self.title, width, height + 1 + advice.len() as u16);
        canvas.lines(area, text);
        canvas.lines(below(area, height + 1), advice);
        canvas.key_bar(&[(Action::Back, "close")]);
    }
}
