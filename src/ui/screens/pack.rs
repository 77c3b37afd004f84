//! A file of several puzzles, which are played in order.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use hexwise_core::games::input;
use hexwise_core::play::Position;

use super::confirm::Confirm;
use super::game::GameScreen;
use super::game::purpose::{InSeries, Place};
use super::opening;
use crate::store::{LARGEST_PACK_FILE, Origin, read_text};
use crate::ui::Context;
use crate::ui::screen::Flow;

/// A place in a pack. Which of its puzzles are solved is known from the player's results.
#[derive(Clone)]
pub struct Pack {
    /// Standard input leaves none.
    file: Option<PathBuf>,
    puzzles: Rc<[Box<dyn Position>]>,
    at: usize,
    /// Whether the pack was solved already, and is being played through again.
    is_replay: bool,
}

impl Pack {
    /// Opens the first unsolved puzzle, or offers to begin again if there is none.
    pub fn open(puzzles: Vec<Box<dyn Position>>, file: Option<PathBuf>, cx: &mut Context) -> Flow {
        let first = Self { file, puzzles: puzzles.into(), at: 0, is_replay: false };
        if let Some(&at) = first.unsolved(cx).first() {
            return Self { at, ..first }.play(cx);
        }
        let text = format!("You have solved all {} puzzles of this pack.", first.puzzles.len());
        Flow::open(Confirm::new("Pack solved", text, "play it again", move |cx| {
            Self { is_replay: true, ..first }.play(cx)
        }))
    }

    /// Returns the place of a puzzle in a pack, if the file still holds it.
    pub fn of(puzzle: &dyn Position, file: &Path) -> Option<Self> {
        let text = read_text(file, LARGEST_PACK_FILE).ok()?;
        let puzzles: Rc<[_]> = input::read_all(text.as_bytes()).into_iter().flatten().collect();
        let line = puzzle.encode();
        let at = puzzles.iter().position(|puzzle| puzzle.encode() == line)?;
        Some(Self { file: Some(file.to_owned()), puzzles, at, is_replay: false })
    }

    fn unsolved(&self, cx: &mut Context) -> Vec<usize> {
        let results = cx.store.results();
        let is_solved = |&at: &usize| results.has_solved(&self.puzzles[at].blank().encode());
        (0..self.puzzles.len()).filter(|at| !is_solved(at)).collect()
    }

    /// Returns the unsolved puzzles other than this one, beginning with those after it.
    fn still_to_play(&self, cx: &mut Context) -> Vec<usize> {
        let own = self.puzzles[self.at].blank().encode();
        let mut others = self.unsolved(cx);
        others.retain(|&at| self.puzzles[at].blank().encode() != own);
        others.sort_by_key(|&at| at < self.at);
        others
    }

    fn play(self, cx: &mut Context) -> Flow {
        let line = self.puzzles[self.at].encode();
        Flow::Switch(match cx.store.saved_game_from(&line) {
            Some(saved) => Box::new(GameScreen::new(saved, InSeries(self))),
            None => opening::outside(self.puzzles[self.at].clone(), InSeries(self), cx),
        })
    }
}

impl Place for Pack {
    fn name(&self) -> String {
        format!("{} of {}", self.at + 1, self.puzzles.len())
    }

    fn origin(&self) -> Option<Origin> {
        self.file.clone().map(Origin::Pack)
    }

    fn progress(&self, cx: &mut Context) -> String {
        match self.still_to_play(cx).len() {
            0 => format!("All {} of the pack are solved.", self.puzzles.len()),
            left => format!("{left} left in the pack."),
        }
    }

    fn go_on(&self, cx: &mut Context) -> Flow {
        let following = Some(self.at + 1).filter(|&at| at < self.puzzles.len());
        match self.still_to_play(cx).first().copied().or(following.filter(|_| self.is_replay)) {
            Some(at) => Self { at, ..self.clone() }.play(cx),
            None => Flow::Home,
        }
    }
}
