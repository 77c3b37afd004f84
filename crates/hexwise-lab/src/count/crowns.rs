//! Crowns on a hexagon without regions: one on every line of all three directions.

use hexwise_core::hex::{Axis, Cell, Grid, bits};
use hexwise_core::rng::Rng;

/// The largest side whose lines fit the masks.
const LARGEST: usize = super::ESTIMATE_LIMIT;

/// A cell, as the numbers of its row and its falling line.
type Place = (usize, usize);

/// The lines that still lack a crown. Row `r` meets falling line `f` on rising line
/// `r - f + side - 1`, so each line's options are two masks and a shift.
#[derive(Clone, Copy)]
struct Open {
    centre: usize,
    rows: u64,
    falling: u64,
    rising: u64,
}

impl Open {
    fn all(grid: &Grid) -> Self {
        let all = (1 << grid.rows().len()) - 1;
        Self { centre: grid.side() - 1, rows: all, falling: all, rising: all }
    }

    #[inline]
    fn with(self, (row, falling): Place) -> Self {
        Self {
            rows: self.rows & !(1 << row),
            falling: self.falling & !(1 << falling),
            rising: self.rising & !(1 << (row + self.centre - falling)),
            ..self
        }
    }

    /// The rows on which a falling line could take its crown.
    #[inline]
    fn options(self, falling: usize) -> u64 {
        self.rows & (self.rising << falling >> self.centre)
    }

    fn admits(self, (row, falling): Place) -> bool {
        self.falling >> falling & 1 == 1 && self.options(falling) >> row & 1 == 1
    }

    /// The places on the falling line that has the fewest; none if any line has none.
    #[inline]
    fn choices(self) -> impl Iterator<Item = Place> + Clone {
        let (mut line, mut rows, mut fewest) = (0, 0, u32::MAX);
        let (mut reached_rows, mut reached_rising) = (0, 0);
        for falling in bits(self.falling) {
            let options = self.options(falling);
            reached_rows |= options;
            reached_rising |= options << self.centre >> falling;
            if options.count_ones() < fewest {
                (line, rows, fewest) = (falling, options, options.count_ones());
            }
        }
        let alive = reached_rows == self.rows && reached_rising == self.rising;
        bits(if alive { rows } else { 0 }).map(move |row| (row, line))
    }

    fn each_completion(self, crowns: &mut Vec<Place>, visit: &mut impl FnMut(&[Place])) {
        if self.rows == 0 {
            return visit(crowns);
        }
        for place in self.choices() {
            crowns.push(place);
            self.with(place).each_completion(crowns, visit);
            crowns.pop();
        }
    }
}

fn place_of(grid: &Grid, cell: Cell) -> Place {
    let numbers = grid.line_numbers(cell).map(usize::from);
    (numbers[Axis::Row as usize], numbers[Axis::Falling as usize])
}

/// The lines from the rim inwards.
fn lines_by_length(grid: &Grid) -> Vec<Vec<Place>> {
    let places =
        |cells: &[Cell]| cells.iter().map(|&cell| place_of(grid, cell)).collect::<Vec<_>>();
    let mut lines: Vec<Vec<Place>> = grid.lines().map(|line| places(&line.cells)).collect();
    lines.sort_by_key(Vec::len);
    lines
}

/// A turn or mirror, as the image of each place.
struct Symmetry([[Place; 2 * LARGEST]; 2 * LARGEST]);

impl Symmetry {
    fn new(grid: &Grid, images: &[Cell]) -> Self {
        let mut table = [[(0, 0); 2 * LARGEST]; 2 * LARGEST];
        for (cell, &image) in grid.cells().zip(images) {
            let (row, falling) = place_of(grid, cell);
            table[row][falling] = place_of(grid, image);
        }
        Self(table)
    }

