//! Positions for the techniques' tests: an empty board with just enough on it. Cells are `(i, j)`.

use crate::games::hexakai::diamond::DiamondCell;
pub use crate::games::hexakai::diamond::LineId;
use crate::games::hexakai::state::State;
use crate::games::hexakai::techniques::HexakaiStep;
pub use crate::games::hexakai::techniques::TechniqueId;
use crate::hex::{Axis, Shape, bits};
use crate::logic::{Candidates, CellNaming, ExplanationBuilder, Inference as _, Ladder, Value};

/// `(i, j, value)`.
pub type Find = (usize, usize, usize);

pub struct TestPosition(State);

impl TestPosition {
    pub fn of(size: u8) -> Self {
        Self(State::empty(Shape::Diamond(size).grid()))
    }

    pub fn put(mut self, (i, j): (usize, usize), value: usize) -> Self {
        self.0.place(DiamondCell::new(i, j), Value::new(value)).unwrap();
        self
    }

    /// Crosses out all but `values` in a cell.
    pub fn keep(mut self, (i, j): (usize, usize), values: &[usize]) -> Self {
        for value in (0..self.0.side()).filter(|value| !values.contains(value)) {
            self.0.exclude(DiamondCell::new(i, j), Value::new(value)).unwrap();
        }
        self
    }

    /// Crosses `value` out along `line`, but for `places`.
    pub fn confine(mut self, line: LineId, value: usize, places: &[usize]) -> Self {
        for place in bits(self.0.extent(line)).filter(|place| !places.contains(place)) {
            self.0.exclude(line.cell(place), Value::new(value)).unwrap();
        }
        self
    }

    /// All that `id` places, if it is a single, or else all that it excludes.
    pub fn finds(&self, id: TechniqueId) -> Vec<Find> {
        let mut steps = Vec::new();
        self.0.find(id, &mut |step| steps.push(step));
        self.conclusions(&steps, id.is_single())
    }

    /// The first find of `id`, as the command line tells it.
    pub fn explained(&self, id: TechniqueId) -> String {
        let mut steps = Vec::new();
        self.0.find(id, &mut |step| steps.push(step));
        let mut explanation = ExplanationBuilder::new(self.0.grid(), CellNaming::Coordinates);
        steps[0].explain(&self.0, &mut explanation);
        explanation.into_pages().into_iter().map(|page| page.text).collect::<Vec<_>>().join(" ")
    }

    pub fn finds_as_last_resort(&self) -> Vec<Find> {
        let mut steps = Vec::new();
        self.0.find_last_resort(&mut |step| steps.push(step));
        self.conclusions(&steps, false)
    }

    fn conclusions(&self, steps: &[HexakaiStep], places: bool) -> Vec<Find> {
        let mut finds = Vec::new();
        for step in steps {
            step.conclude(|claim| {
                assert_eq!(claim.places(), places);
                let cell = DiamondCell::of(self.0.grid(), claim.cell());
                finds.push((cell.i(), cell.j(), claim.fact().value.index()));
            });
        }
        finds.sort_unstable();
        finds.dedup();
        finds
    }
}

/// Every one of `values` in every one of `cells`.
pub fn each(cells: &[(usize, usize)], values: &[usize]) -> Vec<Find> {
    cells.iter().flat_map(|&(i, j)| values.iter().map(move |&value| (i, j, value))).collect()
}

pub fn falling(i: usize) -> LineId {
    LineId::new(Axis::Falling, i)
}

pub fn rising(j: usize) -> LineId {
    LineId::new(Axis::Rising, j)
}

pub fn row(number: usize) -> LineId {
    LineId::new(Axis::Row, number)
}
