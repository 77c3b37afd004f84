//! Figures as anti-aliased pixels.

use skrifa::outline::OutlinePen;
use tiny_skia::{
    FillRule, LineCap, LineJoin, Mask, Paint, Path, PathBuilder, Pixmap, Rect, Stroke, Transform,
};

use super::figure::{Figure, Mark, Pen, Point, Text, point};
use super::palette::Rgb;
use super::typeface::{CAP_HEIGHT, settable};

/// Text with capitals no taller than this many pixels is fitted to the grid of pixels.
const SMALL_TEXT: f32 = 16.0;

/// A bitmap's edges have so many steps from clear to solid. More are hard to tell apart, and every
/// shade costs bytes on the way to a terminal.
const OPACITY_STEPS: f32 = 3.0;

/// The values from 0 to F in three pixels by five, where no outline could be read. Each octal digit
/// is a row.
const TINY_VALUES: [u16; 16] = [
    0o25552, 0o26227, 0o61247, 0o61216, 0o55711, 0o74616, 0o34757, 0o71222, 0o75757, 0o75716,
    0o25755, 0o65656, 0o34443, 0o65556, 0o74647, 0o74644,
];

/// The pixels of a figure, cut down to those that it touches.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bitmap {
    /// Where its top left pixel lies, from the figure's origin.
    pub offset: (i32, i32),
    pub width: i32,
    pub height: i32,
    /// Red, green, blue and opacity, row by row.
    pub pixels: Vec<[u8; 4]>,
}

impl Bitmap {
    /// Draws a figure with `scale` pixels to its unit.
    pub fn of(figure: &Figure, scale: f32) -> Self {
        let mut scaled = Figure::default();
        // The origin is the middle of a pixel, so that a level line one pixel wide is sharp.
        scaled.place(figure.clone(), scale, point(0.5, 0.5));
        let paths: Vec<_> = scaled.marks.iter().flat_map(paths).collect();
        let boxes = paths.iter().filter_map(|(path, _)| path.compute_tight_bounds()?.round_out());
        let boxes = boxes.map(|it| [it.left(), it.top(), it.right(), it.bottom()]);
        let join = |a: [i32; 4], b: [i32; 4]| {
            [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])]
        };
        let [left, top, right, bottom] = boxes.reduce(join).unwrap_or_default();
        let (width, height) = (right - left, bottom - top);
        let Some(mut mask) = Mask::new(width as u32, height as u32) else { return Self::default() };
        let shift = Transform::from_translate(-left as f32, -top as f32);
        let mut pixels = vec![[0; 4]; mask.data().len()];
        for (path, colour) in paths {
            mask.clear();
            mask.fill_path(&path, FillRule::Winding, true, shift);
            for (pixel, &coverage) in pixels.iter_mut().zip(mask.data()).filter(|it| *it.1 > 0) {
                // The curve gives thin strokes the weight that they have on paper.
                let step = ((f32::from(coverage) / 255.0).powf(0.85) * OPACITY_STEPS).round();
                *pixel = painted_over(*pixel, colour, step / OPACITY_STEPS);
            }
        }
        Self { offset: (left, top), width, height, pixels }
    }
}

fn painted_over(under: [u8; 4], Rgb(over): Rgb, opacity: f32) -> [u8; 4] {
    let showing = f32::from(under[3]) / 255.0 * (1.0 - opacity);
    let share = opacity / (opacity + showing).max(f32::EPSILON);
    let mix = |at: usize| f32::from(over[at]) * share + f32::from(under[at]) * (1.0 - share);
    [mix(0), mix(1), mix(2), (opacity + showing) * 255.0].map(|part| part.round() as u8)
}

