//! How far a board is from being the puzzle that was asked for.

use crate::games::Request;
use crate::games::hexhive::energy::{BIT, undecided};
use crate::games::hexhive::state::State;
use crate::games::hexhive::techniques::TechniqueId;
use crate::hex::CellSet;
use crate::logic::{Candidates, Ladder, Level, PaceTarget, Pacing, solve_observed};

/// The cost of each round, stage or technique that a board lacks.
const SHORTFALL: i32 = 11 * BIT / 4;
/// The cost of each crown too many after the last round.
const LONG_TAIL: i32 = 3 * BIT / 2;
/// The cost of needing the level's own techniques only before the first crown.
const SPENT_EARLY: i32 = BIT / 4;
/// In how many rounds the level's own techniques must be needed.
const ROUNDS_AT_LEVEL: u32 = 2;

/// The reasoning that a board has to call for.
pub struct Goal {
    level: Level,
    top: TechniqueId,
    /// At how many different counts of crowns an elimination must be needed.
    stages: u32,
    /// An elimination that some round must use.
    needs: Option<TechniqueId>,
    /// The pace to steer towards, if any.
    pace: Option<PaceTarget>,
}

#[derive(Clone, Copy)]
pub struct Score<const W: usize> {
    /// Zero when the goal is met.
    pub energy: i32,
    /// The cells left open where the ladder stalled.
    pub open: CellSet<W>,
}

impl Goal {
    pub fn new(request: &Request, pace: Option<PaceTarget>) -> Self {
        let wanted = |id: &TechniqueId| Some(id.technique()) == request.needs && !id.is_single();
        Self {
            level: request.level,
            top: TechniqueId::top_of(request.level),
            stages: u32::from(request.size) - 2,
            needs: TechniqueId::ALL.iter().copied().find(wanted),
            pace,
        }
    }

    /// Estimates how far a finished puzzle is from a good pace, if one is wanted.
    pub fn pace_shortfall<const W: usize>(&self, blank: &State<W>) -> Option<usize> {
        Some(self.pace?.shortfall(&Pacing::estimate(blank.clone())?.0))
    }

    pub fn score<const W: usize>(&self, blank: &State<W>) -> Score<W> {
        let mut state = blank.clone();
        let (mut rounds, mut stages, mut lacks_technique) = (0, 0u32, self.needs.is_some());
        let mut is_needed_later = false;
        solve_observed(&mut state, self.top, |state, id| {
            let is_at_level = id.technique().level == self.level;
            rounds += u32::from(is_at_level);
            is_needed_later |= is_at_level && stages >> (state.crowns_left() + 1) != 0;
            stages |= 1 << state.crowns_left();
            lacks_technique &= Some(id) != self.needs;
        });
        // Whatever ends a stall will be an elimination, so a stall is as good as a stage.
        stages |= u32::from(!state.is_solved()) << state.crowns_left();
        let short = ROUNDS_AT_LEVEL.saturating_sub(rounds)
            + self.stages.saturating_sub(stages.count_ones())
            + u32::from(lacks_technique);
        let off_pace = self.pace.filter(|_| state.is_solved()).map_or(0, |pace| {
            let most = pace.longest_run_home(blank.crowns_left());
            let left_at_last_round = (stages | 1 << blank.crowns_left()).trailing_zeros() as usize;
            LONG_TAIL * left_at_last_round.saturating_sub(most) as i32
                + SPENT_EARLY * i32::from(!is_needed_later)
        });
        Score {
            energy: undecided(&state) + SHORTFALL * short as i32 + off_pace,
            open: state.open(),
        }
    }
}
