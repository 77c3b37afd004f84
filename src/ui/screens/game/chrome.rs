//! Drawing a game: the boards first, then all else in whatever room they leave.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::space::{Corner, Space, Worth};
use super::stage::{Placed, Stage};
use super::{GameScreen, Mode, Purpose, offers, panels};
use crate::games::Tool;
use crate::hex::Cell;
use crate::play::{Board, Control, Highlight, Scene};
use crate::prose;
use crate::ui::board::{self, Overlay};
use crate::ui::canvas::{Canvas, Target, Tip, below, flow};
use crate::ui::theme::Role;
use crate::ui::{Action, Context};

/// Moves for which the goal stays in view.
const NEW_FOR: usize = 3;

pub struct Chrome<'a, 'c> {
    pub screen: &'a GameScreen,
    pub canvas: &'a mut Canvas<'c>,
    pub scene: &'a Scene,
    pub stage: &'a Stage,
    pub space: Space,
    /// The cells of the first board with more notes than room.
    pub crowded: Vec<Cell>,
}

pub fn draw(screen: &GameScreen, canvas: &mut Canvas, cx: &Context) {
    if screen.mode == Mode::Paused {
        let inside = canvas.dialog(26, 3, "Paused");
        canvas.line(below(inside, 1), Line::from("The clock is stopped.").centered());
        return canvas.key_bar(&[(Action::Pause, "go on"), (Action::Quit, "save and quit")]);
    }
    let scene = screen.scene(cx);
    let stage = screen.stage(&scene, cx);
    let mut chrome = Chrome {
        screen,
        canvas,
        scene: &scene,
        stage: &stage,
        space: Space::new(stage.area),
        crowded: Vec::new(),
    };
    for (index, (board, placed)) in scene.boards.iter().zip(&stage.boards).enumerate() {
        chrome.board(board, placed, index == 0);
    }
    chrome.key_bar();
    chrome.header();
    chrome.status();
    chrome.tally();
    chrome.steering_keys();
    chrome.notes();
    chrome.goal();
    panels::draw(&mut chrome);
}

impl Chrome<'_, '_> {
    /// Where panels would rather be.
    pub fn home(&self) -> Rect {
        self.stage.column.unwrap_or(self.stage.area.inner(ratatui::layout::Margin::new(1, 0)))
    }

    fn board(&mut self, board: &Board, placed: &Placed, is_first: bool) {
        let is_framed = |cell: &Cell| board.cells[cell.index()].highlight == Highlight::Focus;
        let cursor = match self.scene.control {
            _ if !is_first || self.screen.ending.is_some() => Vec::new(),
            Control::Cursor => vec![self.screen.cursor()],
            Control::Frame => placed.layout.cells().filter(is_framed).collect(),
            Control::Steer => Vec::new(),
        };
        let row_numbers =
            self.screen.lit_hint().is_some_and(|hint| hint.page().spotlight.row_numbers);
        let overlay = Overlay { cursor, values: self.scene.tally.len(), row_numbers };
        let drawn = board::draw(board, &placed.layout, &overlay, self.canvas.theme);
        self.canvas.picture(&drawn.picture, placed.corner, placed.window);
        for ((x, y), ..) in drawn.picture.dots() {
            let dot = Rect::new(
                (x + placed.corner.0).max(0) as u16,
                (y + placed.corner.1).max(0) as u16,
                1,
                1,
            );
            self.space.take(dot.intersection(placed.window), Worth::Board);
        }
        if !is_first {
            let title = Rect { y: placed.window.y.saturating_sub(1), height: 1, ..self.home() };
            let text =
                self.canvas.theme.span(Role::Muted, board.title.as_deref().unwrap_or_default());
            self.canvas.line(title, Line::from(text).centered());
            return self.space.take(title, Worth::Panel);
        }
        self.crowded = drawn.crowded;
        for (cell, view) in placed.layout.cells().zip(&board.cells) {
            for area in placed.areas_of(cell) {
                self.canvas.targets.push((area, Target::Cell(cell)));
                match view.highlight {
                    Highlight::HintReason | Highlight::HintTarget => {
                        self.space.take(area, Worth::Subject)
                    }
                    _ if view.label.is_some() => self.space.take(area, Worth::Subject),
                    Highlight::HintArea => self.space.take(area, Worth::Setting),
                    _ => {}
                }
            }
        }
    }

