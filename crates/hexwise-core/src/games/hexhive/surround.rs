//! Building a puzzle around the regions that a setter keeps.
//!
//! As in a deal, a solution is chosen, a region grows from each free crown, and the borders are
//! annealed. A motif may not allow all that a deal asks for, so any proper puzzle of the level will
//! do, and only some further work goes into a better paced one.

use super::energy::{BIT, allowance, luck};
use super::generator::{Goal, pace_target};
use super::motif::Motif;
use super::pieces;
use super::state::{State, WIDEST};
use super::units::Family;
use crate::games::editing::{Brief, Setup, Unrepaired};
use crate::games::{Interrupt, Request};
use crate::hex::{Cell, CellSet};
use crate::logic::{Clue, Level, Reasoner};
use crate::rng::Rng;

/// The runs of the ladder that are allowed, times the regions of the board: in all, and once there
/// is a puzzle to give.
const LADDER_WORK: usize = 2_400_000;
const PACING_WORK: usize = 300_000;
/// How many runs of the other techniques take as long as one with trial, or as finding a solution.
const TRIAL_COST: usize = 8;
const START_COST: usize = 50;
/// Passes over the board without a new best, before another solution is tried.
const MOST_IDLE_PASSES: usize = 40;
/// What each edge of border gained takes off a move's chance, in 256ths of a halving.
const BORDER: i32 = 180;
/// So many attempts start from the regions that are drawn but not kept.
const FAITHFUL_ATTEMPTS: usize = 3;
/// The levels that are aimed at in turn, where any will do.
const ANY_LEVEL: [Level; 3] = [Level::Medium, Level::Hard, Level::Expert];

pub fn surround(setup: &Setup, brief: &Brief, interrupt: Interrupt) -> Result<Setup, Unrepaired> {
    let (grid, motif) = (setup.grid, Motif::of(setup, brief.kept));
    let in_the_way = |regions: Vec<CellSet>| {
        Unrepaired::InTheWay(
            grid,
            regions.iter().map(|it| Clue::Region(it.iter().collect())).collect(),
        )
    };
    let all_runs = LADDER_WORK / grid.rows().len();
    let (free, rng) = (motif.free_cells(), brief.rng());
    let mut search = Search { setup, brief, free, runs_left: all_runs, best: None, rng, interrupt };
    for attempt in 0.. {
        let crowns = match motif.crowns(&mut search.rng) {
            Ok(Some(crowns)) => crowns,
            Ok(None) => return Err(in_the_way(motif.in_the_way(&mut search.rng, interrupt))),
            Err(_) => break,
        };
        let regions = search.grown(crowns, attempt < FAITHFUL_ATTEMPTS);
        if motif.is_whole_board() {
            search.offer(&regions, 0);
            if search.best.is_none() {
                return Err(in_the_way(motif.regions));
            }
            break;
        }
        let level = brief.level.unwrap_or(ANY_LEVEL[attempt % ANY_LEVEL.len()]);
        // A tiny region gives its crown away, so it is a last resort.
        let is_late = search.best.is_none() && search.runs_left < all_runs / 2;
        let smallest = if is_late || grid.side() < 4 { 1 } else { 3 };
        match grid.cell_count().div_ceil(64) {
            1 => search.anneal::<1>(regions, crowns, level, smallest),
            2 => search.anneal::<2>(regions, crowns, level, smallest),
            3 | 4 => search.anneal::<4>(regions, crowns, level, smallest),
            _ => search.anneal::<WIDEST>(regions, crowns, level, smallest),
        }
        search.spend(START_COST);
        if search.is_over() {
            break;
        }
    }
    let (_, regions) = search.best.ok_or(brief.out_of_work())?;
    Ok(Setup { grid, cells: regions.into_iter().map(Some).collect() })
}

struct Search<'a> {
    setup: &'a Setup,
    brief: &'a Brief,
    /// The cells outside the kept regions.
    free: CellSet,
    runs_left: usize,
    /// The best proper puzzle so far, after how far it falls short of a dealt one.
    best: Option<(i32, Vec<u8>)>,
    rng: Rng,
    interrupt: Interrupt<'a>,
}

