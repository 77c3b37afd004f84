//! What is wrong among a player's marks, and why.

use super::{DeductionGame, MarkedPuzzle};
use crate::hex::{Axis, Cell};
use crate::logic::{
    CellNaming, Claim, Deduction, ExplanationBuilder, Fact, Page, Reasoner, Solutions, ValueSet,
};
use crate::play::{Aids, Hint, Solvable};
use crate::prose;

/// Beyond this many, mistakes are lit without being spelled out.
const MOST_NAMED: usize = 3;
/// How many open deductions are searched for one that refutes a mistake.
const MOST_DEDUCTIONS: usize = 300;

impl<P: DeductionGame> MarkedPuzzle<P> {
    /// Points out wrong marks gently, then exactly, then says why one of them is wrong.
    pub(super) fn mistakes_hint(&self, wrong: &[Claim]) -> Hint {
        let mut sound = self.marks();
        sound.retain(|mark| !wrong.contains(mark));
        let broken_rule = wrong.iter().find_map(|&mark| self.broken_rule(mark, &sound));
        let why = broken_rule.map(|page| vec![page]).or_else(|| self.refutation(wrong, &sound));
        let verdict = match (wrong.len(), &why) {
            (1, Some(_)) => "is wrong",
            (_, Some(_)) => "are wrong",
            (1, None) => {
                "is wrong. It breaks no rule yet, but the puzzle cannot be finished with it"
            }
            (_, None) => "are wrong. They break no rule yet, but no solution has them",
        };
        let mut hint = self.correction(wrong, verdict);
        // With one mistake, a reason of one page says all that the bare verdict does.
        if wrong.len() == 1 && why.as_ref().is_some_and(|pages| pages.len() == 1) {
            hint.pages.pop();
        }
        hint.pages.extend(why.into_iter().flatten());
        hint
    }

    pub(super) fn clash_hint(&self, mark: Claim) -> Hint {
        self.correction(&[mark], "fits no solution together with your other marks")
    }

    /// Returns a hint that shows where to look, gives the verdict, and takes the marks back.
    fn correction(&self, wrong: &[Claim], verdict: &str) -> Hint {
        let grid = self.puzzle().grid();
        let mut explanation = ExplanationBuilder::new(grid, CellNaming::Labels);
        let lines = Axis::ALL.map(|axis| grid.line_through(wrong[0].cell(), axis));
        let longest = explanation.lines(lines.into_iter().max_by_key(|line| line.cells.len()));
        explanation.say(match wrong.len() {
            1 => format!("Something is not right. Look again at your marks on {longest}."),
            count => format!("{count} of your marks are not right. Start by looking at {longest}."),
        });

        let marked = explanation.targets(wrong.iter().map(|mark| mark.cell()));
        let subject = if wrong.len() > MOST_NAMED {
            format!("your marks in {marked}")
        } else {
            let describe =
                |&mark: &Claim| self.puzzle().name_mark(mark, &explanation.cell(mark.cell()));
            prose::list(wrong.iter().map(describe), "and")
        };
        explanation.say(format!("{subject} {verdict}."));

        let apply = self.changed(|marks| {
            wrong.iter().for_each(|&mark| marks.retract(mark));
            Ok(())
        });
        Hint {
            technique: None,
            title: "Mistake".into(),
            pages: explanation.into_pages(),
            apply: Some(apply),
        }
    }

    /// Returns a page that shows the given or the right entry with which a wrong entry clashes.
    fn broken_rule(&self, mark: Claim, sound: &[Claim]) -> Option<Page> {
        let Claim::Place(fact) = mark else { return None };
        let (grid, description) = (self.puzzle().grid(), self.description());
        let entries = sound.iter().filter(|mark| mark.places()).map(|mark| mark.fact());
        let placed = description.givens.iter().copied().chain(entries);
        let (other, rule) = placed
            .filter_map(|other| Some((other, description.rule_against(fact, other)?)))
            .min_by_key(|(other, _)| grid.distance(fact.cell, other.cell))?;

        let mut explanation = ExplanationBuilder::new(grid, CellNaming::Labels);
        explanation.targets([fact.cell]);
        explanation.sees(other.cell, fact.cell);
        let [own, rival] = [mark, Claim::Place(other)]
            .map(|mark| self.puzzle().name_mark(mark, &explanation.cell(mark.cell())));
        explanation.say(match grid.common_line(fact.cell, other.cell) {
            Some(_) => format!("{own} is wrong, because it is in line with {rival}."),
            None => format!("{own} is wrong. It clashes with {rival}, because {}.", rule.text),
        });
        let mut page = explanation.into_pages().pop()?;
        page.spotlight.reasons.push(other.cell);
        Some(page)
    }

    /// Returns the pages of the easiest open deduction that contradicts one of the wrong marks.
    fn refutation(&self, wrong: &[Claim], sound: &[Claim]) -> Option<Vec<Page>> {
        let contradicts = |claim: Claim, mark: Claim| match (claim, mark) {
            (Claim::Place(fact), Claim::Place(other)) => {
                self.description().rule_against(fact, other).is_some()
            }
            _ => claim.fact() == mark.fact() && claim != mark,
        };
        let near = Some(wrong[0].cell());
        let open = self.puzzle().deductions(sound, near, MOST_DEDUCTIONS, CellNaming::Labels);
        let (mut pages, mark) =
            open.into_iter().find_map(|Deduction { claims, pages, .. }| {
                let refuted =
                    |&&mark: &&Claim| claims.iter().any(|&claim| contradicts(claim, mark));
                Some((pages, *wrong.iter().find(refuted)?))
            })?;
        let last = pages.last_mut()?;
        let name = self.puzzle().name_mark(mark, &last.spotlight.label(mark.cell())?.to_string());
        last.text += &format!(" That is why {name} is wrong.");
        Some(pages)
    }

    /// Returns the empty cells whose notes leave out the true value, where no mistake is the cause.
    pub(super) fn cells_with_wrong_notes(&self, aids: Aids) -> Vec<(Cell, ValueSet)> {
        let Solutions::Unique(solution) = self.solutions() else { return Vec::new() };
        let is_ruled_out = |fact| {
            self.marks.entries().any(|entry| self.description().rule_against(fact, entry).is_some())
        };
        let wrong_notes = |&fact: &Fact| {
            let here = self.marks[fact.cell];
            let is_shown =
                |&note: &_| !(aids.tidy_notes && is_ruled_out(Fact::new(fact.cell, note)));
            let shown: ValueSet = here.notes.iter().filter(is_shown).collect();
            let is_left_out = here.entry.is_none()
                && !shown.is_empty()
                && !(here.notes | here.crossed).contains(fact.value)
                && !is_ruled_out(fact);
            (is_left_out && !aids.auto_notes).then_some((fact.cell, shown))
        };
        solution.facts().iter().filter_map(wrong_notes).collect()
    }
}
