//! How each cell stands out: its fill, its outline, and the characters that say the same without
//! colour.

use hexwise_core::hex::Cell;
use hexwise_core::play::{Board, CellView, Content, Edges, Glyph, Highlight, Ink, StrokeKind};
use ratatui::style::{Color, Modifier, Style};

use super::layout::{BoardLayout, Form};
use super::{regions, strokes};
use crate::ui::theme::{Depth, Role, Theme, color};

const PAINTS: [(Role, char); CellView::PAINTS as usize] =
    [(Role::Paint1, '%'), (Role::Paint2, '"'), (Role::Paint3, '^'), (Role::Paint4, '~')];

#[derive(Clone, Copy, Debug)]
pub struct Shade {
    pub fill: Style,
    /// What shows in the gaps between the cell and its region's other cells.
    pub ground: Style,
    /// Whether the ground shows above and below the content, in place of the fill.
    pub is_striped: bool,
    /// The style of a hexagon's edges, with a rank. Of two neighbours, the higher rank wins.
    pub outline: Option<(u8, Style)>,
    /// The characters to either side of the content.
    pub brackets: Option<[char; 2]>,
    pub bracket_role: Role,
    /// The character in place of the content of an empty cell.
    pub filler: Option<char>,
    /// The character for a player's colour that cannot be the fill.
    pub tag: Option<(char, Style)>,
}

pub struct Shader<'a> {
    pub board: &'a Board,
    pub layout: &'a BoardLayout,
    pub theme: &'a Theme,
    /// Whether a hint is lighting some cells, so that the others recede.
    pub is_spotlit: bool,
    /// Whether an empty cell shows its region's letter.
    pub is_lettered: bool,
    region_fills: Vec<Style>,
    /// For each cell, the whole line that it lies on, if one is lit.
    lines: Vec<Option<StrokeKind>>,
}

impl<'a> Shader<'a> {
    pub fn new(board: &'a Board, layout: &'a BoardLayout, theme: &'a Theme) -> Self {
        let region_fills = regions::fills(board, theme);
        Self {
            board,
            layout,
            theme,
            is_spotlit: board.is_spotlit(),
            is_lettered: regions::are_lettered(&region_fills, layout.form, theme),
            region_fills,
            lines: board.lines_by_cell(),
        }
    }

    /// Returns whether a cell's outline shows a line. Those of lines side by side would merge, so
    /// such lines are drawn in marks alone.
    pub fn has_line_outline(&self, cell: Cell) -> bool {
        let hint_lines = self.board.strokes.iter().filter(|it| it.kind == StrokeKind::HintLine);
        self.lines[cell.index()].is_some() && hint_lines.count() < 2
    }

