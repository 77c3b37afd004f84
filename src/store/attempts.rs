//! What belongs to a puzzle and not to one game of it: the help taken, and the day whose daily it is.

use hexwise_core::play::{Position, Session};
use jiff::ZonedDateTime;
use jiff::civil::Date;

use super::{Ending, GameResult, SavedGame, Store};

impl Store {
    /// Reads the unfinished game that started from this position, or that has come to it.
    pub fn begun_game(&mut self, position: &dyn Position) -> Option<SavedGame> {
        let line = position.encode();
        self.read_listing();
        self.find_game_of(position, |game| {
            [game.session.start(), game.session.position()].iter().any(|it| it.encode() == line)
        })
    }

    /// Returns a new game, which is not on disk yet. `daily` is the day whose puzzle it is.
    pub fn begin(
        &mut self,
        start: Box<dyn Position>,
        daily: Option<Date>,
        now: &ZonedDateTime,
    ) -> SavedGame {
        let mut game = SavedGame::begin(start, daily, now);
        let line = game.session.start().blank().encode();
        game.was_seen_before = self.has_help_elsewhere(&game) || self.results().has_seen(&line);
        if let Some(date) = daily {
            self.date_results(&line, date);
        }
        game
    }

    /// Marks a game that is over as ended, and takes account of the help that its puzzle has had in
    /// other games since it began.
    pub fn end(&mut self, game: &mut SavedGame, today: Date) {
        if game.ended.is_none() {
            self.read_listing();
            game.was_seen_before |= self.has_help_elsewhere(game);
            game.ended = Some(today);
        }
    }

    fn has_help_elsewhere(&mut self, game: &SavedGame) -> bool {
        let own = &game.session;
        // The help from before two copies parted is in both of them.
        let has_more = |other: &Session| {
            other.help.total() > own.help.total()
                || other.history().help.iter().any(|event| !own.history().help.contains(event))
        };
        self.find_game_of(own.start(), |it| it.id != game.id && has_more(&it.session)).is_some()
    }

    /// Gives its date to a daily puzzle that was solved before it was known to be one.
    fn date_results(&mut self, line: &str, date: Date) {
        let is_win = |it: &&GameResult| it.ending == Ending::Solved && it.puzzle == line;
        let first = self.results().iter().find(is_win).filter(|it| it.daily.is_none()).cloned();
        // After an error it is done when the puzzle is next opened.
        if let Some(result) = first
            && let Ok(_lock) = self.lock()
        {
            let _ = self.record(&GameResult { daily: Some(date), ..result });
        }
    }
}
