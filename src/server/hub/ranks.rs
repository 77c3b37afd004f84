//! What a game's news does to the ranks of the dailies and the races.

use std::collections::HashMap;

use hexwise_core::games;
use jiff::civil::Date;

use super::attempts::{DailyId, FirstTry, days_in_play};
use super::database::{Database, GuestId};
use super::likeness::{Likeness, Original};
use super::state::{ConnectionId, Hub};
use crate::protocol::{Attempt, Caution, Puzzle, Rank, Stage, Unranked};
use crate::server::log;

/// The dailies that are or will be ranked.
pub struct Dailies {
    known: Vec<(DailyId, Original)>,
    /// Tries that the database has refused, as on a full disk, each with the cause. They keep their
    /// true times, and are stored as soon as they can be.
    unstored: HashMap<(GuestId, DailyId), (FirstTry, String)>,
}

impl Dailies {
    pub fn read(database: &Database) -> rusqlite::Result<Self> {
        let known = database.dailies()?.into_iter().map(|(id, line)| (id, Original::new(line)));
        Ok(Self { known: known.collect(), unstored: HashMap::new() })
    }

    pub fn has(&self, daily: &DailyId) -> bool {
        self.known.iter().any(|(id, _)| id == daily)
    }
}

/// Returns what the news of `attempt` means for a puzzle of which it is the same or a copy.
pub fn news_for(likeness: Likeness, attempt: &Attempt) -> (Stage, Option<Unranked>) {
    match (likeness, attempt.unranked) {
        (_, Some(Unranked::Editor)) => (Stage::Untouched, attempt.unranked),
        (Likeness::Copy, _) => (Stage::Untouched, Some(Unranked::Copy)),
        (Likeness::Same, unranked) => (attempt.stage, unranked),
    }
}

fn name_of(daily: &DailyId) -> String {
    let game = games::by_id(&daily.game).map_or(&*daily.game, |game| game.about().name);
    format!("the {game} daily of {}", daily.date.strftime("%-d %B"))
}

impl Hub {
    /// Notes that a line is a day's puzzle. If it cannot be stored, it is known until a restart.
    pub fn add_daily(&mut self, daily: DailyId, line: String) {
        if self.dailies.known.iter().all(|(_, original)| original.line() != line) {
            if let Err(error) = self.database.add_daily(&daily, &line) {
                log(format!("cannot store a daily puzzle: {error}"));
            }
            self.dailies.known.push((daily, Original::new(line)));
        }
    }

    pub(super) fn forget_dailies_before(&mut self, date: Date) -> rusqlite::Result<()> {
        self.dailies.known.retain(|(daily, _)| daily.date >= date);
        self.database.forget_dailies_before(date)
    }

    /// Returns the dailies that a puzzle is or copies, unless their days are over.
    pub(super) fn dailies_like(&self, puzzle: &Puzzle) -> Vec<(DailyId, Likeness)> {
        let first = *days_in_play(self.now).start();
        let known = self.dailies.known.iter().filter(|(daily, _)| daily.date >= first);
        known.filter_map(|(daily, it)| Some((daily.clone(), it.likeness(puzzle)?))).collect()
    }

    fn first_try(&self, guest: GuestId, daily: &DailyId) -> rusqlite::Result<Option<FirstTry>> {
        match self.dailies.unstored.get(&(guest, daily.clone())) {
            Some(&(unstored, _)) => Ok(Some(unstored)),
            None => self.database.first_try(guest, daily),
        }
    }

    fn store(&mut self, guest: GuestId, daily: DailyId, first_try: FirstTry) {
        match self.database.set_first_try(guest, &daily, first_try) {
            Ok(()) => _ = self.dailies.unstored.remove(&(guest, daily)),
            Err(error) => {
                let kept = (first_try, error.to_string());
                if self.dailies.unstored.insert((guest, daily), kept).is_none() {
                    log(format!("cannot store a score yet: {error}"));
                }
            }
        }
    }

    /// Tries again to store what the database has refused, and returns whether all is stored.
    pub fn store_the_rest(&mut self) -> bool {
        for ((guest, daily), (first_try, _)) in self.dailies.unstored.clone() {
            self.store(guest, daily, first_try);
            self.review_ranks(guest);
        }
        self.dailies.unstored.is_empty()
    }

    /// Takes in news of a game, unless it needs the guest's agreement and does not have it.
    pub(super) fn record(
        &mut self,
        id: ConnectionId,
        attempt: &Attempt,
        is_agreed: bool,
    ) -> rusqlite::Result<Option<Caution>> {
        let (guest, days, puzzle) = (id.guest, days_in_play(self.now), &attempt.puzzle);
        // An earlier version may have dealt this guest another puzzle for the date.
        if let Some(date) = attempt.daily.filter(|date| date >= days.start()) {
            self.add_daily(DailyId { date, game: puzzle.game.clone() }, puzzle.line.clone());
        }
        let mut cautions = Vec::from_iter(self.races.caution(guest, attempt));
        let (mut changes, mut played) = (Vec::new(), None);
        for (daily, likeness) in self.dailies_like(puzzle) {
            let (stage, unranked) = news_for(likeness, attempt);
            let unranked = unranked.or((daily.date > *days.end()).then_some(Unranked::Early));
            let before = self.first_try(guest, &daily)?;
            let after = FirstTry::after(before, stage, unranked, self.now);
            if before.is_none_or(|before| before.is_open() && after.unranked.is_some()) {
                cautions.push(Caution { contest: name_of(&daily), ends_rank: after.unranked });
            }
            played = played.or((likeness == Likeness::Same).then(|| daily.clone()));
            changes.extend((before != Some(after)).then_some((daily, after)));
        }
        let gravest = cautions.into_iter().max_by_key(|caution| caution.ends_rank.is_some());
        if gravest.is_some() && !is_agreed {
            return Ok(gravest);
        }
        for (daily, first_try) in changes {
            self.store(guest, daily, first_try);
        }
        if let Some(connection) = self.connections.get_mut(&id) {
            connection.recorded = Some((puzzle.line.clone(), played));
        }
        let racers = self.races.record(guest, attempt, self.now);
        self.review_ranks(guest);
        self.publish(racers);
        Ok(None)
    }

    /// Reads again where each of a guest's connections stands with its daily, and tells it.
    pub(super) fn review_ranks(&mut self, guest: GuestId) {
        for id in self.ids_of(guest) {
            let rank = self.connections[&id].recorded.as_ref().and_then(|(line, daily)| {
                let daily = daily.as_ref()?;
                let first_try = self.first_try(guest, daily).ok()??;
                let unstored = self.dailies.unstored.get(&(guest, daily.clone()));
                Some(Rank {
                    puzzle: line.clone(),
                    date: Some(daily.date),
                    started: first_try.shown_at,
                    time: first_try.time(),
                    unranked: first_try.unranked,
                    trouble: unstored.map(|(_, cause)| cause.clone()),
                })
            });
            self.connections.entry(id).and_modify(|connection| connection.daily_rank = rank);
        }
        self.publish([guest]);
    }

    /// Returns whether the puzzle that `player` has would give away an answer to `watcher`.
    pub(super) fn must_hide(&self, puzzle: &Puzzle, player: GuestId, watcher: GuestId) -> bool {
        let has_ended = |daily: &DailyId| {
            matches!(self.first_try(watcher, daily), Ok(Some(FirstTry { ended_at: Some(_), .. })))
        };
        self.races.must_hide(puzzle, player, watcher)
            || !self.dailies_like(puzzle).iter().all(|(daily, _)| has_ended(daily))
    }
}
