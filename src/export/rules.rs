//! The rules of a booklet's games, as its first page has them.

use super::figure::{Anchor, Figure, Text, point};
use super::palette::Rgb;
use super::typeface::Weight;

const SIZE: f32 = 9.0;
const LEADING: f32 = 12.0;

/// How one game is played on paper.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Rules {
    pub name: &'static str,
    pub paragraphs: &'static [&'static str],
}

/// Sets each game's rules below its name, in a column of this width.
pub fn figure(games: &[Rules], width: f32) -> Figure {
    let mut figure = Figure::blank(point(width, 0.0));
    let mut y = LEADING / 2.0;
    for Rules { name, paragraphs } in games {
        let text = |words: &str, y| {
            Text::centred(words, point(0.0, y), SIZE, Rgb::BLACK).anchored(Anchor::Start)
        };
        figure.write(text(&format!("How to play {name}"), y).bold());
        for line in wrapped(&paragraphs.join(" "), width / SIZE) {
            y += LEADING;
            figure.write(text(&line, y));
        }
        y += LEADING * 1.75;
        figure.size.y = y;
    }
    figure
}

/// Breaks text into lines whose width, as a share of the type's size, is at most `width`.
pub fn wrapped(text: &str, width: f32) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if Weight::Regular.width_of(&format!("{line} {word}")) <= width => {
                line.extend([" ", word]);
            }
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}
