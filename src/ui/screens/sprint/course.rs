//! The positions of a sprint, which a game and a seed determine.

use hexwise_core::games::{self, Game, Interrupt, Interrupted, Request};
use hexwise_core::hex::Cell;
use hexwise_core::logic::{CellNaming, Claim, Deduction, Pace, Reasoner, Technique};
use hexwise_core::play::{Aids, Position, Solvable};
use hexwise_core::rng::Rng;

/// Some positions in a row that are equally hard.
struct Leg {
    count: usize,
    /// How many sizes the board is above that of the guided puzzle.
    growth: usize,
    /// The place on the ladder of the hardest technique that leads to an answer.
    rung: usize,
    /// How many steps should be open. The fewer, the longer the search.
    ways: usize,
}

/// A harder technique comes first with many ways in, and a larger board with an easier technique.
const RAMP: [Leg; 10] = {
    const fn leg(count: usize, growth: usize, rung: usize, ways: usize) -> Leg {
        Leg { count, growth, rung, ways }
    }
    [
        leg(2, 0, 0, 3),
        leg(3, 0, 1, 4),
        leg(2, 1, 0, 2),
        leg(4, 1, 1, 6),
        leg(3, 1, 2, 3),
        leg(3, 1, 1, 2),
        leg(5, 1, 3, 3),
        leg(5, 2, 2, 1),
        leg(4, 1, 4, 2),
        leg(19, 2, 3, 1),
    ]
};

/// Where an answer is only a cell, at most so many percent of the open cells are right, so that
/// guessing does not pay. The smallest boards would then all be alike, so they go without.
const BEST_ODDS: usize = 35;

/// One position, with the technique that is the key to it.
#[derive(Clone)]
pub struct Task {
    pub position: Box<dyn Position>,
    pub technique: &'static Technique,
}

/// Returns the games that have a sprint.
pub fn games() -> impl Iterator<Item = &'static dyn Game> + Clone {
    games::journey::games()
}

/// Deals every position of a run at once, so that none is waited for while the clock runs.
pub fn deal(game: &dyn Game, seed: &str, interrupt: Interrupt) -> Result<Vec<Task>, Interrupted> {
    let legs = RAMP.iter().flat_map(|leg| std::iter::repeat_n(leg, leg.count)).enumerate();
    legs.map(|(number, leg)| leg.task(game, format!("sprint {number} {seed}"), interrupt)).collect()
}

impl Leg {
    /// An answer takes one elimination before its single, or two from the fifth technique on,
    /// which seldom does it alone.
    fn most_steps(&self) -> usize {
        if self.rung < 4 { 2 } else { 3 }
    }

    fn request(&self, game: &dyn Game) -> Request {
        let (about, technique) = (game.about(), game.ladder()[self.rung]);
        let least = about.guide.as_ref().map_or(about.first_size, |guide| guide.size);
        let size = about.sizes.iter().filter(|&&size| size >= least).nth(self.growth);
        let request = Request::new(size.copied().unwrap_or(least), technique.level);
        Request { needs: Some(technique), pace: Pace::Any, ..request }
    }

    /// Deals puzzles until the solve of one passes through a position of this leg.
    fn task(
        &self,
        game: &dyn Game,
        mut seed: String,
        interrupt: Interrupt,
    ) -> Result<Task, Interrupted> {
        let (request, ladder) = (self.request(game), game.ladder());
        while !interrupt() {
            seed.push('+');
            let puzzle = game.deal(&request, &seed, interrupt)?;
            let Some(solvable) = puzzle.solvable() else { break };
            let reasoner = solvable.reasoner();
            let mut moments = self.moments(solvable, game);
            Rng::from_seed(&seed).shuffle(&mut moments);
            let is_fitting = |marks: &Vec<Claim>| {
                key(reasoner, marks, &ladder, self.most_steps()) == Some(self.rung)
            };
            let fitting = moments.into_iter().filter(is_fitting);
            let misfit = |marks: &Vec<Claim>| {
                let open = reasoner.deductions(marks, None, 2 * self.ways + 1, CellNaming::Labels);
                let ways =
                    open.iter().filter(|step| ladder[..=self.rung].contains(&step.technique));
                ways.count().abs_diff(self.ways)
            };
            if let Some(marks) = fitting.take(4).min_by_key(misfit) {
                let position = solvable.with_marks(&marks);
                return Ok(Task { position, technique: ladder[self.rung] });
            }
        }
        Err(Interrupted)
    }

    /// Returns the marks before each use of the technique in a solve, without the crosses that
    /// would only crowd the board: those of values, and those in cells that have closed since.
    fn moments(&self, solvable: &dyn Solvable, game: &dyn Game) -> Vec<Vec<Claim>> {
        let technique = game.ladder()[self.rung];
        let steps = solvable.reasoner().explain(&[], CellNaming::Labels);
        let claims = |steps: &[Deduction]| -> (Vec<Claim>, Vec<Claim>) {
            steps.iter().flat_map(|step| &step.claims).partition(|claim| claim.places())
        };
        let marks_before = |at: usize| {
            let (mut marks, crosses) = claims(&steps[..at]);
            if game.about().controls.takes_values {
                return Some(marks);
            }
            let (bare, aids) =
                (solvable.with_marks(&marks), Aids { auto_cross: true, ..Aids::default() });
            let is_open = |cell: &Cell| bare.is_open(*cell, aids);
            let crosses =
                Vec::from_iter(crosses.into_iter().filter(|cross| is_open(&cross.cell())));
            let open =
                (0..bare.cell_count()).map(Cell::new).filter(is_open).count() - crosses.len();
            marks.extend(crosses);
            (self.growth == 0 || 100 * claims(&steps[at..]).0.len() <= BEST_ODDS * open)
                .then_some(marks)
        };
        // A nearly full board leaves nothing to look for.
        let early = 0..steps.len() * 2 / 3;
        early.filter(|&at| steps[at].technique == technique).filter_map(marks_before).collect()
    }
}

/// Returns the hardest rung on the hints' way to the next placement, if that way is short.
fn key(
    reasoner: &dyn Reasoner,
    marks: &[Claim],
    ladder: &[&Technique],
    most_steps: usize,
) -> Option<usize> {
    let (mut marks, mut hardest) = (marks.to_vec(), 0);
    for _ in 0..most_steps {
        let step = reasoner.deductions(&marks, None, 1, CellNaming::Labels).pop()?;
        hardest = hardest.max(ladder.iter().position(|&it| it == step.technique)?);
        if step.claims.iter().any(|claim| claim.places()) {
            return Some(hardest);
        }
        marks.extend(step.claims);
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seed_gives_one_course_whose_every_position_is_sound_and_a_step_from_an_answer() {
        for game in games() {
            assert!(RAMP.iter().all(|leg| game.validate(&leg.request(game)).is_ok()));
            let course = |seed| deal(game, seed, &|| false).unwrap();
            let lines =
                |tasks: &[Task]| Vec::from_iter(tasks.iter().map(|it| it.position.encode()));
            let tasks = course("1");
            assert!(lines(&tasks) == lines(&course("1")) && lines(&tasks) != lines(&course("2")));
            for Task { position, technique } in &tasks {
                let solvable = position.solvable().unwrap();
                let solution = solvable.solutions().found().next().unwrap();
                assert!(position.level().is_some() && !solvable.is_full());
                assert!(solvable.marks().into_iter().all(|mark| solution.agrees_with(mark)));
                let rung = key(solvable.reasoner(), &solvable.marks(), &game.ladder(), 3);
                assert_eq!(rung.map(|rung| game.ladder()[rung]), Some(*technique));
            }
        }
    }
}
