//! A Hexhive puzzle: a hexagon cut into regions.

use super::search;
use super::state::State;
use super::techniques::HexhiveStep;
use super::units::Family;
use crate::hex::{Grid, Line};
use crate::logic::{
    Candidates, Claim, Constraint, Contradiction, DeductionPuzzle, Description, Effort,
    ExplanationBuilder, Rule, Solutions,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hexhive {
    /// A hexagon of side 12 at most.
    pub grid: &'static Grid,
    /// Each cell's region, in reading order: `2 * side - 1` connected regions, numbered from 0 by
    /// first appearance.
    pub regions: Vec<u8>,
}

impl Hexhive {
    fn blank_state(&self) -> State {
        State::new(self.grid, &self.regions)
    }
}

impl DeductionPuzzle for Hexhive {
    type State = State;

    const PLACED: &'static str = "a crown";

    fn grid(&self) -> &'static Grid {
        self.grid
    }

    fn describe(&self) -> Description {
        let (grid, crowns) = (self.grid, self.grid.rows().len());
        let of_line = |line: &Line| Constraint::exactly_one(line.cells.iter().map(|it| it.index()));
        let of_region = |region: u8| {
            Constraint::exactly_one((0..grid.cell_count()).filter(|&at| self.regions[at] == region))
        };
        Description {
            grid,
            title: format!("hexhive of side {}", grid.side()),
            meaning: "the cell has a crown",
            values: None,
            solution_size: crowns,
            givens: Vec::new(),
            rules: vec![
                Rule {
                    text: "each line has one crown",
                    is_drawn: false,
                    constraints: grid.lines().map(of_line).collect(),
                },
                Rule {
                    text: "each region has one crown",
                    is_drawn: true,
                    constraints: (0..crowns as u8).map(of_region).collect(),
                },
            ],
        }
    }

    fn start(&self) -> Result<State, Contradiction> {
        Ok(self.blank_state())
    }

    fn search(&self, marks: &[Claim], effort: Effort) -> Solutions {
        let mut state = self.blank_state();
        match marks.iter().try_for_each(|&mark| state.assume(mark)) {
            Ok(()) => search::solutions(state, effort),
            Err(Contradiction) => Solutions::None,
        }
    }

    /// The choice that the regions leave, in bits, as a share of the most that they could leave,
    /// which is when all are of one size.
    fn uncertainty(&self) -> f64 {
        let state = self.blank_state();
        let sizes = state.waiting().of(Family::Regions).map(|region| state.open_in(region).len());
        let count = state.crowns_left() as f64;
        let most = count * (self.regions.len() as f64 / count).log2();
        let bits: f64 = sizes.map(|size| (size as f64).log2()).sum();
        if most > 0.0 { (bits / most).clamp(0.0, 1.0) } else { 0.0 }
    }

    fn write_nudge(&self, state: &State, step: &HexhiveStep, explanation: &mut ExplanationBuilder) {
        step.nudge(state, explanation);
    }

    fn write_step(&self, state: &State, step: &HexhiveStep, explanation: &mut ExplanationBuilder) {
        step.explain(state, explanation);
    }
}
