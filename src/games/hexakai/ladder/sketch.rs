//! Positions for the techniques' tests: an empty board with just enough on it. Cells are `(i, j)`.

pub use super::Rung;
use super::Step;
use crate::games::hexakai::spot::Spot;
pub use crate::games::hexakai::spot::Track;
use crate::games::hexakai::state::State;
use crate::hex::{Axis, Shape, bits};
use crate::logic::{Candidates, Narrator, Step as _, Technique, Value, Voice};

/// `(i, j, value)`.
pub type Find = (usize, usize, usize);

pub struct Sketch(State);

impl Sketch {
    pub fn of(size: u8) -> Self {
        Self(State::empty(Shape::Diamond(size).grid()))
    }

    pub fn put(mut self, (i, j): (usize, usize), value: usize) -> Self {
        self.0.place(Spot::new(i, j), Value::new(value)).unwrap();
        self
    }

    /// Crosses out all but `values` in a cell.
    pub fn keep(mut self, (i, j): (usize, usize), values: &[usize]) -> Self {
        for value in (0..self.0.side()).filter(|value| !values.contains(value)) {
            self.0.exclude(Spot::new(i, j), Value::new(value)).unwrap();
        }
        self
    }

    /// Crosses `value` out along `track`, but for `places`.
    pub fn confine(mut self, track: Track, value: usize, places: &[usize]) -> Self {
        for place in bits(self.0.extent(track)).filter(|place| !places.contains(place)) {
            self.0.exclude(track.spot(place), Value::new(value)).unwrap();
        }
        self
    }

    /// All that `rung` places, if it is a single, or else all that it excludes.
    pub fn finds(&self, rung: Rung) -> Vec<Find> {
        let mut steps = Vec::new();
        self.0.find(rung, &mut |step| steps.push(step));
        self.conclusions(&steps, rung.is_single())
    }

    /// The first find of `rung`, as the command line tells it.
    pub fn told(&self, rung: Rung) -> String {
        let mut steps = Vec::new();
        self.0.find(rung, &mut |step| steps.push(step));
        let mut narrator = Narrator::new(self.0.grid(), Voice::Text);
        steps[0].narrate(&self.0, &mut narrator);
        narrator.into_pages().into_iter().map(|page| page.text).collect::<Vec<_>>().join(" ")
    }

    pub fn finds_as_last_resort(&self) -> Vec<Find> {
        let mut steps = Vec::new();
        self.0.find_last_resort(&mut |step| steps.push(step));
        self.conclusions(&steps, false)
    }

    fn conclusions(&self, steps: &[Step], places: bool) -> Vec<Find> {
        let mut finds = Vec::new();
        for step in steps {
            step.conclude(|claim| {
                assert_eq!(claim.places(), places);
                let spot = Spot::of(self.0.grid(), claim.cell());
                finds.push((spot.i(), spot.j(), claim.fact().value.index()));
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

pub fn falling(i: usize) -> Track {
    Track::new(Axis::Falling, i)
}

pub fn rising(j: usize) -> Track {
    Track::new(Axis::Rising, j)
}

pub fn row(number: usize) -> Track {
    Track::new(Axis::Row, number)
}
