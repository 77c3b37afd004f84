//! Moving the cursor as the board is seen on screen.

use hexwise_core::hex::{Cell, Coord, Dir};

use super::layout::{BoardLayout, Form, Point};

impl Form {
    pub fn dir(self, heading: Point) -> Option<Dir> {
        Dir::ALL.into_iter().find(|&dir| self.heading(dir) == heading)
    }
}

impl BoardLayout {
    /// Returns the nearest of `stops` that lies ahead of `from` on a square board, keeping as
    /// straight as it can.
    pub fn nearest_ahead(
        &self,
        from: Cell,
        (right, down): Point,
        stops: impl Iterator<Item = Cell>,
    ) -> Option<Cell> {
        let ahead = stops.filter_map(|stop| {
            let offset = self.coord(stop).minus(self.coord(from));
            let (x, y) = (offset.x(), offset.y());
            let is_ahead = (right == 0 || x * right > 0) && (down == 0 || y * down > 0);
            let (along, aside) = (x * right + y * down, (x * down - y * right).abs());
            is_ahead.then_some((along + 3 * aside, stop))
        });
        ahead.min().map(|(_, stop)| stop)
    }

    /// The cell one step from `from`, unless the board ends there. Where no neighbour lies straight
    /// that way, the cursor zigzags: even lanes lead to one side and odd lanes back to the other.
    pub fn step(&self, from: Cell, heading: Point) -> Option<Cell> {
        let here = self.coord(from);
        let cell_at = |there| self.cells().find(|&cell| self.coord(cell) == there);
        if self.form.is_square() {
            return cell_at(Coord::new(here.x() + heading.0, here.y() + heading.1));
        }
        let towards = |heading| cell_at(here.step(self.form.dir(heading)?));
        if self.form.dir(heading).is_some() {
            return towards(heading);
        }
        let across = (heading.1.abs(), heading.0.abs());
        let lane = here.line_number(self.form.dir(across)?.axis());
        let sides = if lane % 2 == 0 { [1, -1] } else { [-1, 1] };
        let aside = |side: i32| (heading.0 + side * across.0, heading.1 + side * across.1);
        sides.into_iter().find_map(|side| towards(aside(side)))
    }
}

#[cfg(test)]
mod tests {
    use hexwise_core::hex::Shape;
    use hexwise_core::play::{Board, Edges, Lattice};

    use super::*;
    use crate::store::settings::LayoutChoice;
    use crate::ui::CharSize;
    use crate::ui::board::PixelGrid;
    use crate::ui::theme::Theme;

    fn layouts() -> impl Iterator<Item = (Shape, BoardLayout)> {
        [Shape::Diamond(5), Shape::Hexagon(4)].into_iter().flat_map(|shape| {
            let board = Board::new(Lattice::Hex(shape.grid()), Edges::Cells);
            let pictures = PixelGrid::candidates(&board, CharSize { width: 9, height: 19 });
            let pictures = pictures.step_by(11).map(Form::Picture);
            let forms = Form::candidates(&board, LayoutChoice::Auto, &Theme::built_in("dark"))
                .into_iter()
                .chain(pictures);
            forms.map(move |form| (shape, BoardLayout::new(&board, form)))
        })
    }

    #[test]
    fn an_arrow_leads_to_a_neighbour_and_away_from_the_rim_its_opposite_leads_back() {
        for (shape, layout) in layouts() {
            for (start, (x, y)) in layout
                .cells()
                .flat_map(|cell| [(1, 0), (-1, 0), (0, 1), (0, -1)].map(|heading| (cell, heading)))
            {
                let is_inside = shape.grid().neighbours(start).count() == 6;
                let Some(next) = layout.step(start, (x, y)) else {
                    assert!(!is_inside, "{:?} {x} {y}", layout.form);
                    continue;
                };
                assert_eq!(shape.grid().distance(start, next), 1);
                assert!(!is_inside || layout.step(next, (-x, -y)) == Some(start));
            }
        }
    }

    #[test]
    fn every_form_shows_the_printed_board_turned_and_never_mirrored() {
        for (_, layout) in layouts() {
            let [right, below] = [Dir::Right, Dir::DownRight].map(|dir| layout.form.heading(dir));
            let is_clockwise = right.0 * below.1 - right.1 * below.0 > 0;
            assert!(is_clockwise, "{:?}", layout.form);
        }
    }
}
