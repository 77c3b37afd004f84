//! A booklet as PDF.

use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Finish, Name, Pdf, Rect, Ref, Str, TextStr};

use super::Booklet;
use super::figure::{Figure, Mark, Pen, Point, rounded};
use super::palette::Colour;
use super::typeface::{Weight, settable};

/// In the order of [`Weight`].
const FONTS: [Name; 2] = [Name(b"Helvetica"), Name(b"Helvetica-Bold")];

/// It holds no date, so the same puzzles give the same bytes.
pub fn pdf(booklet: &Booklet) -> Vec<u8> {
    let (mut pdf, mut next) = (Pdf::new(), Ref::new(1));
    let (catalog, tree, info) = (next.bump(), next.bump(), next.bump());
    pdf.catalog(catalog).pages(tree);
    pdf.document_info(info).title(TextStr("Hexagonal puzzles")).creator(TextStr("hexwise"));
    let fonts = FONTS.map(|name| (name, next.bump()));
    for (name, font) in fonts {
        pdf.type1_font(font).base_font(name).encoding_predefined(Name(b"WinAnsiEncoding"));
    }

    let mut pages = Vec::new();
    for figure in booklet.pages() {
        let (id, stream) = (next.bump(), next.bump());
        let mut page = pdf.page(id);
        page.parent(tree).contents(stream);
        page.media_box(Rect::new(0.0, 0.0, figure.size.x, figure.size.y));
        page.resources().fonts().pairs(fonts);
        page.finish();
        pdf.stream(stream, &Canvas::draw(&figure).finish());
        pages.push(id);
    }
    pdf.pages(tree).count(pages.len() as i32).kids(pages);
    pdf.finish()
}

/// A page's operators. It remembers the pen and the fill, which seldom change.
struct Canvas {
    content: Content,
    height: f32,
    pen: Option<Pen>,
    fill: Option<Colour>,
}

impl Canvas {
    fn draw(figure: &Figure) -> Content {
        let mut content = Content::new();
        content.set_line_cap(LineCapStyle::RoundCap).set_line_join(LineJoinStyle::RoundJoin);
        let mut canvas = Self { content, height: figure.size.y, pen: None, fill: None };
        figure.marks.iter().for_each(|mark| canvas.mark(mark));
        canvas.content
    }

    fn mark(&mut self, mark: &Mark) {
        match mark {
            Mark::Polygon { corners, fill, pen } => {
                self.take_up(*fill, *pen);
                self.trace(corners);
                match (fill, pen) {
                    (Some(_), Some(_)) => self.content.close_fill_nonzero_and_stroke(),
                    (Some(_), None) => self.content.fill_nonzero(),
                    (None, Some(_)) => self.content.close_and_stroke(),
                    (None, None) => self.content.end_path(),
                };
            }
            Mark::Strokes { ends, pen } => {
                self.take_up(None, Some(*pen));
                ends.iter().for_each(|ends| self.trace(ends));
                self.content.stroke();
            }
            Mark::Text(text) => {
                self.take_up(Some(text.colour), None);
                let (x, y) = self.flipped(text.origin());
                let font = FONTS[usize::from(text.weight == Weight::Bold)];
                let bytes: Vec<u8> = settable(&text.words).collect();
                self.content.begin_text().set_font(font, rounded(text.size)).next_line(x, y);
                self.content.show(Str(&bytes)).end_text();
            }
        }
    }

    fn take_up(&mut self, fill: Option<Colour>, pen: Option<Pen>) {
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
