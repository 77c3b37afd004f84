//! Moving the cursor as the board is seen on screen.

use hexwise_core::hex::{Cell, Dir};

use super::layout::{BoardLayout, Form, Point};

/// How far along its lane the cursor was before it began to cross lanes, which are staggered.
/// Aiming for that again is what makes going and coming back return to the same cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Waypoint(Option<(Cell, Form, i32)>);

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

    /// The cell one step from `from`, unless the board ends there.
    pub fn step(&self, from: Cell, heading: Point, waypoint: &mut Waypoint) -> Option<Cell> {
        let here = self.coord(from);
        let straight = match self.form {
            form if form.is_square() => {
                Some(hexwise_core::hex::Coord::new(here.x() + heading.0, here.y() + heading.1))
            }
            _ => self.form.dir(heading).map(|dir| here.step(dir)),
        };
        if let Some(there) = straight {
            return self
                .cells()
                .find(|&cell| self.coord(cell) == there)
                .inspect(|_| waypoint.0 = None);
        }

        let place = |cell: Cell| self.form.place(self.coord(cell));
        let along = |cell: Cell| if heading.0 == 0 { place(cell).0 } else { place(cell).1 };
        let remembered = waypoint.0.filter(|&(cell, form, _)| (cell, form) == (from, self.form));
        let aim = remembered.map_or(along(from), |(.., aim)| aim);
        let lane = |cell: Cell| place(cell).0 * heading.0 + place(cell).1 * heading.1;
        let ahead = self.cells().filter(|&cell| lane(cell) > lane(from));
        let next = ahead.min_by_key(|&cell| (lane(cell), along(cell).abs_diff(aim)))?;
        waypoint.0 = Some((next, self.form, aim));
        Some(next)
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

    #[test]
    fn going_and_coming_back_returns_to_the_same_cell() {
        for shape in [Shape::Diamond(5), Shape::Hexagon(4)] {
            let board = Board::new(Lattice::Hex(shape.grid()), Edges::Cells);
            let pictures = PixelGrid::candidates(&board, CharSize { width: 9, height: 19 });
            let pictures = pictures.step_by(11).map(Form::Picture);
            for form in Form::candidates(&board, LayoutChoice::Auto).into_iter().chain(pictures) {
                let layout = BoardLayout::new(&board, form);
                let headings = (-1..=1).flat_map(|x| (-1..=1).map(move |y| (x, y)));
                for (x, y) in headings.filter(|&heading| heading != (0, 0)) {
                    for start in layout.cells() {
                        let waypoint = &mut Waypoint::default();
                        let way: Vec<Cell> = std::iter::successors(Some(start), |&at| {
                            layout.step(at, (x, y), waypoint)
                        })
                        .collect();
                        let back = way[1..].iter().fold(way[way.len() - 1], |at, _| {
                            layout.step(at, (-x, -y), waypoint).unwrap()
                        });
                        assert_eq!(back, start, "{form:?} {x} {y}");
                    }
                }
            }
        }
    }
}
