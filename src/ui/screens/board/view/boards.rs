//! Putting a scene's boards on the screen.

use hexwise_core::play::{Board, Control};
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::frame::BoardFrame;
use super::occupancy::Occupant;
use super::screen_layout::PlacedBoard;
use crate::ui::board::{self, Overlay};
use crate::ui::canvas::Target;
use crate::ui::theme::Role;

pub fn draw(frame: &mut BoardFrame) {
    for (index, (board, placed)) in frame.scene.boards.iter().zip(&frame.layout.boards).enumerate()
    {
        draw_board(frame, board, placed, index == 0);
    }
}

fn draw_board(frame: &mut BoardFrame, board: &Board, placed: &PlacedBoard, is_first: bool) {
    let hint = frame.view.board.lit_hint().map(|hints| hints.page());
    let row_numbers = hint.is_some_and(|page| page.spotlight.row_numbers);
    let win_animation =
        frame.view.ending.map_or(0, |ending| ending.win_animation(board.cells.len()));
    let overlay = Overlay { row_numbers, win_animation };
    let mut drawn = board::draw(board, &placed.layout, &overlay, frame.canvas.theme);
    frame.canvas.board(&mut drawn, placed.corner, placed.window);
    for strip in drawn.chars.strips() {
        frame.occupancy.take(placed.on_screen(strip).intersection(placed.window), Occupant::Board);
    }
    let steered = board.pawn.filter(|_| frame.scene.control == Control::Steer);
    if let Some(cell) = steered.or(board.cursor.first().copied()) {
        let (x, y) = placed.layout.centre(cell);
        let (x, y) = (u16::try_from(x + placed.corner.0), u16::try_from(y + placed.corner.1));
        frame.canvas.cursor = x.ok().zip(y.ok()).map(Into::into);
    }
    if !is_first {
        let title = Rect { y: placed.window.y.saturating_sub(1), height: 1, ..frame.home() };
        let text = frame.canvas.theme.span(Role::Muted, board.title.as_deref().unwrap_or_default());
        frame.canvas.line(title, Line::from(text).centered());
        return frame.occupancy.take(title, Occupant::Text);
    }
    frame.crowded = drawn.crowded;
    scroll_marks(frame, placed);
    for cell in placed.layout.cells() {
        frame.canvas.targets.extend(placed.areas_of(cell).map(|area| (area, Target::Cell(cell))));
    }
}

/// An arrow at each side beyond which the board goes on.
fn scroll_marks(
    frame: &mut BoardFrame,
    PlacedBoard { layout, corner: (x, y), window }: &PlacedBoard,
) {
    let (right, bottom) = (window.right().saturating_sub(1), window.bottom().saturating_sub(1));
    let (middle, centre) = (window.y + window.height / 2, window.x + window.width / 2);
    let sides = [
        (*x < window.x.into(), (window.x, middle), ["←", "<"]),
        (x + layout.width > window.right().into(), (right, middle), ["→", ">"]),
        (*y < window.y.into(), (centre, window.y), ["↑", "^"]),
        (y + layout.height > window.bottom().into(), (centre, bottom), ["↓", "v"]),
    ];
    for (_, (x, y), [unicode, ascii]) in sides.into_iter().filter(|(goes_on, ..)| *goes_on) {
        let theme = frame.canvas.theme;
        frame
            .canvas
            .line(Rect::new(x, y, 1, 1), theme.span(Role::Selected, theme.either(unicode, ascii)));
    }
}
