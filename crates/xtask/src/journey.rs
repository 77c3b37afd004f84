//! Making a journey's puzzles. They are then stored, so that no later generator changes them.

use std::fmt::Write;

use hexwise_core::games::journey::{Itinerary, itinerary};
use hexwise_core::games::{Game, InvalidOptions, Request, Seen, input};
use hexwise_core::hex::{Cell, Shape};
use hexwise_core::logic::{Grade, Level, Pace, Technique};
use hexwise_core::play::Position;
use hexwise_core::rng::Rng;

/// How many puzzles are made for each one that is kept.
const CANDIDATES: usize = 2;
/// The most that are made in search of one that needs no other elimination than its chapter's.
const CANDIDATES_ALONE: usize = 40;
/// How many changes of one cell are tried on a puzzle, to rid it of steps and then to lengthen it.
const PURIFYING: usize = 300;
const LENGTHENING: usize = 1_000;
/// How often a puzzle should need its chapter's technique, at least.
const USES: usize = 3;

/// Returns the text of a journey's file, or of its `chapters` if any is named. It takes up to a minute.
pub fn make(game: &'static dyn Game, chapters: &[String]) -> Result<String, InvalidOptions> {
    let (itinerary, about) = (itinerary(game)?, game.about());
    let size = about.guide.as_ref().map_or(about.first_size, |guide| guide.size);
    let request = Request { pace: Pace::Any, ..Request::new(size, Level::Easy) };
    let guided = deal(game, &request, "first puzzle").encode();
    let mut text = format!("# Made by: cargo xtask journey {}\n{guided}\n", about.id);
    let mut seen = Seen::new(game);
    seen.insert(&guided);

    let is_asked_for = |id| chapters.is_empty() || chapters.iter().any(|it| it == id);
    for plan in itinerary.chapters.iter().filter(|plan| is_asked_for(plan.technique.id)) {
        let technique = plan.technique;
        let _ = writeln!(text, "# {}", technique.id);
        let mut hardest = 0;
        for (sizes, is_alone) in [(plan.alone, true), (plan.among, false)] {
            let level = if is_alone { technique.level } else { technique.level.max(plan.level) };
            let maker = Maker {
                game,
                itinerary,
                technique,
                level,
                is_alone,
                is_single: game.ladder()[..itinerary.singles].contains(&technique),
            };
            let mut made = Vec::new();
            for (place, &size) in sizes.iter().enumerate() {
                let closes = !is_alone && place + 1 == sizes.len();
                let is_wanted = |it: &Candidate| {
                    (!closes || it.grade.rating >= hardest) && seen.insert(&it.puzzle.encode())
                };
                let mut rounds = (0..).map(|round| maker.best(size, &format!("{place} {round}")));
                let candidate = rounds.find(is_wanted).expect("the rounds never run out");
                hardest = hardest.max(candidate.grade.rating);
                made.push(candidate);
            }
            made.sort_by_key(|candidate| candidate.grade.rating);
            text.extend(made.iter().map(|candidate| candidate.puzzle.encode() + "\n"));
        }
    }
    Ok(text)
}

fn deal(game: &dyn Game, request: &Request, seed: &str) -> Box<dyn Position> {
    game.deal(request, seed, &|| false).expect("a deal only stops when it is interrupted")
}

/// Makes the puzzles of one part of a chapter.
struct Maker<'a> {
    game: &'a dyn Game,
    itinerary: &'a Itinerary,
    technique: &'static Technique,
    level: Level,
    is_alone: bool,
    /// Whether the technique is a single, so that the puzzles have no stalls and no pace.
    is_single: bool,
}

struct Candidate {
    puzzle: Box<dyn Position>,
    grade: Grade,
    /// The steps of techniques that come later on the ladder.
    too_hard: usize,
    /// The steps that its part should not have: those, and in a first puzzle all other eliminations.
    strays: usize,
    /// How far it is from suiting its part otherwise. Less is better.
    flaws: usize,
}

