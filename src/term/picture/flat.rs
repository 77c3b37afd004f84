//! A picture as one layer of pixels, for the ways of drawing that cannot overlap sprites.

use ratatui::buffer::Buffer;

use super::area::{Area, Block};
use super::sprite::{Sprite, hash};
use crate::ui::Picture;

/// Red, green and blue, or `None` where the terminal's background shows. Painting that would leave
/// a seam, as its colour is not known exactly.
pub type Pixel = Option<[u8; 3]>;

pub struct Flat<'a> {
    pub picture: &'a Picture,
    sprites: &'a [Sprite],
    width: i32,
    /// For each character, a hash of what it shows.
    hashes: Vec<u64>,
}

impl<'a> Flat<'a> {
    pub fn new(picture: &'a Picture, sprites: &'a [Sprite], text: &Buffer) -> Self {
        let (size, width) = (picture.graphics.char_size, i32::from(text.area.width));
        // The text's background counts too, as a change to it erases sixel's pixels.
        let mut hashes: Vec<u64> = text.content.iter().map(|cell| hash(cell.bg)).collect();
        for sprite in sprites {
            let mark = hash((sprite.key, &sprite.area));
            let shows_in = |&(x, y): &(i32, i32)| {
                let mut lines = sprite.lines_within(&Area::of(&Block::of_char(x, y), size));
                picture.shows_at(x, y) && lines.any(|(_, line)| line.iter().any(|it| it[3] > 0))
            };
            for (x, y) in sprite.area.block(size).chars().filter(shows_in) {
                let sum = &mut hashes[(y * width + x) as usize];
                *sum = sum.wrapping_add(mark);
            }
        }
        Self { picture, sprites, width, hashes }
    }

    /// Returns a hash of a character's pixels, if the picture shows there.
    pub fn hash_at(&self, x: i32, y: i32) -> Option<u64> {
        self.picture.shows_at(x, y).then(|| self.hashes[(y * self.width + x) as usize])
    }

    pub fn area(&self, block: &Block) -> Area {
        Area::of(block, self.picture.graphics.char_size)
    }

    /// Returns a block's pixels, row by row.
    pub fn pixels(&self, block: &Block) -> Vec<Pixel> {
        let (area, page) = (self.area(block), self.picture.boards[0].page.0);
        let mut pixels: Vec<Pixel> = vec![None; area.x.len() * area.y.len()];
        for ((x, y), over) in self.sprites.iter().flat_map(|it| it.lines_within(&area)) {
            for (pixel, &[over @ .., opacity]) in pixels[area.index(x, y)..].iter_mut().zip(over) {
                let (under, share) = (pixel.unwrap_or(page), u32::from(opacity));
                let blend = |at: usize| {
                    ((u32::from(over[at]) * share + u32::from(under[at]) * (255 - share) + 127)
                        / 255) as u8
                };
                match opacity {
                    0 => {}
                    u8::MAX => *pixel = Some(over),
                    _ => *pixel = Some([0, 1, 2].map(blend)),
                }
            }
        }
        for (x, y) in block.chars().filter(|&(x, y)| !self.picture.shows_at(x, y)) {
            let Area { x, y } = self.area(&Block::of_char(x, y));
            y.for_each(|y| pixels[area.index(x.start, y)..][..x.len()].fill(None));
        }
        pixels
    }
}
