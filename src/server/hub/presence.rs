//! What guests see of each other: who is on, who is at a race, and the boards that are watched.

use std::path::Path;

use anyhow::{Context, ensure};
use hexwise_core::prose;

use super::database::GuestId;
use super::races::{Attendance, IDLE_TIME, Race};
use super::state::{Connection, ConnectionId, Hub, Leash};
use crate::protocol::{Board, Club, Person, Presence, Showing, Status, Watched};
use crate::store::read_text;

const LONGEST_TITLE: usize = 50;
const LARGEST_WELCOME: u64 = 2 << 10;
/// A screen has no room for more.
const MOST_RACES_LISTED: usize = 9;

/// The host's words on the home screen. They hold no control code.
#[derive(Clone, Default)]
pub struct Sign {
    title: Option<String>,
    welcome: Vec<String>,
}

/// Returns one line of the host's words, as text that cannot steer a terminal.
pub(super) fn plain(text: &str) -> String {
    prose::printable(text.replace(['\t', '\n', '\r'], " ").trim_end())
}

impl Sign {
    pub fn new(title: Option<&str>, welcome: Option<&Path>) -> anyhow::Result<Self> {
        let length = title.map_or(0, |title| title.chars().count());
        ensure!(length <= LONGEST_TITLE, "the title is longer than {LONGEST_TITLE} characters");
        let read = |path: &Path| {
            read_text(path, LARGEST_WELCOME)
                .with_context(|| format!("cannot read the welcome {}", path.display()))
        };
        let welcome = welcome.map(read).transpose()?.unwrap_or_default();
        Ok(Self {
            title: title.map(|title| plain(title.trim())).filter(|title| !title.is_empty()),
            welcome: welcome.trim_matches('\n').trim_end().lines().map(plain).collect(),
        })
    }
}

impl Connection {
    /// A command with no terminal, such as `who`, is no visit that others could see.
    pub(super) fn is_on(&self) -> bool {
        self.arrival.has_terminal && !self.is_dismissed()
    }

    fn board(&self) -> Option<&Board> {
        match &self.showing {
            Showing::Board(board) => Some(board),
            _ => None,
        }
    }

    fn is_at(&self, race: &Race) -> bool {
        self.is_in_lobby || self.board().is_some_and(|board| race.is_on(&board.puzzle.line))
    }
}

impl Hub {
    pub(super) fn club(&self, asker: GuestId, most: usize) -> Club {
        let is_on = |&guest: &GuestId| self.connections_of(guest).any(|(_, it)| it.is_on());
        let on: Vec<GuestId> = self.guests.keys().copied().filter(is_on).collect();
        let mut people: Vec<Person> = on.iter().take(most).map(|&it| self.person(it)).collect();
        people.sort_by_cached_key(|person| person.name.to_ascii_lowercase());
        let races = self.races.all().into_iter();
        let races = races.filter_map(|race| race.listing(asker, &self.attendance(race)));
        let Sign { title, welcome } = self.sign.clone();
        Club {
            title,
            welcome,
            count: on.len(),
            people,
            races: races.take(MOST_RACES_LISTED).collect(),
        }
    }

    fn person(&self, id: GuestId) -> Person {
        let guest = &self.guests[&id];
        let doing = self.doing(id).unwrap_or_default();
        Person { name: guest.name.clone(), doing, allows_watching: guest.allows_watching }
    }

    /// Says what a guest is doing in their newest window that has more than a menu, if they are on.
    pub(super) fn doing(&self, guest: GuestId) -> Option<String> {
        let doing = |connection: &Connection| {
            let race = self.races.of(guest).filter(|race| connection.is_at(race));
            let watched = connection.watching.and_then(|watched| self.guests.get(&watched));
            Some(match (&connection.showing, race, watched) {
                (_, Some(race), _) if race.is_solving(guest) => "racing".to_owned(),
                (_, Some(_), _) => "waiting for a race".to_owned(),
                (.., Some(watched)) => format!("watching {}", watched.name),
                (Showing::Board(board), ..) => match &connection.daily_rank {
                    Some(rank) if rank.puzzle == board.puzzle.line => {
                        format!("playing the daily {}", board.title)
                    }
                    _ => format!("playing {}", board.title),
                },
                (Showing::Draft, ..) => "making a puzzle".to_owned(),
                (Showing::Sprint, ..) => "sprinting".to_owned(),
                (Showing::NoBoard, ..) => return None,
            })
        };
        let mut on = self.connections_of(guest).rev().filter(|(_, it)| it.is_on()).peekable();
        on.peek()?;
        Some(on.find_map(|(_, it)| doing(it)).unwrap_or_else(|| "looking around".to_owned()))
    }

