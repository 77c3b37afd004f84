//! The puzzles of one solution.

use std::fmt;

use hexwise_core::hex::bits;

use super::family::{Permutation, Rules};
use super::hypercube::Corners;
use super::{Layer, total};
use crate::labels;

/// The proper puzzles of one solution, joined by an arrow wherever one has a clue fewer.
///
/// A puzzle is named by its *skeleton*: the number whose bit `c` is set when cell `c` is empty.
/// The root is 0, the full grid, and the leaves are the irreducible puzzles. Every solution in an
/// orbit has the same tree.
///
/// ```
/// use hexwise_lab::census::{Census, Family};
///
/// let census = Census::of(Family::TwoDoku);
/// let tree = &census.trees()[0];
/// assert_eq!((tree.puzzles(), tree.leaves(), tree.arrows()), (15, 4, 28));
/// assert_eq!(tree.puzzle(0b0110), "1..1");
/// assert_eq!(tree.children(0b0110).collect::<Vec<_>>(), [0b0111, 0b1110]);
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Tree {
    solution: String,
    orbit_size: u64,
    /// Each of these is one member of the little group, with the renaming that undoes it.
    little_group: Vec<Permutation>,
    proper: Corners,
    layers: Vec<Layer>,
}

impl Tree {
    /// `solution` must name its symbols in order of first appearance.
    pub(super) fn new(
        rules: &Rules,
        cell_group: &[Permutation],
        solution: &[u8],
        all: &[Vec<u8>],
    ) -> Self {
        // A puzzle is improper just when it is empty wherever some other solution differs.
        let differences = all.iter().filter(|other| *other != solution).map(|other| {
            (0..other.len())
                .filter(|&at| other[at] != solution[at])
                .fold(0, |set, at| set | 1 << at)
        });
        let proper = Corners::above_none_of(rules.cells(), differences);
        let irreducible = proper.peaks();

        let fixes =
            |cells: &&Permutation| labels::moved(solution, cells.iter().copied()) == solution;
        let little_group: Vec<Permutation> = cell_group.iter().filter(fixes).cloned().collect();
        let [all_proper, all_irreducible] = [&proper, &irreducible].map(Corners::by_height);
        let [distinct_proper, distinct_irreducible] =
            [&proper, &irreducible].map(|corners| classes(corners, &little_group));
        let layer = |empty: usize| Layer {
            clues: rules.cells() - empty,
            proper: all_proper[empty],
            irreducible: all_irreducible[empty],
            distinct_proper: distinct_proper[empty],
            distinct_irreducible: distinct_irreducible[empty],
        };
        Self {
            solution: solution.iter().map(|at| labels::symbol(at + rules.first_symbol)).collect(),
            orbit_size: rules.group_order(cell_group) / little_group.len() as u64,
            layers: (0..=rules.cells()).rev().map(layer).collect(),
            little_group,
            proper,
        }
    }

    /// The first solution of the orbit, a character to a cell in reading order.
    pub fn solution(&self) -> &str {
        &self.solution
    }

    /// The number of solutions that the symmetries make of this one.
    pub fn orbit_size(&self) -> u64 {
        self.orbit_size
    }

    /// The number of symmetries that leave the solution unchanged.
    pub fn little_group_order(&self) -> u64 {
        self.little_group.len() as u64
    }

    /// The figures for each number of clues, from none to all.
    pub fn layers(&self) -> &[Layer] {
        &self.layers
    }

    /// The number of proper puzzles, the full grid among them.
    pub fn puzzles(&self) -> u64 {
        total(&self.layers, Layer::proper)
    }

    /// The number of irreducible puzzles.
    pub fn leaves(&self) -> u64 {
        total(&self.layers, Layer::irreducible)
    }

    /// The number of arrows. One arrives at a puzzle for each of its empty cells.
    pub fn arrows(&self) -> u64 {
        total(&self.layers, |layer| layer.proper * (self.solution.len() - layer.clues) as u64)
    }

    /// The skeletons of the proper puzzles, in ascending order.
    pub fn skeletons(&self) -> impl Iterator<Item = u32> {
        self.proper.iter()
    }

    /// The proper puzzles that have one clue fewer than `skeleton`, in ascending order.
    pub fn children(&self, skeleton: u32) -> impl Iterator<Item = u32> {
        let emptier = (0..self.solution.len()).map(move |cell| skeleton | 1 << cell);
        emptier.filter(move |&child| child != skeleton && self.proper.contains(child))
    }

    /// The solution with `.` in the cells that `skeleton` empties.
    pub fn puzzle(&self, skeleton: u32) -> String {
        let shown = |(cell, symbol)| if skeleton >> cell & 1 == 1 { '.' } else { symbol };
        self.solution.char_indices().map(shown).collect()
    }

    /// The lowest skeleton of a puzzle that is essentially the same as `skeleton`'s.
    pub fn representative(&self, skeleton: u32) -> u32 {
        let image = |cells: &Permutation| {
            bits(skeleton).filter_map(|at| cells.get(at)).fold(0, |image, to| image | 1 << to)
        };
        self.little_group.iter().map(image).min().unwrap_or(skeleton)
    }
}

impl fmt::Debug for Tree {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Tree").field("solution", &self.solution).finish_non_exhaustive()
    }
}

/// The classes of `corners` at each height, by Burnside's lemma: the mean number that a symmetry
/// fixes. Those that it fixes are the unions of its cycles.
fn classes(corners: &Corners, group: &[Permutation]) -> Vec<u64> {
    let mut fixed = vec![0; corners.dimensions() + 1];
    for cells in group {
        let counts = corners.unions_by_height(&cycles(cells));
        fixed.iter_mut().zip(counts).for_each(|(fixed, count)| *fixed += count);
    }
    fixed.into_iter().map(|fixed| fixed / group.len() as u64).collect()
}

fn cycles(cells: &Permutation) -> Vec<u32> {
    let cycle = |start: usize| {
        let onwards = |&at: &usize| Some(cells[at]).filter(|&next| next != start);
        let cycle = std::iter::successors(Some(start), onwards).fold(0u32, |set, at| set | 1 << at);
        (cycle.trailing_zeros() as usize == start).then_some(cycle)
    };
    (0..cells.len()).filter_map(cycle).collect()
}