    pub fn shade(&self, cell: Cell) -> Shade {
        let (view, line) = (&self.board.cells[cell.index()], self.lines[cell.index()]);
        let has_outline = self.layout.form.is_honeycomb() && self.board.edges == Edges::Cells;
        let region = view.region.and_then(|region| self.region_fills.get(usize::from(region)));
        // A fill is a rectangle, so a line of fills is a row of loose boxes. Outlines join up.
        let role = match view.highlight {
            Highlight::None | Highlight::HintArea if has_outline && line.is_some() => None,
            Highlight::None => line.map(|_| Role::Peer),
            Highlight::Peer => Some(Role::Peer),
            Highlight::Possible => Some(Role::Possible),
            Highlight::Focus | Highlight::Selected => Some(Role::Focus),
            Highlight::Stuck => Some(Role::Stuck),
            Highlight::HintArea => Some(Role::HintArea),
            Highlight::HintReason => Some(Role::HintReason),
            Highlight::HintTarget => Some(Role::HintTarget),
        };
        let light = role.map(|role| self.theme.style(role)).unwrap_or_default();
        let ground = match region {
            Some(&region) => self.region_fill(view, region),
            None => self.chequer(cell).patch(light),
        };
        let outline = line.map(|kind| (kind as u8, self.theme.style(strokes::role(kind))));
        let mut shade = Shade {
            fill: ground,
            ground,
            is_striped: false,
            outline: outline.filter(|_| has_outline && self.has_line_outline(cell)),
            brackets: None,
            bracket_role: Role::Text,
            filler: None,
            tag: None,
        };

        let is_coloured = light.bg.is_some();
        match view.highlight {
            Highlight::HintTarget => shade.brackets = Some(['>', '<']),
            Highlight::HintReason => shade.brackets = Some(['(', ')']),
            Highlight::Selected => shade.brackets = Some(['{', '}']),
            Highlight::Stuck if !is_coloured || region.is_some() => shade.brackets = Some(['!'; 2]),
            _ if is_coloured || line.is_some() || view.region.is_some() => {}
            Highlight::HintArea => shade.brackets = Some([':'; 2]),
            Highlight::Focus => shade.brackets = Some(['*'; 2]),
            Highlight::Possible => shade.filler = Some('+'),
            Highlight::Peer => shade.filler = Some(':'),
            Highlight::None | Highlight::Stuck => {}
        }
        match view.highlight {
            Highlight::HintTarget | Highlight::Stuck | Highlight::Selected if region.is_some() => {
                shade.fill = light;
                shade.is_striped = true;
            }
            // A band across the middle leaves the hexagon whole.
            Highlight::HintReason | Highlight::HintTarget if has_outline => {
                (shade.ground, shade.is_striped) = (Style::new(), true);
                shade.outline = shade.outline.or(Some((0, self.theme.style(Role::Sight))));
            }
            highlight if highlight <= Highlight::Focus || view.ink == Ink::Tentative => {
                shade.fill = self.piece(view, region.copied()).unwrap_or(ground);
                if view.content == Content::Glyph(Glyph::Crown)
                    && shade.brackets.is_none()
                    && self.theme.style(Role::Crown).bg.is_none()
                {
                    shade.brackets = Some(['#'; 2]);
                }
            }
            _ => {}
        }
        let is_cursor = self.board.cursor.contains(&cell);
        if let Some(&(role, tag)) = PAINTS.get(usize::from(view.paint).wrapping_sub(1)) {
            let paint = self.theme.style(role);
            let has_room = region.is_none() && view.highlight <= Highlight::Peer && !is_cursor;
            match paint.bg {
                Some(_) if has_room => shade.fill = paint,
                _ => shade.tag = Some((tag, paint)),
            }
        }
        if is_cursor {
            self.add_cursor(&mut shade, cell, has_outline);
        }
        shade
    }

    fn add_cursor(&self, shade: &mut Shade, cell: Cell, has_outline: bool) {
        let (style, highlight) = (self.cursor_style(), self.board.cells[cell.index()].highlight);
        // During a hint the cursor must not outshine the argument, until it reaches a marked cell.
        if self.is_spotlit && highlight < Highlight::HintTarget && self.board.cursor.len() == 1 {
            shade.bracket_role = Role::Title;
        } else {
            (shade.fill, shade.is_striped) = (style, false);
            let edge = Style { fg: style.bg, ..Style::new().bold() };
            shade.outline = Some((u8::MAX, edge)).filter(|_| has_outline);
        }
        if highlight < Highlight::HintReason && highlight != Highlight::Selected {
            // A frame of several cells has brackets at its outer sides only.
            let side = |neighbour: usize, bracket: char| {
                if self.board.cursor.iter().any(|it| it.index() == neighbour) {
                    ' '
                } else {
                    bracket
                }
            };
            let index = cell.index();
            shade.brackets = Some([side(index.wrapping_sub(1), '['), side(index + 1, ']')]);
        } else if let Some([open, _]) =
            shade.brackets.as_mut().filter(|_| style.bg.is_none_or(|it| it == Color::Reset))
        {
            // Without colour, a cell of the hint may be reversed just as the cursor is.
            *open = '[';
        }
    }

    /// Among regions of much its own colour, the cursor swaps its two so as not to get lost.
    fn cursor_style(&self) -> Style {
        const DISTINCT: u32 = 130;
        let style = self.theme.style(Role::Cursor);
        let is_lost = self
            .region_fills
            .iter()
            .any(|&region| regions::difference(self.theme, region, style) < DISTINCT);
        if is_lost { Style { fg: style.bg, bg: style.fg, ..style } } else { style }
    }

    /// A crown or a stone takes its whole cell, so that the pattern shows at a glance.
    fn piece(&self, cell: &CellView, region: Option<Style>) -> Option<Style> {
        let role = match (cell.content, cell.ink) {
            (Content::Glyph(Glyph::Crown | Glyph::Stone), Ink::Wrong) => Role::Stuck,
            (Content::Glyph(Glyph::Crown), Ink::Tentative) if cell.label.is_some() => Role::Crown,
            (Content::Glyph(Glyph::Crown), Ink::Entry | Ink::Given) if !self.is_spotlit => {
                Role::Crown
            }
            (Content::Glyph(Glyph::Stone), _) if cell.highlight > Highlight::Peer => {
                Role::HintTarget
            }
            (Content::Glyph(Glyph::Stone), Ink::Entry) => Role::Stone,
            (Content::Glyph(Glyph::Stone), Ink::Given) => Role::Crown,
            _ => return None,
        };
        let style = self.theme.style(role);
        let fill = style.bg?;
        let tinted = region.and_then(|region| color::mix(fill, region.bg?, 25));
        Some(style.bg(tinted.unwrap_or(fill)))
    }

