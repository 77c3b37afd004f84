//! What is wrong among a player's marks, and why.

use super::{DeductionGame, MarkedPuzzle};
use crate::hex::{Axis, Cell};
use crate::logic::{
    CellNaming, Claim, Deduction, ExplanationBuilder, Fact, Level, Page, Reasoner, Solutions,
    Technique, ValueSet,
};
use crate::play::{Aids, Hint, Solvable};
use crate::prose;

/// Beyond this many, mistakes are lit without being spelled out.
const MOST_NAMED: usize = 3;
/// A longer argument is not shown on the board, where each page takes a key press.
const MOST_PAGES: usize = 40;

/// The argument against a mark that breaks a rule outright. It is on no ladder.
static CLASH: Technique = Technique {
    id: "clash",
    name: "Clash",
    level: Level::Easy,
    summary: "A mark that breaks a rule together with a given or a right entry is wrong.",
    lesson: "",
};

impl<P: DeductionGame> MarkedPuzzle<P> {
    /// Points out wrong marks gently, then exactly, then says why one of them is wrong.
    pub(super) fn mistakes_hint(&self, wrong: &[Claim]) -> Hint {
        let sound = self.marks_without(wrong);
        let breaks_rule =
            |mark: &&Claim| self.broken_rule(**mark, &sound, CellNaming::Labels).is_some();
        let first = wrong.iter().find(breaks_rule).unwrap_or(&wrong[0]);
        let steps = self.argument_against(*first, wrong, CellNaming::Labels);
        let why: Vec<Page> = steps.into_iter().flat_map(|step| step.pages).collect();
        let verdict = match (wrong.len(), why.len()) {
            (1, 0) => {
                "is wrong. It breaks no rule yet, but the puzzle cannot be finished with it".into()
            }
            (1, ..=MOST_PAGES) => "is wrong. To see why, go by your other marks alone".into(),
            (_, 1..=MOST_PAGES) => "are wrong. Your other marks show why, for one of them".into(),
            (1, pages) => format!(
                "is wrong, but nothing shows that yet: the shortest argument takes {pages} pages"
            ),
            (..) => "are wrong. They break no rule yet, but no solution has them".into(),
        };
        let mut hint = self.correction(wrong, &verdict);
        // With one mistake, a reason of one page says all that the bare verdict does.
        if (wrong.len(), why.len()) == (1, 1) {
            hint.pages.pop();
        }
        if why.len() <= MOST_PAGES {
            hint.pages.extend(why);
        }
        hint
    }

    /// Returns the player's marks that are known to be right.
    fn marks_without(&self, wrong: &[Claim]) -> Vec<Claim> {
        let mut sound = self.marks();
        sound.retain(|mark| !wrong.contains(mark));
        let fits = self.solutions().found().any(|solution| solution.fits(&sound));
        if fits { sound } else { self.puzzle().proven(&sound) }
    }

    /// Returns the shortest argument against `mark`, from the marks that are not `wrong`. Each page
    /// shows the board as the argument has it so far, and the last brings the mark back.
    pub(super) fn argument_against(
        &self,
        mark: Claim,
        wrong: &[Claim],
        naming: CellNaming,
    ) -> Vec<Deduction> {
        let mut premises = self.marks_without(wrong);
        let mut steps = self.puzzle().refutation(&premises, mark, naming);
        for step in &mut steps {
            for page in &mut step.pages {
                page.spotlight.premises = Some(premises.clone());
            }
            premises.extend(&step.claims);
        }
        // A step that fills the mark's own cell has said it all.
        let is_settled = |it: &Claim| it.places() && it.cell() == mark.cell();
        let clash =
            self.broken_rule(mark, &premises, naming).filter(|_| !premises.iter().any(is_settled));
        if steps.is_empty() && clash.is_some() {
            let (claims, nudge, pages) = (vec![mark.opposite()], Page::default(), Vec::new());
            steps.push(Deduction {
                technique: &CLASH,
                claims,
                nudge,
                pages,
                steps_to_placement: None,
            });
        }
        let mut ending = clash.unwrap_or_else(|| {
            let mut explanation = ExplanationBuilder::new(self.puzzle().grid(), naming);
            explanation.targets([mark.cell()]);
            let name = self.puzzle().name_mark(mark, &explanation.cell(mark.cell()));
            explanation.say(format!("that is why {name} is wrong."));
            explanation.into_pages().remove(0)
        });
        premises.retain(|it| *it != mark.opposite() && !is_settled(it));
        premises.push(mark);
        ending.spotlight.premises = Some(premises);
        if let Some(last) = steps.last_mut() {
            last.pages.push(ending);
        }
        steps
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

        explanation.targets(wrong.iter().map(|mark| mark.cell()));
        let named = wrong.iter().take(MOST_NAMED);
        let mut names: Vec<String> =
            named.map(|&it| self.puzzle().name_mark(it, &explanation.cell(it.cell()))).collect();
        let more = wrong.len() - names.len();
        names.extend((more > 0).then(|| format!("{more} more that are marked")));
        let subject = prose::list(names, "and");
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
    fn broken_rule(&self, mark: Claim, sound: &[Claim], naming: CellNaming) -> Option<Page> {
        let Claim::Place(fact) = mark else { return None };
        let (grid, description) = (self.puzzle().grid(), self.description());
        let entries = sound.iter().filter(|mark| mark.places()).map(|mark| mark.fact());
        let placed = description.givens.iter().copied().chain(entries);
        let (other, rule) = placed
            .filter_map(|other| Some((other, description.rule_against(fact, other)?)))
            .min_by_key(|(other, _)| grid.distance(fact.cell, other.cell))?;

        let mut explanation = ExplanationBuilder::new(grid, naming);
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
