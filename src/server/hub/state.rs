//! Who is connected, what each request does, and what each game is told. It reads no clock.

use std::collections::{BTreeMap, HashMap};

use anyhow::{Context, ensure};
use hexwise_core::prose;
use jiff::Timestamp;
use tokio::sync::watch;

use super::database::{Database, Guest, GuestId};
use super::races::{Race, Races};
use crate::protocol::{Board, Player, Reply, Request, Status, Watched};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct ConnectionId(GuestId, u64);

/// One running game. A guest may have several.
struct Connection {
    board: Option<Board>,
    is_in_lobby: bool,
    watching: Option<GuestId>,
    status: watch::Sender<Status>,
}

pub struct Hub {
    pub database: Database,
    races: Races,
    /// The guests who have a connection.
    guests: HashMap<GuestId, Guest>,
    connections: BTreeMap<ConnectionId, Connection>,
    /// The connections that follow each guest.
    watchers: HashMap<GuestId, Vec<ConnectionId>>,
    connections_made: u64,
    /// The time of the latest request.
    now: Timestamp,
}

impl Hub {
    pub fn new(database: Database) -> Self {
        Self {
            database,
            races: Races::default(),
            guests: HashMap::new(),
            connections: BTreeMap::new(),
            watchers: HashMap::new(),
            connections_made: 0,
            now: Timestamp::UNIX_EPOCH,
        }
    }

    pub fn connect(
        &mut self,
        key: &str,
        user: &str,
    ) -> anyhow::Result<(ConnectionId, watch::Receiver<Status>)> {
        let guest = self.database.guest(key, user)?;
        self.connections_made += 1;
        let id = ConnectionId(guest.id, self.connections_made);
        let (status, receiver) = watch::channel(Status::default());
        self.connections
            .insert(id, Connection { board: None, is_in_lobby: false, watching: None, status });
        self.guests.insert(guest.id, guest);
        self.publish([id.0]);
        Ok((id, receiver))
    }

    pub fn disconnect(&mut self, id: ConnectionId) {
        let mut concerned = self.with_rivals(id.0);
        concerned.extend(self.follow(id, None));
        self.connections.remove(&id);
        if self.connections_of(id.0).next().is_none() {
            self.guests.remove(&id.0);
        }
        self.publish(concerned);
    }

    /// Carries out a request. An error is in words for the guest.
    pub fn handle(
        &mut self,
        id: ConnectionId,
        request: Request,
        now: Timestamp,
    ) -> anyhow::Result<Reply> {
        self.now = now;
        let mut concerned = self.with_rivals(id.0);
        let reply = self.carry_out(id, request, &mut concerned);
        concerned.extend(self.with_rivals(id.0));
        self.publish(concerned);
        reply
    }

    pub fn end_countdowns(&mut self, now: Timestamp) {
        let racers = self.races.end_countdowns(now);
        self.publish(racers);
    }

    pub fn forget_the_past(&mut self, now: Timestamp) -> rusqlite::Result<()> {
        let racers = self.races.expire(now);
        self.publish(racers);
        self.database.forget_old_dailies(now)
    }

    /// Adds to `concerned` any guest whose status it may change, beyond those in the same race.
    fn carry_out(
        &mut self,
        id: ConnectionId,
        request: Request,
        concerned: &mut Vec<GuestId>,
    ) -> anyhow::Result<Reply> {
        let both = self.guests.get_mut(&id.0).zip(self.connections.get_mut(&id));
        let (guest, connection) = both.context("you are not connected")?;
        match request {
            Request::Record(attempt) => {
                concerned.extend(self.races.record(guest.id, &attempt, self.now));
                return Ok(Reply::Recorded(self.database.record(guest.id, &attempt, self.now)?));
            }
            Request::Show(board) => {
                if let Some((race, board)) = self.races.of_mut(guest.id).zip(board.as_ref()) {
                    race.set_percent(guest.id, &board.puzzle, board.percent);
                }
                connection.board = board;
            }
            Request::Scores(date) => return Ok(Reply::Scores(self.database.scores(date)?)),
            Request::Players => return Ok(Reply::Players(self.players(id.0))),
            Request::Watch(name) => {
                let watched = name.map(|name| self.watchable(&name)).transpose()?;
                concerned.extend(self.follow(id, watched).into_iter().chain(watched));
            }
            Request::AllowWatching(is_allowed) => {
                self.database.allow_watching(guest.id, is_allowed)?;
                guest.allows_watching = is_allowed;
            }
            Request::Rename(name) => {
                self.database.rename(guest.id, &name)?;
                self.races.rename(guest.id, &name);
                guest.name = name;
            }
            Request::JoinRace(Some(code)) => self.races.join(guest, &code)?,
            Request::JoinRace(None) => self.races.open(guest, self.now)?,
            Request::InLobby(is_in_lobby) => connection.is_in_lobby = is_in_lobby,
            Request::ChoosePuzzle(kind) => self.race_led_by(id.0)?.0.kind = Some(kind),
            Request::StartRace(puzzle) => {
                let now = self.now;
                let (race, present) = self.race_led_by(id.0)?;
                race.start(puzzle, &present, now)?;
            }
            Request::LeaveRace => self.races.leave(guest.id),
        }
        Ok(Reply::Done)
    }