    /// Returns a fill for the value that a cell holds, a different one for each.
    pub fn colour_of_value(&self, cell: &CellView) -> Option<Style> {
        let (value, fills) = (cell.content.value()?, &self.theme.regions);
        let fill = fills[value.index().checked_rem(fills.len())?];
        Some(Style { fg: fill.fg.or(self.theme.style(Role::Text).fg), ..fill }.bold())
    }

    /// Returns a faint fill that shows the squares of a board with no lines.
    fn chequer(&self, cell: Cell) -> Style {
        let (at, page) = (self.layout.coord(cell), self.theme.style(Role::Text));
        let percent = if (at.x() + at.y()) % 2 == 0 { 11 } else { 6 };
        let fill = page.bg.zip(page.fg).and_then(|(page, text)| color::mix(page, text, percent));
        Style {
            bg: fill.filter(|_| matches!(self.layout.form, Form::Squares { .. })),
            ..Style::new()
        }
    }

    /// Returns the fill of a cell in a region. What is closed recedes into the page, so that what
    /// is still open stands out, and during a hint so does all that it does not speak of.
    fn region_fill(&self, view: &CellView, region: Style) -> Style {
        let is_closed = matches!(view.content, Content::Glyph(Glyph::Closed | Glyph::Cross));
        let is_aside = self.is_spotlit && view.highlight < Highlight::HintArea;
        let percent = match (is_aside, is_closed) {
            (false, false) => return region,
            (false, true) if view.highlight == Highlight::HintReason => 55,
            (false, true) => 72,
            (true, false) => 68,
            (true, true) => 88,
        };
        // Among 256 colours, a faint one is often of another hue, so it goes nearly all the way.
        let percent = if self.theme.depth < Depth::TrueColor { percent.max(90) } else { percent };
        let page: Option<Color> = self.theme.style(Role::Text).bg;
        let faded = region.bg.zip(page).and_then(|(fill, page)| color::mix(fill, page, percent));
        Style { bg: faded, ..Style::new() }
    }

    /// Returns the style of a line drawn over a character in the style `behind`.
    pub fn mark_on(&self, role: Role, behind: Style) -> Style {
        let (page, ink) = (self.theme.style(Role::Text), self.theme.style(role));
        let style = Style { bg: behind.bg, ..page }.add_modifier(ink.add_modifier);
        // No one hue shows on every region, so there a line takes the colour of text.
        if behind.add_modifier.contains(Modifier::REVERSED) {
            behind
        } else if behind.bg != page.bg && behind.bg.and_then(color::rgb).is_none() {
            Style { fg: behind.fg, ..style }
        } else if !self.region_fills.is_empty() && role == Role::Line {
            self.legible(style.bold())
        } else {
            self.legible(Style { fg: ink.fg.or(page.fg), ..style })
        }
    }

    /// Returns the style of something written on `fill`. A fill that names a text colour overrules.
    pub fn ink(&self, role: Role, fill: Style) -> Style {
        let (page, ink) = (self.theme.style(Role::Text), self.theme.style(role));
        let style = match fill.fg {
            Some(_) => page.add_modifier(ink.add_modifier).patch(fill),
            None if role == Role::Text => page.patch(fill),
            // A crown's background is for its whole cell, which `fill` decides.
            None if role == Role::Crown => page.patch(fill).add_modifier(ink.add_modifier),
            None => page.patch(fill).patch(ink),
        };
        let style = if fill.add_modifier.contains(Modifier::BOLD)
            || self.is_spotlit && role == Role::Crossed
        {
            Style { add_modifier: style.add_modifier - Modifier::DIM, ..style }
        } else {
            style
        };
        self.legible(style)
    }

    /// Returns `style`, with its text made to read on any background but the page's own.
    pub fn legible(&self, style: Style) -> Style {
        match (style.fg, style.bg) {
            (Some(text), Some(behind)) if style.bg != self.theme.style(Role::Text).bg => {
                style.fg(color::legible(text, behind, Depth::TrueColor))
            }
            _ => style,
        }
    }
}
