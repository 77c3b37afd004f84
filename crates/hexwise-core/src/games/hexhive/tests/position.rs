//! Positions drawn for a test: a region's letter in each cell, in lower case where it is crossed.

use crate::games::hexhive::Hexhive;
use crate::games::hexhive::techniques::TechniqueId;
use crate::games::hexhive::text::parse_encoded;
use crate::hex::Cell;
use crate::logic::{
    Candidates, CellNaming, Claim, DeductionPuzzle, ExplanationBuilder, Fact, Inference as _,
};

pub struct TestPosition {
    puzzle: Hexhive,
    crossed: Vec<Cell>,
}

impl TestPosition {
    pub fn new(drawing: &str) -> Self {
        let side = drawing.trim().lines().count().div_ceil(2);
        let letters: String = drawing.split_whitespace().collect();
        let (puzzle, _) = parse_encoded(&format!("{side}:{letters}")).unwrap();
        let is_crossed = |cell: &Cell| letters.as_bytes()[cell.index()].is_ascii_lowercase();
        Self { crossed: puzzle.grid.cells().filter(is_crossed).collect(), puzzle }
    }

    /// Checks that a step of `id` changes exactly `cells`, and that none does that much once the
    /// crossed cell `near_miss` is open. Returns that step's explanation.
    #[track_caller]
    pub fn check(mut self, id: TechniqueId, cells: &str, near_miss: &str) -> String {
        let steps = self.steps(id);
        let Some((_, text)) = steps.iter().find(|(changed, _)| changed.join(" ") == cells) else {
            panic!("{id:?} does not change {cells}: {steps:?}");
        };
        let at = self.crossed.iter().position(|&cell| self.puzzle.grid.name(cell) == near_miss);
        self.crossed.remove(at.expect("the near miss is a crossed cell"));
        for (changed, text) in self.steps(id) {
            assert!(!cells.split(' ').all(|cell| changed.contains(&cell.to_owned())), "{text}");
        }
        text.clone()
    }

    /// The cells that each step changes, and its explanation.
    fn steps(&self, id: TechniqueId) -> Vec<(Vec<String>, String)> {
        let (grid, mut state) = (self.puzzle.grid, self.puzzle.start().unwrap());
        for &cell in &self.crossed {
            state.assume(Claim::Exclude(Fact::taken(cell))).unwrap();
        }
        let mut steps = Vec::new();
        state.find(id, &mut |step| {
            let mut changed = Vec::new();
            step.conclude(|claim| {
                assert_eq!(claim.places(), id <= TechniqueId::LastOnLine);
                changed.push(grid.name(claim.cell()));
            });
            let mut explanation = ExplanationBuilder::new(grid, CellNaming::Coordinates);
            step.explain(&state, &mut explanation);
            let pages: Vec<_> =
                explanation.into_pages().into_iter().map(|page| page.text).collect();
            steps.push((changed, pages.join(" ")));
        });
        steps
    }
}
