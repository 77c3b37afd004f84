//! A position drawn outside a game: as a preview, or for `hexwise show`.

use hexwise_core::play::{Aids, Board, Position};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};

use super::board::{self, BoardLayout, CharGrid, DrawnBoard, Form, Overlay, PixelGrid};
use super::canvas::Canvas;
use super::context::Context;
use super::theme::{Role, Theme};
use crate::store::settings::LayoutChoice;

/// Lays the board out in the roomiest of `forms` that fits, or else in the last.
fn fitting(board: &Board, forms: &[Form], room: Size) -> BoardLayout {
    let mut layouts = forms.iter().map(|&form| BoardLayout::new(board, form));
    let fits = |it: &BoardLayout| it.width <= room.width.into() && it.height <= room.height.into();
    layouts.find(fits).unwrap_or_else(|| BoardLayout::new(board, forms[forms.len() - 1]))
}

fn drawn(board: &Board, forms: &[Form], room: Size, theme: &Theme) -> DrawnBoard {
    board::draw(board, &fitting(board, forms, room), &Overlay::default(), theme)
}

/// Draws the first board in the middle of `area`, or its middle if it is too large. It lies as it
/// will when it is played on this screen.
pub fn preview(canvas: &mut Canvas, area: Rect, position: &dyn Position, cx: &Context) {
    let board = &position.scene(None, Aids::default()).boards[0];
    let mut forms = Form::candidates(board, LayoutChoice::Auto, canvas.theme);
    let played = fitting(board, &forms, canvas.body().as_size()).form;
    // The forms that are added are too tight to play on, but enough to give an idea.
    match played {
        Form::Honeycomb { tilt, .. } => {
            forms.retain(|form| form.is_honeycomb());
            forms.push(Form::Honeycomb { roof: 1, slant: 1, cropped: false, tilt });
        }
        Form::Rows { turned, .. } => {
            forms = [4, 2].map(|pitch| Form::Rows { pitch, turned, is_tall: false }).into()
        }
        Form::Squares { .. } | Form::Picture(_) => {}
    }
    if let Some(char_size) = cx.picture_char_size() {
        forms = PixelGrid::candidates(board, char_size).map(Form::Picture).collect();
    }
    draw_centred(canvas, area, board, &forms, canvas.theme);
}

/// Draws a board in the middle of `area`, in the roomiest of `forms` that fits.
pub fn draw_centred(
    canvas: &mut Canvas,
    mut area: Rect,
    board: &Board,
    forms: &[Form],
    theme: &Theme,
) {
    if let [Form::Picture(_), ..] = forms {
        area = area.intersection(board::picture_room(canvas.body()));
    }
    let mut drawn = drawn(board, forms, area.as_size(), theme);
    let margin = |start: u16, room: u16, size: i32| i32::from(start) + (i32::from(room) - size) / 2;
    let CharGrid { width, height, .. } = drawn.chars;
    let corner = (margin(area.x, area.width, width), margin(area.y, area.height, height));
    canvas.board(&mut drawn, corner, area);
}

/// Each board of a position as a frame of its own, in small cells, if possible within `width`.
pub fn board_frames(
    position: &dyn Position,
    theme: &Theme,
    layout: LayoutChoice,
    width: u16,
) -> Vec<Buffer> {
    let frame = |board: &Board| {
        let mut forms = Form::candidates(board, layout, theme);
        forms.retain(|form| {
            !matches!(form, Form::Honeycomb { roof: 4.., .. } | Form::Squares { height: 2.., .. })
        });
        let chars = drawn(board, &forms, Size::new(width, u16::MAX), theme).chars;
        let mut buffer = Buffer::empty(Rect::new(0, 0, chars.width as u16, chars.height as u16));
        buffer.set_style(buffer.area, theme.style(Role::Text));
        for ((x, y), symbol, style) in chars.iter() {
            buffer[(x as u16, y as u16)].set_char(symbol).set_style(style);
        }
        theme.finish(&mut buffer);
        buffer
    };
    position.scene(None, Aids::default()).boards.iter().map(frame).collect()
}