/// Returns the red, green and blue of a page's pixels, row by row.
pub fn page(figure: Figure, scale: f32, (width, height): (u32, u32)) -> Vec<u8> {
    let Some(mut pixmap) = Pixmap::new(width, height) else { return Vec::new() };
    pixmap.fill(tiny_skia::Color::WHITE);
    let mut scaled = Figure::default();
    scaled.place(figure, scale, Point::default());
    for (path, Rgb([red, green, blue])) in scaled.marks.iter().flat_map(paths) {
        let mut paint = Paint::default();
        paint.set_color_rgba8(red, green, blue, u8::MAX);
        pixmap.fill_path(&path, &paint, FillRule::Winding, Transform::identity(), None);
    }
    pixmap.pixels().iter().flat_map(|it| [it.red(), it.green(), it.blue()]).collect()
}

/// Returns the outlines to fill for a mark that is measured in pixels.
fn paths(mark: &Mark) -> Vec<(Path, Rgb)> {
    let mut builder = PathBuilder::new();
    let mut trace = |points: &[Point]| {
        builder.move_to(points[0].x, points[0].y);
        points[1..].iter().for_each(|at| builder.line_to(at.x, at.y));
    };
    let (fill, pen) = match mark {
        Mark::Polygon { corners, fill, pen } => {
            trace(corners);
            builder.close();
            (*fill, *pen)
        }
        Mark::Strokes { ends, pen } => {
            ends.iter().for_each(|ends| trace(ends));
            (None, Some(*pen))
        }
        Mark::Text(text) => {
            trace_text(&mut builder, text);
            (Some(text.colour), None)
        }
    };
    let Some(path) = builder.finish() else { return Vec::new() };
    let stroked = |Pen { width, colour }| {
        let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
        let stroke = Stroke { width: width.max(1.0), line_cap, line_join, ..Stroke::default() };
        Some((path.stroke(&stroke, 1.0)?, colour))
    };
    let outline = pen.and_then(stroked);
    fill.map(|colour| (path, colour)).into_iter().chain(outline).collect()
}

fn trace_text(builder: &mut PathBuilder, text: &Text) {
    if let Ok(value) = text.words.parse::<char>()
        && let Some(value) = value.to_digit(16).filter(|_| text.size * CAP_HEIGHT < 5.5)
    {
        let corner = point((text.at.x - 1.5).round(), (text.at.y - 2.5).round());
        for bit in (0..15u8).filter(|bit| TINY_VALUES[value as usize] >> (14 - bit) & 1 == 1) {
            let at = corner + point((bit % 3).into(), (bit / 3).into());
            Rect::from_xywh(at.x, at.y, 1.0, 1.0).into_iter().for_each(|it| builder.push_rect(it));
        }
        return;
    }
    let mut text = text.clone();
    // A lone small digit is blurred unless its top and its foot each fill a row of pixels.
    if text.size * CAP_HEIGHT <= SMALL_TEXT && text.words.len() <= 3 {
        text.size = (text.size * CAP_HEIGHT).round() / CAP_HEIGHT;
    }
    let (weight, origin) = (text.weight, text.origin());
    let scale = weight.share(text.size);
    let mut pen = GlyphPen { builder, origin: point(origin.x.round(), origin.y.round()), scale };
    for symbol in settable(&text.words) {
        weight.trace(symbol, &mut pen);
        pen.origin.x += weight.advance(symbol) * text.size;
    }
}

/// Takes a glyph's outline from the font's units, in which `y` grows upwards, to pixels.
struct GlyphPen<'a> {
    builder: &'a mut PathBuilder,
    origin: Point,
    scale: f32,
}

impl GlyphPen<'_> {
    fn at(&self, x: f32, y: f32) -> Point {
        self.origin + point(x, -y) * self.scale
    }
}

impl OutlinePen for GlyphPen<'_> {
    fn move_to(&mut self, x: f32, y: f32) {
        let to = self.at(x, y);
        self.builder.move_to(to.x, to.y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let to = self.at(x, y);
        self.builder.line_to(to.x, to.y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let (by, to) = (self.at(x1, y1), self.at(x, y));
        self.builder.quad_to(by.x, by.y, to.x, to.y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let (first, second, to) = (self.at(x1, y1), self.at(x2, y2), self.at(x, y));
        self.builder.cubic_to(first.x, first.y, second.x, second.y, to.x, to.y);
    }

    fn close(&mut self) {
        self.builder.close();
    }
}
