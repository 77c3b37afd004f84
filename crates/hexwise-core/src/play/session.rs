//! One game from deal to finish. Undo, savepoints and saves all replay its history.

use std::time::Duration;

use super::{
    Aids, Control, CursorState, Help, HelpEvent, HelpTaken, History, HistoryEntry, IllegalMove,
    Ink, Move, Outcome, Position, Scene,
};
use crate::logic::{CannotTell, Interrupt, Technique};
use crate::rng::Rng;

/// A position is kept after every so many entries, so that an undo never replays more.
const CHECKPOINT_INTERVAL: usize = 512;

#[derive(Clone)]
pub struct Session {
    start: Box<dyn Position>,
    position: Box<dyn Position>,
    history: History,
    checkpoints: Vec<Box<dyn Position>>,
    /// Counts the changes to the position, undoing included.
    revision: u64,
    /// Time spent looking at the board.
    pub played: Duration,
    pub help: HelpTaken,
    /// The most points held at any time, in a game that has them.
    pub best_score: Option<u32>,
}

impl Session {
    pub fn new(start: Box<dyn Position>) -> Self {
        Self {
            position: start.duplicate(),
            best_score: start.score(),
            start,
            history: History::default(),
            checkpoints: Vec::new(),
            revision: 0,
            played: Duration::ZERO,
            help: HelpTaken::default(),
        }
    }

    /// Replays a stored history, all of which must be legal, the undone part included.
    pub fn replay(start: Box<dyn Position>, history: History) -> Result<Self, IllegalMove> {
        if !history.is_consistent() {
            return Err(IllegalMove);
        }
        let mut session = Self::new(start);
        for entries in history.entries.chunks(CHECKPOINT_INTERVAL) {
            apply_all(&mut *session.position, entries)?;
            if entries.len() == CHECKPOINT_INTERVAL {
                session.checkpoints.push(session.position.duplicate());
            }
        }
        session.history = history;
        if session.history.done < session.history.entries.len() {
            session.position = session.position_after(session.history.done)?;
        }
        Ok(session)
    }

    /// Returns the position after the first `count` entries of the history.
    pub fn position_after(&self, count: usize) -> Result<Box<dyn Position>, IllegalMove> {
        let entries = self.history.entries.get(..count).ok_or(IllegalMove)?;
        let passed = &self.checkpoints[..count / CHECKPOINT_INTERVAL];
        let mut position = passed.last().unwrap_or(&self.start).duplicate();
        apply_all(&mut *position, &entries[passed.len() * CHECKPOINT_INTERVAL..])?;
        Ok(position)
    }

    /// Brings the checkpoints up to date after the history's last entry was added or changed.
    fn last_entry_changed(&mut self) {
        self.revision += 1;
        self.checkpoints.truncate((self.history.done - 1) / CHECKPOINT_INTERVAL);
        if self.history.done.is_multiple_of(CHECKPOINT_INTERVAL) {
            self.checkpoints.push(self.position.duplicate());
        }
    }

    pub fn start(&self) -> &dyn Position {
        &*self.start
    }

