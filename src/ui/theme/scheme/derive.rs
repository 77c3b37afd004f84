//! From a scheme to a palette over the built-in dark or light theme, whose styles do the rest.
//!
//! A scheme's colours are kept where they serve. Those that would not read, or could not be told
//! apart, are moved no further than it takes.

use hexwise_core::prose;
use ratatui::style::Color;

use super::super::color::{self, READABLE, Tone};
use super::super::library::built_in_color;
use super::{HUES, Scheme};

/// The least contrast of a background with black or white. On less, no colour is left that reads.
const ROOM_FOR_COLOR: f64 = 8.0;
/// The contrast of a panel with the background at which it shows, and does not glare.
const SURFACE: std::ops::Range<f64> = 1.05..1.35;
/// The least [`color::distance`] between two colours of text, and between two regions.
const DISTINCT_TEXT: u32 = 40;
const DISTINCT_FILL: u32 = 56;

/// The regions' colours by their places in [`HUES`]. The first eight are strong, the rest faint.
const REGIONS: [usize; 12] = [0, 3, 1, 2, 4, 5, 6, 7, 3, 1, 0, 2];
/// The paints' colours by their places in [`HUES`].
const PAINTS: [usize; 4] = [6, 4, 5, 7];

#[derive(Clone, Copy)]
struct Hue {
    /// Near the scheme's own, for fills.
    vivid: Color,
    /// The same, made readable as text.
    ink: Color,
}

/// The backgrounds that text is written on.
struct Page {
    tone: Tone,
    background: Color,
    surface: Color,
}

/// Returns the text of the theme's file.
pub fn theme(scheme: &Scheme) -> String {
    let page = Page::of(scheme);
    let text = page.readable(scheme.foreground);
    let muted = page.readable(mix(page.background, text, 65));
    let hues = page.hues(scheme, [text, muted]);
    let accent = hues[if page.tone == Tone::Dark { 2 } else { 6 }].ink;
    let base = [
        ("background", page.background),
        ("surface", page.surface),
        ("text", text),
        ("muted", muted),
        ("accent", accent),
    ];

    let mut lines = Vec::new();
    let credit: Vec<&str> =
        scheme.credit.iter().map(|it| it.trim()).filter(|it| !it.is_empty()).collect();
    if !credit.is_empty() {
        lines.push(format!("# {}", prose::printable(&credit.join(", by "))));
    }
    lines.push(
        "# From a colour scheme. Colours that would not read or stand apart are adjusted.".into(),
    );
    lines.push(format!("inherits = \"{}\"\n\nregions = [", page.parent()));
    for row in page.regions(&hues).chunks(6) {
        lines.push(format!("  \"{}\",", row.join("\", \"")));
    }
    lines.push("]\n\n[palette]".into());
    let named = HUES.into_iter().zip(hues.iter().map(|hue| hue.ink));
    for (name, color) in base.into_iter().chain(named) {
        lines.push(format!("{name} = \"{}\"", written(color)));
    }
    // The light theme's paints are fixed colours, which a palette does not reach.
    if page.tone == Tone::Light {
        lines.push("\n[styles]".into());
        for (number, hue) in (1..).zip(PAINTS) {
            let (_, fill) = page.fill(hues[hue].vivid, 36, &[]);
            lines.push(format!("paint{number} = \"on {}\"", written(fill)));
        }
    }
    lines.join("\n") + "\n"
}

impl Page {
    fn of(scheme: &Scheme) -> Self {
        let tone = color::rgb(scheme.background).map(Tone::of).unwrap_or_default();
        let (near, far) = extremes(tone);
        let has_room = |shade| contrast(shade, far) >= ROOM_FOR_COLOR;
        let background = moved(scheme.background, near, has_room);
        let surface = scheme.surface.filter(|&it| SURFACE.contains(&contrast(it, background)));
        let surface = surface
            .unwrap_or_else(|| moved(background, far, |shade| contrast(shade, background) > 1.12));
        Self { tone, background, surface }
    }

