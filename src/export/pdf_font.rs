//! The part of a font that a PDF uses, as the objects that embed it.

use std::collections::BTreeMap;
use std::io;

use miniz_oxide::deflate::compress_to_vec_zlib;
use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Chunk, Filter, Name, Rect, Ref, Str};
use subsetter::GlyphRemapper;

use super::typeface::{CAP_HEIGHT, Weight, settable};

/// PDF measures glyphs in thousandths of the type's size.
const UNITS: f32 = 1000.0;
const IDENTITY: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

pub struct Subset {
    weight: Weight,
    glyphs: GlyphRemapper,
    /// The character that each code stands for.
    characters: BTreeMap<u16, char>,
}

impl Subset {
    pub fn new(weight: Weight) -> Self {
        Self { weight, glyphs: GlyphRemapper::new(), characters: BTreeMap::new() }
    }

    /// Returns the name by which pages call the font.
    pub fn name(&self) -> Name<'static> {
        Name(if self.weight == Weight::Bold { b"B" } else { b"R" })
    }

    /// Returns the codes that show `words`, whose glyphs join the subset.
    pub fn encode(&mut self, words: &str) -> Vec<u8> {
        let code = |symbol| {
            let code = self.glyphs.remap(self.weight.glyph(symbol).to_u32() as u16);
            self.characters.entry(code).or_insert(symbol);
            code.to_be_bytes()
        };
        settable(words).flat_map(code).collect()
    }

    /// Returns an object for each of `ids`. The first is the one that pages refer to.
    pub fn objects(&self, ids: [Ref; 5]) -> io::Result<[Chunk; 5]> {
        let [font, cid_font, descriptor, file, to_unicode] = ids;
        let (weight, mut chunks) = (self.weight, ids.map(|_| Chunk::new()));
        // A subset's name begins with six capitals of the writer's choosing.
        let name = Name(match weight {
            Weight::Regular => b"HEXWSR+DejaVuSans",
            Weight::Bold => b"HEXWSB+DejaVuSans-Bold",
        });
        chunks[0]
            .type0_font(font)
            .base_font(name)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(cid_font)
            .to_unicode(to_unicode);

        let widths = self.characters.values().map(|&it| (weight.advance(it) * UNITS).round());
        chunks[1]
            .cid_font(cid_font)
            .subtype(CidFontType::Type2)
            .base_font(name)
            .system_info(IDENTITY)
            .font_descriptor(descriptor)
            .cid_to_gid_map_predefined(Name(b"Identity"))
            .widths()
            .consecutive(1, widths);

        let (metrics, length) = (weight.metrics(), |units| (weight.share(units) * UNITS).round());
        let all = metrics.bounds.unwrap_or_default();
        let [left, bottom, right, top] = [all.x_min, all.y_min, all.x_max, all.y_max].map(length);
        chunks[2]
            .font_descriptor(descriptor)
            .name(name)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(left, bottom, right, top))
            .italic_angle(0.0)
            .ascent(length(metrics.ascent))
            .descent(length(metrics.descent))
            .cap_height(CAP_HEIGHT * UNITS)
            .stem_v(if weight == Weight::Bold { 180.0 } else { 90.0 })
            .font_file2(file);

        let subset = subsetter::subset(weight.font(), 0, &self.glyphs).map_err(io::Error::other)?;
        chunks[3]
            .stream(file, &compress_to_vec_zlib(&subset, 6))
            .filter(Filter::FlateDecode)
            .pair(Name(b"Length1"), subset.len() as i32);

        let mut map = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
        self.characters.iter().for_each(|(&code, &symbol)| map.pair(code, symbol));
        chunks[4].cmap(to_unicode, &map.finish());
        Ok(chunks)
    }
}
