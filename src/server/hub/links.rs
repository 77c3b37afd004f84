//! One person with several keys: joining a key to a guest by a one-time code.

use std::collections::HashMap;
use std::time::Duration;

use anyhow::{Context, anyhow, ensure};
use jiff::Timestamp;

use super::database::{Guest, GuestId};
use super::state::{ConnectionId, Hub, StillOn};
use crate::server::limits::Refusal;
use crate::server::log;

pub const CODE_TIME: Duration = Duration::from_secs(10 * 60);
/// No two of these look alike.
const SYMBOLS: &[u8; 30] = b"23456789ABCDEFGHJKMNPQRSTVWXYZ";
/// Four groups of four are 78 bits, which no guessing can cover.
const GROUP: usize = 4;

/// The latest code of each guest, and when it expires.
pub type Codes = HashMap<GuestId, (String, Timestamp)>;

fn normalised(code: &str) -> String {
    code.chars().filter(char::is_ascii_alphanumeric).map(|c| c.to_ascii_uppercase()).collect()
}

impl Hub {
    /// Returns a new code, and after it how to use it.
    pub(super) fn link_code(&mut self, guest: &Guest) -> String {
        let symbol = |_| char::from(SYMBOLS[rand::random_range(..SYMBOLS.len())]);
        let code = [(); GROUP].map(|()| String::from_iter((0..GROUP).map(symbol))).join("-");
        self.codes.retain(|_, (_, expires)| self.now < *expires);
        self.codes.insert(guest.id, (normalised(&code), self.now + CODE_TIME));
        format!(
            "{code}\n\nOn your other computer, add \"link {code}\" to your ssh command\n\
             within {} minutes. The code works once, and whoever uses it becomes {}.",
            CODE_TIME.as_secs() / 60,
            guest.name
        )
    }

    /// Makes `gone` one with the guest who asked for the code, with all their keys, files and scores.
    pub(super) fn link(
        &mut self,
        asker: ConnectionId,
        gone: Guest,
        code: &str,
    ) -> anyhow::Result<String> {
        let code = normalised(code);
        let found = self.codes.iter().find(|(_, it)| it.0 == code && self.now < it.1);
        let kept = found.map(|(&id, _)| self.database.guest(id)).transpose()?.flatten();
        let mut kept = kept.filter(|kept| !kept.is_banned).context(
            "that code is wrong, used or too old; run link with your first key for a new one",
        )?;
        ensure!(
            kept.id != gone.id,
            "this key is {} already; use the code with your other key",
            kept.name
        );
        ensure!(
            self.store_the_rest(),
            "the server cannot store anything just now; try again later"
        );

        // Those games write in the folder that is about to go.
        self.dismiss(&Refusal::Linked, |id, _| id.guest == gone.id && id != asker);
        ensure!(self.ids_of(gone.id) == [asker], StillOn);
        self.folders.join(&kept.key, &gone.key).map_err(|error| {
            log(format!(
                "cannot join the files of {} to those of {}: {error}",
                gone.name, kept.name
            ));
            anyhow!("the server cannot move your files ({}); try again later", error.kind())
        })?;
        // A second key is no way out of a name that the host has set.
        if gone.is_name_fixed && !kept.is_name_fixed {
            (kept.name, kept.is_name_fixed) = (gone.name.clone(), true);
        }
        self.database.join(&kept, &gone)?;
        self.codes.remove(&kept.id);
        self.races.join_guests(kept.id, gone.id);
        self.review_ranks(kept.id);
        log(format!("{} is joined to {}", gone.name, kept.name));
        let said =
            format!("This key is now {}, with the games and scores of both keys.", kept.name);
        self.take_in(kept);
        Ok(said)
    }
}