impl Maker<'_> {
    fn best(&self, size: u8, seed: &str) -> Candidate {
        // A level that the game does not deal is too slow to find with a pace, or many times.
        let is_dealt = self.game.about().levels.contains(&self.level);
        let pace =
            if is_dealt && !self.is_alone && !self.is_single { Pace::Good } else { Pace::Any };
        let request =
            Request { needs: Some(self.technique), pace, ..Request::new(size, self.level) };
        let seed = format!("journey {} {} {seed}", self.technique.id, self.is_alone);
        let mut rng = Rng::from_seed(&seed);
        let candidates = (0..).filter_map(|number| {
            let dealt = self.judge(deal(self.game, &request, &format!("{seed} {number}")))?;
            let (length, is_changed) = (dealt.grade.steps.len(), dealt.strays > 0);
            // The way to a purer puzzle leads through shorter ones, so length is won back later.
            let pure = self.improve(dealt, PURIFYING, &mut rng, |it| it.strays + 9 * it.too_hard);
            (pure.too_hard == 0).then_some((pure, length, is_changed))
        });
        let mut made = Vec::new();
        for candidate in candidates.take(if is_dealt { CANDIDATES_ALONE } else { CANDIDATES }) {
            made.push(candidate);
            if made.len() >= CANDIDATES && made.iter().any(|(it, ..)| it.strays == 0) {
                break;
            }
        }
        let best = made.into_iter().min_by_key(|(it, ..)| (it.strays, it.flaws));
        let (best, length, is_changed) = best.expect("the seeds never run out");
        // A change may spoil the pace, so a puzzle that still has one is left alone.
        if !(self.is_alone || self.is_single || is_changed) {
            return best;
        }
        self.improve(best, LENGTHENING, &mut rng, |it| {
            let shortened = length.saturating_sub(it.grade.steps.len());
            1000 * it.strays + 2 * it.flaws + shortened
        })
    }

    /// Changes one cell at a time, and keeps each change that does not raise the cost.
    fn improve(
        &self,
        mut best: Candidate,
        changes: usize,
        rng: &mut Rng,
        cost: impl Fn(&Candidate) -> usize,
    ) -> Candidate {
        for _ in 0..changes {
            if cost(&best) == 0 {
                break;
            }
            let line = vary(&*best.puzzle, rng);
            let varied = line.and_then(|line| self.judge(input::parse_encoded(&line).ok()?));
            if let Some(varied) =
                varied.filter(|it| cost(it) <= cost(&best) && it.too_hard <= best.too_hard)
            {
                best = varied;
            }
        }
        best
    }

    /// Returns `None` unless the ladder finishes the puzzle, and needs the technique to.
    fn judge(&self, puzzle: Box<dyn Position>) -> Option<Candidate> {
        puzzle.level().filter(|&level| level >= self.technique.level)?;
        let reasoner = puzzle.solvable()?.reasoner();
        let (grade, ladder) = (reasoner.grade(), self.game.ladder());
        let rung = |technique: &Technique| ladder.iter().position(|it| it.id == technique.id);
        let own = rung(self.technique);
        let uses = grade.steps.iter().filter(|step| rung(step) == own).count();
        let too_hard = grade.steps.iter().filter(|step| rung(step) > own).count();
        let others = grade
            .steps
            .iter()
            .filter(|step| (Some(self.itinerary.singles)..own).contains(&rung(step)));
        let strays = too_hard + if self.is_alone { others.count() } else { 0 };
        let tail = if self.is_alone || self.is_single { 0 } else { (10.0 * grade.tail) as usize };
        let flaws = tail + 3 * USES.saturating_sub(uses);
        (uses > 0).then_some(Candidate { puzzle, grade, too_hard, strays, flaws })
    }
}

/// Returns the line of a puzzle that differs from this one in one cell. It may be unsound.
fn vary(puzzle: &dyn Position, rng: &mut Rng) -> Option<String> {
    match puzzle.solvable()?.description().values {
        Some(_) => vary_givens(puzzle, rng),
        None => vary_regions(puzzle, rng),
    }
}

/// Gives the value of one cell, or takes a given away.
fn vary_givens(puzzle: &dyn Position, rng: &mut Rng) -> Option<String> {
    let fact = rng.pick(puzzle.solvable()?.solutions().found().next()?.facts())?;
    let mut line = puzzle.encode();
    let at = line.rfind(':')? + 1 + fact.cell.index();
    let symbol = if line[at..].starts_with('.') { fact.value.to_char() } else { '.' };
    line.replace_range(at..=at, &symbol.to_string());
    Some(line)
}

/// Gives a cell to a region that it has two sides on, unless that region has a third of the board.
fn vary_regions(puzzle: &dyn Position, rng: &mut Rng) -> Option<String> {
    let (grid, line) = (Shape::Hexagon(puzzle.size()).grid(), puzzle.encode());
    let (head, regions) = line.rsplit_once(':')?;
    let mut regions: Vec<char> = regions.chars().collect();
    let cell = Cell::new(rng.below(regions.len()));
    let around: Vec<char> = grid.neighbours(cell).map(|next| regions[next.index()]).collect();
    let to = rng.pick(&around).filter(|&to| to != regions[cell.index()])?;
    let count = |cells: &[char]| cells.iter().filter(|&&region| region == to).count();
    if count(&around) < 2 || 3 * count(&regions) >= regions.len() {
        return None;
    }
    regions[cell.index()] = to;
    Some(format!("{head}:{}", String::from_iter(regions)))
}
