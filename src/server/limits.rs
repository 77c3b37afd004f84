//! The limits on guests, and what a guest is told on passing one. `docs/server.md` lists them.

use std::collections::HashMap;
use std::io;
use std::net::{IpAddr, Ipv6Addr};
use std::pin::Pin;
use std::sync::{Arc, Mutex, PoisonError};
use std::task::{Context, Poll, ready};
use std::time::{Duration, Instant};

use jiff::Timestamp;
use tokio::io::{AsyncRead, ReadBuf};

use super::log;

/// How long a guest may leave the game's output unread.
pub const STALL_TIME: Duration = Duration::from_secs(60);
pub const MOST_COLUMNS: u32 = 500;
pub const MOST_ROWS: u32 = 200;
pub const LONGEST_COMMAND: usize = 8 * KB;
/// How many connections may be open beyond those of a full house of guests.
const MOST_ARRIVING: usize = 256;
/// How many new guests an address may bring in a day, for each connection that it may have.
const NEWCOMERS_PER_CONNECTION: usize = 2;

pub const KB: usize = 1024;
const INPUT_PER_SECOND: usize = 4 * KB;
const INPUT_AT_ONCE: usize = 64 * KB;
/// A key takes some forty bytes on the wire, so input alone always meets its own limit first.
const WIRE_FACTOR: usize = 64;

/// The limits that the host chooses.
#[derive(Clone, Copy, Default)]
pub struct Limits {
    pub guests: usize,
    pub per_address: usize,
    /// Keys that are linked count as one.
    pub per_key: usize,
    /// From connecting to asking for a game.
    pub login: Duration,
    pub idle: Option<Duration>,
    pub disk_megabytes: u64,
    pub total_disk_megabytes: u64,
}

/// Why the server turns a guest away, or ends their game.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Refusal {
    #[error("the server is full, at its limit of {}; try again later", hexwise_core::prose::count(*.0, "guest"))]
    Full(usize),
    #[error("too many connections from your address; the limit is {0}")]
    AddressBusy(usize),
    #[error("too many connections; try again later")]
    Busy,
    #[error("you are connected too many times; the limit is {0} at once")]
    KeyBusy(usize),
    #[error("too many new keys from your address; the limit is {0} a day")]
    ManyNewcomers(usize),
    #[error("the server has no room for new guests; ask the host")]
    NoRoom,
    #[error("no login and command came within {} seconds", .0.as_secs_f32())]
    SlowLogin(Duration),
    #[error("you were idle for {}, which is the limit; your game is saved", hexwise_core::prose::clock(*.0))]
    Idle(Duration),
    #[error("your terminal read nothing for {} seconds; your game is saved", STALL_TIME.as_secs())]
    Stalled,
    #[error("your window of {0}x{1} is too large; the limit is {MOST_COLUMNS}x{MOST_ROWS}")]
    LargeWindow(u32, u32),
    #[error("the command is too long; the limit is {LONGEST_COMMAND} bytes")]
    LongCommand,
    #[error("the command holds a NUL byte")]
    NulInCommand,
    #[error(
        "too much input; the limit is {} KB a second, and {} KB at once; your game is saved",
        INPUT_PER_SECOND / KB,
        INPUT_AT_ONCE / KB
    )]
    Flood,
    #[error("your files take more than the limit of {0} MB of disk; ask the host for more room")]
    DiskFull(u64),
    #[error(
        "the server's disk is full, and your files take more than your share of {0} KB; ask the host for more room"
    )]
    OverShare(u64),
    #[error("the host has ended your visit; your game is saved")]
    Kicked,
    #[error("the host has banned you from this server")]
    Banned,
    #[error("the host has removed you from this server")]
    Removed,
    #[error("the host has taken your key off the list of guests")]
    KeyRemoved,
    #[error("this key is being linked to your other one; your game is saved, so connect again")]
    Linked,
    #[error("the server cannot use its database: {0}")]
    Database(String),
    #[error("the server is stopping; your game is saved")]
    Stopping,
    #[error("your game ended unexpectedly; every move that you saw is saved")]
    Crashed,
    #[error("the server could not start your game; try again later")]
    CannotStart,
}

impl Refusal {
    /// Logs the cause, which may name the host's files and so is not for the guest.
    pub fn cannot_start(cause: impl Into<anyhow::Error>) -> Self {
        log(format!("cannot start a game: {:#}", cause.into()));
        Self::CannotStart
    }
}

/// A token bucket of bytes.
pub struct RateLimit {
    per_second: f64,
    at_once: f64,
    left: f64,
    updated: Instant,
}

impl RateLimit {
    pub fn for_input() -> Self {
        Self::new(1)
    }

    fn new(factor: usize) -> Self {
        let [per_second, at_once] =
            [INPUT_PER_SECOND, INPUT_AT_ONCE].map(|it| (it * factor) as f64);
        Self { per_second, at_once, left: at_once, updated: Instant::now() }
    }

    pub fn spend(&mut self, bytes: usize, now: Instant) -> Result<(), Refusal> {
        let earned = now.duration_since(self.updated).as_secs_f64() * self.per_second;
        self.left = (self.left + earned).min(self.at_once) - bytes as f64;
        self.updated = now;
        if self.left < 0.0 { Err(Refusal::Flood) } else { Ok(()) }
    }
}

