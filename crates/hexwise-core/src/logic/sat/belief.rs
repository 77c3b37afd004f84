//! Guessing most of a solution by belief propagation, for the solver to finish.
//!
//! On a large, sparse board a solver spends long on early guesses that leave some line short of
//! values much later. Belief propagation estimates how likely each fact is over the whole board,
//! so taking the likeliest again and again keeps every line in step. It proves nothing.

use crate::hex::Coverage;
use crate::logic::Description;
use crate::logic::description::FactId;
use crate::rng::Rng;

/// Rounds of messages before the first guess, and before each later one.
const FIRST_ROUNDS: usize = 60;
const ROUNDS: usize = 12;
/// Messages stay between this and its inverse, so that their products are finite.
const TINY: f64 = 1e-30;

/// A constraint that is still open.
struct Factor {
    /// Its open facts, each with the factor by which this constraint multiplies the fact's odds.
    messages: Vec<(FactId, f64)>,
    coverage: Coverage,
}

pub struct Beliefs {
    factors: Vec<Factor>,
    /// For each fact, the others that share a constraint with it.
    rivals: Vec<Vec<FactId>>,
    is_possible: Vec<bool>,
    odds: Vec<f64>,
    /// How many messages have been sent, as a measure of work.
    pub messages_sent: usize,
}

impl Beliefs {
    /// Starts from slightly random odds, so that each attempt goes its own way.
    pub fn new(description: &Description, is_possible: Vec<bool>, rng: &mut Rng) -> Self {
        let mut rivals = vec![Vec::new(); is_possible.len()];
        let mut factors = Vec::new();
        for constraint in description.constraints() {
            let open = || constraint.facts.iter().copied().filter(|&id| is_possible[id]);
            for id in open() {
                rivals[id].extend(open().filter(|&other| other != id));
            }
            let messages = open().map(|id| (id, 1.0)).collect();
            factors.push(Factor { messages, coverage: constraint.coverage });
        }
        let odds = is_possible.iter().map(|_| 1.0 + rng.below(300) as f64 / 1000.0).collect();
        Self { factors, rivals, is_possible, odds, messages_sent: 0 }
    }

    /// Takes the likeliest fact until the board is full or has a dead end, and returns those taken.
    pub fn guesses(&mut self) -> Vec<FactId> {
        let mut guesses = Vec::new();
        while self.take_singles() {
            for _ in 0..if guesses.is_empty() { FIRST_ROUNDS } else { ROUNDS } {
                self.exchange_messages();
            }
            let open = self.factors.iter().flat_map(|factor| &factor.messages).map(|&(id, _)| id);
            let Some(best) = open.max_by(|&a, &b| self.odds[a].total_cmp(&self.odds[b])) else {
                break;
            };
            guesses.push(best);
            for &rival in &self.rivals[best] {
                self.is_possible[rival] = false;
            }
        }
        guesses
    }

    /// Takes each fact that a constraint has left as its last, and returns false at a dead end.
    fn take_singles(&mut self) -> bool {
        let (mut has_changed, mut is_dead_end) = (true, false);
        while std::mem::take(&mut has_changed) && !is_dead_end {
            self.factors.retain_mut(|factor| {
                factor.messages.retain(|&(id, _)| self.is_possible[id]);
                match (factor.coverage, &factor.messages[..]) {
                    (Coverage::ExactlyOnce, []) => is_dead_end = true,
                    (Coverage::ExactlyOnce, &[(last, _)]) => {
                        for &rival in &self.rivals[last] {
                            self.is_possible[rival] = false;
                        }
                        has_changed = true;
                    }
                    _ => {}
                }
                factor.messages.len() > 1
            });
        }
        !is_dead_end
    }

    /// Lets each constraint tell each of its facts how much room the others leave it.
    fn exchange_messages(&mut self) {
        for Factor { messages, coverage } in &mut self.factors {
            let mut total = if *coverage == Coverage::AtMostOnce { 1.0 } else { TINY };
            for &(id, message) in messages.iter() {
                self.odds[id] /= message;
                total += self.odds[id];
            }
            for (id, message) in messages.iter_mut() {
                let others = (total - self.odds[*id]).max(total * 1e-9);
                // The geometric mean with the old message damps oscillation.
                *message = (*message / others).sqrt().clamp(TINY, 1.0 / TINY);
                self.odds[*id] *= *message;
            }
            self.messages_sent += messages.len();
        }
    }
}
