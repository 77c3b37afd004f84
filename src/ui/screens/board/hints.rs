//! The hints for a position: which one is shown, on which page, and when its panel closes.

use std::time::Duration;

use hexwise_core::logic::Page;
use hexwise_core::play::Hint;

const NUDGE_TIME: Duration = Duration::from_secs(5);
/// The pace of a slow reader, who must also find the cells on the board.
const TIME_PER_WORD: Duration = Duration::from_millis(600);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Showing {
    /// Every open deduction, with the nudge of one.
    List,
    Panel,
    /// The panel has timed out, and its highlights stay.
    Highlights,
    /// Closed by the player. Asking again goes on from here.
    Nothing,
}

pub struct OpenHints {
    /// The hints, best first. There is at least one.
    pub hints: Vec<Hint>,
    pub chosen: usize,
    pub page: usize,
    pub showing: Showing,
    /// `None` keeps the panel open.
    pub time_left: Option<Duration>,
}

impl OpenHints {
    pub fn new(hints: Vec<Hint>, showing: Showing) -> Self {
        Self { hints, chosen: 0, page: 0, showing, time_left: None }
    }

    pub fn hint(&self) -> &Hint {
        &self.hints[self.chosen]
    }

    pub fn page(&self) -> &Page {
        &self.hint().pages[self.page]
    }

    pub fn is_on_last_page(&self) -> bool {
        self.page + 1 == self.hint().pages.len()
    }

    /// Opens the panel for `seconds`, for ever if they are 0, or else for time to read the page.
    pub fn turn_to(&mut self, page: usize, seconds: Option<u32>) {
        self.page = page.min(self.hint().pages.len() - 1);
        self.showing = Showing::Panel;
        let words = self.page().text.split_whitespace().count() as u32;
        self.time_left = match seconds {
            Some(0) => None,
            Some(seconds) => Some(Duration::from_secs(seconds.into())),
            None if self.page == 0 => Some(NUDGE_TIME),
            None => Some(NUDGE_TIME + TIME_PER_WORD * words),
        };
    }

    pub fn advance(&mut self, elapsed: Duration) {
        self.time_left = self
            .time_left
            .filter(|_| self.showing == Showing::Panel)
            .map(|left| left.saturating_sub(elapsed));
        if self.time_left == Some(Duration::ZERO) {
            (self.showing, self.time_left) = (Showing::Highlights, None);
        }
    }
}