    /// The newest is last.
    fn connections_of(
        &self,
        guest: GuestId,
    ) -> impl DoubleEndedIterator<Item = (&ConnectionId, &Connection)> {
        self.connections.range(ConnectionId(guest, 0)..=ConnectionId(guest, u64::MAX))
    }

    /// Returns a guest, and all who are in their race.
    fn with_rivals(&self, guest: GuestId) -> Vec<GuestId> {
        self.races.of(guest).map_or(vec![guest], |race| race.guests().collect())
    }

    /// Returns the racers who have the lobby or the puzzle on a screen.
    fn present_at(&self, race: &Race) -> Vec<GuestId> {
        let is_present = |&guest: &GuestId| {
            let is_latest = self.races.of(guest).is_some_and(|latest| std::ptr::eq(latest, race));
            self.connections_of(guest).any(|(_, connection)| {
                let is_solving = connection.board.as_ref().is_some_and(|it| race.is_on(&it.puzzle));
                is_latest && (connection.is_in_lobby || is_solving)
            })
        };
        race.guests().filter(is_present).collect()
    }

    /// Returns the race that a guest leads, and who is present at it.
    fn race_led_by(&mut self, guest: GuestId) -> anyhow::Result<(&mut Race, Vec<GuestId>)> {
        let present = self.races.of(guest).map(|race| self.present_at(race)).unwrap_or_default();
        let race = self.races.of_mut(guest).context("you are not in a race")?;
        ensure!(race.leader(&present) == Some(guest), "another racer leads this race");
        Ok((race, present))
    }

    fn watchable(&self, name: &str) -> anyhow::Result<GuestId> {
        let guest = self.guests.values().find(|guest| guest.name.eq_ignore_ascii_case(name));
        let guest = guest.filter(|guest| guest.allows_watching).with_context(|| {
            format!("nobody called {} is here and allows watching", prose::quoted(name))
        })?;
        Ok(guest.id)
    }

    /// Has a connection follow another guest, or none. Returns whom it followed before.
    fn follow(&mut self, id: ConnectionId, guest: Option<GuestId>) -> Option<GuestId> {
        let before = std::mem::replace(&mut self.connections.get_mut(&id)?.watching, guest);
        self.watchers.retain(|_, watchers| {
            watchers.retain(|&watcher| watcher != id);
            !watchers.is_empty()
        });
        if let Some(guest) = guest {
            self.watchers.entry(guest).or_default().push(id);
        }
        before
    }

    fn watchers_of(&self, guest: GuestId) -> &[ConnectionId] {
        self.watchers.get(&guest).map_or(&[], Vec::as_slice)
    }

    /// Returns the board of a guest's newest connection that has one.
    fn board_of(&self, guest: GuestId) -> Option<&Board> {
        self.connections_of(guest).rev().find_map(|(_, connection)| connection.board.as_ref())
    }

    fn players(&self, asker: GuestId) -> Vec<Player> {
        let others = self.guests.values().filter(|it| it.allows_watching && it.id != asker);
        let player = |guest: &Guest| Player {
            name: guest.name.clone(),
            title: self.board_of(guest.id).map(|board| board.title.clone()),
        };
        let mut players: Vec<Player> = others.map(player).collect();
        players.sort_by_cached_key(|player| player.name.to_ascii_lowercase());
        players
    }

    /// This is the only way by which one guest's board reaches another.
    fn watched(&self, watcher: GuestId, guest: GuestId) -> Watched {
        if !self.guests.get(&guest).is_some_and(|guest| guest.allows_watching) {
            return Watched::Gone;
        }
        let Some(board) = self.board_of(guest) else { return Watched::NotPlaying };
        let is_hidden = self.races.is_unfinished(watcher, &board.puzzle)
            || self.database.is_unfinished_daily(watcher, &board.puzzle, self.now).unwrap_or(true);
        if is_hidden { Watched::Hidden } else { Watched::Board(board.clone()) }
    }

    /// Brings up to date the status of these guests, and of all who watch them.
    fn publish(&self, guests: impl IntoIterator<Item = GuestId>) {
        let mut ids: Vec<&ConnectionId> = Vec::new();
        for guest in guests {
            ids.extend(self.connections_of(guest).map(|(id, _)| id).chain(self.watchers_of(guest)));
        }
        ids.sort_unstable();
        ids.dedup();
        for id in ids {
            let Some((guest, connection)) = self.guests.get(&id.0).zip(self.connections.get(id))
            else {
                continue;
            };
            let status = Status {
                name: guest.name.clone(),
                allows_watching: guest.allows_watching,
                watchers: if guest.allows_watching { self.watchers_of(guest.id).len() } else { 0 },
                race: self.races.of(guest.id).map(|race| race.view(&self.present_at(race))),
                watched: connection.watching.map(|watched| self.watched(guest.id, watched)),
            };
            if *connection.status.borrow() != status {
                connection.status.send_replace(status);
            }
        }
    }
}
