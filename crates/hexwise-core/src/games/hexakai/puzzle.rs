//! A Hexakai puzzle: a diamond and its givens.

use super::diamond::DiamondCell;
use super::search;
use super::state::State;
use super::techniques::HexakaiStep;
use crate::hex::{Cell, Grid};
use crate::logic::{
    Candidates, Claim, Constraint, Contradiction, DeductionPuzzle, Description, Effort,
    ExplanationBuilder, Fact, Level, Rule, Solutions, Value,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hexakai {
    /// A diamond of side 16 at most.
    pub grid: &'static Grid,
    /// In reading order. Each is less than the side, and no two clash.
    pub givens: Vec<Option<Value>>,
}

/// Describes a board without givens. The lab asks this of sizes that are too large to play.
pub fn describe_empty(grid: &'static Grid) -> Description {
    let size = grid.side();
    let holds = |cell: Cell, value: usize| cell.index() * size + value;
    let of_cell = |cell| Constraint::exactly_one((0..size).map(|value| holds(cell, value)));
    let of_lines = grid.lines().flat_map(|line| {
        (0..size).map(move |value| Constraint {
            facts: line.cells.iter().map(|&cell| holds(cell, value)).collect(),
            coverage: line.coverage,
        })
    });
    Description {
        grid,
        title: format!("hexakai of size {size}"),
        meaning: "the cell holds the value",
        values: Some(size),
        solution_size: grid.cell_count(),
        givens: Vec::new(),
        rules: vec![
            Rule {
                text: "each cell holds one value",
                is_drawn: false,
                constraints: grid.cells().map(of_cell).collect(),
            },
            Rule {
                text: "no line repeats a value, and a full one has them all",
                is_drawn: false,
                constraints: of_lines.collect(),
            },
        ],
    }
}

impl DeductionPuzzle for Hexakai {
    type State = State;

    const PLACED: &'static str = "an entry";

    fn grid(&self) -> &'static Grid {
        self.grid
    }

    fn describe(&self) -> Description {
        let given = |cell: Cell| Some(Fact::new(cell, self.givens[cell.index()]?));
        let givens = self.grid.cells().filter_map(given).collect();
        Description { givens, ..describe_empty(self.grid) }
    }

    fn start(&self) -> Result<State, Contradiction> {
        let mut state = State::empty(self.grid);
        for (cell, given) in self.grid.cells().zip(&self.givens) {
            given.map_or(Ok(()), |value| state.enter(DiamondCell::of(self.grid, cell), value))?;
        }
        state.refresh();
        Ok(state)
    }

    fn search(&self, marks: &[Claim], effort: Effort) -> Solutions {
        let marked = self.start().and_then(|mut state| {
            marks.iter().try_for_each(|&mark| state.assume(mark)).map(|()| state)
        });
        marked.map_or(Solutions::None, |state| search::solutions(&state, effort))
    }

    fn level(&self, of_hardest_technique: Level) -> Level {
        let empty = self.givens.iter().filter(|given| given.is_none()).count();
        let sparse = 2 * empty > self.givens.len();
        of_hardest_technique.max(if sparse { Level::Medium } else { Level::Easy })
    }

    fn uncertainty(&self) -> f64 {
        let candidates = self
            .start()
            .map_or(0, |state| state.gaps().map(|cell| state.candidates(cell).len()).sum());
        candidates as f64 / self.grid.side().pow(3) as f64
    }

    fn write_nudge(&self, state: &State, step: &HexakaiStep, explanation: &mut ExplanationBuilder) {
        step.nudge(state, explanation);
    }

    fn write_step(&self, state: &State, step: &HexakaiStep, explanation: &mut ExplanationBuilder) {
        step.explain(state, explanation);
    }
}
