//! A theme's colours, for a board in pixels.

use std::sync::LazyLock;

use hexwise_core::hex::Cell;
use hexwise_core::play::{Board, Content, Edges, Glyph, Highlight, Ink, StrokeKind, WallKind};
use ratatui::style::{Color, Style};

use super::shading::stroke_role;
use super::{Overlay, regions};
use crate::export::{Palette, Part, Rgb};
use crate::ui::theme::{Depth, Role, Theme, Tone, color};

const PAINTS: [Role; 4] = [Role::Paint1, Role::Paint2, Role::Paint3, Role::Paint4];

pub struct ThemePalette<'a> {
    board: &'a Board,
    theme: &'a Theme,
    /// A picture cannot use the terminal's own colours, so those of this theme stand in for them.
    stand_in: &'static Theme,
    is_grey: bool,
    is_spotlit: bool,
    win_animation: usize,
    region_fills: Vec<Color>,
    lines: Vec<Option<StrokeKind>>,
}

fn known(color: Option<Color>) -> Option<Color> {
    color.filter(|&color| color::rgb(color).is_some())
}

fn mix(base: Color, tint: Color, percent: u8) -> Color {
    color::mix(base, tint, percent).unwrap_or(base)
}

impl<'a> ThemePalette<'a> {
    pub fn new(board: &'a Board, overlay: &Overlay, theme: &'a Theme) -> Self {
        static STAND_INS: LazyLock<[Theme; 2]> =
            LazyLock::new(|| ["dark", "light"].map(Theme::built_in));
        let page = theme.style(Role::Text).bg.and_then(color::rgb);
        let stand_in = &STAND_INS[page.map_or(theme.terminal_tone, Tone::of) as usize];
        let own = if regions::are_solid(theme) { theme.original() } else { stand_in };
        Self {
            board,
            theme,
            stand_in,
            is_grey: theme.needed_depth() == Depth::None,
            is_spotlit: board.is_spotlit(),
            win_animation: overlay.win_animation,
            region_fills: regions::fills(board, own).iter().filter_map(|it| it.bg).collect(),
            lines: board.lines_by_cell(),
        }
    }

    fn pick(&self, role: Role, of: fn(Style) -> Option<Color>) -> Color {
        known(of(self.theme.original().style(role)))
            .or(of(self.stand_in.style(role)))
            .unwrap_or_default()
    }

    fn ink(&self, role: Role) -> Color {
        self.pick(role, |style| style.fg)
    }

    fn ground(&self, role: Role) -> Color {
        self.pick(role, |style| style.bg)
    }

    /// Returns the page's colour, with so much of the text's in it.
    fn shade(&self, percent: u8) -> Color {
        mix(self.ground(Role::Text), self.ink(Role::Text), percent)
    }

    fn is_light(&self) -> bool {
        color::rgb(self.ground(Role::Text)).is_some_and(|page| Tone::of(page) == Tone::Light)
    }

    fn finish(&self, color: Color) -> Rgb {
        let rgb = color::rgb(color).unwrap_or_default();
        Rgb(if self.is_grey { color::grey(rgb) } else { rgb })
    }

    fn color(&self, part: Part) -> Color {
        let has_regions = self.board.edges == Edges::Regions;
        match part {
            Part::Page => color::reduce(self.ground(Role::Text), self.theme.depth),
            Part::Outline if has_regions && self.is_light() => self.shade(24),
            Part::Outline if has_regions => self.shade(7),
            Part::Outline if self.board.edges == Edges::Walls => self.shade(13),
            Part::Outline => self.ink(Role::Edge),
            Part::Border if has_regions && !self.is_spotlit => self.shade(88),
            Part::Border => self.shade(48),
            Part::OutlinedBorder => self.ink(Role::RegionBorder),
            Part::Wall(WallKind::Solid) => mix(self.ink(Role::Wall), self.ground(Role::Text), 32),
            Part::Wall(WallKind::Struck) => self.ink(Role::WallStruck),
            Part::Wall(WallKind::Exit) => self.ink(Role::Exit),
            // No one hue shows on every region, so there a line takes the colour of text.
            Part::Stroke(StrokeKind::FullLine) if has_regions => self.shade(92),
            Part::Stroke(kind) => self.ink(stroke_role(kind)),
            // Marks in a maze must not be taken for its walls.
            Part::Ink(Ink::Given) if self.board.edges == Edges::Walls => self.ink(Role::Label),
            Part::Ink(Ink::Given) => self.ink(Role::Given),
            Part::Ink(Ink::Entry) if has_regions => self.ink(Role::Given),
            Part::Ink(Ink::Entry) => self.ink(Role::Entry),
            Part::Ink(Ink::Tentative) => self.ink(Role::Tentative),
            Part::Ink(Ink::Faint) => self.ink(Role::Faint),
            Part::Ink(Ink::Wrong) | Part::Ring(Highlight::Stuck) => self.ink(Role::Wrong),
            // Strokes thinner than a pixel look fainter than they are.
            Part::Note => mix(self.ink(Role::Note), self.ink(Role::Text), 65),
            Part::Crossed => self.ink(Role::Crossed),
            Part::Label => self.ink(Role::Label),
            Part::Cursor => self.ground(Role::Cursor),
            Part::Ring(Highlight::HintTarget) => self.ground(Role::HintTarget),
            Part::Ring(_) => self.ink(Role::Text),
            Part::Paint(paint) => self.ground(PAINTS[usize::from(paint - 1) % PAINTS.len()]),
        }
    }

