//! Every puzzle of a small family, counted.
//!
//! A puzzle is a part of a solution. It is *proper* if it has exactly one completion, as the full
//! grid has, and *irreducible* if it is proper and no clue can go. Puzzles are *distinct* if no
//! symmetry of the family maps one onto the other.
//!
//! One algorithm serves every [`Family`], and knows only its cells, constraints and symmetries.

mod family;
mod hypercube;
mod tree;

use std::collections::BTreeSet;

pub use family::Family;
pub use tree::Tree;

use super::labels;

/// The solutions and puzzles of a [`Family`].
///
/// ```
/// use hexwise_lab::census::{Census, Family};
///
/// let census = Census::of(Family::Shidoku);
/// assert_eq!((census.solutions(), census.trees().len()), (288, 2));
/// assert_eq!((census.irreducible(), census.distinct_irreducible()), (85_632, 36));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Census {
    group_order: u64,
    solutions: u64,
    trees: Vec<Tree>,
    layers: Vec<Layer>,
}

impl Census {
    /// Takes the census. It needs a few bits for each subset of the cells.
    pub fn of(family: Family) -> Self {
        let rules = family.rules();
        let (cell_group, solutions) = (rules.cell_group(), rules.solutions());
        let (mut seen, mut trees) = (BTreeSet::new(), Vec::new());
        for solution in &solutions {
            if !seen.contains(&labels::relabelled(solution.iter().copied())) {
                let image = |cells: &Vec<usize>| labels::moved(solution, cells.iter().copied());
                seen.extend(cell_group.iter().map(image));
                trees.push(Tree::new(&rules, &cell_group, solution, &solutions));
            }
        }
        let layer = |clues: usize| {
            let sum = |part: &dyn Fn(&Tree, &Layer) -> u64| {
                trees.iter().map(|tree| part(tree, &tree.layers()[clues])).sum()
            };
            Layer {
                clues,
                proper: sum(&|tree, layer| tree.orbit_size() * layer.proper),
                irreducible: sum(&|tree, layer| tree.orbit_size() * layer.irreducible),
                distinct_proper: sum(&|_, layer| layer.distinct_proper),
                distinct_irreducible: sum(&|_, layer| layer.distinct_irreducible),
            }
        };
        Self {
            group_order: rules.group_order(&cell_group),
            solutions: solutions.len() as u64,
            layers: (0..=rules.cells()).map(layer).collect(),
            trees,
        }
    }

    /// The number of symmetries: moves of the cells, with renamings of the symbols.
    pub fn group_order(&self) -> u64 {
        self.group_order
    }

    /// The number of complete grids.
    pub fn solutions(&self) -> u64 {
        self.solutions
    }

    /// The forest: a tree for each orbit of solutions.
    pub fn trees(&self) -> &[Tree] {
        &self.trees
    }

    /// The figures for each number of clues, from none to all.
    pub fn layers(&self) -> &[Layer] {
        &self.layers
    }

    /// The number of proper puzzles.
    pub fn proper(&self) -> u64 {
        total(&self.layers, Layer::proper)
    }

    /// The number of irreducible puzzles.
    pub fn irreducible(&self) -> u64 {
        total(&self.layers, Layer::irreducible)
    }

    /// The number of proper puzzles up to symmetry.
    pub fn distinct_proper(&self) -> u64 {
        total(&self.layers, Layer::distinct_proper)
    }

    /// The number of irreducible puzzles up to symmetry.
    pub fn distinct_irreducible(&self) -> u64 {
        total(&self.layers, Layer::distinct_irreducible)
    }
}

/// The puzzles of a [`Census`] or a [`Tree`] that have one number of clues.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layer {
    clues: usize,
    proper: u64,
    irreducible: u64,
    distinct_proper: u64,
    distinct_irreducible: u64,
}

impl Layer {
    /// The number of clues.
    pub fn clues(&self) -> usize {
        self.clues
    }

    /// The number of proper puzzles.
    pub fn proper(&self) -> u64 {
        self.proper
    }

    /// The number of irreducible puzzles.
    pub fn irreducible(&self) -> u64 {
        self.irreducible
    }

    /// The number of proper puzzles up to symmetry.
    pub fn distinct_proper(&self) -> u64 {
        self.distinct_proper
    }

    /// The number of irreducible puzzles up to symmetry.
    pub fn distinct_irreducible(&self) -> u64 {
        self.distinct_irreducible
    }
}

fn total(layers: &[Layer], figure: impl Fn(&Layer) -> u64) -> u64 {
    layers.iter().map(figure).sum()
}
