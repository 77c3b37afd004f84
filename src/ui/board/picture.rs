//! Drawing a board in pixels.

use hexwise_core::play::Board;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::char_grid::CharGrid;
use super::drawn::{BoardPicture, DrawnBoard};
use super::geometry::Strip;
use super::layout::BoardLayout;
use super::overlay::Overlay;
use super::pixel_grid::PixelGrid;
use super::theme_palette::ThemePalette;
use crate::export::{Palette, Part, Sketch, note_size};
use crate::ui::theme::Theme;

/// Stands in a frame wherever a picture shows, until text is written over it.
pub const PLACEHOLDER: char = '\u{fffc}';
/// Notes in smaller type than this share of a line are hard to read, so the cursor's are spelled out.
const SMALLEST_NOTE: f32 = 0.55;

/// Returns a screen's body without its last line, as sixel near the bottom scrolls some terminals.
pub fn picture_room(body: Rect) -> Rect {
    Rect { height: body.height.saturating_sub(1), ..body }
}

pub fn draw(
    board: &Board,
    layout: &BoardLayout,
    grid: PixelGrid,
    overlay: &Overlay,
    theme: &Theme,
) -> DrawnBoard {
    let mut chars = CharGrid::new(layout.width, layout.height);
    let strips = grid.footprint(board).into_iter().flat_map(|it| grid.touched_by(it, layout.shift));
    strips.flat_map(Strip::points).for_each(|at| chars.put(at, PLACEHOLDER, Style::new()));
    let palette = &ThemePalette::new(board, overlay, theme);
    let (projection, shows_row_numbers) = (grid.projection(), overlay.row_numbers);
    let picture = BoardPicture {
        pieces: Sketch { board, projection, palette, shows_row_numbers }.pieces(),
        scale: grid.cell as f32,
        origin: layout.shift,
        page: palette.colour(Part::Page),
    };
    let is_tiny =
        note_size(board.values) * picture.scale < SMALLEST_NOTE * grid.char_size.height as f32;
    let crowded = layout.cells().filter(|_| is_tiny).collect();
    DrawnBoard { chars, crowded, picture: Some((picture, grid.char_size)) }
}
