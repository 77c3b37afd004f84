//! Sending a frame's pictures in the fewest bytes, by kitty's protocol or as sixel.

mod area;
#[cfg(test)]
pub mod emulator;
mod flat;
mod kitty;
mod placeholders;
mod sixel;
mod sixel_codes;
mod sprite;
mod update;

use flat::Flat;
use kitty::Kitty;
use placeholders::Placeholders;
pub use placeholders::through_tmux;
use sixel::Sixel;
use sprite::Sprites;
use update::Update;

use crate::ui::{Frame, Graphics, Protocol};

/// Remembers the pictures that are on the screen.
#[derive(Default)]
pub struct PicturePainter {
    sprites: Sprites,
    kitty: Kitty,
    placeholders: Placeholders,
    sixel: Sixel,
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
