//! What is written inside one cell.

use hexwise_core::hex::Cell;
use hexwise_core::play::{CellView, Content, Edges, Glyph, Highlight, Ink};
use ratatui::style::Style;

use super::char_grid::CharGrid;
use super::layout::{Form, Strip};
use super::shading::{Shade, Shader};
use super::{notes, regions};
use crate::ui::theme::{Role, Symbol};

pub struct Face<'a> {
    pub cell: Cell,
    shader: &'a Shader<'a>,
    view: &'a CellView,
    shade: Shade,
    strips: Vec<Strip>,
    /// The line on which a value stands.
    main: Strip,
}

impl<'a> Face<'a> {
    pub fn new(shader: &'a Shader<'a>, cell: Cell, shade: Shade) -> Self {
        let (view, at) = (&shader.board.cells[cell.index()], shader.layout.coord(cell));
        let (strips, main) = (shader.layout.strips(at), shader.layout.main_strip(at));
        Self { cell, shader, view, shade, strips, main }
    }

    pub fn draw_fill(&self, chars: &mut CharGrid) {
        for &strip in &self.strips {
            let is_ground = self.shade.is_striped && strip != self.main;
            let fill = if is_ground { self.shade.ground } else { self.shade.fill };
            let blank = self.shader.ink(Role::Text, fill);
            strip.points().for_each(|at| chars.fill(at, ' ', blank));
        }
    }

    /// Writes all that the cell holds, and returns whether every note found a place.
    pub fn draw_text(&self, chars: &mut CharGrid) -> bool {
        let has_notes = !(self.view.notes | self.view.crossed).is_empty();
        if self.view.content == Content::Empty && has_notes {
            return self.draw_notes(chars);
        }
        let has_suffix =
            matches!(self.view.ink, Ink::Wrong | Ink::Tentative) && self.floor().is_some();
        self.draw_brackets(
            chars,
            Strip { width: 1 + i32::from(has_suffix), ..self.main.centred(1) },
        );
        self.draw_content(chars);
        true
    }

    fn ink(&self, role: Role) -> Style {
        self.shader.ink(role, self.shade.fill)
    }

    /// Returns the bottom edge of a hexagon, which is drawn on the last line of its inside.
    fn floor(&self) -> Option<Strip> {
        self.strips.last().copied().filter(|_| self.shader.layout.form.is_honeycomb())
    }

    /// Draws the brackets at the ends of the main line. Where `text` reaches that far, they take
    /// the place of a hexagon's sides.
    fn draw_brackets(&self, chars: &mut CharGrid, text: Strip) {
        let (main, reach) = (self.main, (self.main.width - 1) / 2);
        let left = (main.middle() - reach.max(1)).min(text.x - 1);
        let right = (main.middle() + reach).max(text.x + text.width - i32::from(main.width < 3));
        if let Some([open, close]) = self.shade.brackets {
            chars.put((right, main.y), close, self.ink(self.shade.bracket_role));
            chars.put((left, main.y), open, self.ink(self.shade.bracket_role));
        }
        if let Some((tag, paint)) = self.shade.tag {
            let style = self.shader.ink(Role::Text, self.shade.fill.patch(paint));
            chars.put(self.floor().map_or((left, main.y), |it| (it.x, it.y)), tag, style);
        }
    }

    /// Writes a hint's letter for the cell into its floor, and returns whether it has one.
    fn draw_label_below(&self, chars: &mut CharGrid) -> bool {
        let Some((label, floor)) = self.view.label.zip(self.floor()) else { return false };
        let behind = if self.shade.is_striped { self.shade.ground } else { self.shade.fill };
        chars.put((floor.middle(), floor.y), label, self.shader.ink(Role::Label, behind));
        true
    }