    /// Puts lines where they cover nothing, trying narrower shapes until one fits.
    fn place(
        &mut self,
        corner: Corner,
        worth: Worth,
        shape: impl Fn(&Canvas, u16) -> Vec<Line<'static>>,
    ) -> Option<Rect> {
        let widest = self.home().width;
        let (place, lines) = [widest, 36, 28, 21, 16, 12]
            .into_iter()
            .filter(|&width| width <= widest)
            .find_map(|width| {
                let lines = shape(self.canvas, width);
                let width = lines.iter().map(Line::width).max()? as u16;
                Some((self.space.free(width, lines.len() as u16, corner, self.home())?, lines))
            })?;
        self.canvas.lines(place, lines);
        self.space.take(place, worth);
        Some(place)
    }

    fn header(&mut self) {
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

    fn status(&mut self) {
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
            (None, Some(prompt)) => (Role::Text, prompt.clone()),
            (None, None) if self.is_new() && screen.lit_hint().is_none() => {
                (Role::Text, screen.game.about().goal.to_owned())
            }
            (None, None) => return,
        };
        let area = self.stage.area;
        let last_line = below(area, area.height - 1);
        let one_line = |canvas: &Canvas| {
            canvas
                .wrap(role, &text, last_line.width)
                .into_iter()
                .map(Line::centered)
                .collect::<Vec<_>>()
        };
        if one_line(self.canvas).len() == 1 && self.space.is_free(last_line) {
            self.canvas.lines(last_line, one_line(self.canvas));
            self.space.take(last_line, Worth::Message);
        } else if self
            .place(Corner::BottomLeft, Worth::Message, |canvas, width| {
                canvas.wrap(role, &text, width)
            })
            .is_none()
        {
            let (whole, lines) = (self.canvas.buffer.area, one_line(self.canvas));
            let over_the_bar = below(whole, whole.height.saturating_sub(lines.len() as u16));
            self.canvas.clear(over_the_bar, Role::Bar);
            self.canvas.lines(over_the_bar, lines);
        }
    }

    /// A game that has a prompt of its own shows its goal wherever there is room.
    fn goal(&mut self) {
        if self.is_new()
            && self.scene.prompt.is_some()
            && self.screen.lit_hint().is_none()
            && self.screen.ending.is_none()
        {
            let goal = self.screen.game.about().goal;
            self.place(Corner::BottomLeft, Worth::Panel, |canvas, width| {
                canvas.wrap(Role::Muted, goal, width)
            });
        }
    }

    fn tally(&mut self) {
        const LABEL: usize = 5;
        let tally = &self.scene.tally;
        if tally.is_empty() || self.screen.ending.is_some() {
            return;
        }
        let pitch = if tally.iter().any(|count| count.left > 9) { 3 } else { 2 };
        let per_line = |width: u16| {
            tally
                .len()
                .div_ceil(tally.len().div_ceil(((usize::from(width) - LABEL) / pitch).max(1)))
        };
        let corner = if self.stage.column.is_some() { Corner::TopLeft } else { Corner::TopRight };
        let placed = self.place(corner, Worth::Panel, |canvas, width| {
            let lines = tally.chunks(per_line(width.max(8))).flat_map(|counts| {
                let mut lines = ["value", "left "]
                    .map(|label| Line::from(canvas.theme.span(Role::Muted, label)));
                for count in counts {
                    let (role, left) = if count.left == 0 {
                        (Role::Muted, "-".into())
                    } else {
                        (Role::Given, count.left.to_string())
                    };
                    lines[0].push_span(
                        canvas.theme.span(role, format!("{:>pitch$}", count.value.to_char())),
                    );
                    lines[1].push_span(canvas.theme.span(Role::Muted, format!("{left:>pitch$}")));
                }
                lines
            });
            lines.collect()
        });
        let Some(area) = placed else { return };
        for (index, count) in tally.iter().enumerate() {
            let (line, place) = (index / per_line(area.width), index % per_line(area.width));
            let button = Rect::new(
                area.x + (LABEL + place * pitch) as u16,
                area.y + 2 * line as u16,
                pitch as u16,
                2,
            );
            self.canvas.targets.push((button, Target::Action(Action::Value(count.value))));
        }
    }