    pub(super) fn attendance(&self, race: &Race) -> Attendance {
        let presence = |guest| {
            self.races.of(guest).filter(|&latest| std::ptr::eq(latest, race))?;
            let there = self.connections_of(guest).filter(|(_, it)| it.is_at(race));
            let last_key = there.map(|(_, connection)| connection.last_key).max()?;
            let is_idle = last_key.max(race.stirred) + IDLE_TIME <= self.now;
            Some((guest, if is_idle { Presence::Idle } else { Presence::Here }))
        };
        race.guests().filter_map(presence).collect()
    }

    pub(super) fn watchable(&self, name: &str) -> anyhow::Result<GuestId> {
        let guest = self.guests.values().find(|guest| guest.name.eq_ignore_ascii_case(name));
        let guest = guest.filter(|guest| guest.allows_watching).with_context(|| {
            format!("nobody called {} is here and allows watching", prose::quoted(name))
        })?;
        Ok(guest.id)
    }

    /// Has a connection follow another guest, or none. Returns whom it followed before.
    pub(super) fn follow(&mut self, id: ConnectionId, guest: Option<GuestId>) -> Option<GuestId> {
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

    pub(super) fn watchers_of(&self, guest: GuestId) -> &[ConnectionId] {
        self.watchers.get(&guest).map_or(&[], Vec::as_slice)
    }

    /// This is the only way by which one guest's board reaches another.
    fn watched(&self, watcher: GuestId, guest: GuestId) -> Watched {
        if !self.guests.get(&guest).is_some_and(|guest| guest.allows_watching) {
            return Watched::Gone;
        }
        match self.connections_of(guest).rev().find_map(|(_, connection)| connection.board()) {
            None => Watched::NotPlaying,
            Some(board) if self.must_hide(&board.puzzle, guest, watcher) => Watched::Hidden,
            Some(board) => Watched::Board(board.clone()),
        }
    }

    /// Returns whether a connection waits for a race, or watches a guest who is not only watching too.
    fn is_following(&self, guest: GuestId, connection: &Connection) -> bool {
        let is_playing = |watched: GuestId| {
            self.guests.get(&watched).is_some_and(|watched| watched.allows_watching)
                && self.connections_of(watched).any(|(_, it)| it.is_on() && it.watching.is_none())
        };
        let is_waiting = |race: &Race| connection.is_at(race) && !race.is_solving(guest);
        connection.watching.is_some_and(is_playing) || self.races.of(guest).is_some_and(is_waiting)
    }

    /// Brings up to date the status of these guests, and of all who watch them.
    pub(super) fn publish(&self, guests: impl IntoIterator<Item = GuestId>) {
        let mut ids = Vec::new();
        for guest in guests {
            ids.extend(self.connections_of(guest).map(|(id, _)| id).chain(self.watchers_of(guest)));
        }
        self.publish_to(ids);
    }

    pub(super) fn publish_to(&self, mut ids: Vec<ConnectionId>) {
        ids.sort_unstable();
        ids.dedup();
        for id in ids {
            let both = self.guests.get(&id.guest).zip(self.connections.get(&id));
            let Some((guest, connection)) = both else { continue };
            let race = self.races.of(guest.id);
            let recorded = race.zip(connection.recorded.as_ref());
            let race_rank = recorded.and_then(|(race, (line, _))| race.rank(guest.id, line));
            let status = Status {
                name: guest.name.clone(),
                taken_name: connection.taken_name.clone(),
                allows_watching: guest.allows_watching,
                watchers: if guest.allows_watching { self.watchers_of(guest.id).len() } else { 0 },
                rank: race_rank.or_else(|| connection.daily_rank.clone()),
                race: race.map(|race| race.view(guest.id, &self.attendance(race))),
                watched: connection.watching.map(|watched| self.watched(guest.id, watched)),
                news: connection.news.clone(),
            };
            if *connection.status.borrow() != status {
                connection.status.send_replace(status);
            }
            let is_following = self.is_following(guest.id, connection);
            let leash = if is_following { Leash::Following } else { Leash::Keys };
            if !connection.is_dismissed() && *connection.leash.borrow() != leash {
                connection.leash.send_replace(leash);
            }
        }
    }
}
