//! The families of puzzles: for each, its cells, constraints and symmetries.

use std::collections::BTreeSet;
use std::fmt;
use std::str::FromStr;

use hexwise_core::hex::{Cell, Shape};
use hexwise_core::prose;

use crate::{Error, ErrorKind, labels};

/// A kind of puzzle that is small enough for every subset of its cells to be looked at.
///
/// ```
/// use hexwise_lab::census::Family;
///
/// let family: Family = "hexakai3".parse()?;
/// assert_eq!(family.rows(), [1, 2, 3, 2, 1]);
/// # Ok::<(), hexwise_lab::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Family {
    /// The 2x2 Latin square.
    TwoDoku,
    /// The 3x3 Latin square.
    Latin3,
    /// The 4x4 Latin square.
    Latin4,
    /// The 4x4 Sudoku.
    Shidoku,
    /// Hexakai of size 3.
    Hexakai3,
    /// Hexakai of size 5.
    Hexakai5,
}

impl Family {
    /// Every family.
    pub const ALL: &[Self] =
        &[Self::TwoDoku, Self::Latin3, Self::Latin4, Self::Shidoku, Self::Hexakai3, Self::Hexakai5];

    /// The name that it displays as and is parsed from.
    pub fn name(self) -> &'static str {
        match self {
            Self::TwoDoku => "twodoku",
            Self::Latin3 => "latin3",
            Self::Latin4 => "latin4",
            Self::Shidoku => "shidoku",
            Self::Hexakai3 => "hexakai3",
            Self::Hexakai5 => "hexakai5",
        }
    }

    /// The number of cells on each row, from the top.
    pub fn rows(self) -> Vec<usize> {
        self.rules().rows
    }

    pub(super) fn rules(self) -> Rules {
        match self {
            Self::TwoDoku => Rules::square(2, None),
            Self::Latin3 => Rules::square(3, None),
            Self::Latin4 => Rules::square(4, None),
            Self::Shidoku => Rules::square(4, Some(2)),
            Self::Hexakai3 => Rules::diamond(3),
            Self::Hexakai5 => Rules::diamond(5),
        }
    }
}

impl fmt::Display for Family {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Family {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let all = Self::ALL.iter().copied();
        all.clone().find(|family| family.name().eq_ignore_ascii_case(name)).ok_or_else(|| {
            let cells = all.clone().map(|family| family.rules().cells()).max().unwrap_or(0);
            ErrorKind::OutOfReach.because(format!(
                "there is no census of {}; one looks at every subset of up to {cells} cells, and \
                 the families are {}",
                prose::quoted(name),
                prose::list(all, "and"),
            ))
        })
    }
}

/// Where a symmetry takes each cell.
pub type Permutation = Vec<usize>;

/// All that the census knows of a family.
pub struct Rules {
    rows: Vec<usize>,
    pub symbols: usize,
    /// What the first symbol is written as.
    pub first_symbol: u8,
    /// Sets of cells that repeat no symbol.
    units: Vec<Vec<usize>>,
    /// With any renaming of the symbols, these generate the symmetry group.
    generators: Vec<Permutation>,
}

impl Rules {
    /// A Latin square of side `n`, or with boxes of that side a Sudoku.
    fn square(n: usize, boxes: Option<usize>) -> Self {
        let band = boxes.unwrap_or(n);
        let unit = |belongs: &dyn Fn(usize, usize) -> bool| -> Vec<usize> {
            (0..n * n).filter(|cell| belongs(cell / n, cell % n)).collect()
        };
        let mut units = Vec::new();
        for k in 0..n {
            units.extend([unit(&|row, _| row == k), unit(&|_, column| column == k)]);
            units.extend(
                boxes.map(|side| unit(&|row, column| row / side * side + column / side == k)),
            );
        }
        let moving_rows = |to: &dyn Fn(usize) -> usize| -> Permutation {
            (0..n * n).map(|cell| to(cell / n) * n + cell % n).collect()
        };
        let generators = vec![
            (0..n * n).map(|cell| cell % n * n + cell / n).collect(),
            moving_rows(&|row| if row < 2 { 1 - row } else { row }),
            moving_rows(&|row| if row < band { (row + 1) % band } else { row }),
            moving_rows(&|row| (row + band) % n),
        ];
        Self { rows: vec![n; n], symbols: n, first_symbol: 1, units, generators }
    }

    fn diamond(side: u8) -> Self {
        let grid = Shape::Diamond(side).grid();
        let indexes = |cells: &[Cell]| cells.iter().map(|cell| cell.index()).collect();
        Self {
            rows: grid.rows().iter().map(|row| row.cells.len()).collect(),
            symbols: side.into(),
            first_symbol: 0,
            units: grid.lines().map(|line| indexes(&line.cells)).collect(),
            generators: grid.symmetries().iter().map(|cells| indexes(cells)).collect(),
        }
    }

    pub fn cells(&self) -> usize {
        self.rows.iter().sum()
    }

    /// Every way in which a symmetry moves the cells. The identity comes first.
    pub fn cell_group(&self) -> Vec<Permutation> {
        let mut group = BTreeSet::new();
        let mut fresh: Vec<Permutation> = vec![(0..self.cells()).collect()];
        while let Some(known) = fresh.pop() {
            if !group.contains(&known) {
                let then = |next: &Permutation| known.iter().map(|&cell| next[cell]).collect();
                fresh.extend(self.generators.iter().map(then));
                group.insert(known);
            }
        }
        group.into_iter().collect()
    }

    /// The order of the whole group: moves of the cells with renamings of the symbols.
    pub fn group_order(&self, cell_group: &[Permutation]) -> u64 {
        cell_group.len() as u64 * labels::namings(self.symbols)
    }

    /// Every solution, in dictionary order.
    pub fn solutions(&self) -> Vec<Vec<u8>> {
        let mut starts = vec![Vec::new()];
        for cell in 0..self.cells() {
            let units = self.units.iter().filter(|unit| unit.contains(&cell));
            let earlier: Vec<usize> =
                units.flatten().copied().filter(|&peer| peer < cell).collect();
            let longer = |start: &Vec<u8>| -> Vec<Vec<u8>> {
                (0..self.symbols as u8)
                    .filter(|&symbol| earlier.iter().all(|&peer| start[peer] != symbol))
                    .map(|symbol| [start.as_slice(), &[symbol]].concat())
                    .collect()
            };
            starts = starts.iter().flat_map(longer).collect();
        }
        starts
    }
}
