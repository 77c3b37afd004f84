//! Where a panel opens: at the foot of the column, or across the foot of the screen. The place
//! depends on the boards alone, so that it stays put while a hint's pages turn.

use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::Line;

use super::frame::BoardFrame;
use super::occupancy::Occupant;
use crate::ui::canvas::{PANEL_MARGIN, centred};
use crate::ui::theme::Role;

/// Longer lines are hard to read.
const WIDEST: u16 = 80;

#[derive(Clone, Copy)]
pub struct Dock {
    /// With the border, whose last line may lie below the screen.
    area: Rect,
}

impl Dock {
    /// Finds the place for text that takes `lines` at a width. It may take the key bar's line if it
    /// has to and `may_hide_keys`.
    pub fn new(frame: &BoardFrame, may_hide_keys: bool, lines: impl Fn(u16) -> usize) -> Self {
        let (area, screen) = (frame.layout.area, frame.canvas.buffer.area);
        let at_foot = |within: Rect| {
            let lines = lines(within.width.saturating_sub(2 * PANEL_MARGIN.horizontal)) as u16;
            let height = lines + 2 * PANEL_MARGIN.vertical;
            Rect { y: area.bottom().saturating_sub(height), height, ..within }
        };
        let across = at_foot(centred(area, WIDEST, area.height));
        // Under a tall board, the top border passes behind its tip, and the bottom one drops away.
        let lowest = screen.bottom() + u16::from(may_hide_keys);
        let lowered = (across.y..=lowest.saturating_sub(across.height).max(across.y))
            .map(|y| Rect { y, ..across });
        let cost = |place: &Rect| {
            let under_border = Rect { y: place.y + 1, height: place.height - 1, ..*place };
            let ends = [place.x, place.right().saturating_sub(TITLE_ROOM)];
            let ends = ends.map(|x| Rect::new(x, place.y, TITLE_ROOM, 1).intersection(*place));
            [under_border, ends[0], ends[1]].map(|it| frame.occupancy.cost(it)).iter().sum::<u32>()
        };
        let places = frame.layout.column.map(at_foot).into_iter().chain(lowered);
        Self { area: places.min_by_key(cost).unwrap_or(across) }
    }

    /// Returns whether the text would hide any of a board.
    pub fn covers_a_board(self, frame: &BoardFrame) -> bool {
        frame.occupancy.holds_a_board(self.area.inner(PANEL_MARGIN))
    }

    /// Draws the panel, and returns the room inside it.
    pub fn open(self, frame: &mut BoardFrame, title: &str, footer: Line<'static>) -> Rect {
        let Self { area } = self;
        let border = Rect { height: 1, ..area }.intersection(frame.canvas.buffer.area);
        let is_board = |at: &Position| frame.occupancy.holds_a_board(Rect::new(at.x, at.y, 1, 1));
        let tip =
            border.positions().filter(is_board).map(|at| (at, frame.canvas.buffer[at].clone()));
        let (tip, cursor): (Vec<_>, _) = (tip.collect(), frame.canvas.cursor);
        let targets = frame.canvas.targets.iter().filter(|(it, _)| it.intersects(border));
        let targets: Vec<_> = targets.map(|&(it, what)| (it.intersection(border), what)).collect();

        let inside = frame.canvas.panel(area, title, footer);
        if tip.len() + 2 * usize::from(TITLE_ROOM) <= usize::from(area.width) {
            frame.canvas.targets.extend(targets);
            frame.canvas.cursor = frame.canvas.cursor.or(cursor.filter(|&at| border.contains(at)));
            if !tip.is_empty() {
                // On the panel's own background, the tip would cut a notch.
                let bg = frame.canvas.theme.style(Role::Text).bg;
                frame.canvas.buffer.set_style(border, Style { bg, ..Style::new() });
            }
            for (at, cell) in tip {
                frame.canvas.buffer[at] = cell;
            }
        }
        frame.occupancy.take(area, Occupant::Text);
        inside
    }
}

/// The room at each end of the top border for a title or for keys.
const TITLE_ROOM: u16 = 30;
