//! A board's cells in the groups that a symmetry carries into each other, laid out for speed.

use super::stones::{Stones, thirds};
use crate::hex::{Cell, Coord, Grid};
use crate::rng::Rng;

/// Most reflections land off the board. Counting them in one place would make each wait for the
/// last, so they are spread over this many.
const SINKS: usize = 61;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symmetry {
    None,
    HalfTurn,
    ThirdTurn,
    MirrorThroughSides,
    MirrorThroughCorners,
}

impl Symmetry {
    fn images(self, at: Coord) -> Vec<Coord> {
        match self {
            Self::None => vec![at],
            Self::HalfTurn => vec![at, at.turned(3)],
            Self::ThirdTurn => vec![at, at.turned(2), at.turned(4)],
            Self::MirrorThroughSides => vec![at, at.mirrored()],
            Self::MirrorThroughCorners => vec![at, at.mirrored().turned(3)],
        }
    }
}

/// A [`Coord`] packed as tightly as one board allows, so that it can index a table. As there, a
/// reflection is `2b - a` and a midpoint is `(a + b) / 2`.
pub type Place = u32;

/// An index into [`Orbits::all`], or past its end for a place that is in no orbit.
pub type OrbitId = u16;

pub struct Orbit {
    pub cells: Vec<Cell>,
    /// Each cell's place, and its parity: places have a midpoint if their parities are equal.
    pub places: Vec<(Place, usize)>,
    /// The orbits that break the rule with this one alone.
    pub rivals: Vec<OrbitId>,
}

pub struct Orbits {
    pub grid: &'static Grid,
    /// In random order. Cells that the symmetry leaves in place are in none.
    pub all: Vec<Orbit>,
    /// By [`Place`], as far out as any cell's reflection through another.
    pub at: Vec<OrbitId>,
}

impl Orbits {
    pub fn new(grid: &'static Grid, symmetry: Symmetry, rng: &mut Rng) -> Self {
        // Reflections reach three radii out, and a row's overhang may share room with the next's.
        let reach = 3 * (grid.side() as i32 - 1);
        let stride = 4 * grid.side() as i32;
        let place = |at: Coord| ((at.y() + reach) * stride + at.x() + reach) as Place;
        let parity = |at: Coord| (2 * (at.y() & 1) + (at.x() & 1)) as usize;

        let orbit = |cell: Cell| {
            let coords = symmetry.images(grid.coord(cell));
            coords[1..].iter().all(|&image| coords[0] < image).then(|| Orbit {
                cells: coords.iter().filter_map(|&at| grid.cell_at(at)).collect(),
                places: coords.iter().map(|&at| (place(at), parity(at))).collect(),
                rivals: Vec::new(),
            })
        };
        let mut all: Vec<Orbit> = grid.cells().filter_map(orbit).collect();
        rng.shuffle(&mut all);

        let places = 0..=place(Coord::new(reach, reach)) as usize;
        let mut at: Vec<OrbitId> = places.map(|at| (all.len() + at % SINKS) as OrbitId).collect();
        for (id, orbit) in all.iter().enumerate() {
            orbit.places.iter().for_each(|&(place, _)| at[place as usize] = id as OrbitId);
        }
        for id in 0..all.len() {
            let [a, b, ..] = all[id].cells[..] else { continue };
            for third in thirds(grid, a, b) {
                let rival = at[place(grid.coord(third)) as usize];
                if let Some(orbit) = all.get_mut(usize::from(rival)) {
                    orbit.rivals.push(id as OrbitId);
                    all[id].rivals.push(rival);
                }
            }
        }
        Self { grid, all, at }
    }

    /// How many values [`Self::at`] can hold.
    pub fn ids(&self) -> usize {
        self.all.len() + SINKS
    }

    /// The orbits that lie wholly in `stones`.
    pub fn within(&self, stones: &Stones) -> Vec<OrbitId> {
        let holds = |&id: &usize| self.all[id].cells.iter().all(|&cell| stones.contains(cell));
        (0..self.all.len()).filter(holds).map(|id| id as OrbitId).collect()
    }

    pub fn stones(&self, ids: &[OrbitId]) -> Stones {
        let cells = ids.iter().flat_map(|&id| &self.all[usize::from(id)].cells);
        Stones::on(self.grid, cells.copied())
    }
}
