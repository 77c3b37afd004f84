//! Arithmetic on colours: mixing, contrast, distance and fewer of them.

use std::sync::LazyLock;

use anstyle::{Ansi256Color, RgbColor};
use anstyle_lossy::palette::VGA;
use ratatui::style::Color;

/// The least contrast of text with its background, as in WCAG's level AA.
pub const READABLE: f64 = 4.5;

/// How many colours a terminal has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Depth {
    None,
    Ansi16,
    Ansi256,
    TrueColor,
}

/// The kind of a terminal's own background.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Dark,
    Light,
}

impl Tone {
    pub fn of(background: Rgb) -> Self {
        let prefers_black = contrast(background, [0; 3]) > contrast(background, [255; 3]);
        if prefers_black { Self::Light } else { Self::Dark }
    }
}

pub type Rgb = [u8; 3];

/// `None` for the colours that the terminal's user chooses: the default and the first sixteen.
pub fn rgb(color: Color) -> Option<Rgb> {
    match color {
        Color::Rgb(red, green, blue) => Some([red, green, blue]),
        Color::Indexed(index @ 16..) => {
            let RgbColor(red, green, blue) = anstyle_lossy::xterm_to_rgb(Ansi256Color(index), VGA);
            Some([red, green, blue])
        }
        _ => None,
    }
}

/// `base` with `percent` of `tint` in it, if both are known.
pub fn mix(base: Color, tint: Color, percent: u8) -> Option<Color> {
    let (base, tint, share) = (rgb(base)?, rgb(tint)?, u32::from(percent));
    let part = |at: usize| {
        ((u32::from(base[at]) * (100 - share) + u32::from(tint[at]) * share + 50) / 100) as u8
    };
    Some(Color::Rgb(part(0), part(1), part(2)))
}

pub fn from_rgb([red, green, blue]: Rgb) -> Color {
    Color::Rgb(red, green, blue)
}

/// Returns the light that a part of a colour gives, from 0 to 1, as sRGB defines it.
fn linear(part: u8) -> f64 {
    static LIGHT: LazyLock<[f64; 256]> = LazyLock::new(|| {
        std::array::from_fn(|part| match part as f64 / 255.0 {
            dark @ ..=0.04045 => dark / 12.92,
            light => ((light + 0.055) / 1.055).powf(2.4),
        })
    });
    LIGHT[usize::from(part)]
}

