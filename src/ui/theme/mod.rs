//! Themes: a style for each role, fitted to what the terminal can show.

pub mod color;
mod contrast;
mod library;
mod resolve;
mod role;
pub mod scheme;
#[cfg(test)]
mod tests;
mod words;

use std::borrow::Cow;
use std::collections::HashMap;

use color::Rgb;
pub use color::{Depth, Tone};
pub use library::{BUILT_IN, Library};
use ratatui::buffer::Buffer;
use ratatui::style::{Color, Style};
use ratatui::text::Span;
pub use role::{Role, Symbol};

/// How the slanting sides of a filled hexagon are drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Sides {
    /// As lines, beside the fill.
    Ascii,
    /// In quarters of a character, which any Unicode terminal has.
    #[default]
    Blocks,
    /// As true triangles, which only some terminals and fonts have.
    Slants,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Theme {
    styles: [Style; Role::KEYS.len()],
    pub regions: Vec<Style>,
    symbols: [char; Symbol::KEYS.len()],
    pub depth: Depth,
    pub ascii: bool,
    pub sides: Sides,
    /// Whether an underline can differ in colour from its text.
    pub has_underline_colours: bool,
    /// The theme before its fills were moved to the nearest of 256 colours, if they were.
    original: Option<Box<Theme>>,
    /// The tone of the terminal's own background, which shows where the theme names none.
    pub terminal_tone: Tone,
}

impl Theme {
    /// # Panics
    /// Unless a built-in theme has this name.
    pub fn built_in(name: &str) -> Self {
        Library::default().load(name).expect("a built-in theme").theme
    }

    /// Returns the fewest colours with which a terminal can show this theme.
    pub fn needed_depth(&self) -> Depth {
        let colors = self.styles.iter().chain(&self.regions).flat_map(|style| [style.fg, style.bg]);
        let depths = colors.flatten().map(|color| match color {
            Color::Reset => Depth::None,
            Color::Indexed(..16) => Depth::Ansi16,
            _ => Depth::Ansi256,
        });
        depths.max().unwrap_or(Depth::None)
    }

    /// Matching nearest colours would merge regions and highlights, so below 256 colours a theme
    /// that needs more gives way to one made for that depth.
    pub fn fitted(self, depth: Depth, ascii: bool) -> Self {
        let mut styled = match depth {
            _ if self.needed_depth() <= depth => self.clone(),
            Depth::None => Self::built_in("mono"),
            _ => Self::built_in("terminal"),
        };
        if depth == Depth::Ansi256 {
            styled.original = Some(Box::new(styled.clone()));
            styled.keep_hues();
        }
        let usable =
            |at: usize| Some(self.symbols[at]).filter(|symbol| !ascii || symbol.is_ascii());
        let symbols = std::array::from_fn(|at| usable(at).unwrap_or(Symbol::ASCII[at]));
        let sides =
            if ascii || styled.needed_depth() == Depth::None { Sides::Ascii } else { self.sides };
        Self { symbols, depth, ascii, sides, terminal_tone: self.terminal_tone, ..styled }
    }

    /// Gives each fill among the 256 colours one that no fill of its kind has.
    fn keep_hues(&mut self) {
        use Role::*;
        let settle = |fill: &mut Style, taken: &mut Vec<Color>| {
            fill.bg = fill.bg.map(|color| color::keeping_hue(color, taken, f64::INFINITY));
            taken.extend(fill.bg);
        };
        let mut taken = Vec::new();
        let marks = [Cursor, HintTarget, HintArea, HintReason, Stone, Possible, Focus, Stuck];
        for role in marks.into_iter().chain([Paint1, Paint2, Paint3, Paint4]) {
            settle(&mut self.styles[role as usize], &mut taken);
        }
    }

    /// Returns a fill as the terminal can show it. Among 256 colours, it is one that is not `taken`.
    pub fn settled(&self, fill: Color, taken: &mut Vec<Color>) -> Color {
        if self.depth != Depth::Ansi256 {
            return fill;
        }
        // Regions are told apart by their lightness, so that counts for more than their hue.
        taken.push(color::keeping_hue(fill, taken, 2.5));
        taken[taken.len() - 1]
    }

    /// Returns the colour of the page, or a guess if that is the terminal's own.
    pub fn page(&self) -> Rgb {
        let guess = if self.terminal_tone == Tone::Light { 255 } else { 16 };
        self.style(Role::Text).bg.and_then(color::rgb).unwrap_or([guess; 3])
    }

    /// Returns the colour of text, or a guess if that is the terminal's own.
    pub fn text(&self) -> Rgb {
        let guess = if Tone::of(self.page()) == Tone::Light { 16 } else { 232 };
        self.style(Role::Text).fg.and_then(color::rgb).unwrap_or([guess; 3])
    }

    /// Returns the theme for a picture, whose colours are not limited as those of text are.
    pub fn original(&self) -> &Self {
        self.original.as_deref().unwrap_or(self)
    }

    pub fn style(&self, role: Role) -> Style {
        self.styles[role as usize]
    }

    pub fn span<'a>(&self, role: Role, text: impl Into<Cow<'a, str>>) -> Span<'a> {
        Span::styled(text, self.style(role))
    }

    pub fn symbol(&self, symbol: Symbol) -> char {
        self.symbols[symbol as usize]
    }

    /// The first where the terminal can show it, else the second.
    pub fn either<T>(&self, unicode: T, ascii: T) -> T {
        if self.ascii { ascii } else { unicode }
    }

    /// Brings a finished frame within the terminal's colours and characters.
    pub fn finish(&self, frame: &mut Buffer) {
        let mut reduced = HashMap::new();
        for cell in &mut frame.content {
            if self.ascii && !cell.symbol().is_ascii() {
                cell.set_char('?');
            }
            if self.depth == Depth::Ansi256 {
                cell.underline_color = color::reduce(cell.underline_color, self.depth);
                (cell.fg, cell.bg) = *reduced.entry((cell.fg, cell.bg)).or_insert_with(|| {
                    let is_text = |text| {
                        color::rgb(cell.bg)
                            .is_some_and(|behind| color::contrast(text, behind) >= color::READABLE)
                    };
                    let text = match color::rgb(cell.fg).is_some_and(is_text) {
                        true => color::legible(cell.fg, cell.bg, self.depth),
                        false => color::reduce(cell.fg, self.depth),
                    };
                    (text, color::reduce(cell.bg, self.depth))
                });
            }
        }
    }
}