    fn draw_content(&self, chars: &mut CharGrid) {
        let (x, y) = (self.main.middle(), self.main.y);
        let Some(text) = self.content() else { return self.draw_empty(chars) };
        let (role, suffix) = match (self.view.ink, self.view.content) {
            (Ink::Wrong, _) => (Role::Wrong, Some('!')),
            (Ink::Tentative, _) => (Role::Tentative, Some('?')),
            (Ink::Faint, _) if self.view.highlight >= Highlight::HintReason => (Role::Given, None),
            (Ink::Faint, _) => (Role::Faint, None),
            (_, Content::Glyph(Glyph::Cross)) if self.view.region.is_some() => (Role::Faint, None),
            (_, Content::Glyph(Glyph::Crown)) => (Role::Crown, None),
            (Ink::Given, _) => (Role::Given, None),
            (Ink::Entry, _) => (Role::Entry, None),
        };
        let length = text.chars().count() as i32;
        chars.write((x - (length - 1).min(1), y), &text, self.ink(role));
        // What a hint has no use for gives way to its lines.
        let is_aside = self.shader.is_spotlit && self.view.highlight < Highlight::HintReason;
        let is_needed = self.view.highlight == Highlight::HintArea && self.view.region.is_some();
        if role == Role::Faint && is_aside && !is_needed && length == 1 {
            text.chars().for_each(|symbol| chars.fill((x, y), symbol, self.ink(role)));
        }
        if let Some(suffix) = suffix {
            chars.put((if self.main.width > 2 { x + 1 } else { x - 1 }, y), suffix, self.ink(role));
        }
        if let Some(label) = self.view.label.filter(|_| !self.draw_label_below(chars)) {
            chars.put((x - 1, y), label, self.ink(Role::Label));
        }
    }

    fn draw_empty(&self, chars: &mut CharGrid) {
        let (shader, at) = (self.shader, (self.main.middle(), self.main.y));
        if let Some(label) = self.view.label {
            chars.put(at, label, self.ink(Role::Label));
        } else if let Some(region) = self.view.region.filter(|_| shader.is_lettered) {
            let is_receding = shader.is_spotlit && self.view.highlight < Highlight::HintArea;
            let style = self.ink(if is_receding { Role::Faint } else { Role::Text });
            // A lit border needs a honeycomb and colour, so the letters are underlined too.
            let is_outlined = shader.board.outlined_regions.contains(&region);
            let style = if is_outlined { style.bold().underlined() } else { style };
            // Where borders show the regions, their letters can give way to a hint's lines.
            let write = if shader.is_spotlit && self.floor().is_some() {
                CharGrid::fill
            } else {
                CharGrid::put
            };
            write(chars, at, regions::letter(region), style);
        } else if let Some(filler) = self.shade.filler {
            chars.put(at, filler, self.ink(Role::Faint));
        } else if shader.board.edges == Edges::Walls && self.shade.fill.fg.is_none() {
            // Among walls, a dot that only marks a cell's place must not compete with them.
            chars.fill(at, '.', self.ink(Role::Text).patch(shader.theme.style(Role::Edge)));
        } else if shader.board.edges == Edges::Walls || self.floor().is_none() {
            chars.fill(at, '.', self.ink(Role::Faint));
        }
    }

    fn content(&self) -> Option<String> {
        let theme = self.shader.theme;
        let symbol = match self.view.content {
            Content::Empty => return None,
            Content::Value(value) => value.to_char(),
            Content::Glyph(Glyph::Crown) => theme.symbol(Symbol::Crown),
            Content::Glyph(Glyph::Cross) => theme.symbol(Symbol::Cross),
            Content::Glyph(Glyph::Closed) => theme.symbol(Symbol::Closed),
            Content::Glyph(Glyph::Stone) => theme.symbol(Symbol::Stone),
            Content::Glyph(Glyph::Pawn) => theme.symbol(Symbol::Pawn),
            Content::Glyph(Glyph::Ring) => theme.symbol(Symbol::Ring),
            Content::Glyph(Glyph::Arrow(way)) => {
                theme.either(['↑', '→', '↓', '←'], ['^', '>', 'v', '<'])[way as usize]
            }
            Content::Glyph(Glyph::Pointer(dir)) => {
                let (x, y) = self.shader.layout.form.heading(dir);
                let arrows = [["↖", "↑", "↗"], ["←", "", "→"], ["↙", "↓", "↘"]];
                let points = [["NW", "N", "NE"], ["W", "", "E"], ["SW", "S", "SE"]];
                return Some(
                    theme.either(arrows, points)[(y + 1) as usize][(x + 1) as usize].to_owned(),
                );
            }
        };
        Some(symbol.to_string())
    }