    fn base(&self, cell: Cell) -> Color {
        let view = &self.board.cells[cell.index()];
        let Some(&region) = view.region.and_then(|it| self.region_fills.get(usize::from(it)))
        else {
            let is_given = view.content.value().is_some() && view.ink == Ink::Given;
            return self.shade(if is_given && self.board.values > 0 { 10 } else { 4 });
        };
        mix(region, self.ground(Role::Text), regions::fading(view, self.is_spotlit))
    }
}

impl Palette for ThemePalette<'_> {
    fn colour(&self, part: Part) -> Rgb {
        self.finish(self.color(part))
    }

    fn fill(&self, cell: Cell) -> Option<Rgb> {
        Some(self.finish(self.base(cell)))
    }

    fn highlight(&self, cell: Cell) -> Option<Rgb> {
        let view = &self.board.cells[cell.index()];
        let own =
            if regions::are_solid(self.theme) { self.theme.original() } else { self.stand_in };
        let is_cursor = self.board.cursor.contains(&cell) && !self.is_spotlit;
        let color = match (view.highlight, view.content.value()) {
            (_, Some(value)) if cell.index() < self.win_animation => {
                own.regions[value.index() % own.regions.len()].bg?
            }
            _ if view.content == Content::Glyph(Glyph::Crown)
                && cell.index() < self.win_animation =>
            {
                self.color(Part::Cursor)
            }
            _ if is_cursor => self.color(Part::Cursor),
            // A crown lights its whole cell, so that the pattern shows at a glance.
            _ if view.content == Content::Glyph(Glyph::Crown) && view.ink == Ink::Wrong => {
                self.ground(Role::Stuck)
            }
            _ if view.content == Content::Glyph(Glyph::Crown) && !self.is_spotlit => {
                mix(self.ground(Role::Crown), self.base(cell), 25)
            }
            // A region keeps its colour, and rings do the rest.
            _ if view.region.is_some() => return None,
            (Highlight::None | Highlight::Peer, _) if view.paint > 0 => {
                self.color(Part::Paint(view.paint))
            }
            (Highlight::None, _) => return None,
            (Highlight::Peer, _) => self.shade(17),
            (Highlight::Possible, _) => self.ground(Role::Possible),
            (Highlight::Focus | Highlight::Selected, _) => self.ground(Role::Focus),
            (Highlight::Stuck, _) => self.ground(Role::Stuck),
            (Highlight::HintArea, _) => self.ground(Role::HintArea),
            (Highlight::HintReason, _) => self.ground(Role::HintReason),
            (Highlight::HintTarget, _) => mix(self.shade(4), self.ground(Role::HintTarget), 26),
        };
        Some(self.finish(color))
    }

    fn tint(&self, cell: Cell) -> Option<Rgb> {
        let line =
            self.lines[cell.index()].filter(|_| self.board.cells[cell.index()].region.is_none());
        Some(self.finish(mix(self.shade(4), self.ink(stroke_role(line?)), 17)))
    }

    fn on(&self, part: Part, behind: Rgb) -> Rgb {
        let ink = match part {
            // Text and page swap colours on a fill of the other tone, such as the cursor's.
            Part::Ink(Ink::Given | Ink::Entry) | Part::Note
                if (Tone::of(behind.0) == Tone::Light) != self.is_light()
                    && (part != Part::Ink(Ink::Entry) || self.board.values == 0) =>
            {
                self.ground(Role::Text)
            }
            _ => self.color(part),
        };
        let [ink, behind] = [self.finish(ink), behind].map(|Rgb([r, g, b])| Color::Rgb(r, g, b));
        self.finish(color::legible(ink, behind, Depth::TrueColor))
    }
}
