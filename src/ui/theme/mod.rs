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

pub use color::{Depth, Tone};
pub use library::{BUILT_IN, Library};
use ratatui::buffer::Buffer;
use ratatui::style::{Color, Style};
use ratatui::text::Span;
pub use role::{Role, Symbol};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Theme {
    styles: [Style; Role::KEYS.len()],
    pub regions: Vec<Style>,
    symbols: [char; Symbol::KEYS.len()],
    pub depth: Depth,
    pub ascii: bool,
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
        Self { symbols, depth, ascii, ..styled }
    }

    /// Gives each fill among the 256 colours one that no fill of its kind has.
    fn keep_hues(&mut self) {
        use Role::*;
        let settle = |fill: &mut Style, taken: &mut Vec<Color>| {
            fill.bg = fill.bg.map(|color| color::keeping_hue(color, taken));
            taken.extend(fill.bg);
        };
        let mut taken = Vec::new();
        self.regions.iter_mut().for_each(|fill| settle(fill, &mut taken));
        taken.clear();
        let marks = [Cursor, HintTarget, HintArea, HintReason, Stone, Possible, Focus, Stuck];
        for role in marks.into_iter().chain([Paint1, Paint2, Paint3, Paint4]) {
            settle(&mut self.styles[role as usize], &mut taken);
        }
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
