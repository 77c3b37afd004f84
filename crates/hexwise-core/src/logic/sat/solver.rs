//! A description loaded into the solver, with a variable for each fact and a limit on its work.

use batsat::{Callbacks, ClauseKind, Lit, SolverInterface, SolverOpts, lbool};

use crate::hex::Coverage;
use crate::logic::description::FactId;
use crate::logic::{Claim, Clue, Constraint, Description, Interrupt, Solution};

/// A question costs as much as one conflict for every so many facts, however easy it is.
const FACTS_PER_CONFLICT: usize = 256;

pub enum Answer {
    Solved(Solution),
    Impossible,
    /// The work allowed for the question ran out.
    Undecided,
}

/// Counts conflicts, and stops the solver.
struct Meter<'a> {
    spent: usize,
    stop_at: usize,
    interrupt: Interrupt<'a>,
}

impl Callbacks for Meter<'_> {
    fn on_new_clause(&mut self, _: &[Lit], kind: ClauseKind) {
        self.spent += usize::from(matches!(kind, ClauseKind::Learnt));
    }

    fn stop(&self) -> bool {
        self.spent >= self.stop_at || (self.interrupt)()
    }
}

pub struct Solver<'a> {
    description: &'a Description,
    sat: batsat::Solver<Meter<'a>>,
    facts: Vec<Lit>,
    /// The conflicts allowed for all questions together.
    limit: usize,
}

impl<'a> Solver<'a> {
    /// Loads a puzzle, together with claims that are known to follow from it.
    pub fn new(
        description: &'a Description,
        known: &[Claim],
        limit: usize,
        interrupt: Interrupt<'a>,
    ) -> Self {
        let mut solver = Self::without_clauses(description, limit, interrupt);
        let givens = description.givens.iter().copied().map(Claim::Place);
        for claim in givens.chain(known.iter().copied()) {
            solver.require(claim);
        }
        for constraint in description.constraints() {
            solver.constrain(constraint, None);
        }
        solver
    }

    /// Loads a puzzle so that each of its clues only applies while its literal is assumed.
    pub fn with_optional_clues(
        description: &'a Description,
        limit: usize,
        interrupt: Interrupt<'a>,
    ) -> (Self, Vec<(Clue, Lit)>) {
        let mut solver = Self::without_clauses(description, limit, interrupt);
        let given = |&fact| (Clue::Given(fact), solver.literal(Claim::Place(fact)));
        let mut clues: Vec<(Clue, Lit)> = description.givens.iter().map(given).collect();
        for rule in &description.rules {
            for constraint in &rule.constraints {
                let switch = rule.is_drawn.then(|| Lit::new(solver.sat.new_var_default(), true));
                solver.constrain(constraint, switch);
                if let Some(switch) = switch {
                    let cells = constraint.facts.iter().map(|&id| description.fact(id).cell);
                    clues.push((Clue::Region(cells.collect()), switch));
                }
            }
        }
        (solver, clues)
    }

    fn without_clauses(
        description: &'a Description,
        limit: usize,
        interrupt: Interrupt<'a>,
    ) -> Self {
        // Nearly all clauses are pairs, so the usual share of learnt ones would swamp the solver.
        let options =
            SolverOpts { learntsize_factor: 0.05, var_decay: 0.97, ..SolverOpts::default() };
        let mut sat = batsat::Solver::new(options, Meter { spent: 0, stop_at: 0, interrupt });
        let facts = description.facts().map(|_| Lit::new(sat.new_var_default(), true)).collect();
        Self { description, sat, facts, limit }
    }

    fn constrain(&mut self, constraint: &Constraint, switch: Option<Lit>) {
        let facts = constraint.facts.iter().map(|&id| self.facts[id]);
        let open: Vec<Lit> = facts.filter(|&it| self.sat.value_lvl_0(it) != lbool::FALSE).collect();
        let mut clause = Vec::new();
        let mut add = |literals: &[Lit]| {
            clause.clear();
            clause.extend(literals.iter().copied().chain(switch.map(|on| !on)));
            self.sat.add_clause_reuse(&mut clause);
        };
        for (at, &later) in open.iter().enumerate() {
            for &earlier in &open[..at] {
                add(&[!earlier, !later]);
            }
        }
        if constraint.coverage == Coverage::ExactlyOnce {
            add(&open);
        }
    }

    pub fn literal(&self, claim: Claim) -> Lit {
        let holds = self.facts[self.description.id(claim.fact())];
        if claim.places() { holds } else { !holds }
    }

    pub fn require(&mut self, claim: Claim) {
        self.sat.add_clause_reuse(&mut vec![self.literal(claim)]);
    }

    /// Keeps `solution` from being found again.
    pub fn forbid(&mut self, solution: &Solution) {
        let differs = solution.facts().iter().map(|&fact| self.literal(Claim::Exclude(fact)));
        self.sat.add_clause_reuse(&mut differs.collect());
    }

    /// Returns whether the solver has proved that `claim` is false.
    pub fn has_refuted(&self, claim: Claim) -> bool {
        self.sat.value_lvl_0(self.literal(claim)) == lbool::FALSE
    }

    /// Looks for a solution in which the assumptions hold, for at most so many conflicts.
    pub fn solve(&mut self, assumptions: &[Lit], conflicts: usize) -> Answer {
        if self.is_spent() {
            return Answer::Undecided;
        }
        let meter = self.sat.cb_mut();
        meter.stop_at = self.limit.min(meter.spent.saturating_add(conflicts));
        let result = self.sat.solve_limited(assumptions);
        self.charge(1 + self.facts.len() / FACTS_PER_CONFLICT);
        if result == lbool::TRUE {
            let holds = |&id: &FactId| self.sat.value_lit(self.facts[id]) == lbool::TRUE;
            let holding = (0..self.facts.len()).filter(holds);
            Answer::Solved(Solution::new(holding.map(|id| self.description.fact(id))))
        } else if result == lbool::FALSE {
            Answer::Impossible
        } else {
            Answer::Undecided
        }
    }

    /// Looks for a solution that keeps as long a beginning of `guide` as it can. It is only
    /// [`Answer::Impossible`] if there is no solution at all.
    pub fn solve_along(&mut self, guide: &[Claim], conflicts: usize) -> Answer {
        let mut guide: Vec<Lit> = guide.iter().map(|&claim| self.literal(claim)).collect();
        let stop_at = self.spent() + conflicts;
        while self.spent() < stop_at {
            match self.solve(&guide, stop_at - self.spent()) {
                Answer::Impossible => match guide.iter().rposition(|&it| self.blames(it)) {
                    Some(last) => guide.truncate(last),
                    None => return Answer::Impossible,
                },
                answer => return answer,
            }
        }
        Answer::Undecided
    }

    /// Returns whether the last [`Answer::Impossible`] depended on this assumption.
    pub fn blames(&self, assumption: Lit) -> bool {
        self.sat.unsat_core_contains_var(assumption.var())
    }

    /// Allows so many more conflicts from now on, whatever was left.
    pub fn allow(&mut self, conflicts: usize) {
        self.limit = self.spent() + conflicts;
    }

    /// Counts work that was done outside the solver.
    pub fn charge(&mut self, conflicts: usize) {
        self.sat.cb_mut().spent += conflicts;
    }

    pub fn spent(&self) -> usize {
        self.sat.cb().spent
    }

    pub fn is_spent(&self) -> bool {
        self.spent() >= self.limit || (self.sat.cb().interrupt)()
    }
}
