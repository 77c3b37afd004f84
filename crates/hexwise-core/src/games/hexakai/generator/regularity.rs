//! Telling patterned boards, which can be read off without solving, from ordinary ones.

use crate::games::hexakai::diamond::MAX_SIZE;
use crate::hex::{Cell, Dir, Grid};

/// Smaller boards are so few that nearly all have a pattern.
const SMALLEST_JUDGED: usize = 7;

/// Whether, under some step or mirror, more than three quarters of the cells land on the value
/// that their own value most often lands on.
pub fn is_patterned(grid: &Grid, values: &[u8]) -> bool {
    let repeats = |image: &dyn Fn(Cell) -> Option<Cell>| {
        let mut partners = [[0; MAX_SIZE]; MAX_SIZE];
        for (cell, image) in grid.cells().filter_map(|cell| Some((cell, image(cell)?))) {
            partners[usize::from(values[cell.index()])][usize::from(values[image.index()])] += 1;
        }
        let commonest: usize = partners.iter().filter_map(|counts| counts.iter().max()).sum();
        4 * commonest > 3 * partners.iter().flatten().sum::<usize>()
    };
    let stepped = |&dir: &Dir| repeats(&|cell| grid.neighbour(cell, dir));
    let mirrored = |mirror: &Vec<Cell>| repeats(&|cell| Some(mirror[cell.index()]));
    grid.side() >= SMALLEST_JUDGED
        && (Dir::ALL[..3].iter().any(stepped) || grid.symmetries()[1..].iter().any(mirrored))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::hexakai::complete_board;
    use crate::hex::Shape;
    use crate::rng::Rng;

    #[test]
    fn a_cyclic_board_is_patterned_and_an_ordinary_one_is_not() {
        let grid = Shape::Diamond(11).grid();
        let cyclic: Vec<u8> = grid
            .cells()
            .map(|cell| grid.line_numbers(cell))
            .map(|[_, i, j]| (2 * i + j) % 11)
            .collect();
        assert!(is_patterned(grid, &cyclic));
        let ordinary = complete_board(11, &mut Rng::from_seed("echo"), &|| false).unwrap();
        assert!(!is_patterned(grid, &ordinary));
    }

    #[test]
    fn a_board_that_repeats_itself_in_a_mirror_is_patterned() {
        let grid = Shape::Diamond(10).grid();
        let ordinary = complete_board(10, &mut Rng::from_seed("echo"), &|| false).unwrap();
        for mirror in &grid.symmetries()[1..] {
            let folded: Vec<u8> =
                grid.cells().map(|cell| ordinary[cell.min(mirror[cell.index()]).index()]).collect();
            assert!(is_patterned(grid, &folded));
        }
    }
}
