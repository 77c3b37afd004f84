//! Sixel. Only the blocks of characters whose pixels have changed are sent. They are sent whole,
//! as many terminals keep one image to a character.

use std::collections::HashMap;
use std::fmt::Write;

use ratatui::buffer::Buffer;
use ratatui::layout::Position;

use super::area::{Block, runs};
use super::flat::Flat;
use super::sixel_codes;
use super::update::Update;

/// xterm drops what lies beyond 1,000 pixels.
const LONGEST_SIDE: i32 = 996;
/// Starting another block takes about as many bytes as so many characters of pixels.
const BLOCK_COST: usize = 2;

/// What a character shows, as hashes.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Shown {
    /// `None` if the terminal may have lost them.
    pixels: Option<u64>,
    /// Which of its pixels are painted.
    shape: u64,
}

#[derive(Default)]
pub struct Sixel {
    shown: HashMap<(i32, i32), Shown>,
    /// The blocks that tmux was last sent.
    cover: Vec<Block>,
}

fn position((x, y): (i32, i32)) -> Position {
    Position::new(x as u16, y as u16)
}

impl Sixel {
    pub fn paint(&mut self, flat: &Flat, text: &Buffer, update: &mut Update) {
        let shows = |x, y| flat.picture.shows_at(x, y);
        let gone = self.shown.extract_if(|&(x, y), _| !shows(x, y));
        update.erased.extend(gone.map(|(at, _)| position(at)));
        let screen = Block { columns: 0..text.area.width.into(), rows: 0..text.area.height.into() };
        let has_changed = |x, y| {
            shows(x, y) && self.shown.get(&(x, y)).and_then(|it| it.pixels) != flat.hash_at(x, y)
        };
        let mut wanted = blocks(flat, &screen, has_changed, shows, BLOCK_COST);
        let is_in_tmux = flat.picture.graphics.is_in_tmux;
        // tmux keeps only its last few images, and drops a whole one if text is written on it. So
        // after any change it gets the whole picture, in as few blocks as will miss the text.
        if is_in_tmux {
            let page = screen.chars().find(|&(x, y)| shows(x, y)).map(|at| &text[position(at)]);
            let is_blank = |x, y| shows(x, y) || Some(&text[position((x, y))]) == page;
            let cover = blocks(flat, &screen, shows, is_blank, screen.len());
            if !wanted.is_empty() || !update.erased.is_empty() || cover != self.cover {
                wanted.clone_from(&cover);
            }
            self.cover = cover;
        }
        for block in wanted {
            let (area, pixels) = (flat.area(&block), flat.pixels(&block));
            for (x, y) in block.chars().filter(|&(x, y)| shows(x, y)) {
                let own = flat.area(&Block::of_char(x, y));
                let lines = own.y.map(|y| &pixels[area.index(own.x.start, y)..][..own.x.len()]);
                let shape = lines.flatten().fold(0u64, |shape, pixel| {
                    shape.wrapping_mul(0x100_0000_01b3).wrapping_add(pixel.is_some().into())
                });
                let before = self.shown.insert((x, y), Shown { pixels: flat.hash_at(x, y), shape });
                if before.is_some_and(|before| before.shape != shape) {
                    update.erased.push(position((x, y)));
                }
            }
            if pixels.iter().any(Option::is_some) {
                let corner = position((block.columns.start, block.rows.start));
                update.background = Some(text[corner].bg);
                let _ = write!(update.codes, "\x1b[{};{}H", corner.y + 1, corner.x + 1);
                let page = flat.picture.boards[0].page.0;
                sixel_codes::encode(&pixels, area.x.len(), page, &mut update.codes);
            }
        }
    }

    pub fn doubt(&mut self) {
        self.shown.values_mut().for_each(|shown| shown.pixels = None);
    }

    /// Returns the characters that had pixels.
    pub fn forget(&mut self) -> Vec<Position> {
        std::mem::take(self).shown.into_keys().map(position).collect()
    }
}

/// Returns blocks that hold every character that `is_wanted`, and only those that it `may_cover`.
/// A block grows if that takes in at most `slack` more than are wanted.
fn blocks(
    flat: &Flat,
    screen: &Block,
    is_wanted: impl Fn(i32, i32) -> bool,
    may_cover: impl Fn(i32, i32) -> bool,
    slack: usize,
) -> Vec<Block> {
    let size = flat.picture.graphics.char_size;
    let (widest, tallest) = (LONGEST_SIDE / size.width, LONGEST_SIDE / size.height);
    let mut blocks: Vec<Block> = Vec::new();
    for y in screen.rows.clone() {
        for run in runs(screen.columns.clone(), |x| is_wanted(x, y)) {
            // Long runs are cut at the same columns in every row, so that their parts can join.
            let cuts = (run.start / widest..=(run.end - 1) / widest).map(|part| part * widest);
            for run in cuts.map(|cut| run.start.max(cut)..run.end.min(cut + widest)) {
                let grown = |block: &Block| {
                    let columns =
                        block.columns.start.min(run.start)..block.columns.end.max(run.end);
                    let grown = Block { columns, rows: block.rows.start..y + 1 };
                    let is_sound = block.rows.end >= y
                        && grown.len() - block.len() <= run.len() + slack
                        && grown.columns.start / widest == (grown.columns.end - 1) / widest
                        && grown.rows.len() as i32 <= tallest
                        && grown.chars().all(|(x, y)| may_cover(x, y));
                    is_sound.then_some(grown)
                };
                match blocks.iter_mut().find_map(|it| Some((grown(it)?, it))) {
                    Some((grown, block)) => *block = grown,
                    None => blocks.push(Block { columns: run, rows: y..y + 1 }),
                }
            }
        }
    }
    blocks
}
