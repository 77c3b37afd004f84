//! The thread on which the hub runs, as SQLite blocks, and the sockets between it and the games.

use std::os::fd::OwnedFd;
use std::path::Path;
use std::time::Duration;
use std::{io, thread};

use anyhow::Context;
use hexwise_core::games::daily;
use jiff::Timestamp;
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};
use tokio::net::UnixStream;
use tokio::sync::{mpsc, oneshot, watch};
use tokio::task::spawn_blocking;
use tokio::time::sleep;

use super::database::{Database, days_in_play};
use super::races::COUNTDOWN;
use super::state::{ConnectionId, Hub};
use crate::protocol::{self, Message, Request, Status};
use crate::server::log;

/// How often the coming dailies are dealt, and old races cleared away.
const UPKEEP_INTERVAL: Duration = Duration::from_secs(30 * 60);
/// The least time between two statuses that a game did not ask for. Those in between are skipped.
const STATUS_INTERVAL: Duration = Duration::from_millis(25);

/// `None` stops the thread.
type Task = Option<Box<dyn FnOnce(&mut Hub) + Send>>;

/// The queue has no bound of its own, as every caller waits for one task before it adds another.
#[derive(Clone)]
pub struct HubHandle(mpsc::UnboundedSender<Task>);

impl HubHandle {
    /// Opens the database, and returns once the hub knows the day's puzzles.
    pub async fn start(database: &Path) -> anyhow::Result<Self> {
        let cannot_use = || format!("cannot use the database {}", database.display());
        let mut hub = Hub::new(Database::open(database).with_context(cannot_use)?);
        let (sender, mut tasks) = mpsc::unbounded_channel::<Task>();
        thread::Builder::new().spawn(move || {
            while let Some(Some(task)) = tasks.blocking_recv() {
                task(&mut hub);
            }
            drop(hub);
            drop(tasks);
        })?;
        let handle = Self(sender);
        handle.upkeep().await.with_context(cannot_use)?;
        let keeper = handle.clone();
        tokio::spawn(async move {
            loop {
                sleep(UPKEEP_INTERVAL).await;
                if let Err(error) = keeper.upkeep().await {
                    log(format!("cannot store the daily puzzles: {error:#}"));
                }
            }
        });
        Ok(handle)
    }

    pub async fn stop(&self) {
        let _ = self.0.send(None);
        self.stopped().await;
    }

    pub async fn stopped(&self) {
        self.0.closed().await;
    }

    async fn call<T: Send + 'static>(
        &self,
        task: impl FnOnce(&mut Hub) -> T + Send + 'static,
    ) -> anyhow::Result<T> {
        let (sender, result) = oneshot::channel();
        let _ = self.0.send(Some(Box::new(move |hub| drop(sender.send(task(hub))))));
        result.await.context("the server is stopping")
    }

    /// Deals the dailies, so that the hub knows one that is opened by its line or its seed.
    async fn upkeep(&self) -> anyhow::Result<()> {
        let now = Timestamp::now();
        self.call(move |hub| hub.forget_the_past(now)).await??;
        let (first, last) = (days_in_play(now), days_in_play(now + 2 * UPKEEP_INTERVAL));
        let days = first.start().series(jiff::Span::new().days(1));
        for date in days.take_while(|date| date <= last.end()) {
            for game in daily::games().collect::<Vec<_>>() {
                let id = game.about().id;
                if self.call(move |hub| hub.database.has_daily(id, date)).await?? {
                    continue;
                }
                let (request, seed) = daily::deal_for(game, date)?;
                let puzzle = spawn_blocking(move || game.deal(&request, &seed, &|| false));
                let line = puzzle.await??.encode();
                self.call(move |hub| hub.database.add_daily(&line, date)).await??;
            }
        }
        Ok(())
    }

    /// Lets in the guest with this key. Returns their name, and the socket for their game. They
    /// leave when that socket is closed.
    pub async fn join(&self, key: &str, user: &str) -> anyhow::Result<(String, OwnedFd)> {
        let (socket, games_end) = UnixStream::pair()?;
        let games_end = games_end.into_std()?;
        games_end.set_nonblocking(false)?;
        let (key, user) = (key.to_owned(), user.to_owned());
        let (id, status) = self.call(move |hub| hub.connect(&key, &user)).await??;
        let (hub, name) = (self.clone(), status.borrow().name.clone());
        tokio::spawn(async move {
            // An error is the game's end of the socket closing.
            let _ = hub.converse(id, socket, status).await;
            let _ = hub.call(move |hub| hub.disconnect(id)).await;
        });
        Ok((name, games_end.into()))
    }

    async fn converse(
        &self,
        id: ConnectionId,
        mut socket: UnixStream,
        mut status: watch::Receiver<Status>,
    ) -> anyhow::Result<()> {
        let (reader, mut writer) = socket.split();
        let mut lines = BufReader::new(reader).lines();
        let mut quiet_until = tokio::time::Instant::now();
        let mut unsent = vec![Message::Status(status.borrow_and_update().clone().into())];
        loop {
            for message in unsent.drain(..) {
                writer.write_all(&protocol::to_line(&message)?).await?;
            }
            let next_status = async {
                status.changed().await?;
                // Another branch may win during the sleep, and the change must not be lost then.
                status.mark_changed();
                tokio::time::sleep_until(quiet_until).await;
                anyhow::Ok(())
            };
            let reply = tokio::select! {
                line = lines.next_line() => {
                    let line = line?.ok_or(io::Error::from(io::ErrorKind::UnexpectedEof))?;
                    let Some(reply) = self.answer(id, serde_json::from_str(&line)?).await? else {
                        continue;
                    };
                    Some(reply)
                }
                changed = next_status => changed.map(|()| None)?,
            };
            if status.has_changed()? {
                unsent.push(Message::Status(status.borrow_and_update().clone().into()));
                quiet_until = tokio::time::Instant::now() + STATUS_INTERVAL;
            }
            unsent.extend(reply);
        }
    }

    async fn answer(&self, id: ConnectionId, request: Request) -> anyhow::Result<Option<Message>> {
        let wants_reply = !matches!(request, Request::Show(_));
        let starts_race = matches!(request, Request::StartRace(_));
        let now = Timestamp::now();
        let reply = self.call(move |hub| hub.handle(id, request, now)).await?;
        if starts_race && reply.is_ok() {
            let hub = self.clone();
            tokio::spawn(async move {
                sleep(COUNTDOWN).await;
                let _ = hub.call(move |hub| hub.end_countdowns(now + COUNTDOWN)).await;
            });
        }
        let reply = reply.map_err(|error| match error.downcast_ref::<rusqlite::Error>() {
            Some(cause) => {
                log(format!("cannot use the database: {cause}"));
                format!("the server cannot use its database: {cause}")
            }
            None => error.to_string(),
        });
        Ok(wants_reply.then_some(Message::Reply(reply)))
    }
}
