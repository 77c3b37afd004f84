//! Drawing a game: the boards first, then all else in whatever room they leave.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::space::{Corner, Space, Worth};
use super::stage::{Placed, Stage};
use super::{GameScreen, Mode, panels};
use crate::hex::Cell;
use crate::play::{Board, Control, Highlight, Scene};
use crate::ui::board::{self, Overlay};
use crate::ui::canvas::{Canvas, Target, below};
use crate::ui::theme::Role;
use crate::ui::{Action, Context};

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
    chrome.value_tally();
    chrome.region_tally();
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
        let festive =
            self.screen.ending.as_ref().map_or(0, |ending| ending.festive(board.cells.len()));
        let overlay = Overlay { cursor, values: self.scene.tally.len(), row_numbers, festive };
        let drawn = board::draw(board, &placed.layout, &overlay, self.canvas.theme);
        self.canvas.picture(&drawn.picture, placed.corner, placed.window);
        for ((x, y), ..) in drawn.picture.dots() {
            let dot = Rect::new(
                (x + placed.corner.0).max(0) as u16,
                (y + placed.corner.1).max(0) as u16,
                1,
                1,
            );
            // A second board is small, and all of it is needed at all times.
            self.space.take(
                dot.intersection(placed.window),
                if is_first { Worth::Board } else { Worth::Setting },
            );
        }
        if !is_first {
            let title = Rect { y: placed.window.y.saturating_sub(1), height: 1, ..self.home() };
            let text =
                self.canvas.theme.span(Role::Muted, board.title.as_deref().unwrap_or_default());
            self.canvas.line(title, Line::from(text).centered());
            return self.space.take(title, Worth::Panel);
        }
        self.crowded = drawn.crowded;
        self.scroll_marks(placed);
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

    /// An arrow at each side beyond which the board goes on.
    fn scroll_marks(&mut self, Placed { layout, corner: (x, y), window }: &Placed) {
        let (right, bottom) = (window.right().saturating_sub(1), window.bottom().saturating_sub(1));
        let (middle, centre) = (window.y + window.height / 2, window.x + window.width / 2);
        let sides = [
            (*x < window.x.into(), (window.x, middle), ["←", "<"]),
            (x + layout.width > window.right().into(), (right, middle), ["→", ">"]),
            (*y < window.y.into(), (centre, window.y), ["↑", "^"]),
            (y + layout.height > window.bottom().into(), (centre, bottom), ["↓", "v"]),
        ];
        for (_, (x, y), [unicode, ascii]) in sides.into_iter().filter(|(goes_on, ..)| *goes_on) {
            let theme = self.canvas.theme;
            self.canvas.line(
                Rect::new(x, y, 1, 1),
                theme.span(Role::Selected, theme.either(unicode, ascii)),
            );
        }
    }

    /// Puts lines where they cover nothing, trying narrower shapes until one fits.
    pub fn place(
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
}