    /// Writes the notes, or else the crossed-out values. What is crossed out is not among the
    /// notes, so beside them it would only be clutter, unless it is a mistake.
    fn draw_notes(&self, chars: &mut CharGrid) -> bool {
        let (view, floor) = (self.view, self.floor());
        let inside = &self.strips[..self.strips.len() - usize::from(floor.is_some())];
        let is_named = view.label.is_some() || view.highlight >= Highlight::HintReason;
        let is_wrong = view.ink == Ink::Wrong && !view.crossed.is_empty();
        // The values that a hint is about come first, so that they are never the ones cut off.
        let first = view.notes & self.shader.board.hint_values;
        let word = notes::word(first) + &notes::word(view.notes - first);
        let (text, role) = match view.notes.len() {
            _ if is_wrong => (format!("x{}!", notes::word(view.crossed)), Role::Wrong),
            // Where a hint's values do not fit after the x, it stands for all of them.
            0 if !is_named
                && view.crossed == self.shader.board.hint_values
                && view.crossed.len() >= self.main.width as usize =>
            {
                ("x".to_owned(), Role::Crossed)
            }
            0 => (format!("x{}", notes::word(view.crossed)), Role::Crossed),
            // A lone note must not pass for a value, unless a hint is about to make it one.
            1 if view.highlight != Highlight::HintTarget => (word + ",", Role::Note),
            _ => (word, Role::Note),
        };
        let places = notes::own_places(inside, self.shader.board.values);
        let Some(places) = places.filter(|_| floor.is_some() && role == Role::Note && !is_named)
        else {
            let role = if is_named && role == Role::Note { Role::Given } else { role };
            return self.draw_packed(chars, text, role, is_named);
        };
        self.draw_brackets(chars, if inside.len() == 1 { self.main } else { self.main.centred(1) });
        for value in view.notes.iter() {
            let (x, y) = places[value.index()];
            chars.put((x, y), value.to_char(), self.ink(role));
            if view.notes.len() == 1 {
                chars.put((x + 1, y), ',', self.ink(role));
            }
        }
        true
    }

    /// Writes `text` from the main line down, and returns whether all of it found room.
    fn draw_packed(&self, chars: &mut CharGrid, text: String, role: Role, is_named: bool) -> bool {
        let (main, floor) = (self.main, self.floor());
        let mut lines = vec![main];
        lines.extend(self.strips.iter().filter(|&&it| it.y > main.y && Some(it) != floor));
        // Cells in rows have no outlines, so a space has to keep their notes apart.
        let gap = usize::from(matches!(self.shader.layout.form, Form::Rows { .. }) && !is_named);
        let room = |lines: &[Strip]| lines.iter().map(|it| it.width as usize - gap).sum::<usize>();
        // A hint's fill keeps a cell in one piece, so there the floor can hold candidates too.
        let needs_floor = is_named && text.len() > room(&lines);
        lines.extend(floor.filter(|_| needs_floor));
        let label = self.view.label.filter(|_| needs_floor || !self.draw_label_below(chars));
        let mut symbols: Vec<char> = label.into_iter().chain(text.chars()).collect();
        let fits = symbols.len() <= room(&lines);
        if !fits {
            // A few notes out of many say nothing, and a board full of them hides those that fit.
            symbols.truncate(if role == Role::Note { 0 } else { room(&lines) - 1 });
            symbols.push(if role == Role::Wrong {
                '!'
            } else {
                self.shader.theme.either('…', '+')
            });
        }
        lines[0] = main.centred(symbols.len() as i32);
        if floor.is_some() || lines[0].x > main.x && symbols.len() + 2 <= main.width as usize {
            self.draw_brackets(chars, lines[0]);
        }
        let places = lines.into_iter().flat_map(Strip::points);
        for (index, (at, symbol)) in places.zip(symbols).enumerate() {
            let style = self.ink(if label.is_some() && index == 0 { Role::Label } else { role });
            let is_floor = floor.is_some_and(|floor| floor.y == at.1);
            chars.put(at, symbol, if is_floor { style.underlined() } else { style });
        }
        fits
    }
}