/// A reader that fails in a flood. It catches the SSH messages that never reach a game.
pub struct RateLimited<R>(R, RateLimit);

impl<R> RateLimited<R> {
    pub fn new(reader: R) -> Self {
        Self(reader, RateLimit::new(WIRE_FACTOR))
    }
}

impl<R: AsyncRead + Unpin> AsyncRead for RateLimited<R> {
    fn poll_read(
        mut self: Pin<&mut Self>,
        cx: &mut Context,
        buffer: &mut ReadBuf,
    ) -> Poll<io::Result<()>> {
        let before = buffer.filled().len();
        ready!(Pin::new(&mut self.0).poll_read(cx, buffer))?;
        let spent = self.1.spend(buffer.filled().len() - before, Instant::now());
        Poll::Ready(spent.map_err(io::Error::other))
    }
}

/// One machine usually has a whole IPv6 /64 to choose from.
fn network_of(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

/// Counts the day's new guests from each address, so that nobody can fill the server with keys.
#[derive(Default)]
pub struct Newcomers {
    day: i64,
    counts: HashMap<IpAddr, usize>,
}

impl Newcomers {
    pub fn admit(
        &mut self,
        address: IpAddr,
        limits: &Limits,
        now: Timestamp,
    ) -> Result<(), Refusal> {
        let (day, most) = (now.as_second() / 86_400, NEWCOMERS_PER_CONNECTION * limits.per_address);
        if day != self.day {
            *self = Self { day, ..Self::default() };
        }
        let count = self.counts.entry(network_of(address)).or_default();
        *count += 1;
        if *count > most { Err(Refusal::ManyNewcomers(most)) } else { Ok(()) }
    }
}

type Counts = Arc<Mutex<HashMap<IpAddr, usize>>>;

/// Counts the open connections from each address.
pub struct Admissions {
    counts: Counts,
    per_address: usize,
    in_all: usize,
}

/// One connection's place in the count, until it is dropped.
pub struct Admission(Counts, IpAddr);

impl Admissions {
    pub fn new(limits: &Limits) -> Self {
        let in_all = limits.guests + MOST_ARRIVING;
        Self { counts: Counts::default(), per_address: limits.per_address, in_all }
    }

    pub fn admit(&self, address: IpAddr) -> Result<Admission, Refusal> {
        let address = network_of(address);
        let mut counts = self.counts.lock().unwrap_or_else(PoisonError::into_inner);
        if counts.get(&address).is_some_and(|&count| count >= self.per_address) {
            return Err(Refusal::AddressBusy(self.per_address));
        }
        if counts.values().sum::<usize>() >= self.in_all {
            return Err(Refusal::Busy);
        }
        *counts.entry(address).or_default() += 1;
        Ok(Admission(Arc::clone(&self.counts), address))
    }
}

impl Drop for Admission {
    fn drop(&mut self) {
        let mut counts = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(count @ 2..) = counts.remove(&self.1) {
            counts.insert(self.1, count - 1);
        }
    }
}

#[cfg(test)]
mod tests {
    use tokio::io::AsyncReadExt;

    use super::*;

    #[test]
    fn a_paste_passes_and_so_does_steady_input_but_quiet_is_not_saved_up() {
        let mut limit = RateLimit::for_input();
        let after = |seconds| limit.updated + Duration::from_secs(seconds);
        let times = [0, 1, 1000].map(after);
        assert_eq!(limit.spend(INPUT_AT_ONCE, times[0]), Ok(()));
        assert_eq!(limit.spend(INPUT_PER_SECOND, times[1]), Ok(()));
        assert_eq!(limit.spend(INPUT_AT_ONCE + 1, times[2]), Err(Refusal::Flood));
    }

    #[tokio::test]
    async fn a_flood_on_the_wire_ends_the_reading() {
        let mut flood = RateLimited::new(tokio::io::repeat(0).take(1 << 30));
        let error = tokio::io::copy(&mut flood, &mut tokio::io::sink()).await.unwrap_err();
        assert!(error.to_string().starts_with("too much input"));
    }

    #[test]
    fn connections_are_counted_by_address_and_by_network_and_in_all() {
        let limits = Limits { guests: 1, per_address: 2, ..Limits::default() };
        let admissions = Admissions::new(&limits);
        let admit = |address: &str| admissions.admit(address.parse().unwrap());
        for [first, second, third] in [
            ["192.0.2.1", "::ffff:192.0.2.1", "192.0.2.1"],
            ["2001:db8::1", "2001:db8::2", "2001:db8::3"],
        ] {
            let (first, _second) = (admit(first).unwrap(), admit(second).unwrap());
            assert_eq!(admit(third).err(), Some(Refusal::AddressBusy(2)));
            drop(first);
            assert!(admit(third).is_ok());
        }
        let open: Vec<_> = (0..300).map(|net| admit(&format!("2001:db8:{net}::1"))).collect();
        assert_eq!(open.iter().flatten().count(), 1 + MOST_ARRIVING);
        assert_eq!(open[299].as_ref().err(), Some(&Refusal::Busy));
    }
}
