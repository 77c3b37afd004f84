//! The database and its guests, in SQLite. Every change is committed before its caller hears of it.

use std::path::Path;

use anyhow::{bail, ensure};
use rusqlite::{
    Connection, MAIN_DB, OpenFlags, OptionalExtension, Result, Row, TransactionBehavior, params,
};

use super::names;
use crate::server::Fingerprint;

/// Each one takes the database to the next version, which `user_version` holds. Only add to them.
const MIGRATIONS: [&str; 2] = [include_str!("migrations/1.sql"), include_str!("migrations/2.sql")];

/// No two guests ever have the same, even after one is deleted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GuestId(pub(super) i64);

#[derive(Clone)]
pub struct Guest {
    pub id: GuestId,
    /// The key of the first visit, which names the guest's folder.
    pub key: Fingerprint,
    pub name: String,
    pub allows_watching: bool,
    /// Whether the host chose the name, so that the guest cannot change it.
    pub is_name_fixed: bool,
    pub is_banned: bool,
}

impl Guest {
    fn from_row(row: &Row) -> Result<Self> {
        Ok(Self {
            id: GuestId(row.get("id")?),
            key: Fingerprint::from_hex(row.get("key")?),
            name: row.get("name")?,
            allows_watching: row.get("allows_watching")?,
            is_name_fixed: row.get("is_name_fixed")?,
            is_banned: row.get("is_banned")?,
        })
    }
}

pub struct Database(pub(super) Connection);

/// Returns the database's version, unless it is damaged or not one that this hexwise can use.
fn check(connection: &Connection) -> anyhow::Result<usize> {
    let verdict = connection.query_row("PRAGMA integrity_check(1)", [], |row| row.get(0));
    let verdict: String = verdict.or_else(|error| match error.sqlite_error_code() {
        Some(rusqlite::ErrorCode::DatabaseCorrupt | rusqlite::ErrorCode::NotADatabase) => {
            Ok(error.to_string())
        }
        _ => Err(error),
    })?;
    let fault = verdict.lines().last().unwrap_or_default();
    ensure!(verdict == "ok", "it is damaged ({fault}); hexwise admin restore puts a backup back");
    let version: u32 = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
    let has_tables = connection.prepare("SELECT * FROM sqlite_schema")?.exists([])?;
    match (version as usize, MIGRATIONS.len()) {
        (0, _) if has_tables => bail!("it is the database of some other program"),
        (version, known) if version > known => {
            bail!("it has version {version}, from a later hexwise; this one reads up to {known}")
        }
        (version, _) => Ok(version),
    }
}

/// Returns a sound database as the bytes of one file. It changes nothing, and a server may be
/// using the database meanwhile.
pub fn snapshot(path: &Path) -> anyhow::Result<Vec<u8>> {
    let mut connection = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    ensure!(check(&connection)? > 0, "it is empty");
    Ok(connection.serialize(MAIN_DB)?.to_vec())
}

impl Database {
    /// Opens the file, and makes it or brings it up to date if need be.
    pub fn open(path: &Path) -> anyhow::Result<Self> {
        let mut connection = Connection::open(path)?;
        let version = check(&connection)?;
        // A migration may replace a table, and its rows must not take others with them.
        connection.pragma_update(None, "foreign_keys", false)?;
        let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        for (migration, version) in MIGRATIONS.iter().zip(1u32..).skip(version) {
            transaction.execute_batch(migration)?;
            transaction.pragma_update(None, "user_version", version)?;
        }
        transaction.commit()?;
        // A commit then outlives the process without waiting for the disk, as a saved move does.
        connection.execute_batch(
            "PRAGMA foreign_keys = ON; PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL",
        )?;
        Ok(Self(connection))
    }

    /// Returns a number that grows with every change.
    pub fn changes(&self) -> u64 {
        self.0.total_changes()
    }

    pub fn guest_with_key(&self, key: &Fingerprint) -> Result<Option<Guest>> {
        let sql = "SELECT * FROM guests
            WHERE key = ?1 OR id = (SELECT guest FROM linked_keys WHERE key = ?1)";
        self.0.query_row(sql, [key.hex()], Guest::from_row).optional()
    }

    pub fn guest_named(&self, name: &str) -> Result<Option<Guest>> {
        self.0.query_row("SELECT * FROM guests WHERE name = ?", [name], Guest::from_row).optional()
    }

    pub fn guest(&self, id: GuestId) -> Result<Option<Guest>> {
        self.0.query_row("SELECT * FROM guests WHERE id = ?", [id.0], Guest::from_row).optional()
    }

    pub fn guests(&self) -> Result<Vec<Guest>> {
        let mut select = self.0.prepare("SELECT * FROM guests ORDER BY name")?;
        select.query_map([], Guest::from_row)?.collect()
    }

    pub fn keys_of(&self, guest: &Guest) -> Result<Vec<Fingerprint>> {
        let mut select = self.0.prepare("SELECT key FROM linked_keys WHERE guest = ?")?;
        let linked = select.query_map([guest.id.0], |row| row.get(0).map(Fingerprint::from_hex))?;
        [Ok(guest.key.clone())].into_iter().chain(linked).collect()
    }

    /// Adds a guest with a new key, under the first free name that `user` suggests.
    pub fn add_guest(&self, key: &Fingerprint, user: &str) -> Result<Guest> {
        let mut names = names::candidates(user);
        let mut name = names.next();
        while self.guest_named(name.as_deref().unwrap_or_default())?.is_some() {
            name = names.next();
        }
        let sql = "INSERT INTO guests (key, name) VALUES (?, ?) RETURNING *";
        // Unlike `query_row`, this runs the statement to its end, and so reports a failed commit.
        self.0.query_one(sql, params![key.hex(), name], Guest::from_row)
    }

    /// Stores all of a guest that can change.
    pub fn update(&self, guest: &Guest) -> anyhow::Result<()> {
        let Guest { id, key: _, name, allows_watching, is_name_fixed, is_banned } = guest;
        let sql = "UPDATE OR IGNORE guests
            SET name = ?, allows_watching = ?, is_name_fixed = ?, is_banned = ? WHERE id = ?";
        let values = params![name, allows_watching, is_name_fixed, is_banned, id.0];
        ensure!(self.0.execute(sql, values)? == 1, "the name {name} is taken");
        Ok(())
    }

    /// Deletes a guest, with their keys and their scores.
    pub fn remove(&self, guest: GuestId) -> Result<()> {
        self.0.execute("DELETE FROM guests WHERE id = ?", [guest.0]).map(drop)
    }

    /// Gives the keys and the scores of `gone` to `kept`, who is stored as given.
    pub fn join(&self, kept: &Guest, gone: &Guest) -> anyhow::Result<()> {
        let transaction = self.0.unchecked_transaction()?;
        for key in self.keys_of(gone)? {
            let sql = "INSERT OR REPLACE INTO linked_keys VALUES (?, ?)";
            self.0.execute(sql, params![key.hex(), kept.id.0])?;
        }
        self.join_scores(kept.id, gone.id)?;
        self.remove(gone.id)?;
        self.update(kept)?;
        Ok(transaction.commit()?)
    }
}
