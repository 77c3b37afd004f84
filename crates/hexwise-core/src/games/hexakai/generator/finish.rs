//! The last few values of a complete board, which are filled in together.

use crate::hex::{Cell, CellSet, bits};
use crate::rng::Rng;

pub const LAST_VALUES: usize = 5;
const NODES: u32 = 1_000;

/// Gives `(i, j, value)` for each free cell. `free` has the `j` of each `i`'s free cells.
pub fn fill(free: &[u32], rng: &mut Rng) -> Option<Vec<(usize, usize, usize)>> {
    let side = free.len();
    let cells: Vec<(usize, usize)> =
        (0..side).flat_map(|i| bits(free[i]).map(move |j| (i, j))).collect();
    let values = match cells.len().div_ceil(64) {
        1 => Search::<1>::run(&cells, side, rng),
        2 => Search::<2>::run(&cells, side, rng),
        _ => Search::<3>::run(&cells, side, rng),
    }?;
    Some(cells.into_iter().zip(values).map(|((i, j), value)| (i, j, value)).collect())
}

/// A partly filled board. Cells are numbered among the free ones.
#[derive(Clone, Copy)]
struct Partial<const WORDS: usize> {
    open: CellSet<WORDS>,
    /// Where each value stands or can go.
    places: [CellSet<WORDS>; LAST_VALUES],
    /// For each value, the tight lines that lack it.
    lacking: [u64; LAST_VALUES],
}

struct Search<'a, const WORDS: usize> {
    values: usize,
    /// The lines with a free cell for every value. Each must take them all. Rows beyond the
    /// sixty-fourth such line are only kept from repeating a value.
    tight: Vec<CellSet<WORDS>>,
    tight_through: Vec<u64>,
    peers: Vec<CellSet<WORDS>>,
    /// For each cell, how often the search has failed on its lines.
    trouble: Vec<u32>,
    nodes_left: u32,
    rng: &'a mut Rng,
}

impl<'a, const WORDS: usize> Search<'a, WORDS> {
    /// The value of each of `cells`.
    fn run(cells: &[(usize, usize)], side: usize, rng: &'a mut Rng) -> Option<Vec<usize>> {
        let values = side.min(LAST_VALUES);
        let lines_of = |&(i, j): &(usize, usize)| [i, side + j, 2 * side + i + j];
        let all = || (0..cells.len()).map(Cell::new);
        let mut lines = vec![CellSet::<WORDS>::EMPTY; 4 * side - 1];
        for (cell, three) in all().zip(cells.iter().map(lines_of)) {
            three.iter().for_each(|&line| lines[line].insert(cell));
        }
        let peers = cells.iter().map(lines_of).map(|[a, b, c]| lines[a] | lines[b] | lines[c]);
        let tight: Vec<_> =
            lines.iter().copied().filter(|line| line.len() == values).take(64).collect();
        let mut tight_through = vec![0; cells.len()];
        for (number, line) in tight.iter().enumerate() {
            line.iter().for_each(|cell| tight_through[cell.index()] |= 1 << number);
        }

        let open = all().collect();
        let mut start =
            Partial { open, places: [CellSet::EMPTY; LAST_VALUES], lacking: [0; LAST_VALUES] };
        start.places[..values].fill(open);
        start.lacking[..values].fill(u64::MAX >> (64 - tight.len()));
        let (peers, trouble) = (peers.collect(), vec![3; cells.len()]);
        let mut search =
            Self { values, tight, tight_through, peers, trouble, nodes_left: NODES, rng };
        // The values have no order yet, so those of the centre row can be named without a guess.
        for (value, cell) in lines[3 * side - 1].iter().enumerate() {
            search.place(&mut start, cell, value);
        }
        let places = search.solve(start, [open; LAST_VALUES])?.places;
        all().map(|cell| places.iter().position(|places| places.contains(cell))).collect()
    }

    fn place(&self, board: &mut Partial<WORDS>, cell: Cell, value: usize) {
        board.open.remove(cell);
        board.places.iter_mut().for_each(|places| places.remove(cell));
        board.places[value] -= self.peers[cell.index()];
        board.places[value].insert(cell);
        board.lacking[value] &= !self.tight_through[cell.index()];
    }

    /// `settled` has the places of each value when it last had no hidden single.
    fn solve(
        &mut self,
        mut board: Partial<WORDS>,
        settled: [CellSet<WORDS>; LAST_VALUES],
    ) -> Option<Partial<WORDS>> {
        self.nodes_left = self.nodes_left.checked_sub(1)?;
        if let Err(blamed) = self.settle(&mut board, settled) {
            blamed.iter().for_each(|cell| self.trouble[cell.index()] += 1);
            return None;
        }
        let Some(cell) = self.tightest(&board) else { return Some(board) };
        let first = self.rng.below(self.values);
        let values = (first..self.values).chain(0..first);
        values.filter(|&value| board.places[value].contains(cell)).find_map(|value| {
            let mut guess = board;
            self.place(&mut guess, cell, value);
            self.solve(guess, board.places)
        })
    }

    /// Places singles until none is left, or fails with the cells around the dead end.
    fn settle(
        &self,
        board: &mut Partial<WORDS>,
        mut settled: [CellSet<WORDS>; LAST_VALUES],
    ) -> Result<(), CellSet<WORDS>> {
        loop {
            let [once, twice] = board.with_options();
            if let Some(stuck) = (board.open - once).first() {
                return Err(self.peers[stuck.index()]);
            }
            let before = board.open;
            if let Some(cell) = (board.open - twice).first() {
                let value = board.places.iter().position(|places| places.contains(cell));
                self.place(board, cell, value.unwrap_or_default());
                continue;
            }
            for (value, settled) in settled.iter_mut().enumerate() {
                let lost = std::mem::replace(settled, board.places[value]) - board.places[value];
                let touched = lost.iter().fold(0, |all, at| all | self.tight_through[at.index()]);
                for line in bits(touched & board.lacking[value]).map(|line| self.tight[line]) {
                    let mut places = (line & board.places[value]).iter();
                    let cell = places.next().ok_or(line)?;
                    if places.next().is_none() {
                        self.place(board, cell, value);
                    }
                }
            }
            if board.open == before {
                return Ok(());
            }
        }
    }

    /// The open cell with the fewest values for the trouble that its lines have given.
    fn tightest(&self, board: &Partial<WORDS>) -> Option<Cell> {
        let [_, twice, thrice, often] = board.with_options();
        let worst = |(options, cells): (u32, CellSet<WORDS>)| {
            let troubled = (cells & board.open).iter().map(|at| (self.trouble[at.index()], at));
            troubled.max().map(|(trouble, cell)| (trouble * (12 / options), cell))
        };
        let classes = [(2, twice - thrice), (3, thrice - often), (4, often)];
        classes.into_iter().filter_map(worst).max().map(|(_, cell)| cell)
    }
}

impl<const WORDS: usize> Partial<WORDS> {
    /// The cells with at least one value, at least two, and so on.
    fn with_options<const MAX_SIZE: usize>(&self) -> [CellSet<WORDS>; MAX_SIZE] {
        let mut sets = [CellSet::EMPTY; MAX_SIZE];
        for places in self.places {
            for count in (1..MAX_SIZE).rev() {
                sets[count] |= sets[count - 1] & places;
            }
            sets[0] |= places;
        }
        sets
    }
}
