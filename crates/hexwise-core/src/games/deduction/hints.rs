//! Hints in a deduction game: mistakes first, then deductions.

use super::{DeductionGame, MarkedPuzzle};
use crate::hex::Cell;
use crate::logic::{CellNaming, Deduction, Reasoner, Review, Solutions};
use crate::play::{Hint, HintResult, Solvable};
use crate::prose;

impl<P: DeductionGame> MarkedPuzzle<P> {
    pub(super) fn best_hints(&self, cursor: Cell, limit: usize) -> HintResult {
        let review = self.review();
        let premises = match &review {
            Review::Sound(premises) | Review::CannotTell(premises) => premises,
            Review::Mistakes(wrong) => return HintResult::Hints(vec![self.mistakes_hint(wrong)]),
            Review::Clash(mark) => return HintResult::Hints(vec![self.clash_hint(*mark)]),
            Review::Unsolvable => {
                return HintResult::Nothing(
                    "This puzzle has no solution, so no hint could be true.".into(),
                );
            }
        };
        let deductions =
            self.puzzle().deductions(premises, Some(cursor), limit, CellNaming::Labels);
        let hints: Vec<Hint> =
            deductions.into_iter().map(|deduction| self.hint(deduction)).collect();
        if !hints.is_empty() {
            return HintResult::Hints(hints);
        }
        HintResult::Nothing(String::from(match self.solutions() {
            _ if self.is_full() => "There is nothing left to work out.",
            _ if review.wrong_marks().is_err() => {
                "The search reached its limit, so hexwise cannot tell whether your marks are right."
            }
            Solutions::Multiple(..) => {
                "No rule applies: the puzzle has several solutions, so choose."
            }
            _ => "No rule that hexwise knows applies here.",
        }))
    }

    fn hint(&self, deduction: Deduction) -> Hint {
        let Deduction { technique, claims, nudge, mut pages, .. } = deduction;
        pages.insert(0, nudge);
        let apply = self.changed(|marks| {
            for &claim in &claims {
                self.puzzle().write(marks, claim);
            }
            Ok(())
        });
        Hint {
            technique: Some(technique),
            title: prose::capitalised(technique.name),
            pages,
            apply: Some(apply),
        }
    }
}
