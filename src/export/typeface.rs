//! DejaVu Sans, which is part of the program, so that text looks the same everywhere.

use std::sync::LazyLock;

use skrifa::charmap::Charmap;
use skrifa::instance::{LocationRef, Size};
use skrifa::metrics::{GlyphMetrics, Metrics};
use skrifa::outline::OutlinePen;
use skrifa::{FontRef, GlyphId, MetadataProvider, OutlineGlyphCollection};

/// As a share of the type's size.
pub const CAP_HEIGHT: f32 = 0.729;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Weight {
    Regular,
    Bold,
}

/// The tables of a font that setting and drawing read.
struct Face {
    charmap: Charmap<'static>,
    metrics: Metrics,
    glyph_metrics: GlyphMetrics<'static>,
    outlines: OutlineGlyphCollection<'static>,
}

impl Weight {
    pub const ALL: [Self; 2] = [Self::Regular, Self::Bold];

    /// Returns the font's file.
    pub fn font(self) -> &'static [u8] {
        match self {
            Self::Regular => dejavu::sans::regular(),
            Self::Bold => dejavu::sans::bold(),
        }
    }

    fn face(self) -> &'static Face {
        static FACES: LazyLock<[Face; 2]> = LazyLock::new(|| {
            Weight::ALL.map(|weight| {
                let font = FontRef::new(weight.font()).expect("a built-in font");
                let (size, location) = (Size::unscaled(), LocationRef::default());
                Face {
                    charmap: font.charmap(),
                    metrics: font.metrics(size, location),
                    glyph_metrics: font.glyph_metrics(size, location),
                    outlines: font.outline_glyphs(),
                }
            })
        });
        &FACES[self as usize]
    }

    /// In the font's own units.
    pub fn metrics(self) -> &'static Metrics {
        &self.face().metrics
    }

    pub fn glyph(self, symbol: char) -> GlyphId {
        self.face().charmap.map(symbol).unwrap_or_default()
    }

    /// Traces a character's outline, in the font's own units.
    pub fn trace(self, symbol: char, pen: &mut impl OutlinePen) {
        if let Some(outline) = self.face().outlines.get(self.glyph(symbol)) {
            outline.draw(Size::unscaled(), pen).expect("a built-in font");
        }
    }

    /// Returns a length in the font's own units as a share of the type's size.
    pub fn share(self, units: f32) -> f32 {
        units / f32::from(self.metrics().units_per_em)
    }

    /// As a share of the type's size.
    pub fn advance(self, symbol: char) -> f32 {
        self.share(self.face().glyph_metrics.advance_width(self.glyph(symbol)).unwrap_or_default())
    }

    /// As a share of the type's size.
    pub fn width_of(self, words: &str) -> f32 {
        settable(words).map(|symbol| self.advance(symbol)).sum()
    }
}

/// Returns whether a character can be set. The font has Hebrew and Arabic, but those need to be
/// reordered and joined.
pub fn can_set(symbol: char) -> bool {
    let needs_shaping = matches!(symbol, '\u{590}'..='\u{fff}' | '\u{fb1d}'..='\u{feff}');
    let sets_direction = matches!(symbol, '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}');
    let is_in_font = || Weight::ALL.iter().all(|it| it.face().charmap.map(symbol).is_some());
    matches!(symbol, ' '..='~') || !needs_shaping && !sets_direction && is_in_font()
}

/// Returns the characters as they are set, with `?` for any that cannot be.
pub fn settable(words: &str) -> impl Iterator<Item = char> {
    words.chars().map(|symbol| if can_set(symbol) { symbol } else { '?' })
}
