//! For tests: the pixels that a terminal holds after some bytes. It shares no code with the
//! painter, and is strict about all that has been seen to upset a real terminal.

use std::collections::{BTreeMap, HashMap};

use base64::prelude::{BASE64_STANDARD, Engine};
use icy_sixel::SixelImage;
use unicode_width::UnicodeWidthChar;

type Rgba = [u8; 4];

/// tmux 3.4 keeps only so many images.
const KEPT_BY_TMUX: usize = 9;
/// The marks that count a placeholder's rows and columns.
const MARKS: &str = "\u{305}\u{30d}\u{30e}\u{310}\u{312}\u{33d}";

struct Image {
    width: usize,
    pixels: Vec<Rgba>,
    depth: Option<usize>,
    placements: BTreeMap<usize, Placement>,
}

struct Placement {
    at: (usize, usize),
    /// The left, top, width and height of the part that is shown.
    part: [usize; 4],
}

pub struct Emulator {
    pub text: vt100::Parser,
    char_size: (usize, usize),
    width: usize,
    sixel: Vec<Rgba>,
    /// In tmux, the sixel that it has kept to draw again, each with its left and top.
    pub tmux: Option<Vec<(usize, usize, SixelImage)>>,
    images: BTreeMap<usize, Image>,
    /// The keys and data of a transfer that has more chunks to come.
    transfer: Option<(HashMap<char, String>, String)>,
}

impl Emulator {
    pub fn new((columns, rows): (u16, u16), char_size: (usize, usize)) -> Self {
        let text = vt100::Parser::new(rows.try_into().unwrap(), columns.try_into().unwrap(), 0);
        let width = usize::from(columns) * char_size.0;
        let sixel = vec![[0; 4]; width * usize::from(rows) * char_size.1];
        Self { text, char_size, width, sixel, tmux: None, images: BTreeMap::new(), transfer: None }
    }

    pub fn process(&mut self, mut bytes: &str) {
        while let Some(first) = bytes.chars().next() {
            let length = if let Some(wrapped) = bytes.strip_prefix("\x1bPtmux;\x1b\x1b_G") {
                let (command, rest) = wrapped.split_once("\x1b\x1b\\\x1b\\").expect("an end");
                assert!(self.tmux.is_some());
                self.kitty(command);
                bytes.len() - rest.len()
            } else if bytes.starts_with("\x1b_G") || bytes.starts_with("\x1bP") {
                let end = bytes.find("\x1b\\").expect("an end");
                match bytes.strip_prefix("\x1b_G") {
                    Some(_) if self.tmux.is_some() => panic!("tmux would make it a title"),
                    Some(command) => self.kitty(&command[..end - 3]),
                    None => self.draw_sixel(&bytes[..end + 2]),
                }
                end + 2
            } else if let Some(rest) = bytes.strip_prefix("\x1b[") {
                let length = 3 + rest.find(|it: char| it.is_ascii_alphabetic()).unwrap();
                if bytes.starts_with("\x1b[2J") {
                    self.sixel.fill([0; 4]);
                    self.tmux.iter_mut().for_each(Vec::clear);
                }
                self.text.process(&bytes.as_bytes()[..length]);
                length
            } else {
                if first.width() == Some(1) {
                    let (x, y) = self.cursor();
                    if let Some(kept) = &mut self.tmux {
                        kept.retain(|(left, top, it)| {
                            !(*left..left + it.width).contains(&x)
                                || !(*top..top + it.height).contains(&y)
                        });
                    }
                    for y in y..y + self.char_size.1 {
                        self.sixel[y * self.width + x..][..self.char_size.0].fill([0; 4]);
                    }
                }
                self.text.process(first.to_string().as_bytes());
                first.len_utf8()
            };
            bytes = &bytes[length..];
        }
    }

    fn cursor(&self) -> (usize, usize) {
        let (row, column) = self.text.screen().cursor_position();
        (usize::from(column) * self.char_size.0, usize::from(row) * self.char_size.1)
    }

    fn draw_sixel(&mut self, bytes: &str) {
        let (image, (left, top)) = (SixelImage::decode(bytes.as_bytes()).unwrap(), self.cursor());
        assert!(image.width <= 1000 && image.height <= 1000, "xterm would cut it");
        let last_line = self.sixel.len() / self.width - self.char_size.1;
        assert!(top + image.height <= last_line, "the screen would scroll");
        match &mut self.tmux {
            Some(kept) => {
                kept.push((left, top, image));
                kept.drain(..kept.len().saturating_sub(KEPT_BY_TMUX));
            }
            None => overlay(&mut self.sixel[top * self.width + left..], self.width, &image),
        }
    }