    pub fn position(&self) -> &dyn Position {
        &*self.position
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    /// Returns a number that differs after any change to the position.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Returns the time played, with penalties.
    pub fn clock(&self) -> Duration {
        self.played + self.position.penalty()
    }

    pub fn outcome(&self) -> Outcome {
        if self.help.gave_up { Outcome::Lost } else { self.position.outcome() }
    }

    /// Makes the whole move, or none of it.
    pub fn play(&mut self, change: Move) -> Result<(), IllegalMove> {
        let mut after = self.position.duplicate();
        change.0.iter().try_for_each(|&edit| after.apply(edit))?;
        self.best_score = self.best_score.max(after.score());
        self.position = after;
        self.history.push(HistoryEntry::Play(change), self.played);
        self.last_entry_changed();
        Ok(())
    }

    /// Makes one undo take back the last two moves, as for the cells of one drag.
    pub fn join_last_moves(&mut self) {
        let History { entries, times, done, savepoints, .. } = &mut self.history;
        if let [.., HistoryEntry::Play(first), HistoryEntry::Play(second)] = entries.as_mut_slice()
            && *done == times.len()
            && savepoints.last().is_none_or(|&savepoint| savepoint + 1 < *done)
        {
            first.0.append(&mut second.0);
            entries.pop();
            times.pop();
            *done = entries.len();
            self.last_entry_changed();
        }
    }

    pub fn restart(&mut self) {
        self.position.restart();
        self.history.push(HistoryEntry::Restart, self.played);
        self.last_entry_changed();
    }

    /// Counts help, and notes where in the game it was taken.
    pub fn take_help(&mut self, kind: Help) {
        self.log_help(HelpEvent { kind, after: self.history.done, technique: None, digest: None });
    }

    /// Counts help unless the player has been `told` the same before in this game.
    pub fn take_help_once(&mut self, kind: Help, told: &str, technique: Option<&Technique>) {
        let digest = Some(Rng::from_seed(told).next_u64() as u32);
        if !self.history.help.iter().any(|event| (event.kind, event.digest) == (kind, digest)) {
            let technique = technique.map(|technique| technique.id.to_owned());
            self.log_help(HelpEvent { kind, after: self.history.done, technique, digest });
        }
    }

    /// Adds the help that was taken in another copy of this game.
    pub fn merge_help(&mut self, other: &Self) {
        for event in &other.history.help {
            if !self.history.help.contains(event) {
                self.log_help(event.clone());
            }
        }
        // The first save format has counts without events.
        self.help.hints = self.help.hints.max(other.help.hints);
        self.help.reveals = self.help.reveals.max(other.help.reveals);
    }

    fn log_help(&mut self, event: HelpEvent) {
        self.help.add(event.kind);
        self.history.help.push(event);
    }

    /// Takes back the last move. Like the other ways through the history, it returns whether
    /// there was anywhere to go.
    pub fn undo(&mut self) -> bool {
        self.history.done.checked_sub(1).is_some_and(|done| self.go_to(done))
    }

    /// Takes back the last move for good, as when a click turns out to begin a drag.
    pub fn discard_last_move(&mut self) {
        if self.undo() {
            self.history.forget_undone();
            self.checkpoints.truncate(self.history.done / CHECKPOINT_INTERVAL);
        }
    }

    /// Returns how many entries stood when the board was last free of mistakes, if it ever was.
    pub fn last_sound_position(&self, interrupt: Interrupt) -> Result<Option<usize>, CannotTell> {
        for done in (0..=self.history.done).rev() {
            if let Ok(position) = self.position_after(done)
                && let Some(solvable) = position.solvable()
                && solvable.review_unless(interrupt).wrong_marks()?.is_empty()
            {
                return Ok(Some(done));
            }
        }
        Ok(None)
    }

    pub fn redo(&mut self) -> bool {
        self.history.done < self.history.entries.len() && self.go_to(self.history.done + 1)
    }

    pub fn add_savepoint(&mut self) {
        if let Err(place) = self.history.savepoints.binary_search(&self.history.done) {
            self.history.savepoints.insert(place, self.history.done);
        }
    }

    /// Returns to the latest savepoint. If the game is there already, that savepoint is dropped
    /// for the one before. The moves since can be redone.
    pub fn return_to_savepoint(&mut self) -> bool {
        let here = self.history.done;
        let earlier =
            self.history.standing_savepoints().iter().copied().rfind(|&savepoint| savepoint < here);
        let Some(earlier) = earlier else { return false };
        self.history.savepoints.retain(|&savepoint| savepoint != here);
        self.go_to(earlier)
    }

    /// Undoes or redoes until `done` entries stand.
    pub fn go_to(&mut self, done: usize) -> bool {
        let Ok(position) = self.position_after(done) else { return false };
        self.position = position;
        self.history.done = done;
        self.revision += 1;
        true
    }

    /// The position's scene, with what was entered since the latest savepoint as tentative.
    pub fn scene(&self, cursor: Option<CursorState>, aids: Aids) -> Scene {
        let mut scene = self.position.scene(cursor, aids);
        if scene.control == Control::Cursor {
            scene.boards[0].cursor.extend(cursor.map(|cursor| cursor.cell));
        }
        let savepoint = self.history.standing_savepoints().last();
        let savepoint = savepoint.filter(|_| self.outcome() == Outcome::Playing);
        if let Some(Ok(sure)) = savepoint.map(|&entries| self.position_after(entries)) {
            let sure = sure.scene(None, aids).boards.into_iter().flat_map(|board| board.cells);
            for (now, then) in scene.boards.iter_mut().flat_map(|board| &mut board.cells).zip(sure)
            {
                if now.ink == Ink::Entry && now.content != then.content {
                    now.ink = Ink::Tentative;
                }
            }
        }
        scene
    }
}

fn apply_all(position: &mut dyn Position, entries: &[HistoryEntry]) -> Result<(), IllegalMove> {
    for entry in entries {
        match entry {
            HistoryEntry::Play(Move(edits)) => {
                edits.iter().try_for_each(|&edit| position.apply(edit))?
            }
            HistoryEntry::Restart => position.restart(),
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::input::parse_encoded;
    use crate::hex::Cell;
    use crate::logic::Value;
    use crate::play::Edit;

    fn session_with(entries: &[(usize, usize)]) -> Session {
        let mut session = Session::new(parse_encoded("hexakai:3:0....1...").unwrap());
        enter(&mut session, entries);
        session
    }

    fn enter(session: &mut Session, entries: &[(usize, usize)]) {
        for &(cell, value) in entries {
            session.play(Edit::Entry(Cell::new(cell), Some(Value::new(value))).into()).unwrap();
        }
    }

    fn cells(session: &Session) -> String {
        session.position().encode().rsplit(':').next().unwrap().to_owned()
    }

    #[test]
    fn a_restart_is_undone_like_any_move() {
        let mut session = session_with(&[(1, 1), (2, 2)]);
        session.restart();
        assert_eq!(cells(&session), "0....1...");
        assert!(session.undo());
        assert_eq!(cells(&session), "012..1...");
    }

    #[test]
    fn a_new_move_ends_what_could_be_redone() {
        let mut session = session_with(&[(1, 1), (2, 2)]);
        assert!(session.undo() && session.undo() && !session.undo() && session.redo());
        enter(&mut session, &[(3, 2)]);
        assert!(!session.redo());
        assert_eq!(cells(&session), "01.2.1...");
    }

    #[test]
    fn savepoints_stack_and_later_entries_are_tentative() {
        let mut session = session_with(&[(1, 1)]);
        session.add_savepoint();
        enter(&mut session, &[(3, 2)]);
        session.add_savepoint();
        enter(&mut session, &[(4, 0)]);
        let scene = session.scene(None, Aids::default());
        assert_eq!(
            [3, 4].map(|cell| scene.boards[0].cells[cell].ink),
            [Ink::Entry, Ink::Tentative]
        );

        assert!(session.return_to_savepoint());
        assert_eq!(cells(&session), "01.2.1...");
        assert!(session.return_to_savepoint());
        assert_eq!(cells(&session), "01...1...");
        assert!(!session.return_to_savepoint());
        assert_eq!(session.history().standing_savepoints(), [1]);
    }

    #[test]
    fn undo_and_redo_agree_with_a_replay_from_the_start_on_both_sides_of_a_checkpoint() {
        let (mut session, mut rng) = (session_with(&[]), Rng::from_seed("checkpoints"));
        enter(&mut session, &[(1, 1); CHECKPOINT_INTERVAL - 1]);
        for _ in 0..400 {
            let is_past = session.history().done > CHECKPOINT_INTERVAL;
            match rng.below(4) {
                0 => session.join_last_moves(),
                1 => _ = session.redo(),
                _ if is_past => _ = session.go_to(CHECKPOINT_INTERVAL - rng.below(3)),
                _ => enter(&mut session, &[(1 + rng.below(4), rng.below(3))]),
            }
            let History { entries, done, .. } = session.history();
            let mut plain = session.start().duplicate();
            apply_all(&mut *plain, &entries[..*done]).unwrap();
            assert_eq!(session.position().encode(), plain.encode());
            assert_eq!(session.position_after(*done).unwrap().encode(), plain.encode());
        }
    }

    #[test]
    fn a_move_with_an_illegal_part_changes_nothing() {
        let mut session = session_with(&[]);
        let write = |cell| Edit::Entry(Cell::new(cell), Some(Value::new(1)));
        assert_eq!(session.play(Move(vec![write(1), write(0)])), Err(IllegalMove));
        assert_eq!((cells(&session).as_str(), session.history().done), ("0....1...", 0));
    }
}
