//! What the editor finds out about a draft, in words and as marks on its board.

use super::Draft;
use crate::games::Interrupt;
use crate::hex::{Cell, CellSet};
use crate::logic::sat::{Blame, Detail, Survey};
use crate::logic::{CellNaming, Clue, Level, Solution, Solutions, Value, ValueSet};
use crate::play::{Board, Content, Glyph, Highlight, Ink, Solvable};
use crate::prose;

/// The verdict on a draft. The details that take longer are `None` until [`Self::detailed`].
#[derive(Clone, Debug)]
pub enum Finding {
    /// The draft is not a puzzle yet, for the reason in this sentence.
    Flawed(String),
    Impossible(Option<Blame>),
    Several([Solution; 2], Option<Survey>),
    Unique {
        solution: Solution,
        level: Option<Level>,
        solve: Option<Solve>,
    },
    Unknown,
}

/// How hints get on with a puzzle that has one solution.
#[derive(Clone, Debug)]
pub struct Solve {
    spare_givens: Vec<Cell>,
    /// The cell that is filled next, each time that singles have run out.
    after_stalls: Vec<Cell>,
    /// The cells of the solution that hints never fill.
    unreached: Vec<Cell>,
}

impl Solve {
    fn of(draft: &Draft, puzzle: &dyn Solvable, solution: &Solution, interrupt: Interrupt) -> Self {
        let mut open: CellSet = solution.facts().iter().map(|fact| fact.cell).collect();
        open -= puzzle.description().givens.iter().map(|fact| fact.cell).collect();
        let (mut after_stalls, mut is_stalled) = (Vec::new(), false);
        for step in puzzle.reasoner().explain(&[], CellNaming::Coordinates) {
            let placed: CellSet =
                step.claims.iter().filter(|it| it.places()).map(|it| it.cell()).collect();
            after_stalls.extend(placed.first().filter(|_| is_stalled));
            is_stalled = placed.is_empty();
            open -= placed;
        }
        Self {
            spare_givens: draft.spare_givens(interrupt),
            after_stalls,
            unreached: open.iter().collect(),
        }
    }
}

/// What the setter has asked to see, beyond where the trouble is.
#[derive(Clone, Copy, Debug, Default)]
pub struct Lighting {
    pub possible_values: bool,
    pub spare_givens: bool,
    pub stalls: bool,
}

impl Finding {
    /// Reaches the verdict. After an interrupt, the result means nothing.
    pub fn of(draft: &Draft, interrupt: Interrupt) -> Self {
        let puzzle = match draft.puzzle() {
            Ok(puzzle) => puzzle,
            Err(flaw) => return Self::Flawed(flaw.text),
        };
        match puzzle.solvable().map(|solvable| solvable.reasoner().solve_unless(interrupt)) {
            Some(Solutions::None) => Self::Impossible(None),
            Some(Solutions::Multiple(one, other)) => Self::Several([one, other], None),
            Some(Solutions::Unique(solution)) => {
                Self::Unique { solution, level: puzzle.level(), solve: None }
            }
            Some(Solutions::Unknown(_)) | None => Self::Unknown,
        }
    }

    pub fn lacks_details(&self) -> bool {
        matches!(
            self,
            Self::Impossible(None) | Self::Several(_, None) | Self::Unique { solve: None, .. }
        )
    }

    /// Adds the details to the verdict on `draft`.
    pub fn detailed(mut self, draft: &Draft, interrupt: Interrupt) -> Self {
        let puzzle = draft.puzzle().ok();
        let Some(solvable) = puzzle.as_ref().and_then(|it| it.solvable()) else { return self };
        let description = solvable.description();
        match &mut self {
            Self::Impossible(blame) => *blame = Some(Blame::new(description, interrupt)),
            Self::Several([one, other], survey) => {
                *survey = Some(Survey::new(description, one, [&*other], Detail::Values, interrupt));
            }
            Self::Unique { solution, solve, .. } => {
                *solve = Some(Solve::of(draft, solvable, solution, interrupt));
            }
            Self::Flawed(_) | Self::Unknown => {}
        }
        self
    }

    /// Returns the verdict in two or three words.
    pub fn headline(&self) -> String {
        match self {
            Self::Flawed(_) => "Not a puzzle yet".to_owned(),
            Self::Impossible(_) => "No solution".to_owned(),
            Self::Several(_, Some(Survey { count: Some(count), .. })) => {
                format!("{count} solutions")
            }
            Self::Several(..) => "Several solutions".to_owned(),
            Self::Unique { level: Some(level), .. } => format!("One solution, {level}"),
            Self::Unique { level: None, .. } => "One solution".to_owned(),
            Self::Unknown => "No verdict".to_owned(),
        }
    }

