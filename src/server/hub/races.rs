//! Races. They are kept in memory, so they end with the server, but each racer keeps their game.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::time::Duration;

use anyhow::{Context, ensure};
use hexwise_core::prose;
use jiff::Timestamp;

use super::database::{Guest, GuestId};
use super::likeness::Original;
use super::ranks::news_for;
use crate::protocol::{
    self, Attempt, CODE_DIGITS, Caution, MOST_RACERS, OpenRace, Presence, Progress, Puzzle,
    PuzzleKind, Rank, Stage, Unranked,
};

pub const COUNTDOWN: Duration = Duration::from_secs(3);
/// After so long without a key, a racer is idle, and the next one leads.
pub const IDLE_TIME: Duration = Duration::from_secs(60);
/// How long a race is kept after it was opened or last started.
const LIFETIME: Duration = Duration::from_secs(12 * 60 * 60);
/// Far more than a full server needs, and few enough that a free code is soon found.
const MOST_RACES: usize = 10_000;

/// The racers of one race who are not away.
pub type Attendance = Vec<(GuestId, Presence)>;

struct Racer {
    guest: GuestId,
    name: String,
    unranked: Option<Unranked>,
    progress: Progress,
}

impl Racer {
    fn presence(&self, attendance: &Attendance) -> Presence {
        let found = attendance.iter().find(|(guest, _)| *guest == self.guest);
        found.map_or(Presence::Away, |&(_, presence)| presence)
    }
}

struct Round {
    puzzle: Original,
    starts: Timestamp,
    /// Whether the countdown is over, so that the racers may have the puzzle.
    has_started: bool,
}

pub struct Race {
    code: String,
    pub is_private: bool,
    pub kind: Option<PuzzleKind>,
    /// In the order in which they joined.
    racers: Vec<Racer>,
    /// Those whom the leader has removed. They cannot come back.
    removed: Vec<GuestId>,
    round: Option<Round>,
    opened: Timestamp,
    /// When a racer last joined, started or finished. To have waited for that is not to be idle.
    pub stirred: Timestamp,
}

impl Race {
    pub fn guests(&self) -> impl Iterator<Item = GuestId> {
        self.racers.iter().map(|racer| racer.guest)
    }

    /// Returns the round whose puzzle the racers have.
    fn started(&self) -> Option<&Round> {
        self.round.as_ref().filter(|round| round.has_started)
    }

    pub fn is_on(&self, line: &str) -> bool {
        self.started().is_some_and(|round| round.puzzle.line() == line)
    }

    fn racer(&self, guest: GuestId) -> Option<&Racer> {
        self.racers.iter().find(|racer| racer.guest == guest)
    }

    fn racer_mut(&mut self, guest: GuestId) -> Option<&mut Racer> {
        self.racers.iter_mut().find(|racer| racer.guest == guest)
    }

    pub fn is_solving(&self, guest: GuestId) -> bool {
        self.racer(guest).is_some_and(|racer| racer.progress.is_solving())
    }

    /// The racer who joined first leads, and the next does while they are idle or away.
    pub fn leader(&self, attendance: &Attendance) -> Option<GuestId> {
        let first = self.racers.iter().min_by_key(|racer| racer.presence(attendance))?;
        (first.presence(attendance) != Presence::Away).then_some(first.guest)
    }

    fn leader_name(&self, attendance: &Attendance) -> Option<String> {
        Some(self.racer(self.leader(attendance)?)?.name.clone())
    }

    /// Starts a countdown, whoever has yet to finish. The first round is for all who joined, so
    /// that one who was dropped in the lobby can still come. A later one is for those who are present.
    pub fn start(&mut self, line: String, attendance: &Attendance, now: Timestamp) {
        if self.round.is_some() {
            self.racers.retain(|racer| racer.presence(attendance) != Presence::Away);
        }
        for racer in &mut self.racers {
            racer.unranked = None;
            racer.progress = Progress::Solving { percent: 0 };
        }
        let puzzle = Original::new(line);
        self.round = Some(Round { puzzle, starts: now + COUNTDOWN, has_started: false });
        self.stirred = now;
    }

    /// Takes a racer out for good, and returns who that was.
    pub fn remove(&mut self, name: &str) -> anyhow::Result<GuestId> {
        let at = self.racers.iter().position(|racer| racer.name == name);
        let racer = self.racers.remove(at.context("that racer has left")?);
        self.removed.push(racer.guest);
        Ok(racer.guest)
    }

    pub fn set_percent(&mut self, guest: GuestId, line: &str, percent: u8) {
        let is_on = self.is_on(line);
        if let Some(racer) = self.racer_mut(guest).filter(|it| is_on && it.progress.is_solving()) {
            racer.progress = Progress::Solving { percent };
        }
    }

