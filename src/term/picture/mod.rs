//! Sending a frame's pictures in the fewest bytes, by kitty's protocol or as sixel.

#[cfg(test)]
pub mod emulator;
mod kitty;
mod sixel;
mod sprite;

use std::ops::Range;

use kitty::Kitty;
use ratatui::layout::Position;
use ratatui::style::Color;
use sixel::Sixel;
use sprite::Sprites;

use crate::ui::{Frame, Protocol};

/// Remembers the pictures that are on the screen.
#[derive(Default)]
pub struct PicturePainter {
    sprites: Sprites,
    kitty: Kitty,
    sixel: Sixel,
}

/// What it takes to go from one frame's pictures to the next's.
#[derive(Default)]
pub struct Update {
    /// The characters to write again first, as only that takes sixel's pixels away.
    pub erased: Vec<Position>,
    pub codes: String,
    /// The background to select first. mlterm fills what sixel leaves unpainted with the current one.
    pub background: Option<Color>,
}

impl PicturePainter {
    pub fn paint(&mut self, frame: &Frame) -> Update {
        let picture = frame.picture.as_ref();
        let sprites = picture.map(|picture| self.sprites.of(picture)).unwrap_or_default();
        let by = |protocol| picture.filter(|it| it.graphics.protocol == protocol);
        let mut update = Update::default();
        self.kitty.paint(by(Protocol::Kitty), &sprites, &mut update.codes);
        self.sixel.paint(by(Protocol::Sixel), &sprites, &frame.buffer, &mut update);
        update
    }

    /// Returns the codes that go with clearing the screen, after which nothing is taken to be shown.
    pub fn forget(&mut self) -> String {
        self.sixel.forget();
        self.kitty.forget()
    }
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
