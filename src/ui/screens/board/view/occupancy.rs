//! Finding room around a board.

use ratatui::layout::{Position, Rect};

/// What it costs to cover a place.
#[derive(Clone, Copy)]
pub enum OverlapCost {
    Panel = 1,
    /// The status line, or what else the player must see.
    Message = 3,
    Board = 12,
}

#[derive(Clone, Copy)]
pub enum Corner {
    TopLeft,
    TopRight,
    BottomLeft,
    BottomRight,
}

pub struct OccupancyMap {
    area: Rect,
    costs: Vec<u32>,
}

impl OccupancyMap {
    pub fn new(area: Rect) -> Self {
        Self { area, costs: vec![0; area.area() as usize] }
    }

    /// Takes a rectangle, and a column to each side so that nothing comes to touch it.
    pub fn take(&mut self, taken: Rect, cost: OverlapCost) {
        let padded =
            Rect { x: taken.x.saturating_sub(1), width: taken.width + 1 + taken.x.min(1), ..taken };
        for at in padded.intersection(self.area).positions() {
            let index = self.index(at);
            self.costs[index] = self.costs[index].max(cost as u32);
        }
    }

    fn costs_in(&self, place: Rect) -> impl Iterator<Item = u32> {
        place.intersection(self.area).positions().map(|at| self.costs[self.index(at)])
    }

    fn index(&self, Position { x, y }: Position) -> usize {
        usize::from(y - self.area.y) * usize::from(self.area.width) + usize::from(x - self.area.x)
    }

    pub fn cost(&self, place: Rect) -> u32 {
        self.costs_in(place).sum()
    }

    pub fn holds_a_board(&self, place: Rect) -> bool {
        self.costs_in(place).any(|cost| cost == OverlapCost::Board as u32)
    }

    /// The cheapest place of this size and its cost. Among equals, the nearest to a corner of `within`.
    pub fn cheapest(
        &self,
        width: u16,
        height: u16,
        corner: Corner,
        within: Rect,
    ) -> Option<(Rect, u32)> {
        let (columns, rows) = (usize::from(self.area.width), usize::from(self.area.height));
        let mut sums = vec![vec![0; columns + 1]; rows + 1];
        for (y, x) in (0..rows).flat_map(|y| (0..columns).map(move |x| (y, x))) {
            sums[y + 1][x + 1] =
                self.costs[y * columns + x] + sums[y][x + 1] + sums[y + 1][x] - sums[y][x];
        }
        let cost = |place: Rect| {
            let (x, y) = (usize::from(place.x - self.area.x), usize::from(place.y - self.area.y));
            let (right, bottom) = (x + usize::from(width), y + usize::from(height));
            sums[bottom][right] + sums[y][x] - sums[y][right] - sums[bottom][x]
        };
        let distance = |place: Rect| {
            let (left, right) =
                (place.x.abs_diff(within.x), place.right().abs_diff(within.right()));
            let (top, bottom) =
                (place.y.abs_diff(within.y), place.bottom().abs_diff(within.bottom()));
            match corner {
                Corner::TopLeft => left + 2 * top,
                Corner::TopRight => right + 2 * top,
                Corner::BottomLeft => left + 2 * bottom,
                Corner::BottomRight => right + 2 * bottom,
            }
        };
        let starts = Rect {
            width: self.area.width.checked_sub(width)? + 1,
            height: self.area.height.checked_sub(height)? + 1,
            ..self.area
        };
        let places = starts.positions().map(|at| Rect::new(at.x, at.y, width, height));
        places
            .map(|place| (place, cost(place)))
            .min_by_key(|&(place, cost)| (cost, distance(place)))
    }

    /// A place of this size that covers nothing.
    pub fn free(&self, width: u16, height: u16, corner: Corner, within: Rect) -> Option<Rect> {
        self.cheapest(width, height, corner, within)
            .filter(|(_, cost)| *cost == 0)
            .map(|(place, _)| place)
    }

    pub fn is_free(&self, place: Rect) -> bool {
        self.area.intersection(place) == place && self.cost(place) == 0
    }
}
