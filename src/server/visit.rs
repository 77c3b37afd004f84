//! One guest's game from start to end: the bytes between it and the guest, within the limits.

use std::net::SocketAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::{Duration, Instant};

use pty_process::OwnedWritePty;
use russh::server::Msg;
use russh::{ChannelMsg, ChannelReadHalf, ChannelWriteHalf};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::sync::Notify;
use tokio::task::spawn_blocking;
use tokio::time::timeout;

use super::hub::{Arrival, Leash, Ticket};
use super::launch::{Launch, Window};
use super::limits::{KB, RateLimit, Refusal, STALL_TIME};
use super::process::{self, Process, Stream};
use super::{Fingerprint, Server, guest_folders, log};
use crate::term;

/// How long a game has to end when it is asked to, and how long its last bytes have to be sent.
const PARTING_TIME: Duration = Duration::from_secs(2);
/// Files only grow through input, so they are measured again after so much of it.
const INPUT_PER_DISK_CHECK: usize = KB;
/// The hub hears that a guest is not idle at most once in this time.
const KEY_REPORT_INTERVAL: Duration = Duration::from_secs(10);
/// What a message other than input counts for against the limit on input.
const MESSAGE_COST: usize = 32;
/// The exit code after a refusal, as for any other trouble.
const REFUSED: u32 = 2;
const STDERR: u32 = 1;

type Output = ChannelWriteHalf<Msg>;

pub struct Login {
    /// The key that was proven.
    pub key: Fingerprint,
    pub user: String,
}

pub struct Visit<'a> {
    pub server: &'a Arc<Server>,
    pub peer: SocketAddr,
    pub login: Login,
    pub launch: Launch,
}

