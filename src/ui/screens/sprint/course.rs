//! The positions of a sprint, which a game and a seed determine.

use hexwise_core::games::{self, Game, Interrupt, Interrupted, Request};
use hexwise_core::logic::{CellNaming, Claim, Pace, Reasoner, Technique};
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
const RAMP: [Leg; 12] = {
    const fn leg(count: usize, growth: usize, rung: usize, ways: usize) -> Leg {
        Leg { count, growth, rung, ways }
    }
    [
        leg(2, 0, 0, 4),
        leg(2, 0, 0, 2),
        leg(3, 0, 1, 5),
        leg(2, 1, 0, 2),
        leg(3, 1, 1, 8),
        leg(3, 1, 1, 4),
        leg(3, 1, 2, 3),
        leg(3, 1, 1, 1),
        leg(5, 1, 3, 3),
        leg(5, 2, 2, 1),
        leg(4, 1, 4, 2),
        leg(15, 2, 3, 1),
    ]
};

/// So many of a solve's last steps are left out, as a nearly full board can be guessed.
const ENDING: usize = 4;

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
            let mut moments = moments(solvable, ladder[self.rung], game);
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
}

/// Returns the marks before each use of `technique` in a solve, without the crosses that would only
/// crowd the board: those of values, and those in cells that a placement has closed since.
fn moments(solvable: &dyn Solvable, technique: &Technique, game: &dyn Game) -> Vec<Vec<Claim>> {
    let steps = solvable.reasoner().explain(&[], CellNaming::Labels);
    let uses =
        (0..steps.len().saturating_sub(ENDING)).filter(|&at| steps[at].technique == technique);
    let marks_before = |at: usize| {
        let claims = steps[..at].iter().flat_map(|step| &step.claims);
        let (mut marks, crosses): (Vec<Claim>, Vec<Claim>) = claims.partition(|it| it.places());
        if !game.about().controls.takes_values {
            let (bare, aids) =
                (solvable.with_marks(&marks), Aids { auto_cross: true, ..Aids::default() });
            marks.extend(crosses.into_iter().filter(|cross| bare.is_open(cross.cell(), aids)));
        }
        marks
    };
    uses.map(marks_before).collect()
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