impl Search<'_> {
    fn spend(&mut self, runs: usize) {
        self.runs_left = self.runs_left.saturating_sub(runs);
    }

    fn is_over(&self) -> bool {
        self.runs_left == 0 || matches!(self.best, Some((0, _))) || (self.interrupt)()
    }

    /// Returns a board with a region around each crown. If it `is_faithful`, a crown that is alone
    /// in a drawn piece gets all of it.
    fn grown(&mut self, crowns: CellSet, is_faithful: bool) -> Vec<u8> {
        let (setup, grid, free) = (self.setup, self.setup.grid, self.free);
        let mut regions: Vec<Option<u8>> =
            grid.cells().map(|cell| setup.at(cell).filter(|_| !free.contains(cell))).collect();
        let unused: Vec<u8> = (0..u8::MAX).filter(|&it| !regions.contains(&Some(it))).collect();
        let mut growing: Vec<Vec<Cell>> = Vec::new();
        for (crown, region) in (crowns & free).iter().zip(unused) {
            let piece = pieces::around(grid, crown, |it| setup.at(it) == setup.at(crown));
            let is_own = is_faithful && setup.at(crown).is_some() && (piece & crowns).len() == 1;
            let cells = if is_own { piece.iter().collect() } else { vec![crown] };
            cells.iter().for_each(|cell| regions[cell.index()] = Some(region));
            growing.push(cells);
        }
        while let Some(at) = (0..growing.len()).min_by_key(|&at| growing[at].len()) {
            // A cell counts once for each side that it shares, which keeps the regions round.
            let rim = growing[at].iter().flat_map(|&cell| grid.neighbours(cell));
            let rim: Vec<Cell> = rim.filter(|cell| regions[cell.index()].is_none()).collect();
            match self.rng.pick(&rim) {
                Some(cell) => {
                    regions[cell.index()] = regions[growing[at][0].index()];
                    growing[at].push(cell);
                }
                None => _ = growing.swap_remove(at),
            }
        }
        regions.into_iter().flatten().collect()
    }

    /// Keeps a board if it is what was asked for, and the best so far.
    fn offer(&mut self, regions: &[u8], energy: i32) {
        let (grid, wanted) = (self.setup.grid, self.brief.level);
        let is_better = |flaws| self.best.as_ref().is_none_or(|&(best, _)| flaws < best);
        if !is_better(energy) {
            return;
        }
        let puzzle = pieces::puzzle(grid, regions);
        if puzzle.graded_level().is_none_or(|level| wanted.is_some_and(|it| it != level)) {
            return;
        }
        let flaws =
            energy + BIT * pace_target(grid.side() as u8).shortfall(&puzzle.pacing()) as i32;
        if is_better(flaws) {
            self.best = Some((flaws, regions.to_vec()));
        }
        self.runs_left = self.runs_left.min(PACING_WORK / grid.rows().len());
        self.spend(TRIAL_COST);
    }

    /// Moves the free borders around fixed crowns, and offers each board that the ladder finishes.
    fn anneal<const W: usize>(
        &mut self,
        mut regions: Vec<u8>,
        crowns: CellSet,
        level: Level,
        smallest: usize,
    ) {
        let (grid, free, side) = (self.setup.grid, self.free, self.setup.grid.side() as u8);
        let goal = Goal::new(&Request::new(side, level), Some(pace_target(side)));
        let mut numbers = pieces::puzzle(grid, &regions).regions;
        let mut blank = State::<W>::new(grid, &numbers);
        let mut score = goal.score(&blank);
        if score.open.is_empty() {
            self.offer(&regions, score.energy);
        }
        let mut order: Vec<Cell> = (free - crowns).iter().collect();
        self.rng.shuffle(&mut order);
        let (mut lowest, mut idle) = (score.energy, 0);
        while idle < MOST_IDLE_PASSES && !self.is_over() {
            idle += 1;
            for &cell in &order {
                let from = numbers[cell.index()];
                let is_other = |it: &Cell| free.contains(*it) && numbers[it.index()] != from;
                let others: Vec<Cell> = grid.neighbours(cell).filter(is_other).collect();
                let Some(other) = self.rng.pick(&others) else { continue };
                let to = numbers[other.index()];
                let kin = |region| {
                    grid.neighbours(cell).filter(|it| numbers[it.index()] == region).count() as i32
                };
                if (kin(from) - kin(to)) * BORDER > luck(&mut self.rng)
                    || pieces::size_without(grid, &numbers, cell) < Some(smallest)
                {
                    continue;
                }
                self.spend(if level == Level::Ultra { TRIAL_COST } else { 1 });
                blank.hand_over(cell, Family::Regions.unit(to.into()));
                let after = goal.score(&blank);
                let is_kept = after.energy <= score.energy + allowance(&mut self.rng);
                let home = regions[cell.index()];
                regions[cell.index()] = regions[other.index()];
                if after.open.is_empty() && (is_kept || self.best.is_none()) {
                    self.offer(&regions, after.energy);
                }
                if is_kept {
                    (numbers[cell.index()], score) = (to, after);
                } else {
                    regions[cell.index()] = home;
                    blank.hand_over(cell, Family::Regions.unit(from.into()));
                }
                if score.energy < lowest {
                    (lowest, idle) = (score.energy, 0);
                }
            }
        }
    }
}
