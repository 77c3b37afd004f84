//! Colour schemes that were made for other programs, as themes.

mod derive;
mod keys;
#[cfg(test)]
mod tests;

use hexwise_core::prose;
use keys::Keys;
use ratatui::style::Color;

use super::words::hexadecimal;
use crate::store::toml_file::{self, Place, Warning};

/// The colours that a theme's palette names. The first six are a terminal's, in its order.
const HUES: [&str; 8] = ["red", "green", "yellow", "blue", "purple", "cyan", "orange", "pink"];

/// What a theme can use of a scheme.
struct Scheme {
    /// The scheme's name and author, where it gives them.
    credit: Vec<String>,
    background: Color,
    foreground: Color,
    surface: Option<Color>,
    /// For each of [`HUES`], the scheme's versions of it, the usual one first.
    hues: [Vec<Color>; HUES.len()],
}

impl Scheme {
    /// Whether it has all six hues of a terminal.
    fn is_whole(&self) -> bool {
        self.hues[..6].iter().all(|versions| !versions.is_empty())
    }
}

/// Returns the text of a theme in the colours of the scheme in `text`, or `None` if that is in no
/// format that is read. `file` is for errors.
pub fn to_theme(file: &str, text: &str) -> Option<Result<String, Warning>> {
    let text = &text.lines().map(toml_file::as_typed).collect::<Vec<_>>().join("\n");
    let scheme = [Keys::of_toml, Keys::of_yaml, Keys::of_kitty].into_iter().find_map(|read| {
        let keys = read(file, text);
        let scheme = base16(&keys).or_else(|| alacritty(&keys)).or_else(|| kitty(&keys));
        let is_whole = matches!(&scheme, Some(Ok(scheme)) if scheme.is_whole());
        let problem = included(&keys).filter(|_| !is_whole);
        problem.map(Err).or_else(|| Some(keys.syntax_error.map_or(scheme?, Err)))
    });
    // Broken YAML has no keys to be known by.
    let is_yaml = file.ends_with(".yaml") || file.ends_with(".yml");
    let broken = || Keys::of_yaml(file, text).syntax_error.filter(|_| is_yaml).map(Err);
    Some(scheme.or_else(broken)?.map(|scheme| derive::theme(&scheme)))
}

/// A terminal's config may leave its colours to another file.
fn included(keys: &Keys) -> Option<Warning> {
    let known =
        if keys.is_kitty { ["include", "globinclude"] } else { ["import", "general.import"] };
    let (_, place) = known.into_iter().find_map(|key| keys.get(key))?;
    Some(place.warn("this takes colours from another file, which is not read; name that file"))
}

/// The one message for a file in any other format.
pub fn unknown_format(file: &str) -> Warning {
    Place::whole(file).warn(
        "this is not a colour scheme that hexwise reads; expected base16 or base24 (YAML), \
         Alacritty (TOML or YAML) or kitty (.conf)",
    )
}

/// The slots are at the top in the older layout, and under `palette` in the newer. base24 adds
/// bright versions of six hues.
fn base16(keys: &Keys) -> Option<Result<Scheme, Warning>> {
    let is_used = |prefix: &&str| !keys.is_kitty && keys.has_any(&format!("{prefix}0"));
    let prefix = ["base", "palette.base"].into_iter().find(is_used)?;
    let optional = |slot: &str| color(keys, &format!("{prefix}{}", slot.to_lowercase()));
    let needed = |slot: &str| optional(slot)?.ok_or_else(|| lacks(keys, &format!("base{slot}")));
    let hue = |slot, bright| Ok([needed(slot)?].into_iter().chain(optional(bright)?).collect());
    let credit = ["scheme", "name", "author"].into_iter().filter_map(|key| keys.get(key));
    let read = || {
        Ok(Scheme {
            credit: credit.map(|(text, _)| text.to_owned()).collect(),
            background: needed("00")?,
            foreground: needed("05")?,
            surface: optional("01")?,
            hues: [
                hue("08", "12")?,
                hue("0B", "14")?,
                hue("0A", "13")?,
                hue("0D", "16")?,
                hue("0E", "17")?,
                hue("0C", "15")?,
                vec![needed("09")?],
                Vec::new(),
            ],
        })
    };
    Some(read())
}

fn alacritty(keys: &Keys) -> Option<Result<Scheme, Warning>> {
    const NAMES: [&str; 8] =
        ["black", "red", "green", "yellow", "blue", "magenta", "cyan", "white"];
    let numbered =
        |index: usize| format!("colors.{}.{}", ["normal", "bright"][index / 8], NAMES[index % 8]);
    (keys.has_any("colors.primary.") || keys.has_any("colors.normal."))
        .then(|| terminal(keys, "colors.primary.", numbered))
}

fn kitty(keys: &Keys) -> Option<Result<Scheme, Warning>> {
    let has_colors = ["background", "color0", "color1"].iter().any(|key| keys.get(key).is_some());
    (keys.is_kitty && has_colors).then(|| terminal(keys, "", |index| format!("color{index}")))
}

/// Reads a terminal's scheme. `numbered` gives the key of each of its sixteen colours.
fn terminal(
    keys: &Keys,
    prefix: &str,
    numbered: impl Fn(usize) -> String,
) -> Result<Scheme, Warning> {
    let primary = |name: &str, substitute: usize| {
        let key = format!("{prefix}{name}");
        match color(keys, &key)? {
            Some(color) => Ok(color),
            None => color(keys, &numbered(substitute))?.ok_or_else(|| lacks(keys, &key)),
        }
    };
    let (background, foreground) = (primary("background", 0)?, primary("foreground", 7)?);
    let mut hues: [Vec<Color>; HUES.len()] = Default::default();
    for (hue, index) in hues.iter_mut().zip(1..=6) {
        hue.extend(color(keys, &numbered(index))?);
        hue.extend(color(keys, &numbered(index + 8))?);
    }
    Ok(Scheme { credit: Vec::new(), background, foreground, surface: None, hues })
}

fn lacks(keys: &Keys, key: &str) -> Warning {
    Place::whole(&keys.file).warn(format!("the scheme has no {key}"))
}

fn color(keys: &Keys, key: &str) -> Result<Option<Color>, Warning> {
    let Some((text, place)) = keys.get(key) else { return Ok(None) };
    let word = text.trim().to_lowercase();
    let digits = ["#", "0x", "rgb:"].into_iter().find_map(|mark| word.strip_prefix(mark));
    let color = match (digits, word.as_str()) {
        (Some(digits), _) => hexadecimal(&digits.replace('/', "")),
        (None, "black") => hexadecimal("000"),
        (None, "white") => hexadecimal("fff"),
        // A bare number of three digits has more likely lost its zeros than been shortened.
        (None, digits) => hexadecimal(digits).filter(|_| digits.len() == 6),
    };
    color.map(Some).ok_or_else(|| {
        let found = prose::quoted(text);
        place.warn(format!("{key} is {found}; expected a colour of six digits, as in \"#5fd7dc\""))
    })
}
