//! Styles written in words, such as `bold text on blue 25%`.

use std::collections::BTreeMap;

use hexwise_core::prose;
use ratatui::style::{Color, Modifier, Style};

use super::color::{self, Tone};

const ATTRIBUTES: [(&str, Modifier); 6] = [
    ("bold", Modifier::BOLD),
    ("dim", Modifier::DIM),
    ("italic", Modifier::ITALIC),
    ("underline", Modifier::UNDERLINED),
    ("reverse", Modifier::REVERSED),
    ("strikethrough", Modifier::CROSSED_OUT),
];

#[rustfmt::skip]
const ANSI: [&str; 16] = [
    "black", "red", "green", "yellow", "blue", "magenta", "cyan", "white",
    "bright-black", "bright-red", "bright-green", "bright-yellow",
    "bright-blue", "bright-magenta", "bright-cyan", "bright-white",
];

/// The most names of a palette that a warning lists, or searches for one that was meant.
pub const MOST_SUGGESTED: usize = 32;

/// A theme's own names for colours.
#[derive(Default)]
pub struct Palette(pub BTreeMap<String, Color>);

impl Palette {
    /// A name from the palette, `#rrggbb`, `#rgb`, one of the terminal's colours, or 0 to 255.
    pub fn color(&self, word: &str) -> Result<Color, String> {
        let word = word.trim().to_lowercase();
        let ansi = ANSI.iter().position(|name| *name == word.replace('_', "-"));
        let named = self.0.get(&word.replace('-', "_")).copied();
        let numbered = ansi.map(|index| index as u8).or(word.parse().ok()).map(Color::Indexed);
        match (named.or(numbered), word.strip_prefix('#')) {
            (Some(color), _) => Ok(color),
            (_, Some(digits)) => hexadecimal(digits).ok_or_else(|| {
                format!(
                    "{} is not a colour; expected six digits, as in \"#5fd7dc\"",
                    prose::quoted(&word)
                )
            }),
            _ if word == "default" => Ok(Color::Reset),
            _ if hexadecimal(&word).is_some() && word.len() == 6 => {
                Err(format!("there is no colour \"{word}\"; did you mean \"#{word}\"?"))
            }
            _ => {
                let own = self.0.keys().map(String::as_str).take(MOST_SUGGESTED);
                let known = own.chain(ANSI.into_iter().filter(|name| !self.0.contains_key(*name)));
                let advice =
                    prose::suggestion(&word, known.chain(ATTRIBUTES.map(|(name, _)| name)));
                Err(format!("there is no colour {}; {advice}", prose::quoted(&word)))
            }
        }
    }

    pub fn style(&self, words: &str) -> Result<Style, String> {
        let (mut style, mut behind) = (Style::new(), false);
        for word in words.to_lowercase().split_whitespace() {
            let slot = if behind { &mut style.bg } else { &mut style.fg };
            if let Some((_, attribute)) = ATTRIBUTES.iter().find(|(name, _)| *name == word) {
                style.add_modifier |= *attribute;
            } else if word == "on" {
                behind = true;
            } else if let Some(number) = word.strip_suffix('%') {
                *slot = Some(self.thinned(*slot, number)?);
            } else if slot.replace(self.color_in_style(word, behind)?).is_some() {
                return Err("a style has one colour; a background follows \"on\"".to_owned());
            }
        }
        if behind && style.bg.is_none() {
            return Err("expected a colour after \"on\"".to_owned());
        }
        Ok(style)
    }

    /// The terminal's `default` is one colour as text and another `behind` it. Where a name for the
    /// one is used as the other, black or white stands in.
    fn color_in_style(&self, word: &str, behind: bool) -> Result<Color, String> {
        let (color, is_page) = (self.color(word)?, ["background", "surface"].contains(&word));
        Ok(match color {
            Color::Reset if word != "default" && is_page != behind => self.stand_in(is_page),
            color => color,
        })
    }

    /// Black or white for the terminal's own background or text, going by the colours that are known.
    fn stand_in(&self, is_page: bool) -> Color {
        let tone = |name: &str| self.0.get(name).copied().and_then(color::rgb).map(Tone::of);
        let is_light = tone("background").map_or_else(
            || tone("text").or(tone("muted")) == Some(Tone::Dark),
            |background| background == Tone::Light,
        );
        let level = if is_light == is_page { 255 } else { 0 };
        Color::Rgb(level, level, level)
    }

    fn thinned(&self, tint: Option<Color>, percent: &str) -> Result<Color, String> {
        let (Some(tint), Ok(percent @ ..=100)) = (tint, percent.parse::<u8>()) else {
            return Err("expected a colour and a share of at most 100%, as in \"blue 25%\"".into());
        };
        let background = self.0.get("background").copied().filter(|&it| color::rgb(it).is_some());
        Ok(color::mix(background.unwrap_or_else(|| self.stand_in(true)), tint, percent)
            .unwrap_or(tint))
    }
}

/// Reads three or six hexadecimal digits.
pub fn hexadecimal(digits: &str) -> Option<Color> {
    let digits: Vec<u8> =
        digits.chars().map(|digit| Some(digit.to_digit(16)? as u8)).collect::<Option<_>>()?;
    match digits[..] {
        [red, green, blue] => Some(Color::Rgb(red * 17, green * 17, blue * 17)),
        [a, b, c, d, e, f] => Some(Color::Rgb(a * 16 + b, c * 16 + d, e * 16 + f)),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_style_has_attributes_a_colour_and_a_thinned_background() {
        let palette = Palette([("background".into(), Color::Rgb(0, 0, 100))].into());
        let expected = Style::new().bold().fg(Color::Indexed(9)).bg(Color::Rgb(51, 0, 80));
        assert_eq!(palette.style("Bold bright-red on #f00 20%"), Ok(expected));
        assert!(palette.style("blod").unwrap_err().ends_with("did you mean \"bold\"?"));
        assert!(
            ["red blue", "on", "20%", "red 101%"].iter().all(|bad| palette.style(bad).is_err())
        );
    }
}
