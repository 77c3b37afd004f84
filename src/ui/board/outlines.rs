//! The edges of a honeycomb's cells.

use hexwise_core::hex::{Cell, Dir, Grid};
use hexwise_core::play::{Board, Content, Edges, Glyph, Wall, WallKind};
use ratatui::style::{Color, Modifier, Style};

use super::char_grid::CharGrid;
use super::layout::{BoardLayout, Point};
use super::shading::{Shade, Shader};
use crate::ui::theme::{Role, Tone, color};

/// Draws every edge, over the cells' fills.
pub fn draw(chars: &mut CharGrid, grid: &Grid, shader: &Shader, shades: &[Shade]) {
    let Shader { board, layout, theme, .. } = *shader;
    let page = theme.style(Role::Text);
    for (cell, side) in grid.edges() {
        let beyond = grid.neighbour(cell, side);
        if beyond.is_some_and(|beyond| beyond < cell) {
            continue;
        }
        let both = || [Some(cell), beyond].into_iter().flatten();
        let wall = wall_at(board, cell, side, beyond);
        let region = |cell: Cell| board.cells[cell.index()].region;
        let is_border = beyond.is_none_or(|beyond| region(beyond) != region(cell));
        let is_outlined =
            |cell| region(cell).is_some_and(|it| board.outlined_regions.contains(&it));
        let ink = match (wall, board.edges) {
            (Some(WallKind::Solid), _) => Some(theme.style(Role::Wall)),
            (Some(WallKind::Struck), _) => Some(theme.style(Role::WallStruck)),
            (Some(WallKind::Exit), _) => Some(theme.style(Role::Exit)),
            (None, Edges::Regions) if !is_border => None,
            (None, Edges::Regions) if both().any(is_outlined) => {
                Some(theme.style(Role::RegionBorder))
            }
            (None, Edges::Regions) if shader.is_spotlit => Some(theme.style(Role::Edge)),
            (None, Edges::Regions) => Some(theme.style(Role::Wall).not_bold()),
            (None, Edges::Cells) => {
                let lit = both().filter_map(|cell| shades[cell.index()].outline);
                Some(lit.max_by_key(|(rank, _)| *rank).map_or(theme.style(Role::Edge), |it| it.1))
            }
            (None, Edges::Walls) => None,
        };
        // Where no line parts two cells, the gap takes the quieter of their fills.
        let loudness = |cell: &Cell| {
            let view = board.cells[cell.index()];
            (!matches!(view.content, Content::Glyph(Glyph::Closed | Glyph::Cross)), view.highlight)
        };
        let quieter = both().min_by_key(loudness).filter(|_| ink.is_none() && beyond.is_some());
        let between =
            page.patch(quieter.map(|cell| shades[cell.index()].ground).unwrap_or_default());

        for (at, line) in edge(layout, cell, side) {
            let behind = chars.get(at).filter(|_| line == '_').map_or(between, |(_, style)| style);
            let Some(ink) = ink else {
                match faint_line(shader, behind) {
                    Some(faint) => chars.fill(at, line, behind.fg(faint)),
                    None => chars.fill(at, ' ', behind),
                }
                continue;
            };
            let ink = Style { bg: None, ..ink };
            if let (-1, Some((' ', below))) = (at.1, chars.get((at.0, 0))) {
                // A roof that is cropped away is drawn along the top of the line beneath.
                chars.fill((at.0, 0), theme.either('‾', ' '), below.patch(ink));
            }
            // A fill that names a colour of text knows best what shows on it.
            let is_on_own_fill = behind.add_modifier.contains(Modifier::REVERSED)
                || behind.bg != page.bg && behind.bg.and_then(color::rgb).is_none();
            let style = if is_on_own_fill { behind } else { behind.not_bold().patch(ink) };
            let style = Style { sub_modifier: Modifier::empty(), ..style };
            match (wall, line) {
                (Some(WallKind::Struck), _) => chars.put(at, '#', shader.legible(style)),
                (Some(WallKind::Exit), '_') => chars.put(at, '.', shader.legible(style)),
                (Some(WallKind::Exit), _) => chars.put(at, ':', shader.legible(style)),
                // Thin walls are a scatter of dashes. Blocks join up, and leave corridors between.
                (Some(WallKind::Solid), _) if !theme.ascii => {
                    let muted = style.fg.zip(page.bg).and_then(|(fg, bg)| color::mix(fg, bg, 50));
                    let style = Style { fg: muted.or(page.fg), bg: style.bg, ..Style::new() };
                    chars.put(at, if line == '_' { '▄' } else { '█' }, style);
                }
                // An upright line runs through the middle of a floor.
                (_, '_') if at.0 == layout.centre(cell).0 => chars.fill(at, line, style),
                _ => chars.put(at, line, style),
            }
        }
    }
}

fn wall_at(board: &Board, cell: Cell, side: Dir, beyond: Option<Cell>) -> Option<WallKind> {
    let is_here = |wall: &&Wall| {
        (wall.cell, wall.side) == (cell, side)
            || (Some(wall.cell), wall.side) == (beyond, side.opposite())
    };
    board.walls.iter().rfind(is_here).map(|wall| wall.kind)
}

/// Returns the colour of the line that shows where the cells are within a coloured region.
fn faint_line(shader: &Shader, behind: Style) -> Option<Color> {
    let page = shader.theme.style(Role::Text).bg.filter(|_| shader.board.edges == Edges::Regions);
    let darkness = if Tone::of(color::rgb(page?)?) == Tone::Light { 18 } else { 40 };
    color::mix(behind.bg?, Color::Rgb(0, 0, 0), darkness)
}

/// Returns the characters of one side of a cell.
fn edge(layout: &BoardLayout, cell: Cell, side: Dir) -> Vec<(Point, char)> {
    let strips = layout.strips(layout.coord(cell));
    let (upper, lower) = strips.split_at(strips.len() / 2);
    match layout.form.heading(side) {
        (0, -1) => upper[0].points().map(|(x, y)| ((x, y - 1), '_')).collect(),
        (0, _) => lower[lower.len() - 1].points().map(|at| (at, '_')).collect(),
        (across, down) => {
            let line = if across == down { '/' } else { '\\' };
            let half = if down < 0 { upper } else { lower };
            half.iter()
                .map(|strip| {
                    ((if across < 0 { strip.x - 1 } else { strip.x + strip.width }, strip.y), line)
                })
                .collect()
        }
    }
}
