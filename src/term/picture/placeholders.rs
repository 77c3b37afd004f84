//! Kitty's protocol through tmux. The screen is cut into tiles, whose pixels pass straight through
//! to the terminal. Where they show is said in text, which tmux keeps, moves and hides like any other.

use std::collections::BTreeMap;

use ratatui::buffer::Buffer;
use ratatui::style::{Color, Modifier};

use super::area::Block;
use super::flat::Flat;
use super::kitty;
use super::sprite::hash;

const PLACEHOLDER: char = '\u{10eeee}';
/// The start of the protocol's table of the combining marks that stand for 0, 1, 2 and so on.
const MARKS: [u16; 69] = [
    0x305, 0x30d, 0x30e, 0x310, 0x312, 0x33d, 0x33e, 0x33f, 0x346, 0x34a, 0x34b, 0x34c, 0x350,
    0x351, 0x352, 0x357, 0x35b, 0x363, 0x364, 0x365, 0x366, 0x367, 0x368, 0x369, 0x36a, 0x36b,
    0x36c, 0x36d, 0x36e, 0x36f, 0x483, 0x484, 0x485, 0x486, 0x487, 0x592, 0x593, 0x594, 0x595,
    0x597, 0x598, 0x599, 0x59c, 0x59d, 0x59e, 0x59f, 0x5a0, 0x5a1, 0x5a8, 0x5a9, 0x5ab, 0x5ac,
    0x5af, 0x5c4, 0x610, 0x611, 0x612, 0x613, 0x614, 0x615, 0x616, 0x617, 0x657, 0x658, 0x659,
    0x65a, 0x65b, 0x65d, 0x65e,
];
/// The tiles across and down. A placeholder names its tile by one of the colours from 16 to 255,
/// as tmux may change any other.
const TILES: (u16, u16) = (15, 16);

#[derive(Default)]
pub struct Placeholders {
    /// By id, a hash of each tile that the terminal holds, unless it may have been lost.
    sent: BTreeMap<u32, Option<u64>>,
}

impl Placeholders {
    /// Writes the placeholders into `text`, and sends the tiles that have changed.
    pub fn paint(&mut self, flat: &Flat, text: &mut Buffer, out: &mut String) {
        let width = i32::from(text.area.width.div_ceil(TILES.0));
        let height = i32::from(text.area.height.div_ceil(TILES.1));
        // All panes share the terminal's ids, so their top byte tells two games apart.
        let game = 1 + std::process::id() % (MARKS.len() as u32 - 1);
        let grid = Block { columns: 0..TILES.0.into(), rows: 0..TILES.1.into() };
        for ((across, down), colour) in grid.chars().zip(16..=u8::MAX) {
            let (left, top) = (across * width, down * height);
            let tile = Block { columns: left..left + width, rows: top..top + height };
            let hashes: Vec<_> = tile.chars().map(|(x, y)| flat.hash_at(x, y)).collect();
            if hashes.iter().all(Option::is_none) {
                continue;
            }
            for (x, y) in tile.chars().filter(|&(x, y)| flat.picture.shows_at(x, y)) {
                let marks = [y - top, x - left, game as i32].map(|number| MARKS[number as usize]);
                let cell = &mut text[(x as u16, y as u16)];
                cell.set_symbol(&format!("{PLACEHOLDER}{}", String::from_utf16_lossy(&marks)));
                (cell.fg, cell.modifier) = (Color::Indexed(colour), Modifier::empty());
            }
            let (id, wanted) = (game << 24 | u32::from(colour), Some(hash(hashes)));
            if self.sent.insert(id, wanted) != Some(wanted) {
                let opaque = |[red, green, blue]: [u8; 3]| [red, green, blue, u8::MAX];
                let pixels = flat.pixels(&tile).into_iter().map(|it| it.map_or([0; 4], opaque));
                let keys = format!("a=T,U=1,i={id},p=1,c={width},r={height}");
                let (pixels, width) = (Vec::from_iter(pixels), flat.area(&tile).x.len());
                out.extend(kitty::transmit(&keys, &pixels, width).map(|it| through_tmux(&it)));
            }
        }
    }

    pub fn doubt(&mut self) {
        self.sent.values_mut().for_each(|hash| *hash = None);
    }

    /// Returns the codes that free every tile.
    pub fn forget(&mut self) -> String {
        std::mem::take(&mut self.sent)
            .into_keys()
            .map(|id| through_tmux(&kitty::free(id)))
            .collect()
    }
}

/// Returns the codes that make tmux hand `codes` to its own terminal.
pub fn through_tmux(codes: &str) -> String {
    format!("\x1bPtmux;{}\x1b\\", codes.replace('\x1b', "\x1b\x1b"))
}