    /// Returns what news of a game means for a racer who is solving, if it means anything.
    fn news(&self, guest: GuestId, attempt: &Attempt) -> Option<(Stage, Option<Unranked>)> {
        let round = self.started().filter(|_| self.is_solving(guest))?;
        Some(news_for(round.puzzle.likeness(&attempt.puzzle)?, attempt))
    }

    /// Returns where a racer stands, if this is the line of the race's puzzle.
    pub fn rank(&self, guest: GuestId, line: &str) -> Option<Rank> {
        let (round, racer) = (self.started().filter(|_| self.is_on(line))?, self.racer(guest)?);
        let (time, unranked) = match racer.progress {
            Progress::Waiting => return None,
            Progress::Solving { .. } => (None, racer.unranked),
            Progress::Solved(time) => (Some(time), racer.unranked),
            Progress::GaveUp => (None, Some(Unranked::GaveUp)),
        };
        let (puzzle, started) = (line.to_owned(), round.starts);
        Some(Rank { puzzle, date: None, started, time, unranked, trouble: None })
    }

    /// Returns the race as one of its racers sees it.
    pub fn view(&self, guest: GuestId, attendance: &Attendance) -> protocol::Race {
        let racer = |racer: &Racer| protocol::Racer {
            name: racer.name.clone(),
            presence: racer.presence(attendance),
            has_help: racer.unranked.is_some(),
            progress: racer.progress,
        };
        let mut racers: Vec<_> = self.racers.iter().map(racer).collect();
        racers.sort_by_key(|racer| match racer.progress {
            Progress::Solved(time) => (u8::from(racer.has_help), time, Reverse(0)),
            Progress::Solving { percent } => (2, Duration::ZERO, Reverse(percent)),
            Progress::GaveUp | Progress::Waiting => (3, Duration::ZERO, Reverse(0)),
        });
        let is_in_round = self.racer(guest).is_some_and(|it| it.progress != Progress::Waiting);
        protocol::Race {
            code: self.code.clone(),
            is_private: self.is_private,
            kind: self.kind.clone(),
            leader: self.leader_name(attendance),
            starts: self.round.as_ref().map(|round| round.starts),
            puzzle: self.started().filter(|_| is_in_round).map(|it| it.puzzle.line().to_owned()),
            racers,
        }
    }

    /// Returns the race as it is listed for a guest, if they could join it.
    pub fn listing(&self, guest: GuestId, attendance: &Attendance) -> Option<OpenRace> {
        let is_open = !self.is_private && !self.removed.contains(&guest);
        let is_busy =
            |&(racer, presence): &(_, _)| presence == Presence::Here && self.is_solving(racer);
        (is_open && attendance.len() < MOST_RACERS).then_some(OpenRace {
            code: self.code.clone(),
            leader: self.leader_name(attendance)?,
            kind: self.kind.clone(),
            racers: attendance.len(),
            is_running: attendance.iter().any(is_busy),
        })
    }
}

#[derive(Default)]
pub struct Races {
    by_code: HashMap<String, Race>,
    /// The code of the race that each guest last joined.
    latest: HashMap<GuestId, String>,
}

impl Races {
    /// Returns every race, oldest first.
    pub fn all(&self) -> Vec<&Race> {
        let mut races = Vec::from_iter(self.by_code.values());
        races.sort_by_key(|race| (race.opened, &race.code));
        races
    }

    pub fn with_code(&self, code: &str) -> Option<&Race> {
        self.by_code.get(code)
    }

    pub fn of(&self, guest: GuestId) -> Option<&Race> {
        self.by_code.get(self.latest.get(&guest)?).filter(|race| race.racer(guest).is_some())
    }

    pub fn of_mut(&mut self, guest: GuestId) -> Option<&mut Race> {
        self.by_code.get_mut(self.latest.get(&guest)?).filter(|race| race.racer(guest).is_some())
    }

