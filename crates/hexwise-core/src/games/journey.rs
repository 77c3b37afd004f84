//! The journey: stored puzzles in chapters, each of which brings one technique of a game's ladder.

use super::{Game, InvalidOptions};
use crate::logic::{Level, Technique};
use crate::play::Position;
use crate::prose;

/// What a game declares in order to have a journey.
pub struct Itinerary {
    /// The puzzles' lines, as `cargo xtask journey` wrote them: the guided puzzle, and then each chapter's.
    pub puzzles: &'static str,
    /// The chapters, in the order of their techniques on the ladder.
    pub chapters: &'static [ChapterPlan],
    /// How many of the first techniques place something. The others only eliminate.
    pub singles: usize,
}

pub struct ChapterPlan {
    pub technique: &'static Technique,
    /// How to spot the technique's pattern on a board.
    pub spotting: &'static str,
    /// The sizes of the first puzzles, which need as little as possible besides the technique.
    pub alone: &'static [u8],
    /// The sizes of the others, which need earlier techniques too. The hardest comes last.
    pub among: &'static [u8],
    /// The least level at which the others are dealt.
    pub level: Level,
}

/// A puzzle's part in its chapter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Guided,
    Alone,
    Among,
    Closing,
}

/// One puzzle of a journey.
#[derive(Clone, Copy, Debug)]
pub struct Stage {
    pub line: &'static str,
    /// The technique of its chapter. The guided puzzle has none.
    pub technique: Option<&'static Technique>,
    pub part: Part,
    /// Its place in its chapter, from 0.
    pub place: usize,
}

#[derive(Clone)]
pub struct Journey {
    pub game: &'static dyn Game,
    pub stages: Vec<Stage>,
}

/// The games that have a journey.
pub fn games() -> impl Iterator<Item = &'static dyn Game> + Clone {
    super::all().filter(|game| game.itinerary().is_some())
}

pub fn itinerary(game: &dyn Game) -> Result<&'static Itinerary, InvalidOptions> {
    game.itinerary().ok_or_else(|| {
        let others = prose::list(games().map(|game| game.about().name), "and");
        InvalidOptions(format!("{} has no journey; {others} do", game.about().family.name))
    })
}

/// Returns how to spot `technique` on a board, if the game has a chapter on it.
pub fn spotting(game: &dyn Game, technique: &Technique) -> Option<&'static str> {
    Some(game.itinerary()?.chapters.iter().find(|plan| plan.technique == technique)?.spotting)
}

impl Journey {
    pub fn of(game: &'static dyn Game) -> Result<Self, InvalidOptions> {
        let itinerary = itinerary(game)?;
        let mut slots = vec![(None, Part::Guided, 0)];
        for plan in itinerary.chapters {
            let length = plan.alone.len() + plan.among.len();
            slots.extend((0..length).map(|place| {
                let part = match place {
                    _ if place < plan.alone.len() => Part::Alone,
                    _ if place + 1 < length => Part::Among,
                    _ => Part::Closing,
                };
                (Some(plan.technique), part, place)
            }));
        }
        let lines = itinerary.puzzles.lines().filter(|line| !line.starts_with('#'));
        let stage = |(line, (technique, part, place))| Stage { line, technique, part, place };
        Ok(Self { game, stages: lines.zip(slots).map(stage).collect() })
    }

    /// Returns the journey that has this puzzle, and the puzzle's number in it, from 0.
    pub fn through(puzzle: &dyn Position) -> Option<(Self, usize)> {
        let (journey, line) = (Self::of(super::of(puzzle)).ok()?, puzzle.encode());
        let at = journey.stages.iter().position(|stage| stage.line == line)?;
        Some((journey, at))
    }

    /// Returns the numbers of each chapter's puzzles. The guided puzzle is a chapter of its own.
    pub fn chapters(&self) -> Vec<std::ops::Range<usize>> {
        let mut start = 0;
        let chapters = self.stages.chunk_by(|_, next| next.place > 0);
        let numbers = chapters.map(|stages| {
            start += stages.len();
            start - stages.len()..start
        });
        numbers.collect()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::games::input::parse_encoded;
    use crate::logic::Grade;

    fn grade(stage: &Stage) -> Grade {
        let puzzle = parse_encoded(stage.line).unwrap();
        assert_eq!(puzzle.encode(), stage.line);
        puzzle.solvable().unwrap().reasoner().grade()
    }

    #[test]
    fn each_chapter_needs_its_technique_and_none_later_and_ends_with_its_hardest_puzzle() {
        for game in games() {
            let (journey, itinerary) = (Journey::of(game).unwrap(), itinerary(game).unwrap());
            let distinct: HashSet<_> =
                journey.stages.iter().map(|it| game.canonical(it.line)).collect();
            assert!(distinct.len() >= 60 && distinct.len() == journey.stages.len());
            assert_eq!(grade(&journey.stages[0]).level, Some(Level::Easy));

            let chapters = journey.chapters();
            assert_eq!(chapters.len(), itinerary.chapters.len() + 1);
            for (numbers, plan @ &ChapterPlan { technique, .. }) in
                chapters[1..].iter().zip(itinerary.chapters)
            {
                let stages = &journey.stages[numbers.clone()];
                let grades: Vec<Grade> = stages.iter().map(grade).collect();
                let closing = grades.last().unwrap();
                assert_eq!(stages.len(), plan.alone.len() + plan.among.len());
                for (stage, grade) in stages.iter().zip(&grades) {
                    // Only a puzzle with one solution has a level.
                    assert!(grade.level.is_some(), "{}", stage.line);
                    assert_eq!(grade.hardest, Some(technique), "{}", stage.line);
                    assert!(grade.rating <= closing.rating, "{}", stage.line);
                    // Puzzles of a level that is not dealt are too rare to choose among.
                    if stage.part == Part::Alone && game.about().levels.contains(&technique.level) {
                        let ladder = game.ladder();
                        let is_stray = |step: &&&Technique| {
                            **step != technique && !ladder[..itinerary.singles].contains(step)
                        };
                        assert!(grade.steps.iter().filter(is_stray).count() <= 1, "{}", stage.line);
                    }
                }
            }
        }
    }
}
