//! Giving the filled cells of a row their points, in eighths of a line.

use super::char_grid::CharGrid;
use super::layout::{Form, can_shape};
use super::paint::Paint;
use super::shading::{Shade, Shader};
use crate::ui::theme::Role;

/// Blocks that fill a character from its foot, by eighths.
const BLOCKS: [char; 8] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇'];

/// Stretches each cell's two middle columns up and down, into the outer columns of its neighbours.
pub fn shape(chars: &mut CharGrid, shader: &Shader, shades: &[Shade]) {
    let Shader { board, layout, theme, .. } = *shader;
    let Form::Rows { pitch: 4, is_tall, .. } = layout.form else { return };
    if !can_shape(board, theme) {
        return;
    }
    let page = theme.style(Role::Text);
    let mut columns = vec![vec![Paint::of(page); 8 * chars.height as usize]; chars.width as usize];
    for cell in layout.cells() {
        let (at, paint) = (layout.coord(cell), Paint::of(page.patch(shades[cell.index()].fill)));
        let strip = layout.main_strip(at);
        // A tall cell's text stands above its middle in one row, and below it in the next.
        let (middle, half, point) = match (is_tall, at.y() % 2 == 0) {
            (false, _) => (5, 4, 1),
            (true, true) => (6, 6, 2),
            (true, false) => (2, 6, 2),
        };
        for ((x, y), point) in strip.points().zip([-point, point, point, -point]) {
            let [top, bottom] = [-1, 1].map(|way| 8 * y + middle + way * (half + point));
            let eighths = columns[x as usize].iter_mut().take(bottom as usize);
            eighths.skip(top as usize).for_each(|eighth| *eighth = paint);
        }
    }
    for (x, column) in (0..).zip(columns) {
        for (y, eighths) in (0..).zip(column.chunks(8)) {
            let (upper, lower) = (eighths[0], eighths[7]);
            if upper != lower || lower != Paint::of(page) && chars.get((x, y)).is_none() {
                let height = eighths.iter().filter(|&&eighth| eighth == lower).count();
                chars.put((x, y), BLOCKS[height % 8], lower.on(upper));
            }
        }
    }
}