    /// Where the crowns go, row by row, in a form that can be compared.
    fn image(&self, crowns: &[Place]) -> [Option<u8>; 2 * LARGEST] {
        let mut rows = [None; 2 * LARGEST];
        for (row, falling) in crowns.iter().map(|&(row, falling)| self.0[row][falling]) {
            rows[row] = Some(falling as u8);
        }
        rows
    }
}

/// Those of `group` that leave the crowns as they are, if none gives an earlier arrangement.
/// The identity must come first.
fn fixers_if_first<'a>(group: &[&'a Symmetry], crowns: &[Place]) -> Option<Vec<&'a Symmetry>> {
    let own = group[0].image(crowns);
    let mut fixers = Vec::new();
    for &symmetry in group {
        match symmetry.image(crowns).cmp(&own) {
            std::cmp::Ordering::Less => return None,
            std::cmp::Ordering::Equal => fixers.push(symmetry),
            std::cmp::Ordering::Greater => {}
        }
    }
    Some(fixers)
}

/// Calls `visit` with every way to give each of `lines` a crown.
fn each_start(
    lines: &[Vec<Place>],
    open: Open,
    crowns: &mut Vec<Place>,
    visit: &mut impl FnMut(Open, &[Place]),
) {
    let Some((line, rest)) = lines.split_first() else { return visit(open, crowns) };
    if line.iter().any(|place| crowns.contains(place)) {
        return each_start(rest, open, crowns, visit);
    }
    for &place in line.iter().filter(|&&place| open.admits(place)) {
        crowns.push(place);
        each_start(rest, open.with(place), crowns, visit);
        crowns.pop();
    }
}

/// The placements and their classes. Symmetries take the rim to the rim, so only one arrangement
/// of the rim's crowns in each class is completed: a twelfth of the work.
pub fn count(grid: &Grid, mut progress: impl FnMut(u64, u64)) -> (u64, u64) {
    let symmetries: Vec<Symmetry> =
        grid.symmetries().iter().map(|images| Symmetry::new(grid, images)).collect();
    let group: Vec<&Symmetry> = symmetries.iter().collect();
    let mut rim = lines_by_length(grid);
    rim.retain(|line| line.len() == grid.side());

    let mut starts = Vec::new();
    each_start(&rim, Open::all(grid), &mut Vec::new(), &mut |open, crowns| {
        starts.extend(fixers_if_first(&group, crowns).map(|fixers| (open, fixers)));
    });
    let (mut placements, mut classes) = (0, 0);
    for (done, (open, fixers)) in (1..).zip(&starts) {
        open.each_completion(&mut Vec::new(), &mut |inner| {
            placements += (group.len() / fixers.len()) as u64;
            classes += u64::from(fixers.len() == 1 || fixers_if_first(fixers, inner).is_some());
        });
        progress(done, starts.len() as u64);
    }
    (placements, classes)
}

/// An unbiased guess at the number of placements, by Knuth's method: crowns go down at random
/// from the rim inwards, the choices are multiplied, and the last few crowns are counted exactly.
pub fn guess(grid: &Grid, rng: &mut Rng) -> f64 {
    const WALKS: usize = 4096;
    const TAIL: u32 = 10;
    let lines = lines_by_length(grid);
    let (mut crowns, mut options) = (Vec::new(), Vec::new());
    let mut walk = || {
        let (mut open, mut odds) = (Open::all(grid), 1.0);
        crowns.clear();
        for line in &lines {
            if open.rows.count_ones() <= TAIL {
                break;
            }
            if line.iter().any(|place| crowns.contains(place)) {
                continue;
            }
            options.clear();
            options.extend(line.iter().copied().filter(|&place| open.admits(place)));
            let place = rng.pick(&options)?;
            crowns.push(place);
            (open, odds) = (open.with(place), odds * options.len() as f64);
        }
        let mut completions = 0u32;
        open.each_completion(&mut crowns, &mut |_| completions += 1);
        Some(odds * f64::from(completions))
    };
    (0..WALKS).filter_map(|_| walk()).sum::<f64>() / WALKS as f64
}
