//! Sending a frame's pictures in the fewest bytes, by kitty's protocol or as sixel.

#[cfg(test)]
pub mod emulator;
mod flat;
mod kitty;
mod placeholders;
mod sixel;
mod sixel_codes;
mod sprite;

use std::ops::Range;

use flat::Flat;
use kitty::Kitty;
use placeholders::Placeholders;
use ratatui::layout::Position;
use ratatui::style::Color;
use sixel::Sixel;
use sprite::Sprites;

use crate::ui::{Frame, Graphics, Protocol};

/// Remembers the pictures that are on the screen.
#[derive(Default)]
pub struct PicturePainter {
    sprites: Sprites,
    kitty: Kitty,
    placeholders: Placeholders,
    sixel: Sixel,
}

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

impl PicturePainter {
    /// The way of drawing may only change after [`Self::forget`].
    pub fn paint(&mut self, frame: &mut Frame) -> Update {
        let mut update = Update::default();
        let Some(picture) = &frame.picture else {
            self.kitty.paint(None, &[], &mut update.codes);
            update.erased = self.sixel.forget();
            return update;
        };
        let sprites = self.sprites.of(picture);
        let flat = || Flat::new(picture, &sprites, &frame.buffer);
        match picture.graphics {
            Graphics { protocol: Protocol::Sixel, .. } => {
                self.sixel.paint(&flat(), &frame.buffer, &mut update)
            }
            Graphics { is_in_tmux: true, .. } => {
                self.placeholders.paint(&flat(), &mut frame.buffer, &mut update.tiles)
            }
            _ => self.kitty.paint(Some(picture), &sprites, &mut update.codes),
        }
        update
    }

    /// Has the next frame send again whatever a terminal may have lost.
    pub fn doubt(&mut self) {
        self.placeholders.doubt();
        self.sixel.doubt();
    }

    /// Returns the codes that go before clearing the screen, after which nothing is taken to be shown.
    pub fn forget(&mut self) -> String {
        self.sixel.forget();
        self.kitty.forget() + &self.placeholders.forget()
    }
}

/// Returns the codes that make tmux hand `codes` to its own terminal.
pub fn through_tmux(codes: &str) -> String {
    format!("\x1bPtmux;{}\x1b\\", codes.replace('\x1b', "\x1b\x1b"))
}

/// Returns the stretches of `columns` in which every one passes the test.
fn runs(columns: Range<i32>, test: impl Fn(i32) -> bool) -> Vec<Range<i32>> {
    let mut runs: Vec<Range<i32>> = Vec::new();
    for x in columns.filter(|&x| test(x)) {
        match runs.last_mut().filter(|run| run.end == x) {
            Some(run) => run.end += 1,
            None => runs.push(x..x + 1),
        }
    }
    runs
}