    /// Says what the marks that [`Self::light`] makes mean. A name in braces stands for a key.
    pub fn explanation(&self, lighting: Lighting) -> String {
        match self {
            Self::Flawed(text) => text.clone(),
            Self::Impossible(Some(blame)) => explain_blame(blame),
            Self::Several(_, Some(survey)) => {
                let at_least = if survey.is_complete { "" } else { "At least " };
                let cells = survey.undecided().count();
                let more = match lighting.possible_values && !survey.is_complete {
                    true => ", and more may be possible than is shown",
                    false => "",
                };
                format!("{at_least}{cells} cells are undecided{more}.")
            }
            Self::Unique { level: None, solve: Some(solve), .. } => format!(
                "Hints stall with the {} marked cells to go. {{repair}} mends that.",
                solve.unreached.len()
            ),
            Self::Unique { solve: Some(solve), .. } if lighting.stalls => {
                match solve.after_stalls.len() {
                    0 => "Singles finish it, with no stall.".to_owned(),
                    count => format!(
                        "It has {}. A letter marks the cell after each.",
                        prose::count(count, "stall")
                    ),
                }
            }
            Self::Unique { level: None, .. } => {
                "Hints cannot reach it. {repair} makes a puzzle that they can finish.".to_owned()
            }
            Self::Unique { solve: Some(solve), .. } if lighting.spare_givens => {
                match solve.spare_givens.len() {
                    0 => "Hints need every given.".to_owned(),
                    1 => "The marked given is not needed.".to_owned(),
                    count => format!("Any one of the {count} marked givens can go."),
                }
            }
            Self::Unique { .. } => "It can be reasoned out. {play} plays it.".to_owned(),
            Self::Unknown => {
                "The search reached its limit. More givens make it easier to decide.".to_owned()
            }
            Self::Impossible(None) | Self::Several(_, None) => String::new(),
        }
    }

    /// Marks on the draft's board where the trouble is, and whatever else is asked for.
    pub fn light(&self, board: &mut Board, lighting: Lighting) {
        match self {
            Self::Impossible(Some(blame)) => {
                for &cell in blame.conflict.iter().flat_map(Clue::cells) {
                    board.cell(cell).light(Highlight::HintArea);
                }
                for &cell in &blame.suspects {
                    board.cell(cell).ink = Ink::Wrong;
                }
            }
            Self::Several(_, Some(survey)) => {
                let undecided: CellSet = survey.undecided().collect();
                for cell in undecided.iter() {
                    board.cell(cell).light(Highlight::Possible);
                    // A region's colour would hide the light alone.
                    if board.cell(cell).region.is_some() {
                        show_values(board, cell, survey.values[cell.index()], false);
                    }
                }
                for cell in
                    (0..board.cells.len()).map(Cell::new).filter(|_| lighting.possible_values)
                {
                    let is_certain = survey.is_complete && !undecided.contains(cell);
                    show_values(board, cell, survey.values[cell.index()], is_certain);
                }
            }
            Self::Unique { solution, solve, .. } => {
                for fact in solution.facts().iter().filter(|_| lighting.possible_values) {
                    show_values(board, fact.cell, ValueSet::only(fact.value), true);
                }
                let Some(solve) = solve else { return };
                for &cell in solve.spare_givens.iter().filter(|_| lighting.spare_givens) {
                    board.cell(cell).light(Highlight::HintReason);
                }
                for (&cell, letter) in
                    solve.after_stalls.iter().filter(|_| lighting.stalls).zip('a'..='z')
                {
                    board.cell(cell).label = Some(letter);
                    board.cell(cell).light(Highlight::Focus);
                }
                for &cell in &solve.unreached {
                    board.cell(cell).light(Highlight::Possible);
                    if board.cell(cell).region.is_some() {
                        show_values(board, cell, ValueSet::only(Value::ONLY), false);
                    }
                }
            }
            _ => {}
        }
    }
}

/// Shows what an empty cell holds in some solution, or with `is_certain` in every one.
fn show_values(board: &mut Board, cell: Cell, values: ValueSet, is_certain: bool) {
    let (has_values, shown) = (board.values > 0, board.cell(cell));
    let Some(value) = values.iter().next().filter(|_| shown.content == Content::Empty) else {
        return;
    };
    match (has_values, is_certain) {
        (true, true) => shown.show(Content::Value(value), Ink::Entry),
        (true, false) => shown.notes = values,
        (false, true) => shown.show(Content::Glyph(Glyph::Crown), Ink::Entry),
        (false, false) => shown.show(Content::Glyph(Glyph::Ring), Ink::Entry),
    }
}

fn explain_blame(blame: &Blame) -> String {
    let conflict = blame.conflict.first().map(|clue| match (blame.conflict.len(), clue.noun()) {
        (1, noun) => format!("The lit {noun} cannot be right."),
        (2, noun) => format!("The two lit {noun}s cannot both be right."),
        (count, noun) => format!("The {count} lit {noun}s cannot all be right."),
    });
    let marked = prose::count(blame.suspects.len(), "given");
    let suspects = (blame.slips > 0).then(|| match blame.slips == blame.suspects.len() {
        true => format!("Check the {marked} marked ! first."),
        false => {
            format!("Look for {} among the {marked} marked !.", prose::count(blame.slips, "slip"))
        }
    });
    conflict.into_iter().chain(suspects).collect::<Vec<_>>().join(" ")
}