    /// The cursor's notes in full, as a cell may not hold them all.
    fn notes(&mut self) {
        let cell = self.scene.boards[0].cells[self.screen.cursor().index()];
        if cell.content != Default::default() || self.screen.lit_hint().is_some() {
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

    fn steering_keys(&mut self) {
        if self.scene.control != Control::Steer {
            return;
        }
        let (theme, keymap) = (self.canvas.theme, self.canvas.keymap);
        let ways = [
            [(Action::UpLeft, "↖", "NW"), (Action::Up, "↑", "N"), (Action::UpRight, "↗", "NE")],
            [
                (Action::DownLeft, "↙", "SW"),
                (Action::Down, "↓", "S"),
                (Action::DownRight, "↘", "SE"),
            ],
        ];
        let tip = |(action, arrow, point): (Action, &str, &str)| {
            let key = keymap.keys(action).map(|key| key.to_string()).min_by_key(String::len);
            self.canvas.tip(key.unwrap_or_default(), theme.either(arrow, point))
        };
        let lines: Vec<Line> =
            ways.into_iter().flat_map(|ways| flow(ways.map(tip), u16::MAX)).collect();
        let Some(area) = self.place(Corner::BottomRight, Worth::Message, |_, _| lines.clone())
        else {
            return;
        };
        for (row, ways) in area.rows().zip(ways) {
            let third = |place: u16| Rect {
                x: row.x + place * (row.width + 2) / 3,
                width: (row.width + 2) / 3,
                ..row
            };
            self.canvas.targets.extend(
                (0..).zip(ways).map(|(place, (action, ..))| (third(place), Target::Action(action))),
            );
        }
    }

    fn key_bar(&mut self) {
        let (screen, keymap) = (self.screen, self.canvas.keymap);
        if let Some(ending) = &screen.ending {
            return self.canvas.key_bar(&ending.tips(&screen.purpose));
        }
        let about = screen.game.about();
        let tip = |action, label| Tip { key: keymap.name(action), label, action: Some(action) };
        let of_tool = |&(tool, label): &(Tool, &'static str)| match (
            Action::of(tool),
            self.scene.tally.as_slice(),
        ) {
            (Some(action), _) => vec![tip(action, label)],
            (None, [first, .., last]) => {
                let key =
                    [first, last].map(|count| keymap.name(Action::Value(count.value))).join("-");
                vec![
                    Tip {
                        key,
                        label: if screen.saved.pencil { "note" } else { label },
                        action: None,
                    },
                    tip(Action::Pencil, "pencil"),
                ]
            }
            (None, _) => Vec::new(),
        };
        let (first_tools, other_tools) = about.tools.split_at(about.tools.len().min(2));
        let common = [
            (Action::Hint, "hint"),
            (Action::Undo, "undo"),
            (Action::Check, "check"),
            (Action::Focus, "focus"),
        ];
        let common =
            common.into_iter().filter(|&(action, _)| offers(about, screen.position(), action));
        let mut tips: Vec<Tip> = first_tools.iter().flat_map(of_tool).collect();
        tips.extend(common.map(|(action, label)| tip(action, label)));
        tips.extend(other_tools.iter().flat_map(of_tool));
        let back = match screen.purpose {
            _ if screen.lit_hint().is_some() || screen.mode != Mode::Playing => "close",
            Purpose::Practice(_) => "back",
            _ => "menu",
        };
        tips.extend([tip(Action::Back, back), tip(Action::Help, "help")]);
        self.canvas.key_bar_of(&tips, 2);
    }
}
