//! Writing games, so that no other copy of hexwise can cost a player a move or a result.
//!
//! Every write takes the lock, and first compares the game's file with what this copy last saw of
//! it. Moves that this copy has not seen are never replaced or deleted, and moves that the file
//! lacks go to a new one.

use std::io;
use std::sync::Arc;

use hexwise_core::games::editing::Draft;
use hexwise_core::play::Session;
use jiff::civil::Date;

use super::{GameResult, SavedGame, Store, files, save_format};

fn session_in(json: &[u8]) -> Option<Session> {
    Some(save_format::read(String::new(), json.into()).ok()?.session)
}

/// Returns whether two copies of a game differ in no more than their help and their clocks.
fn has_same_moves(one: &Session, other: &Session) -> bool {
    let (a, b) = (one.history(), other.history());
    (&a.entries, a.done, &a.savepoints, one.help.gave_up)
        == (&b.entries, b.done, &b.savepoints, other.help.gave_up)
}

impl Store {
    /// Writes a game. One that has `ended` becomes a result, and moves to the finished games.
    /// After an error the call can be repeated, and nothing is counted twice.
    pub fn save(&mut self, game: &mut SavedGame) -> io::Result<()> {
        if game.ended.is_none() {
            self.date_as_latest(game);
        }
        let _lock = self.lock()?;
        if !self.reconcile(game)? {
            return Ok(());
        }
        // A game that has ended is written here too, so that the next start can record it if this
        // process dies. Its result is worth keeping even if that write fails.
        let json: Arc<[u8]> = save_format::write(game)?.into();
        let written = self.durable.write(&self.save_file(&game.id), &json);
        if written.is_ok() {
            game.on_disk = Some(Arc::clone(&json));
        }
        let Some(ended) = game.ended else { return written };

        let (unfinished, mut result) =
            (self.save_file(&game.id), self.results().result_of(game, ended));
        let is_same =
            |known: &GameResult| (known.ending, known.time) == (result.ending, result.time);
        // A backup of a finished game has been played to another end. It gets the same id however
        // often this is repeated.
        if self.results.by_id(&result.id).is_some_and(|known| !is_same(known)) {
            result.id = format!("{}-{}", result.id, result.time.as_millis());
        }
        match self.results.by_id(&result.id) {
            Some(_) => self.durable.sync_soon(&self.results_file())?,
            None => self.record(&result)?,
        }
        self.durable.write(&self.finished_file(&result.id), &json)?;
        if let Some(last) = game.on_disk.clone() {
            self.durable.retire(&unfinished, last);
        }
        game.id = result.id;
        Ok(())
    }

    /// Deals with whatever has happened to a game's file since this copy last saw it. Returns
    /// whether the game is still to be written, under its own id or a new one.
    fn reconcile(&mut self, game: &mut SavedGame) -> io::Result<bool> {
        let Some(seen) = game.on_disk.clone() else { return Ok(true) };
        let found = files::if_there(self.durable.read(&self.save_file(&game.id), Some(&seen)))?;
        if found.as_deref() == Some(&seen) {
            return Ok(true);
        }
        let (seen, ours) = (session_in(&seen), &mut game.session);
        let has_moved = seen.as_ref().is_none_or(|seen| !has_same_moves(seen, ours));
        match found.map(|json| session_in(&json)) {
            // It was deleted while the player still had it open here.
            None if self.results().by_id(&game.id).is_none() => return Ok(true),
            None if !has_moved => return Ok(false),
            Some(Some(theirs)) if seen.as_ref().is_some_and(|it| has_same_moves(it, &theirs)) => {
                if !has_moved && seen.is_some_and(|seen| seen.help == ours.help) {
                    return Ok(false);
                }
                ours.merge_help(&theirs);
                ours.played = ours.played.max(theirs.played);
                return Ok(true);
            }
            // Undo can reach every position of this copy from theirs.
            Some(Some(theirs))
                if !has_moved && theirs.history().entries.starts_with(&ours.history().entries) =>
            {
                return Ok(false);
            }
            _ => {}
        }
        game.fork();
        Ok(true)
    }

    /// Deletes an unfinished game, and records it as abandoned unless it is a draft. Returns false,
    /// having done nothing, if its moves on disk are no longer those of `game`.
    pub fn delete(&mut self, game: &SavedGame, today: Date) -> io::Result<bool> {
        let (_lock, path) = (self.lock()?, self.save_file(&game.id));
        let found = files::if_there(self.durable.read(&path, None))?;
        let found = found.and_then(|json| session_in(&json));
        let seen = game.on_disk.as_deref().and_then(session_in);
        let is_unchanged = match (found, seen) {
            (Some(found), Some(seen)) => has_same_moves(&found, &seen),
            (found, seen) => found.is_none() && seen.is_none(),
        };
        if is_unchanged {
            // The result keeps the game's help and score, so it is on the disk before the game goes.
            if Draft::of(game.session.position()).is_none() {
                self.record(&self.results.result_of(game, today))?;
                self.durable.sync()?;
            }
            self.durable.remove(&path)?;
            self.release(game);
        }
        Ok(is_unchanged)
    }

    /// Keeps a game that cannot be written among the saved ones, until it can be.
    pub fn hold(&mut self, game: SavedGame) {
        self.held.push(game);
    }

    /// Lets go of a held game, as it is being played again.
    pub fn release(&mut self, game: &SavedGame) {
        self.held.retain(|held| held.id != game.id);
    }

    pub(super) fn write_held_games(&mut self) -> Option<io::Result<()>> {
        let mut outcomes = Vec::new();
        for mut game in std::mem::take(&mut self.held) {
            let written = self.save(&mut game);
            if written.is_err() {
                self.held.push(game);
            }
            outcomes.push(written);
        }
        outcomes.into_iter().reduce(Result::and)
    }

    /// Returns the line of each position whose moves would be lost if the program ended now.
    pub fn unsaved_positions(&self) -> Vec<String> {
        let is_safe = |game: &SavedGame| match game.on_disk.as_deref().and_then(session_in) {
            _ if game.ended.is_some() && self.results.by_id(&game.id).is_some() => true,
            Some(seen) => has_same_moves(&seen, &game.session),
            None => game.session.history().entries.is_empty(),
        };
        let unsaved = self.held.iter().filter(|game| !is_safe(game));
        unsaved.map(|game| game.session.position().encode()).collect()
    }
}
