//! What the host can do to the club, with `hexwise admin`.

use anyhow::{Context, ensure};
use hexwise_core::prose;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::database::Guest;
use super::names;
use super::presence::plain;
use super::state::{Hub, StillOn};
use crate::server::limits::Refusal;
use crate::server::log;

/// Three lines of the usual terminal.
const LONGEST_SAYING: usize = 200;

/// All but the first three are about the guest of a name.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Order {
    Who,
    Guests,
    Say(String),
    Kick(String),
    Ban(String),
    Unban(String),
    Rename(String, String),
    /// With no date, every score.
    Unrank(String, Option<Date>),
    Remove(String),
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    Said(String),
    Guests(Vec<Listed>),
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Listed {
    pub name: String,
    /// It is `away` or `banned` for a guest who is not on.
    pub doing: String,
    /// As `ssh-keygen -l` shows them.
    pub keys: Vec<String>,
    /// Within the data folder.
    pub folder: String,
}

impl Hub {
    /// Carries out an order. An error is in words for the host.
    pub fn obey(&mut self, order: Order) -> anyhow::Result<Answer> {
        let said = match order {
            Order::Who | Order::Guests => {
                let mut guests = self.database.guests()?;
                guests.retain(|it| matches!(order, Order::Guests) || self.doing(it.id).is_some());
                let listed = guests.into_iter().map(|guest| self.listed(guest));
                return Ok(Answer::Guests(listed.collect::<Result<_, _>>()?));
            }
            Order::Say(text) => self.say(&text)?,
            Order::Kick(name) => {
                let Guest { id, name, .. } = self.named(&name)?;
                self.dismiss(&Refusal::Kicked, |it, _| it.guest == id);
                match self.guests.contains_key(&id) {
                    true => format!("Ended the visit of {name}, who can come back."),
                    false => format!("There is no visit to end, as {name} is not on."),
                }
            }
            Order::Ban(name) => {
                let guest = self.named(&name)?;
                self.update(Guest { is_banned: true, ..guest.clone() })?;
                self.dismiss(&Refusal::Banned, |it, _| it.guest == guest.id);
                self.races.forget(guest.id);
                format!("Banned {}, whose scores are hidden until an unban.", guest.name)
            }
            Order::Unban(name) => {
                let guest = self.named(&name)?;
                self.update(Guest { is_banned: false, ..guest.clone() })?;
                format!("The guest {} can come in.", guest.name)
            }
            Order::Rename(name, new) => {
                let guest = self.named(&name)?;
                names::check(&new)?;
                self.update(Guest { name: new.clone(), is_name_fixed: true, ..guest.clone() })?;
                self.tell(guest.id, &format!("The host has changed your name to {new}."));
                format!("Renamed {} to {new}, which only you can change.", guest.name)
            }
            Order::Unrank(name, date) => {
                let guest = self.named(&name)?;
                ensure!(self.store_the_rest(), "the database cannot be written");
                let scores = self.database.unrank(guest.id, date)?;
                self.review_ranks(guest.id);
                format!("Removed {} of {}.", prose::count(scores, "score"), guest.name)
            }
            Order::Remove(name) => {
                let guest = self.named(&name)?;
                // Those games would write the folder again.
                self.dismiss(&Refusal::Removed, |it, _| it.guest == guest.id);
                ensure!(!self.guests.contains_key(&guest.id), StillOn);
                ensure!(self.store_the_rest(), "the database cannot be written");
                self.database.remove(guest.id)?;
                self.races.forget(guest.id);
                self.folders.remove(&guest.key).with_context(|| {
                    format!(
                        "{} is removed, but not the folder guests/{}",
                        guest.name,
                        guest.key.hex()
                    )
                })?;
                format!("Removed {}, with all their scores and files.", guest.name)
            }
        };
        log(format!("admin: {said}"));
        Ok(Answer::Said(said))
    }

    fn named(&self, name: &str) -> anyhow::Result<Guest> {
        self.database.guest_named(name)?.with_context(|| {
            format!(
                "no guest is called {}; hexwise admin who --all lists them",
                prose::quoted(name)
            )
        })
    }

    fn listed(&self, guest: Guest) -> rusqlite::Result<Listed> {
        let absent = if guest.is_banned { "banned" } else { "away" };
        Ok(Listed {
            doing: self.doing(guest.id).unwrap_or_else(|| absent.to_owned()),
            keys: self.database.keys_of(&guest)?.iter().map(ToString::to_string).collect(),
            folder: format!("guests/{}", guest.key.hex()),
            name: guest.name,
        })
    }

    fn say(&mut self, text: &str) -> anyhow::Result<String> {
        let length = text.trim().chars().count();
        ensure!(
            (1..=LONGEST_SAYING).contains(&length),
            "say takes 1 to {LONGEST_SAYING} characters"
        );
        let news = format!("The host says: {}", plain(text.trim()));
        let on = self.guests.keys().copied().filter(|&guest| self.doing(guest).is_some());
        let on = Vec::from_iter(on);
        on.iter().for_each(|&guest| self.tell(guest, &news));
        Ok(format!("Told {}.", prose::count(on.len(), "guest")))
    }
}
