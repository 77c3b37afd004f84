//! Hexakai's entry in the registry.

use super::deal::Pattern;
use super::ladder::Rung;
use super::{Hexakai, deal, text};
use crate::games::input::{Drawing, ReadError};
use crate::games::sheet::Sheet;
use crate::games::{About, Drawn, Game, Interrupt, Interrupted, Refusal, Request, Tool, Variant};
use crate::logic::{Claim, Level, Rule, Technique};
use crate::play::Position;

static ABOUT: About = About {
    id: "hexakai",
    name: "Hexakai",
    tagline: "Sudoku in three directions",
    goal: "Fill every cell so that no line, in any of three directions, repeats a value.",
    rules: &[
        "Fill every cell of the diamond with a value. A board of size 10 uses 0 to 9, and one of \
         size 7 uses 0 to 6. Larger boards go on with A to F.",
        "Three straight lines cross at each cell. No line may hold the same value twice.",
        "A full line has as many cells as there are values, so it holds each exactly once. Those \
         are the lines parallel to the diamond's sides, and the one across its waist. The other \
         lines are short: they repeat nothing, but leave some values out.",
        "Every puzzle that is dealt has one solution, and hints can explain each step to it. \
         Hexakai was invented by Brandon Quinn.",
    ],
    sizes: &[3, 5, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16],
    levels: &Level::ALL,
    variant: Some(Variant {
        name: "pattern",
        about: "Where the givens lie.",
        options: &Pattern::NAMES,
    }),
    first_size: 7,
    tools: &[
        (Tool::Values, "value"),
        (Tool::Cross, "cross"),
        (Tool::Clear, "clear"),
        (Tool::Paint, "colour"),
        (Tool::Reveal, "reveal"),
        (Tool::GiveUp, "give up"),
    ],
};

/// From Monday to Sunday.
const DAILIES: [(u8, Level); 7] = [
    (7, Level::Easy),
    (7, Level::Medium),
    (9, Level::Medium),
    (10, Level::Medium),
    (9, Level::Hard),
    (10, Level::Hard),
    (10, Level::Expert),
];

pub struct HexakaiGame;

fn open((puzzle, marks): (Hexakai, Vec<Claim>)) -> Box<dyn Position> {
    Sheet::open(puzzle, &marks)
}

impl Game for HexakaiGame {
    fn about(&self) -> &'static About {
        &ABOUT
    }

    fn usual(&self, size: Option<u8>, level: Option<Level>) -> (u8, Level) {
        (size.unwrap_or(10), level.unwrap_or(Level::Medium))
    }

    fn vet(&self, request: &Request) -> Result<(), Refusal> {
        deal::vet(request)
    }

    fn deal(
        &self,
        request: &Request,
        seed: &str,
        interrupt: Interrupt,
    ) -> Result<Box<dyn Position>, Interrupted> {
        let puzzle = deal::deal(request, &mut request.rng(ABOUT.id, seed), interrupt)?;
        Ok(Sheet::open(puzzle, &[]))
    }

    fn read_line(&self, fields: &str) -> Result<Box<dyn Position>, ReadError> {
        text::read_line(fields).map(open)
    }

    fn read_drawing(&self, drawing: &Drawing) -> Drawn {
        text::read_drawing(drawing).map(|read| read.map(open))
    }

    fn ladder(&self) -> Vec<&'static Rule> {
        Rung::LADDER.iter().map(|rung| rung.rule()).collect()
    }

    fn practice(&self, rule: &'static Rule) -> Request {
        // A hidden triple takes seven gaps on one line.
        let size = if rule == Rung::HiddenTriple.rule() { 9 } else { ABOUT.first_size };
        Request { size, level: rule.level, variant: 0, needs: Some(rule) }
    }

    fn daily(&self, weekday: usize) -> Option<(u8, Level)> {
        DAILIES.get(weekday).copied()
    }
}