    /// Returns the guest to a race that they have yet to finish, or else opens a new one for them.
    pub fn open(&mut self, guest: &Guest, is_private: bool, now: Timestamp) -> anyhow::Result<()> {
        let race = self.of(guest.id).filter(|race| race.is_private || !is_private);
        let progress = race.and_then(|race| Some(race.racer(guest.id)?.progress));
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
            is_private,
            kind: None,
            racers: Vec::new(),
            removed: Vec::new(),
            round: None,
            opened: now,
            stirred: now,
        };
        self.by_code.insert(code.clone(), race);
        self.join(guest, &code, &Attendance::new(), now)
    }

    /// A newcomer waits for the next round. In a full race they take the place of one who is away.
    pub fn join(
        &mut self,
        guest: &Guest,
        code: &str,
        attendance: &Attendance,
        now: Timestamp,
    ) -> anyhow::Result<()> {
        let unknown = || format!("there is no race with the code {}", prose::quoted(code));
        let race = self.by_code.get_mut(code).with_context(unknown)?;
        ensure!(!race.removed.contains(&guest.id), "the leader has removed you from race {code}");
        if race.racer(guest.id).is_none() {
            if race.racers.len() >= MOST_RACERS {
                let away =
                    race.racers.iter().rposition(|it| it.presence(attendance) == Presence::Away);
                let full = || format!("race {code} is full, with {MOST_RACERS} racers");
                race.racers.remove(away.with_context(full)?);
            }
            let (name, progress) = (guest.name.clone(), Progress::Waiting);
            race.racers.push(Racer { guest: guest.id, name, unranked: None, progress });
            race.stirred = now;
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

    /// Takes a guest out of every race's standings.
    pub fn forget(&mut self, guest: GuestId) {
        self.leave(guest);
        self.by_code.values_mut().for_each(|race| race.racers.retain(|it| it.guest != guest));
    }

    /// Takes `gone` out of every race, as they turn out to be `kept`. Where both had the puzzle,
    /// `kept` may have seen its answer.
    pub fn join_guests(&mut self, kept: GuestId, gone: GuestId) {
        for race in self.by_code.values_mut().filter(|race| race.started().is_some()) {
            let has_seen = race.racer(gone).is_some_and(|it| it.progress != Progress::Waiting);
            if let Some(racer) = race.racer_mut(kept).filter(|_| has_seen) {
                racer.unranked.get_or_insert(Unranked::SeenBefore);
            }
        }
        self.forget(gone);
    }

    pub fn rename(&mut self, guest: GuestId, name: &str) {
        for racer in self.by_code.values_mut().filter_map(|race| race.racer_mut(guest)) {
            name.clone_into(&mut racer.name);
        }
    }

    /// Hands out the puzzles that are due, and forgets the races that have had their time.
    pub fn advance(&mut self, now: Timestamp) {
        for round in self.by_code.values_mut().filter_map(|race| race.round.as_mut()) {
            round.has_started |= round.starts <= now;
        }
        let began = |race: &Race| race.round.as_ref().map_or(race.opened, |round| round.starts);
        self.by_code.retain(|_, race| now < began(race) + LIFETIME);
        self.latest.retain(|_, code| self.by_code.contains_key(code));
    }

    /// Returns the caution that is due if this news would cost a racer their place.
    pub fn caution(&self, guest: GuestId, attempt: &Attempt) -> Option<Caution> {
        self.by_code.values().find_map(|race| {
            race.racer(guest).filter(|racer| racer.unranked.is_none())?;
            let ends_rank = Some(race.news(guest, attempt)?.1?);
            Some(Caution { contest: format!("race {}", race.code), ends_rank })
        })
    }

    /// Takes in news of a game, and returns the racers whom it concerns. Help is never taken back,
    /// and the first ending is final.
    pub fn record(&mut self, guest: GuestId, attempt: &Attempt, now: Timestamp) -> Vec<GuestId> {
        let mut guests = Vec::new();
        for race in self.by_code.values_mut() {
            let Some((stage, unranked)) = race.news(guest, attempt) else { continue };
            let time = race.started().map(|it| now.duration_since(it.starts).unsigned_abs());
            let Some((racer, time)) = race.racer_mut(guest).zip(time) else { continue };
            racer.unranked = racer.unranked.or(unranked);
            match stage {
                Stage::Solved => racer.progress = Progress::Solved(time),
                Stage::Lost => racer.progress = Progress::GaveUp,
                Stage::Untouched | Stage::Begun => {}
            }
            if !racer.progress.is_solving() {
                race.stirred = now;
            }
            guests.extend(race.guests());
        }
        guests
    }

    /// Returns whether `player` has a race's puzzle, or a copy, which `watcher` has not finished there.
    pub fn must_hide(&self, puzzle: &Puzzle, player: GuestId, watcher: GuestId) -> bool {
        self.by_code.values().any(|race| {
            let progress = race.racer(watcher).map(|racer| racer.progress);
            let is_like = |round: &Round| round.puzzle.likeness(puzzle).is_some();
            // Only a racer has the puzzle to make a copy of, and only a racer gains by seeing one.
            let may_be_copy = progress.is_some() || race.racer(player).is_some();
            (race.is_on(&puzzle.line) || may_be_copy && race.started().is_some_and(is_like))
                && !matches!(progress, Some(Progress::Solved(_) | Progress::GaveUp))
        })
    }
}