    fn kitty(&mut self, command: &str) {
        let (keys, data) = command.split_once(';').unwrap_or((command, ""));
        let pair = |pair: &str| (pair.chars().next().unwrap(), pair[2..].to_owned());
        let keys: HashMap<char, String> = keys.split(',').map(pair).collect();
        assert!(keys[&'q'] == "2" && data.len() <= 4096, "{keys:?}");
        let has_more = keys.get(&'m').is_some_and(|more| more == "1");
        let (keys, mut whole) = self.transfer.take().unwrap_or((keys, String::new()));
        whole += data;
        if has_more {
            self.transfer = Some((keys, whole));
            return;
        }
        let number = |key| keys.get(&key).map_or(0, |value| value.parse::<usize>().unwrap());
        let (id, cursor) = (number('i'), self.cursor());
        match (&keys[&'a'][..], keys.get(&'d').map(String::as_str)) {
            ("t" | "T", _) => {
                if keys[&'a'] == "T" {
                    let size = (number('c') * self.char_size.0, number('r') * self.char_size.1);
                    assert_eq!((number('U'), size), (1, (number('s'), number('v'))));
                }
                assert_eq!((number('f'), &keys[&'o'][..]), (32, "z"));
                let packed = BASE64_STANDARD.decode(whole).unwrap();
                let bytes = miniz_oxide::inflate::decompress_to_vec_zlib(&packed).unwrap();
                assert_eq!(bytes.len(), number('s') * number('v') * 4);
                let (pixels, placements) = (bytes.as_chunks().0.to_vec(), BTreeMap::new());
                self.images
                    .insert(id, Image { width: number('s'), pixels, depth: None, placements });
            }
            ("p", _) => {
                let image = self.images.get_mut(&id).expect("an image to place");
                assert_eq!(*image.depth.get_or_insert(number('z')), number('z'), "kitty may hang");
                assert!(number('p') > 0 && number('C') == 1);
                assert!(number('X') < self.char_size.0 && number('Y') < self.char_size.1);
                let or_all = |key, all| Some(number(key)).filter(|&it| it > 0).unwrap_or(all);
                let height = image.pixels.len() / image.width;
                let part =
                    [number('x'), number('y'), or_all('w', image.width), or_all('h', height)];
                let at = (cursor.0 + number('X'), cursor.1 + number('Y'));
                image.placements.insert(number('p'), Placement { at, part });
            }
            ("d", Some("I")) => drop(self.images.remove(&id)),
            ("d", Some("i")) => {
                let is_kept =
                    |&placement: &usize, _: &mut _| ![0, placement].contains(&number('p'));
                self.images.get_mut(&id).unwrap().placements.retain(is_kept);
            }
            other => panic!("{other:?}"),
        }
    }

    fn fill_placeholders(&self, pixels: &mut [Rgba]) {
        let (width, height) = self.char_size;
        let (columns, rows) = (self.width / width, pixels.len() / self.width / height);
        for (x, y) in (0..rows).flat_map(|y| (0..columns).map(move |x| (x, y))) {
            let cell = self.text.screen().cell(y as u16, x as u16).unwrap();
            let Some(marks) = cell.contents().strip_prefix('\u{10eeee}') else { continue };
            let mut numbers = marks.chars().map(|mark| MARKS.chars().position(|it| it == mark));
            let [row, column] = [(); 2].map(|()| numbers.next().flatten().unwrap());
            let is_named = |id: usize| vt100::Color::Idx(id as u8) == cell.fgcolor();
            let (_, image) = self.images.iter().find(|(id, _)| is_named(**id)).expect("a tile");
            for line in 0..height {
                let from = &image.pixels[(row * height + line) * image.width + column * width..];
                pixels[(y * height + line) * self.width + x * width..][..width]
                    .copy_from_slice(&from[..width]);
            }
        }
    }

    /// Returns how many of kitty's images the terminal holds.
    pub fn image_count(&self) -> usize {
        self.images.len()
    }

    /// Returns the pixels over the text, row by row, with their opacity.
    pub fn pixels(&self) -> Vec<Rgba> {
        let mut pixels = self.sixel.clone();
        for (left, top, image) in self.tmux.iter().flatten() {
            overlay(&mut pixels[top * self.width + left..], self.width, image);
        }
        self.fill_placeholders(&mut pixels);
        let placed =
            self.images.values().flat_map(|it| it.placements.values().map(move |at| (it, at)));
        let mut placed: Vec<_> = placed.collect();
        placed.sort_by_key(|(image, it)| {
            (
                image.depth,
                it.at.1 as isize - it.part[1] as isize,
                it.at.0 as isize - it.part[0] as isize,
            )
        });
        for (image, &Placement { at, part: [left, top, width, height] }) in placed {
            for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
                let over = image.pixels[(top + y) * image.width + left + x];
                let under = &mut pixels[(at.1 + y) * self.width + at.0 + x];
                let share = u32::from(over[3]);
                for (under, over) in under.iter_mut().zip([over[0], over[1], over[2], u8::MAX]) {
                    *under =
                        ((u32::from(over) * share + u32::from(*under) * (255 - share)) / 255) as u8;
                }
            }
        }
        pixels
    }

    /// Returns the columns and rows of the characters that have any pixels over them.
    pub fn covered(&self) -> std::collections::BTreeSet<(u16, u16)> {
        let (width, height) = self.char_size;
        let painted = self.pixels().into_iter().enumerate().filter(|(_, pixel)| pixel[3] > 0);
        painted
            .map(|(at, _)| ((at % self.width / width) as u16, (at / self.width / height) as u16))
            .collect()
    }
}

fn overlay(pixels: &mut [Rgba], width: usize, image: &SixelImage) {
    let painted = image.pixels.as_chunks::<4>().0.iter().enumerate().filter(|(_, it)| it[3] > 0);
    painted.for_each(|(at, &pixel)| pixels[at / image.width * width + at % image.width] = pixel);
}
