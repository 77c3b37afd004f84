//! The interface's side of `hexwise serve`. A player who is not its guest has no link.

use std::sync::Arc;
use std::time::Duration;

use hexwise_core::prose;
use jiff::Timestamp;

use super::Context;
use super::event::JobHandle;
use crate::protocol::{Client, Error, Reply, Request, Status};

/// How often a screen reads again what the server only sends when asked, such as the scores.
const REFRESH_INTERVAL: Duration = Duration::from_secs(4);

pub struct ServerLink {
    pub client: Client,
    /// A job that finishes when the status changes, and so wakes the main loop.
    listening: Option<JobHandle<()>>,
    refreshed: Timestamp,
}

impl ServerLink {
    pub fn new(client: Client, now: Timestamp) -> Self {
        Self { client, listening: None, refreshed: now }
    }
}

impl Context {
    pub fn server_status(&self) -> Option<Arc<Status>> {
        Some(self.server.as_ref()?.client.status())
    }

    /// Returns the server's reply. A refusal becomes a notice.
    pub fn ask_server(&mut self, request: Request) -> Option<Reply> {
        let reply = self.server.as_ref()?.client.ask(&request);
        reply.map_err(|error| self.server_failed(&error)).ok()
    }

    pub fn server_failed(&mut self, error: &Error) {
        let notice = format!("{}.", prose::capitalised(&error.to_string()));
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }

    /// Makes sure that the next change of status arrives as an event.
    pub(super) fn listen_to_server(&mut self) {
        let Some(mut link) = self.server.take() else { return };
        if link.listening.as_ref().is_none_or(|job| job.take().is_some()) {
            let (client, seen) = (link.client.clone(), link.client.status());
            link.listening = Some(self.start(move |_| {
                client.wait_for_status_after(&seen);
                Ok(())
            }));
        }
        self.server = Some(link);
    }

    /// Returns true once in each interval, and only to a guest.
    pub(super) fn take_refresh(&mut self) -> bool {
        let Some(link) = &mut self.server else { return false };
        let is_due = self.now.duration_since(link.refreshed).unsigned_abs() >= REFRESH_INTERVAL;
        if is_due {
            link.refreshed = self.now;
        }
        is_due
    }
}
