//! The ladder: a game's techniques in order, and the loop that always uses the easiest.

use super::{Claim, Level};

/// What players are told about a technique.
#[derive(Debug, PartialEq, Eq)]
pub struct Rule {
    /// Lower case with hyphens, and unique across games. Scripts depend on it.
    pub id: &'static str,
    pub name: &'static str,
    pub level: Level,
    /// One line, for lists.
    pub summary: &'static str,
    /// A short paragraph or two, for someone who has never met the rule.
    pub lesson: &'static str,
}

/// One rung of a game's ladder. Easier ones compare less.
pub trait Technique: Copy + Ord + 'static {
    /// Easiest first, beginning with the singles.
    const LADDER: &'static [Self];

    fn rule(self) -> &'static Rule;

    /// Whether it places something. All other techniques only exclude.
    fn is_single(self) -> bool;

    fn is_trial(self) -> bool {
        self.rule().level == Level::Ultra
    }

    /// The hardest technique that `level` allows.
    fn top_of(level: Level) -> Self {
        let allowed = Self::LADDER.iter().rfind(|technique| technique.rule().level <= level);
        *allowed.unwrap_or(&Self::LADDER[0])
    }
}

/// A deduction as plain data, made without allocating.
pub trait Step {
    /// Reports what follows: at least one claim, and only claims that are news.
    fn conclude(&self, claim: impl FnMut(Claim));

    /// How much a person must look at to see it, compared with other steps of its technique.
    fn size(&self) -> usize;
}

/// What is known cannot be completed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Contradiction;

/// What is still possible on a board. It never knows the solution.
pub trait Candidates: Clone {
    type Technique: Technique;
    type Step: Step;

    /// Reports every step of `technique` that is open now.
    fn find(&self, technique: Self::Technique, found: &mut impl FnMut(Self::Step));

    /// Reports steps of the top technique beyond its usual limit, for hints when all else stalls.
    fn find_last_resort(&self, _found: &mut impl FnMut(Self::Step)) {}

    /// Records a claim with its direct consequences by the bare rules. One already known is fine.
    fn assume(&mut self, claim: Claim) -> Result<(), Contradiction>;

    /// Whether `claim` has been recorded, or follows directly from one that has.
    fn knows(&self, claim: Claim) -> bool;

    fn is_solved(&self) -> bool;

    fn apply(&mut self, step: &Self::Step) -> Result<(), Contradiction> {
        let mut result = Ok(());
        step.conclude(|claim| result = result.and_then(|()| self.assume(claim)));
        result
    }

    /// Applies all that `technique` finds, and says whether that was anything.
    fn sweep(&mut self, technique: Self::Technique) -> Result<bool, Contradiction> {
        let mut result = Ok(false);
        self.clone().find(technique, &mut |step| {
            result = result.and_then(|_| self.apply(&step)).map(|()| true);
        });
        result
    }

    /// Applies singles until none is left.
    fn settle(&mut self) -> Result<(), Contradiction> {
        loop {
            let mut progress = false;
            for &single in Self::Technique::LADDER.iter().take_while(|rung| rung.is_single()) {
                progress |= self.sweep(single)?;
            }
            if !progress {
                return Ok(());
            }
        }
    }
}

/// How a climb ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Climb {
    Solved,
    Stalled,
    Contradiction,
}

/// Works `state` as far as the techniques up to `top` can take it.
pub fn climb<C: Candidates>(state: &mut C, top: C::Technique) -> Climb {
    climb_watched(state, top, |_, _| {})
}

/// [`climb`], which counts the board as solved once singles have brought it to `goal`.
pub fn climb_until<C: Candidates>(
    state: &mut C,
    top: C::Technique,
    goal: impl Fn(&C) -> bool,
) -> Climb {
    ascend(state, top, goal, |_, _| {})
}

/// [`climb`], reporting each round: singles until none is left, then all that the easiest useful
/// technique removes.
pub fn climb_watched<C: Candidates>(
    state: &mut C,
    top: C::Technique,
    round: impl FnMut(&C, C::Technique),
) -> Climb {
    ascend(state, top, C::is_solved, round)
}

fn ascend<C: Candidates>(
    state: &mut C,
    top: C::Technique,
    goal: impl Fn(&C) -> bool,
    mut round: impl FnMut(&C, C::Technique),
) -> Climb {
    let mut run = || -> Result<Climb, Contradiction> {
        'rounds: loop {
            state.settle()?;
            if goal(state) {
                return Ok(Climb::Solved);
            }
            for &technique in C::Technique::LADDER.iter().take_while(|&&rung| rung <= top) {
                if !technique.is_single() && state.sweep(technique)? {
                    round(state, technique);
                    continue 'rounds;
                }
            }
            return Ok(Climb::Stalled);
        }
    };
    run().unwrap_or(Climb::Contradiction)
}
