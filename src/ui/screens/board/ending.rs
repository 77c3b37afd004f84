//! The panel at the end of a game, and the animation of a win.

use std::time::Duration;

use crate::ui::theme::Role;

/// A key pressed once too often at the last move must not skip the result.
const LEAST_SHOWN: Duration = Duration::from_millis(500);

/// A solved board takes its colours in a wave, which lasts this long.
const WAVE: Duration = Duration::from_millis(600);
const WAVE_FRAME: Duration = Duration::from_millis(40);

pub struct Ending {
    pub title: &'static str,
    pub lines: Vec<(Role, String)>,
    /// The result as a sentence to copy.
    pub share: Option<String>,
    /// The table of a daily puzzle, for a guest of the server.
    pub scores: Vec<(Role, String)>,
    pub age: Duration,
    pub is_won: bool,
}

impl Ending {
    pub fn plain(title: &'static str, text: impl Into<String>) -> Self {
        let lines = vec![(Role::Panel, text.into())];
        Self { title, lines, share: None, scores: Vec::new(), age: Duration::ZERO, is_won: false }
    }

    pub fn can_be_skipped(&self) -> bool {
        self.age >= LEAST_SHOWN
    }

    /// Returns how many of a board's cells the wave has reached.
    pub fn win_animation(&self, cells: usize) -> usize {
        let reached = self.age.min(WAVE).as_millis() as usize * cells / WAVE.as_millis() as usize;
        if self.is_won { reached } else { 0 }
    }

    pub fn next_change(&self) -> Option<Duration> {
        (self.is_won && self.age < WAVE).then_some(WAVE_FRAME)
    }
}