fn luminance(color: Rgb) -> f64 {
    let [red, green, blue] = color.map(linear);
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

/// Returns how light a colour looks, from 0 to 100: its CIE L*.
pub fn lightness(color: Rgb) -> f64 {
    (116.0 * luminance(color).cbrt() - 16.0).max(0.0)
}

/// Returns `color` made lighter or darker. It gets paler as it gets lighter, or it would glare.
pub fn at_lightness(color: Color, lightness: f64) -> Color {
    let Some(parts) = rgb(color) else { return color };
    let (own, wanted) = (luminance(parts), ((lightness + 16.0) / 116.0).powi(3));
    let brightest = parts.map(linear).into_iter().fold(f64::EPSILON, f64::max);
    let ratio = wanted / own.max(f64::EPSILON);
    let gain = ratio.min(ratio.powf(0.7)).min(brightest.recip());
    let white = ((wanted - own * gain) / (1.0 - own * gain)).max(0.0);
    from_rgb(parts.map(|part| {
        let light = linear(part) * gain * (1.0 - white) + white;
        ((1.055 * light.powf(1.0 / 2.4) - 0.055).max(0.0) * 255.0).round() as u8
    }))
}

/// Returns the grey that is as light as `color`.
pub fn grey(color: Rgb) -> Rgb {
    [(luminance(color).powf(1.0 / 2.2) * 255.0).round() as u8; 3]
}

pub fn contrast(one: Rgb, other: Rgb) -> f64 {
    let (one, other) = (luminance(one) + 0.05, luminance(other) + 0.05);
    one.max(other) / one.min(other)
}

/// How different two colours look, from 0 to 765, by the "redmean" weighting.
pub fn distance(one: Color, other: Color) -> u32 {
    let (Some(one), Some(other)) = (rgb(one), rgb(other)) else {
        return if one == other { 0 } else { 200 };
    };
    let mean_red = (u32::from(one[0]) + u32::from(other[0])) / 2;
    let [red, green, blue] = [0, 1, 2].map(|at| u32::from(one[at].abs_diff(other[at])).pow(2));
    ((((512 + mean_red) * red) >> 8) + 4 * green + (((767 - mean_red) * blue) >> 8)).isqrt()
}

/// The nearest colour that a terminal of this depth has.
pub fn reduce(color: Color, depth: Depth) -> Color {
    match color {
        Color::Rgb(red, green, blue) if depth < Depth::TrueColor => {
            Color::Indexed(anstyle_lossy::rgb_to_xterm(RgbColor(red, green, blue)).0)
        }
        _ => color,
    }
}

/// The nearest of the 256 colours that has the same hue, is not `taken`, and is as light within
/// `tolerance`. The very nearest to a dark or soft fill is nearly always a grey.
pub fn keeping_hue(color: Color, taken: &[Color], tolerance: f64) -> Color {
    const GREYISH: f64 = 18.0;
    /// Lightness, chroma and hue.
    type Look = (f64, f64, f64);
    fn describe(color: Rgb) -> Look {
        let [red, green, blue] = color.map(f64::from);
        let (warmth, greenness) = (red - (green + blue) / 2.0, (green - blue) * 0.866);
        (lightness(color), warmth.hypot(greenness), greenness.atan2(warmth).to_degrees())
    }
    static ALL: LazyLock<Vec<(Color, Look)>> = LazyLock::new(|| {
        let all = (16..=255).map(Color::Indexed);
        all.filter_map(|color| Some((color, describe(rgb(color)?)))).collect()
    });
    let Color::Rgb(red, green, blue) = color else { return color };
    let (lightness, chroma, hue) = describe([red, green, blue]);
    let cost = |other: Look| {
        let turn = 180.0 - ((hue - other.2).abs() - 180.0).abs();
        let turn = if chroma < GREYISH { other.1 } else { turn };
        let parts = [2.5 * (lightness - other.0), 1.5 * turn, 0.4 * (chroma - other.1)];
        parts.map(|part| part * part).into_iter().sum::<f64>() as u32
    };
    let alike = ALL.iter().filter(|(_, other)| (lightness - other.0).abs() <= tolerance);
    let free = alike.filter(|(other, _)| !taken.contains(other));
    free.min_by_key(|(_, other)| ((chroma < GREYISH) != (other.1 < GREYISH), cost(*other)))
        .map_or(color, |(other, _)| *other)
}

/// `text`, moved towards black or white no further than it takes to read on `background`.
pub fn legible(text: Color, background: Color, depth: Depth) -> Color {
    let Some(behind) = rgb(reduce(background, depth)) else { return reduce(text, depth) };
    let extreme = if Tone::of(behind) == Tone::Light { 0 } else { 255 };
    let extreme = Color::Rgb(extreme, extreme, extreme);
    let shades = (0..=100).step_by(5).filter_map(|percent| mix(text, extreme, percent));
    let reads =
        |shade: &Color| rgb(*shade).is_some_and(|shade| contrast(shade, behind) >= READABLE);
    shades.map(|shade| reduce(shade, depth)).find(reads).unwrap_or(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn contrast_matches_the_published_figures() {
        assert!((contrast([0; 3], [255; 3]) - 21.0).abs() < 1e-9);
        assert!((contrast([0x76; 3], [255; 3]) - 4.54).abs() < 0.01);
    }

    #[test]
    fn text_is_only_moved_where_it_would_not_read() {
        let (grey, black) = (Color::Rgb(150, 150, 150), Color::Rgb(0, 0, 0));
        assert_eq!(legible(grey, black, Depth::TrueColor), grey);
        let moved = rgb(legible(grey, grey, Depth::Ansi256)).unwrap();
        assert!(contrast(moved, [148; 3]) >= READABLE, "{moved:?}");
    }
}
