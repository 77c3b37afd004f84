//! A booklet as PDF.

use std::io::{self, Write};

use miniz_oxide::deflate::compress_to_vec_zlib;
use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::writers::{Catalog, DocumentInfo};
use pdf_writer::{Chunk, Content, Filter, Rect, Ref, Str, TextStr};

use super::figure::{Figure, Mark, Pen, Point, rounded};
use super::palette::Rgb;
use super::pdf_font::Subset;
use super::typeface::Weight;
use super::{Booklet, Title};

/// Of 10. Higher levels take much longer and save little.
const COMPRESSION: u8 = 4;

/// Writes a page at a time. The file holds no date, so the same puzzles give the same bytes.
pub fn pdf(booklet: Booklet, out: &mut dyn Write) -> io::Result<()> {
    let mut file = PdfFile::start(out)?;
    let (catalog, tree, info) = (file.reserve(), file.reserve(), file.reserve());
    file.write(catalog, |chunk| {
        chunk.indirect(catalog).start::<Catalog>().pages(tree);
    })?;
    file.write(info, |chunk| {
        let mut info = chunk.indirect(info).start::<DocumentInfo>();
        let title = booklet.title.as_ref().map_or("Hexagonal puzzles", Title::as_str);
        info.title(TextStr(title)).creator(TextStr("hexwise"));
    })?;
    let mut subsets = Weight::ALL.map(Subset::new);
    let font_ids = Weight::ALL.map(|_| std::array::from_fn(|_| file.reserve()));
    let fonts = [0, 1].map(|index| (subsets[index].name(), font_ids[index][0]));

    let mut pages = Vec::new();
    for figure in booklet.pages() {
        let figure = figure?;
        let (id, stream) = (file.reserve(), file.reserve());
        file.write(id, |chunk| {
            let mut page = chunk.page(id);
            page.parent(tree).contents(stream);
            page.media_box(Rect::new(0.0, 0.0, figure.size.x, figure.size.y));
            page.resources().fonts().pairs(fonts);
        })?;
        let content = Canvas::draw(&figure, &mut subsets).finish();
        let content = compress_to_vec_zlib(&content, COMPRESSION);
        file.write(stream, |chunk| {
            chunk.stream(stream, &content).filter(Filter::FlateDecode);
        })?;
        pages.push(id);
    }
    for (subset, ids) in subsets.iter().zip(font_ids) {
        for (id, object) in ids.into_iter().zip(subset.objects(ids)?) {
            file.write(id, |chunk| *chunk = object)?;
        }
    }
    file.write(tree, |chunk| {
        chunk.pages(tree).count(pages.len() as i32).kids(pages);
    })?;
    file.finish(catalog, info)
}

/// The frame around a PDF's objects. `pdf_writer::Pdf` would keep all of them in memory.
struct PdfFile<'a> {
    out: &'a mut dyn Write,
    length: usize,
    /// Where each object starts, from object 1 on.
    offsets: Vec<usize>,
}

impl<'a> PdfFile<'a> {
    fn start(out: &'a mut dyn Write) -> io::Result<Self> {
        const HEADER: &[u8] = b"%PDF-1.7\n%\x80\x80\x80\x80\n\n";
        out.write_all(HEADER)?;
        Ok(Self { out, length: HEADER.len(), offsets: Vec::new() })
    }

    fn reserve(&mut self) -> Ref {
        self.offsets.push(0);
        Ref::new(self.offsets.len() as i32)
    }

    /// Writes the object `id`, which must be all that `build` puts in its chunk.
    fn write(&mut self, id: Ref, build: impl FnOnce(&mut Chunk)) -> io::Result<()> {
        let mut chunk = Chunk::new();
        build(&mut chunk);
        self.offsets[id.get() as usize - 1] = self.length;
        self.length += chunk.len();
        self.out.write_all(chunk.as_bytes())
    }

    fn finish(self, catalog: Ref, info: Ref) -> io::Result<()> {
        let (size, catalog, info) = (self.offsets.len() + 1, catalog.get(), info.get());
        write!(self.out, "xref\n0 {size}\n0000000000 65535 f\r\n")?;
        for offset in self.offsets {
            write!(self.out, "{offset:010} 00000 n\r\n")?;
        }
        writeln!(self.out, "trailer\n<< /Size {size} /Root {catalog} 0 R /Info {info} 0 R >>")?;
        writeln!(self.out, "startxref\n{}\n%%EOF", self.length)
    }
}

/// A page's operators. It remembers the pen and the fill, which seldom change.
struct Canvas<'a> {
    /// In the order of [`Weight`].
    fonts: &'a mut [Subset; 2],
    content: Content,
    height: f32,
    pen: Option<Pen>,
    fill: Option<Rgb>,
}

impl<'a> Canvas<'a> {
    fn draw(figure: &Figure, fonts: &'a mut [Subset; 2]) -> Content {
        let mut content = Content::new();
        content.set_line_cap(LineCapStyle::RoundCap).set_line_join(LineJoinStyle::RoundJoin);
        let mut canvas = Self { fonts, content, height: figure.size.y, pen: None, fill: None };
        for mark in &figure.marks {
            canvas.mark(mark);
        }
        canvas.content
    }

    fn mark(&mut self, mark: &Mark) {
        match mark {
            Mark::Polygon { corners, fill, pen } => {
                self.select(*fill, *pen);
                self.trace(corners);
                match (fill, pen) {
                    (Some(_), Some(_)) => self.content.close_fill_nonzero_and_stroke(),
                    (Some(_), None) => self.content.fill_nonzero(),
                    (None, Some(_)) => self.content.close_and_stroke(),
                    (None, None) => self.content.end_path(),
                };
            }
            Mark::Strokes { ends, pen } => {
                self.select(None, Some(*pen));
                for ends in ends {
                    self.trace(ends);
                }
                self.content.stroke();
            }
            Mark::Text(text) => {
                self.select(Some(text.colour), None);
                let (x, y) = self.flipped(text.origin());
                let subset = &mut self.fonts[text.weight as usize];
                let (font, bytes) = (subset.name(), subset.encode(&text.words));
                self.content.begin_text().set_font(font, rounded(text.size)).next_line(x, y);
                self.content.show(Str(&bytes)).end_text();
            }
        }
    }

    fn select(&mut self, fill: Option<Rgb>, pen: Option<Pen>) {
        if let Some(fill) = fill.filter(|&fill| self.fill.replace(fill) != Some(fill)) {
            let [red, green, blue] = fill.channels().map(rounded);
            self.content.set_fill_rgb(red, green, blue);
        }
        if let Some(pen) = pen.filter(|&pen| self.pen.replace(pen) != Some(pen)) {
            let [red, green, blue] = pen.colour.channels().map(rounded);
            self.content.set_stroke_rgb(red, green, blue).set_line_width(rounded(pen.width));
        }
    }

    fn trace(&mut self, points: &[Point]) {
        for (index, &at) in points.iter().enumerate() {
            let (x, y) = self.flipped(at);
            if index == 0 {
                self.content.move_to(x, y)
            } else {
                self.content.line_to(x, y)
            };
        }
    }

    /// In PDF, `y` grows upwards.
    fn flipped(&self, at: Point) -> (f32, f32) {
        (rounded(at.x), rounded(self.height - at.y))
    }
}