impl Visit<'_> {
    /// Runs the game, and closes the channel with its exit code or with the reason for a refusal.
    pub async fn run(self, input: &mut ChannelReadHalf, output: &Output) {
        let mut terminal = TerminalState::default();
        let ended = self.play(input, output, &mut terminal).await;
        log(match &ended {
            Ok(_) => format!("{} has left", self.peer),
            Err(refusal) => format!("{} with {} is told: {refusal}", self.peer, self.login.key),
        });
        let parting = async {
            if terminal.is_taken {
                output.data_bytes(term::restoring_codes()).await?;
            }
            match (&ended, self.launch.window) {
                (Ok(_), _) => {}
                (Err(why), Some(_)) => output.data_bytes(format!("hexwise: {why}\r\n")).await?,
                (Err(why), None) => {
                    output.extended_data_bytes(STDERR, format!("hexwise: {why}\n")).await?;
                }
            }
            output.exit_status(*ended.as_ref().unwrap_or(&REFUSED)).await?;
            output.eof().await?;
            output.close().await
        };
        let _ = timeout(PARTING_TIME, parting).await;
    }

    /// Returns the game's exit code. The process has ended by then, whatever the outcome.
    async fn play(
        &self,
        input: &mut ChannelReadHalf,
        output: &Output,
        terminal: &mut TerminalState,
    ) -> Result<u32, Refusal> {
        let server = self.server;
        self.launch.check()?;
        let full = Refusal::Full(server.options.limits.guests);
        let _seat = server.seats.try_acquire().map_err(|_| full)?;
        let Login { key, user } = &self.login;
        let (address, has_terminal) = (self.peer.ip(), self.launch.window.is_some());
        let arrival = Arrival { key: key.clone(), user: user.clone(), address, has_terminal };
        let (ticket, socket) = server.hub.join(arrival).await?;
        log(format!("{} is {}, with {key}", self.peer, ticket.name));
        // The key may have been taken off the list since it was proven.
        if !server.allows(key).await {
            return Err(Refusal::KeyRemoved);
        }
        // Without a terminal nothing is played, so a guest can always fetch their games.
        if has_terminal {
            self.check_disk(&ticket).await?;
        }
        let (shared, launch, home) = (Arc::clone(server), self.launch.clone(), ticket.home.clone());
        let started = spawn_blocking(move || Process::start(&shared, &launch, &home, socket)).await;
        let Process { mut child, output: mut stdout, mut errors, mut keyboard } =
            started.map_err(Refusal::cannot_start)?.map_err(Refusal::cannot_start)?;

        let has_drawn = Notify::new();
        let mut sending = pin!(async {
            let mut has_drawn = Some(&has_drawn);
            let on_send = |bytes: &[u8]| {
                has_drawn.take().map(Notify::notify_one);
                terminal.follow(bytes);
            };
            let (sent, errors_sent) = tokio::join!(
                send(&mut stdout, output, None, on_send),
                send(&mut errors, output, Some(STDERR), |_| {}),
            );
            sent.and(errors_sent)
        });
        let (ended, is_sent) = tokio::select! {
            sent = &mut sending => (sent, true),
            received = self.receive(input, &mut keyboard, &ticket, &has_drawn) => (received, false),
            why = ticket.dismissal() => (Err(why), false),
            () = server.stopping() => (Err(Refusal::Stopping), false),
        };
        if !is_sent || ended.is_err() {
            process::terminate(&child);
        }
        if !is_sent {
            let _ = timeout(PARTING_TIME, sending).await;
        }
        let status = timeout(PARTING_TIME, child.wait()).await;
        if status.is_err() {
            let _ = child.kill().await;
        }
        if has_terminal {
            let _ = self.check_disk(&ticket).await;
        }
        ended?;
        match status.ok().and_then(|status| status.ok()?.code()) {
            Some(code) => Ok(code as u32),
            None if is_sent => Err(Refusal::Crashed),
            None => Ok(0),
        }
    }

    async fn check_disk(&self, ticket: &Ticket) -> Result<(), Refusal> {
        let (home, folder) = (ticket.home.clone(), ticket.folder.clone());
        let used = spawn_blocking(move || guest_folders::disk_usage(&home)).await.unwrap_or(0);
        self.server.hub.call(move |hub| hub.weigh(&folder, used)).await?
    }

    /// Passes on keys and sizes, until the guest leaves or passes a limit.
    async fn receive(
        &self,
        input: &mut ChannelReadHalf,
        keyboard: &mut Option<OwnedWritePty>,
        ticket: &Ticket,
        has_drawn: &Notify,
    ) -> Result<(), Refusal> {
        let idle = self.server.options.limits.idle.unwrap_or(Duration::MAX);
        let (mut rate, mut unchecked) = (RateLimit::for_input(), 0);
        let (mut leash, mut reported) = (ticket.leash.clone(), Instant::now());
        // The time that a game takes to start is not the guest's.
        let (mut active, mut allowed) = (Instant::now(), idle.max(STALL_TIME));
        loop {
            let patience = match &*leash.borrow_and_update() {
                Leash::Keys => allowed.saturating_sub(active.elapsed()),
                Leash::Following | Leash::Dismissed(_) => Duration::MAX,
            };
            let message = tokio::select! {
                message = timeout(patience, input.wait()) => message,
                Ok(()) = leash.changed() => {
                    active = Instant::now();
                    continue;
                }
                () = has_drawn.notified() => {
                    (active, allowed) = (Instant::now(), idle);
                    continue;
                }
            };
            match message.map_err(|_| Refusal::Idle(idle))? {
                None | Some(ChannelMsg::Close) => return Ok(()),
                Some(ChannelMsg::WindowAdjusted { .. }) => {}
                Some(ChannelMsg::Data { data }) => {
                    active = Instant::now();
                    rate.spend(data.len(), active)?;
                    if active - reported >= KEY_REPORT_INTERVAL {
                        reported = active;
                        let id = ticket.id;
                        self.server.hub.call(move |hub| hub.note_key(id)).await?;
                    }
                    let Some(keyboard) = keyboard else { continue };
                    // A write fails once the game has ended, which the end of its output reports.
                    let written = timeout(STALL_TIME, keyboard.write_all(&data)).await;
                    let _ = written.map_err(|_| Refusal::Stalled)?;
                    unchecked += data.len();
                    if unchecked >= INPUT_PER_DISK_CHECK {
                        unchecked = 0;
                        self.check_disk(ticket).await?;
                    }
                }
                Some(ChannelMsg::WindowChange { col_width, row_height, pix_width, pix_height }) => {
                    rate.spend(MESSAGE_COST, Instant::now())?;
                    if let Some(keyboard) = keyboard {
                        let window = Window::new(col_width, row_height, pix_width, pix_height);
                        let _ = keyboard.resize(window.into());
                    }
                }
                Some(_) => rate.spend(MESSAGE_COST, Instant::now())?,
            }
        }
    }
}

/// Sends a stream to the guest until it ends. Nothing is queued here: while the guest does not
/// read, their own game waits.
async fn send(
    stream: &mut Stream,
    output: &Output,
    extension: Option<u32>,
    mut on_send: impl FnMut(&[u8]),
) -> Result<(), Refusal> {
    let (mut writer, mut bytes) = (pin!(output.make_writer_ext(extension)), vec![0; 4 * KB]);
    // A pty ends with an error.
    while let Ok(length @ 1..) = stream.read(&mut bytes).await {
        on_send(&bytes[..length]);
        // Once the guest has gone the rest is dropped, so that the game can finish in good order.
        let written = timeout(STALL_TIME, writer.write_all(&bytes[..length])).await;
        let _ = written.map_err(|_| Refusal::Stalled)?;
    }
    Ok(())
}

/// Whether the game has taken over the guest's terminal, as its output shows. A game that is killed
/// cannot give the terminal back, so the server then does.
#[derive(Default)]
struct TerminalState {
    is_taken: bool,
    /// The last bytes, as a code may be split between two reads.
    recent: u64,
}

impl TerminalState {
    const OTHER_SCREEN: u64 = u64::from_be_bytes(*b"\x1b[?1049h");
    const MAIN_SCREEN: u64 = u64::from_be_bytes(*b"\x1b[?1049l");

    fn follow(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.recent = self.recent << 8 | u64::from(byte);
            match self.recent {
                Self::OTHER_SCREEN => self.is_taken = true,
                Self::MAIN_SCREEN => self.is_taken = false,
                _ => {}
            }
        }
    }
}
