//! A frame's pictures as codes.

use ratatui::layout::Position;
use ratatui::style::Color;

/// What it takes to go from one frame's pictures to the next's.
#[derive(Default)]
pub struct Update {
    /// The characters to write again first, as only that takes sixel's pixels away.
    pub erased: Vec<Position>,
    /// The codes to send before the text. tmux passes nothing through once it has a pane to redraw.
    pub tiles: String,
    /// The codes to send after the text.
    pub codes: String,
    /// The background to select first. mlterm fills what sixel leaves unpainted with the current one.
    pub background: Option<Color>,
}
