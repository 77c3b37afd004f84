//! One frame of a board being drawn, with the room that is still free in it.

use hexwise_core::hex::Cell;
use hexwise_core::play::Scene;
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::occupancy::{Corner, OccupancyMap, Occupant};
use super::screen_layout::ScreenLayout;
use crate::ui::Action;
use crate::ui::canvas::Canvas;
use crate::ui::screens::board::ending::Ending;
use crate::ui::screens::board::open::OpenBoard;

/// What a screen has to say around its board.
#[derive(Default)]
pub struct Captions {
    /// The title, if it is not the puzzle's own.
    pub title: Option<String>,
    /// What the player should do now, for the status line.
    pub instruction: Option<String>,
    /// The text of a panel to show while no hint is open.
    pub welcome: Option<String>,
    /// The best score at this size in other games.
    pub best_score: Option<u32>,
    /// The whole key bar, if it is not the board's usual one.
    pub key_tips: Option<Vec<(Action, &'static str)>>,
}

/// All that is shown of a board. Drawing changes none of it.
#[derive(Clone, Copy)]
pub struct BoardView<'a> {
    pub board: &'a OpenBoard,
    pub captions: &'a Captions,
    /// What the next key will answer.
    pub question: Option<&'static str>,
    pub ending: Option<&'a Ending>,
    pub is_clock_shown: bool,
}

impl<'a> BoardView<'a> {
    pub fn new(
        board: &'a OpenBoard,
        captions: &'a Captions,
        question: Option<&'static str>,
    ) -> Self {
        Self { board, captions, question, ending: None, is_clock_shown: false }
    }
}

pub struct BoardFrame<'a, 'c> {
    pub view: BoardView<'a>,
    pub canvas: &'a mut Canvas<'c>,
    pub scene: &'a Scene,
    pub layout: &'a ScreenLayout,
    pub occupancy: OccupancyMap,
    /// The cells of the first board with more notes than room.
    pub crowded: Vec<Cell>,
}

impl<'a, 'c> BoardFrame<'a, 'c> {
    pub fn new(
        view: BoardView<'a>,
        canvas: &'a mut Canvas<'c>,
        scene: &'a Scene,
        layout: &'a ScreenLayout,
    ) -> Self {
        let occupancy = OccupancyMap::new(layout.area);
        Self { view, canvas, scene, layout, occupancy, crowded: Vec::new() }
    }

    /// Returns the area where panels would rather be.
    pub fn home(&self) -> Rect {
        self.layout.column.unwrap_or(self.layout.area.inner(ratatui::layout::Margin::new(1, 0)))
    }

    /// Puts lines where they cover nothing, trying narrower shapes until one fits.
    pub fn place(
        &mut self,
        corner: Corner,
        shape: impl Fn(&Canvas, u16) -> Vec<Line<'static>>,
    ) -> Option<Rect> {
        let widest = self.home().width;
        let (place, lines) = [widest, 36, 28, 21, 16, 12]
            .into_iter()
            .filter(|&width| width <= widest)
            .find_map(|width| {
                let lines = shape(self.canvas, width);
                let width = lines.iter().map(Line::width).max()? as u16;
                Some((self.occupancy.free(width, lines.len() as u16, corner, self.home())?, lines))
            })?;
        self.canvas.lines(place, lines);
        self.occupancy.take(place, Occupant::Text);
        Some(place)
    }
}
