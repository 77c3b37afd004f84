//! What the puzzle commands write as JSON. Scripts depend on it, and `docs/formats.md` describes it.
//!
//! The fields of each type are in alphabetical order, which is the order in which they are written.

use std::collections::BTreeMap;
use std::fmt::Display;

use serde::{Serialize, Serializer};

use crate::{Cell, Level, Puzzle, Verdict};

/// Returns an object as one line. JSON allows some codes that steer a terminal; they are escaped.
pub fn write(object: &impl Serialize) -> String {
    let mut json = serde_json::to_string(object).expect("every key is a string");
    while let Some(code) = json.chars().find(|&code| hexwise_core::prose::steers_terminal(code)) {
        json = json.replace(code, &format!("\\u{:04x}", u32::from(code)));
    }
    json
}

/// Something that is written as the string that it displays as.
pub struct Text<T>(pub T);

impl<T: Display> Serialize for Text<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

pub fn cells(cells: &[Cell]) -> Vec<usize> {
    cells.iter().map(|cell| cell.index()).collect()
}

/// The output of `show`, and with its seed that of `generate`.
#[derive(Serialize)]
pub struct Summary<'a> {
    game: &'static str,
    level: Option<&'static str>,
    puzzle: Text<&'a Puzzle>,
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<&'a str>,
    size: u8,
    title: Option<&'a str>,
}

impl<'a> Summary<'a> {
    pub fn new(puzzle: &'a Puzzle, seed: Option<&'a str>) -> Self {
        let (game, level) = (puzzle.game().id(), puzzle.level().map(Level::name));
        Self { game, level, puzzle: Text(puzzle), seed, size: puzzle.size(), title: puzzle.title() }
    }
}

#[derive(Serialize)]
pub struct Solve<'a> {
    pub mistakes: Vec<usize>,
    pub puzzle: Text<&'a Puzzle>,
    pub solution: Option<Text<Puzzle>>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub unchecked: bool,
    pub verdict: Text<Verdict>,
}

#[derive(Serialize)]
pub struct Check<'a> {
    pub conflict: Vec<Vec<usize>>,
    pub differ: Vec<usize>,
    pub mistakes: Vec<usize>,
    pub puzzle: Text<&'a Puzzle>,
    pub solution_count: Option<usize>,
    pub solutions: Vec<Text<&'a Puzzle>>,
    pub solved: bool,
    pub suspects: Vec<usize>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub unchecked: bool,
    pub undecided: Vec<usize>,
    pub undecided_complete: bool,
    pub verdict: Text<Verdict>,
}

#[derive(Serialize)]
pub struct Repair<'a> {
    pub changes: Vec<Change<'a>>,
    pub level: Option<&'static str>,
    pub original: String,
    pub puzzle: Option<Text<&'a Puzzle>>,
    pub reason: Option<&'a str>,
    pub title: Option<&'a str>,
}

#[derive(Serialize)]
pub struct Change<'a> {
    pub cell: usize,
    pub text: &'a str,
}

#[derive(Serialize)]
pub struct Grade<'a> {
    pub hardest: Option<&'static str>,
    pub level: &'static str,
    pub longest_stall: usize,
    pub puzzle: Text<&'a Puzzle>,
    pub rating: u32,
    pub rules: BTreeMap<&'static str, usize>,
    pub stalls: usize,
    pub steps: usize,
    pub tail: f64,
    pub uncertainty: f64,
    pub verdict: Text<Verdict>,
}

#[derive(Serialize)]
pub struct Explain<'a> {
    pub finished: bool,
    pub level: &'static str,
    pub puzzle: Text<&'a Puzzle>,
    pub steps: Vec<Step<'a>>,
    pub verdict: Text<Verdict>,
}

#[derive(Serialize)]
pub struct Hint<'a> {
    pub hints: Vec<Step<'a>>,
    pub mistakes: Vec<usize>,
    pub puzzle: Text<&'a Puzzle>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub unchecked: bool,
    pub verdict: Text<Verdict>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub why: Option<Vec<Step<'a>>>,
}

#[derive(Serialize)]
pub struct Step<'a> {
    exclude: Vec<Fact>,
    place: Vec<Fact>,
    rule: &'static str,
    sight: Vec<[usize; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps_to_placement: Option<usize>,
    text: &'a str,
}

impl<'a> Step<'a> {
    pub fn new(step: &'a crate::Step) -> Self {
        let fact = |fact: &crate::Fact| Fact { cell: fact.cell.index(), value: fact.value };
        Self {
            exclude: step.exclude.iter().map(fact).collect(),
            place: step.place.iter().map(fact).collect(),
            rule: step.technique.id,
            sight: step.sight.iter().map(|pair| pair.map(Cell::index)).collect(),
            steps_to_placement: step.steps_to_placement,
            text: &step.text,
        }
    }
}

#[derive(Serialize)]
struct Fact {
    cell: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    value: Option<u8>,
}

#[derive(Serialize)]
pub struct Rules {
    pub game: &'static str,
    pub ladder: Vec<Technique>,
    pub levels: Vec<&'static str>,
    pub mode: &'static str,
    /// The game's other modes, which in turn list none.
    pub modes: Vec<Rules>,
    pub name: &'static str,
    pub rules: &'static [&'static str],
    pub sizes: &'static [u8],
}

#[derive(Serialize)]
pub struct Technique {
    pub id: &'static str,
    pub lesson: &'static str,
    pub level: &'static str,
    pub name: &'static str,
    pub summary: &'static str,
}