    fn parent(&self) -> &'static str {
        if self.tone == Tone::Dark { "dark" } else { "light" }
    }

    fn least_contrast(&self, text: Color) -> f64 {
        contrast(text, self.background).min(contrast(text, self.surface))
    }

    fn readable(&self, text: Color) -> Color {
        moved(text, extremes(self.tone).1, |shade| self.least_contrast(shade) >= READABLE)
    }

    /// Returns each of [`HUES`]. One that is too like the text or an earlier hue, as in a scheme of
    /// greys, is tinted with the built-in theme's colour of that name.
    fn hues(&self, scheme: &Scheme, text: [Color; 2]) -> Vec<Hue> {
        let mut hues: Vec<Hue> = Vec::new();
        for (name, versions) in HUES.into_iter().zip(&scheme.hues) {
            let built_in = built_in_color(self.parent(), name);
            let merit = |version: &Color| self.least_contrast(*version).min(READABLE);
            let best = versions.iter().copied().rev().max_by(|a, b| merit(a).total_cmp(&merit(b)));
            let own = best.unwrap_or_else(|| match name {
                "orange" => mix(hues[0].vivid, hues[2].vivid, 50),
                "pink" => mix(hues[0].vivid, hues[4].vivid, 50),
                _ => built_in,
            });
            let others: Vec<Color> = hues.iter().map(|hue| hue.ink).chain(text).collect();
            let tints = (0..=100).rev().step_by(10).map(|percent| mix(own, built_in, percent));
            let vivid = tints
                .max_by_key(|&tint| nearest(self.readable(tint), &others).min(DISTINCT_TEXT))
                .unwrap_or(own);
            hues.push(Hue { vivid, ink: self.readable(vivid) });
        }
        hues
    }

    /// Returns the regions' fills as a theme writes them.
    fn regions(&self, hues: &[Hue]) -> Vec<String> {
        let mut fills = Vec::new();
        let mut words = Vec::new();
        for (index, hue) in REGIONS.into_iter().enumerate() {
            let is_strong = index < HUES.len();
            // On a light page the palette's colours are darkened, and would make muddy fills.
            let (percent, fill) = match self.tone {
                Tone::Dark => self.fill(hues[hue].ink, if is_strong { 62 } else { 32 }, &fills),
                Tone::Light => self.fill(hues[hue].vivid, if is_strong { 44 } else { 22 }, &fills),
            };
            fills.push(fill);
            words.push(match self.tone {
                Tone::Dark => format!("{} {percent}%", HUES[hue]),
                Tone::Light => written(fill),
            });
        }
        words
    }

    /// Returns the share of `tint` nearest to `wanted` that stands apart from the background and
    /// from the fills `taken`, with the fill that it makes.
    fn fill(&self, tint: Color, wanted: u8, taken: &[Color]) -> (u8, Color) {
        let others = [taken, &[self.background]].concat();
        let fills =
            (12..=100).step_by(2).map(|percent| (percent, mix(self.background, tint, percent)));
        let merit = |&(percent, fill): &(u8, Color)| {
            (nearest(fill, &others).min(DISTINCT_FILL), 100 - percent.abs_diff(wanted))
        };
        fills.max_by_key(merit).unwrap_or((100, tint))
    }
}

/// Of black and white, the one near a background of this tone and the one far from it.
fn extremes(tone: Tone) -> (Color, Color) {
    let (black, white) = (Color::Rgb(0, 0, 0), Color::Rgb(255, 255, 255));
    if tone == Tone::Dark { (black, white) } else { (white, black) }
}

/// Moves `from` towards `to` until it `is_enough`.
fn moved(from: Color, to: Color, is_enough: impl Fn(Color) -> bool) -> Color {
    (0..100).map(|percent| mix(from, to, percent)).find(|&shade| is_enough(shade)).unwrap_or(to)
}

fn nearest(color: Color, others: &[Color]) -> u32 {
    others.iter().map(|&other| color::distance(color, other)).min().unwrap_or(u32::MAX)
}

// Every colour here is RGB, so the functions below always have their answer.

fn mix(base: Color, tint: Color, percent: u8) -> Color {
    color::mix(base, tint, percent).unwrap_or(base)
}

fn contrast(one: Color, other: Color) -> f64 {
    color::contrast(color::rgb(one).unwrap_or_default(), color::rgb(other).unwrap_or_default())
}

fn written(color: Color) -> String {
    let [red, green, blue] = color::rgb(color).unwrap_or_default();
    format!("#{red:02x}{green:02x}{blue:02x}")
}
