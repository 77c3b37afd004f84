//! Races. They are kept in memory, so they end with the server, but each racer keeps their game.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::time::Duration;

use anyhow::{Context, ensure};
use hexwise_core::prose;
use jiff::Timestamp;

use super::database::{Guest, GuestId};
use crate::protocol::{self, Attempt, CODE_DIGITS, MOST_RACERS, Progress, PuzzleKind, Stage};

pub const COUNTDOWN: Duration = Duration::from_secs(3);
/// How long a race is kept after it was opened or last started.
const LIFETIME: Duration = Duration::from_secs(12 * 60 * 60);
/// Far more than a full server needs, and few enough that a free code is soon found.
const MOST_RACES: usize = 10_000;

struct Racer {
    guest: GuestId,
    name: String,
    has_help: bool,
    progress: Progress,
}

struct Round {
    puzzle: String,
    starts: Timestamp,
    /// Whether the countdown is over, so that the racers may have the puzzle.
    has_started: bool,
}

pub struct Race {
    code: String,
    pub kind: Option<PuzzleKind>,
    /// In the order in which they joined.
    racers: Vec<Racer>,
    round: Option<Round>,
    expires: Timestamp,
}

impl Race {
    pub fn guests(&self) -> impl Iterator<Item = GuestId> {
        self.racers.iter().map(|racer| racer.guest)
    }

    pub fn is_on(&self, puzzle: &str) -> bool {
        self.round.as_ref().is_some_and(|round| round.has_started && round.puzzle == puzzle)
    }

    fn progress_of(&self, guest: GuestId) -> Option<Progress> {
        self.racers.iter().find(|racer| racer.guest == guest).map(|racer| racer.progress)
    }

    /// The racer who joined first leads, and the next does while they are away.
    pub fn leader(&self, present: &[GuestId]) -> Option<GuestId> {
        self.guests().find(|guest| present.contains(guest))
    }

    /// Starts a countdown. The first round is for all who joined, so that one who was dropped in the
    /// lobby can still come. A later round is for those who are present.
    pub fn start(
        &mut self,
        puzzle: String,
        present: &[GuestId],
        now: Timestamp,
    ) -> anyhow::Result<()> {
        let mut here = self.racers.iter().filter(|racer| present.contains(&racer.guest));
        if let Some(racer) = here.find(|racer| racer.progress.is_solving()) {
            anyhow::bail!("{} has yet to finish", racer.name);
        }
        if self.round.is_some() {
            self.racers.retain(|racer| present.contains(&racer.guest));
        }
        for racer in &mut self.racers {
            racer.has_help = false;
            racer.progress = Progress::Solving { percent: 0 };
        }
        self.round = Some(Round { puzzle, starts: now + COUNTDOWN, has_started: false });
        self.expires = now + LIFETIME;
        Ok(())
    }

    /// Returns a racer who is solving this race's puzzle, if that is `puzzle`.
    fn solver(&mut self, guest: GuestId, puzzle: &str) -> Option<&mut Racer> {
        let is_on = self.is_on(puzzle);
        self.racers.iter_mut().find(|it| is_on && it.guest == guest && it.progress.is_solving())
    }

    pub fn set_percent(&mut self, guest: GuestId, puzzle: &str, percent: u8) {
        if let Some(racer) = self.solver(guest, puzzle) {
            racer.progress = Progress::Solving { percent };
        }
    }

    /// Returns the race as its racers see it.
    pub fn view(&self, present: &[GuestId]) -> protocol::Race {
        let racer = |racer: &Racer| protocol::Racer {
            name: racer.name.clone(),
            is_present: present.contains(&racer.guest),
            has_help: racer.has_help,
            progress: racer.progress,
        };
        let mut racers: Vec<_> = self.racers.iter().map(racer).collect();
        racers.sort_by_key(|racer| match racer.progress {
            Progress::Solved(time) => (u8::from(racer.has_help), time, Reverse(0)),
            Progress::Solving { percent } => (2, Duration::ZERO, Reverse(percent)),
            Progress::GaveUp | Progress::Waiting => (3, Duration::ZERO, Reverse(0)),
        });
        let leader = self.racers.iter().find(|racer| Some(racer.guest) == self.leader(present));
        let round = self.round.as_ref();
        protocol::Race {
            code: self.code.clone(),
            kind: self.kind.clone(),
            leader: leader.map(|racer| racer.name.clone()),
            starts: round.map(|round| round.starts),
            puzzle: round.filter(|round| round.has_started).map(|round| round.puzzle.clone()),
            racers,
        }
    }
}

#[derive(Default)]
pub struct Races {
    by_code: HashMap<String, Race>,
    /// The code of the race that each guest last joined.
    latest: HashMap<GuestId, String>,
}

impl Races {
    pub fn of(&self, guest: GuestId) -> Option<&Race> {
        let race = self.by_code.get(self.latest.get(&guest)?)?;
        race.progress_of(guest).map(|_| race)
    }

