//! The words around a board: its name and figures, the status line, the goal and the notes.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::chrome::Chrome;
use super::hinting::Showing;
use super::space::{Corner, Worth};
use super::{Mode, Purpose};
use crate::play::Control;
use crate::prose;
use crate::ui::canvas::{below, flow};
use crate::ui::theme::Role;

/// Moves for which the goal stays in view, where it has no room of its own.
const NEW_FOR: usize = 3;

impl Chrome<'_, '_> {
    pub fn header(&mut self) {
        let (screen, theme) = (self.screen, self.canvas.theme);
        let piece = |role, text: String| Line::from(theme.span(role, text));
        let mut pieces = vec![piece(
            Role::Title,
            match &screen.purpose {
                Purpose::Practice(practice) => prose::capitalised(practice.rule.name),
                _ => crate::games::title(screen.position()),
            },
        )];
        pieces.extend(
            screen
                .saved
                .daily
                .map(|date| piece(Role::Muted, format!("Daily {}", date.strftime("%-d %b")))),
        );
        let figure = |label: &str, value: String| {
            Line::from(vec![theme.span(Role::Muted, format!("{label} ")), value.into()])
        };
        pieces.extend(
            self.scene.readouts.iter().map(|readout| figure(readout.label, readout.value.clone())),
        );
        let best = screen.best_before.max(screen.saved.session.best_score).filter(|&best| best > 0);
        pieces.extend(best.map(|best| figure("Best", best.to_string())));
        let savepoints = screen.saved.session.history().standing_savepoints().len();
        pieces.extend((savepoints > 0).then(|| figure("Savepoints", savepoints.to_string())));
        pieces.extend(
            screen.saved.view.focus.map(|value| piece(Role::Selected, format!(" Focus {value} "))),
        );
        pieces.extend(screen.saved.pencil.then(|| piece(Role::Selected, " Pencil ".to_owned())));
        let clock = screen
            .is_clock_shown
            .then(|| Line::from(format!("{:>5}", prose::clock(screen.saved.session.clock()))));

        // Level with the top of the board, where it has room beside it.
        let top = self
            .stage
            .column
            .filter(|_| self.stage.boards.len() == 1)
            .map_or(0, |column| (self.stage.boards[0].window.y - column.y).min(1));
        let bar = Rect { height: 1, ..below(self.home(), top) };
        let lines = match self.stage.column {
            Some(_) => [vec![pieces[0].clone()], flow(pieces[1..].to_vec(), bar.width)].concat(),
            None => flow(pieces.clone(), bar.width.saturating_sub(8)),
        };
        let area = Rect { height: lines.len() as u16, ..bar };
        if self.space.is_free(area) && lines[0].width() + 6 <= usize::from(bar.width) {
            self.canvas.lines(area, lines);
            self.canvas.lines(bar, clock.map(Line::right_aligned));
            let gap = u16::from(self.stage.column.is_some());
            self.space.take(
                Rect { y: area.y - top, height: area.height + top + gap, ..area },
                Worth::Panel,
            );
        } else {
            self.place(Corner::TopRight, Worth::Panel, |_, _| clock.iter().cloned().collect());
            self.place(Corner::TopLeft, Worth::Panel, |_, width| flow(pieces.clone(), width));
        }
    }

    fn is_new(&self) -> bool {
        self.screen.saved.session.history().turns.len() < NEW_FOR
            && self.screen.purpose == Purpose::Play
    }

    pub fn status(&mut self) {
        let screen = self.screen;
        let asking = match screen.mode {
            Mode::Crossing => Some("Cross out which value?"),
            Mode::Focusing => {
                Some("Focus on which value? {focus} again takes the one under the cursor.")
            }
            Mode::Lining(_) => {
                Some("{cross_line} turns the line, and {cross} crosses out its marked cells.")
            }
            Mode::GivingUp => Some("Give up and see the solution? Press {give_up} again if so."),
            Mode::Playing | Mode::Paused => None,
        };
        let urgent = asking.map(str::to_owned).or(screen.message.clone()).or(screen.instruction());
        let (role, text) = match (urgent, &self.scene.prompt) {
            _ if screen.ending.is_some() => return,
            (Some(text), _) => (Role::Title, text),
            (None, _) if screen.lit_hint().is_some_and(|hint| hint.showing == Showing::Panel) => {
                return;
            }
            (None, Some(prompt)) => (Role::Text, prompt.clone()),
            (None, None)
                if self.is_new() && self.stage.column.is_none() && screen.lit_hint().is_none() =>
            {
                (Role::Text, screen.game.about().goal.to_owned())
            }
            (None, None) => return,
        };
        let area = self.stage.area;
        let last_line = below(area, area.height - 1);
        let lines: Vec<Line> = self
            .canvas
            .wrap(role, &text, last_line.width)
            .into_iter()
            .map(Line::centered)
            .collect();
        if lines.len() == 1 && self.space.is_free(last_line) {
            self.canvas.lines(last_line, lines);
            return self.space.take(last_line, Worth::Message);
        }
        let placed = self.place(Corner::BottomLeft, Worth::Message, |canvas, width| {
            canvas.wrap(role, &text, width)
        });
        // What stays for good must not hide the board.
        if placed.is_none() && (role == Role::Title || lines.len() == 1) {
            let whole = self.canvas.buffer.area;
            let over_the_bar = below(whole, whole.height.saturating_sub(lines.len() as u16));
            self.canvas.clear(over_the_bar, Role::Text);
            self.canvas.lines(over_the_bar, lines);
        }
    }

    /// The goal stays in a column, and elsewhere gives way once the game is under way.
    pub fn goal(&mut self) {
        let is_wanted = self.stage.column.is_some() && self.stage.boards.len() == 1
            || self.is_new() && self.scene.prompt.is_some() && self.scene.control != Control::Steer;
        if is_wanted
            && self.screen.purpose == Purpose::Play
            && self.screen.lit_hint().is_none()
            && self.screen.ending.is_none()
        {
            let goal = self.screen.game.about().goal;
            self.place(Corner::BottomLeft, Worth::Panel, |canvas, width| {
                [canvas.wrap(Role::Muted, goal, width), vec![Line::default()]].concat()
            });
        }
    }

    /// The cursor's notes in full, as a cell may not hold them all.
    pub fn notes(&mut self) {
        let cell = self.scene.boards[0].cells[self.screen.cursor().index()];
        let is_narrowed =
            self.screen.saved.view.focus.is_some() || self.screen.lit_hint().is_some();
        if cell.content != Default::default() || is_narrowed {
            return;
        }
        let kinds =
            [("Notes", cell.notes, Role::Text), ("Crossed out", cell.crossed, Role::Crossed)];
        self.place(Corner::BottomLeft, Worth::Panel, |canvas, width| {
            let shown = kinds.iter().filter(|(_, values, _)| !values.is_empty());
            shown
                .flat_map(|&(label, values, role)| {
                    canvas.wrap(role, &format!("{label}: {}", values.spaced()), width)
                })
                .collect()
        });
    }
}