    pub fn of_mut(&mut self, guest: GuestId) -> Option<&mut Race> {
        let race = self.by_code.get_mut(self.latest.get(&guest)?)?;
        race.progress_of(guest).map(|_| race)
    }

    /// Returns the guest to a race that they have yet to finish, or else opens a new one for them.
    pub fn open(&mut self, guest: &Guest, now: Timestamp) -> anyhow::Result<()> {
        let progress = self.of(guest.id).and_then(|race| race.progress_of(guest.id));
        if matches!(progress, Some(Progress::Waiting | Progress::Solving { .. })) {
            return Ok(());
        }
        ensure!(self.by_code.len() < MOST_RACES, "too many races are open; try again later");
        let least = 10u32.pow(CODE_DIGITS as u32 - 1);
        let code = loop {
            let code = rand::random_range(least..10 * least).to_string();
            if !self.by_code.contains_key(&code) {
                break code;
            }
        };
        let race = Race {
            code: code.clone(),
            kind: None,
            racers: Vec::new(),
            round: None,
            expires: now + LIFETIME,
        };
        self.by_code.insert(code.clone(), race);
        self.join(guest, &code)
    }

    pub fn join(&mut self, guest: &Guest, code: &str) -> anyhow::Result<()> {
        let unknown = || format!("there is no race with the code {}", prose::quoted(code));
        let race = self.by_code.get_mut(code).with_context(unknown)?;
        if race.progress_of(guest.id).is_none() {
            let is_running = race.racers.iter().any(|racer| racer.progress.is_solving());
            ensure!(!is_running, "race {code} has already started");
            ensure!(
                race.racers.len() < MOST_RACERS,
                "race {code} is full, with {MOST_RACERS} racers"
            );
            let (name, progress) = (guest.name.clone(), Progress::Waiting);
            race.racers.push(Racer { guest: guest.id, name, has_help: false, progress });
        }
        if self.latest.get(&guest.id).is_some_and(|latest| latest != code) {
            self.leave(guest.id);
        }
        self.latest.insert(guest.id, code.to_owned());
        Ok(())
    }

    /// A racer who has started stays in the standings, and can come back with the code.
    pub fn leave(&mut self, guest: GuestId) {
        let Some(code) = self.latest.remove(&guest) else { return };
        let Some(race) = self.by_code.get_mut(&code) else { return };
        race.racers.retain(|racer| racer.guest != guest || racer.progress != Progress::Waiting);
        if race.guests().all(|guest| self.latest.get(&guest) != Some(&code)) {
            self.by_code.remove(&code);
        }
    }

    pub fn rename(&mut self, guest: GuestId, name: &str) {
        let racers = self.by_code.values_mut().flat_map(|race| &mut race.racers);
        for racer in racers.filter(|racer| racer.guest == guest) {
            name.clone_into(&mut racer.name);
        }
    }

    /// Hands out the puzzles that are due, and returns who gets one.
    pub fn end_countdowns(&mut self, now: Timestamp) -> Vec<GuestId> {
        let mut guests = Vec::new();
        for race in self.by_code.values_mut() {
            if let Some(round) =
                race.round.as_mut().filter(|it| !it.has_started && it.starts <= now)
            {
                round.has_started = true;
                guests.extend(race.guests());
            }
        }
        guests
    }

    /// Takes in news of a game, and returns the racers whom it concerns. Help is never taken back,
    /// and the first ending is final.
    pub fn record(&mut self, guest: GuestId, attempt: &Attempt, now: Timestamp) -> Vec<GuestId> {
        let mut guests = Vec::new();
        for race in self.by_code.values_mut() {
            let Some(starts) = race.round.as_ref().map(|round| round.starts) else { continue };
            let Some(racer) = race.solver(guest, &attempt.puzzle) else { continue };
            racer.has_help |= attempt.has_help;
            let time = now.duration_since(starts).unsigned_abs();
            match attempt.stage {
                Stage::Solved => racer.progress = Progress::Solved(time),
                Stage::Lost => racer.progress = Progress::GaveUp,
                Stage::Untouched | Stage::Begun => {}
            }
            guests.extend(race.guests());
        }
        guests
    }

    /// Returns whether a puzzle is that of a race, and a guest has not finished it there.
    pub fn is_unfinished(&self, guest: GuestId, puzzle: &str) -> bool {
        self.by_code.values().filter(|race| race.is_on(puzzle)).any(|race| {
            !matches!(race.progress_of(guest), Some(Progress::Solved(_) | Progress::GaveUp))
        })
    }

    /// Forgets the races that have had their time, and returns who was in them.
    pub fn expire(&mut self, now: Timestamp) -> Vec<GuestId> {
        let expired = self.by_code.extract_if(|_, race| race.expires < now);
        let guests = expired.flat_map(|(_, race)| race.racers).map(|racer| racer.guest).collect();
        self.latest.retain(|_, code| self.by_code.contains_key(code));
        guests
    }
}
