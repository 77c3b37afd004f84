//! The folder that `--data` names: the host key, the database, and a folder for each guest.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use russh::keys::PrivateKey;
use russh::keys::ssh_key::LineEnding;
use russh::keys::ssh_key::private::Ed25519Keypair;

use super::guest_folders::GuestFolders;
use super::hub::{Database, Hub, Sign};
use super::{Limits, log, restore};
use crate::store::{FileKind, write_atomically};

pub const HOST_KEY: &str = "host_key";
pub const DATABASE: &str = "server.db";
/// SQLite's write-ahead log, which is part of the database for as long as it exists.
pub const JOURNAL: &str = "server.db-wal";
pub const GUESTS: &str = "guests";
pub const LOCK: &str = "lock";

pub struct DataFolder {
    pub path: PathBuf,
    /// Held until the process ends, however it does.
    _lock: File,
}

/// Has all that this process and its games create be for their owner alone.
pub fn keep_files_private() {
    rustix::process::umask(rustix::fs::Mode::from_raw_mode(0o077));
}

/// Fails unless a server has used this folder, so that a mistyped path makes no new one.
pub fn check_exists(path: &Path) -> anyhow::Result<()> {
    let exists = |name| path.join(name).try_exists();
    let has_data = exists(DATABASE).map(|has| has || restore::is_unfinished(path));
    let has_data = has_data.with_context(|| format!("cannot read {}", path.display()))?;
    ensure!(has_data, "there is no server's data in {}; --data names its folder", path.display());
    Ok(())
}

pub fn read_host_key(path: &Path) -> anyhow::Result<PrivateKey> {
    let key = PrivateKey::from_openssh(fs::read(path)?)?;
    ensure!(!key.is_encrypted(), "it has a passphrase");
    Ok(key)
}

impl DataFolder {
    /// Makes the folder if it is missing, and claims it. Returns `None` if another process has.
    pub fn claim(path: &Path) -> anyhow::Result<Option<Self>> {
        let claim = || {
            fs::create_dir_all(path)?;
            let lock = File::create(path.join(LOCK))?;
            match lock.try_lock() {
                Ok(()) => restore::finish(path)?,
                Err(TryLockError::WouldBlock) => return Ok(None),
                Err(TryLockError::Error(error)) => return Err(error),
            };
            io::Result::Ok(Some(Self { path: path.to_owned(), _lock: lock }))
        };
        claim().with_context(|| format!("cannot use the data folder {}", path.display()))
    }

    /// Reads the host key, which is made if there is none. A damaged one is never replaced, as a
    /// new key looks like an attack to every guest.
    pub fn host_key(&self) -> anyhow::Result<PrivateKey> {
        let path = self.path.join(HOST_KEY);
        let read_or_make = || {
            if !path.try_exists()? {
                let key = PrivateKey::from(Ed25519Keypair::from_seed(&rand::random()));
                let text = key.to_openssh(LineEnding::LF)?;
                write_atomically(&path, FileKind::Document, |out| out.write_all(text.as_bytes()))?;
                File::open(&self.path)?.sync_all()?;
            }
            read_host_key(&path)
        };
        read_or_make().with_context(|| format!("cannot use the host key {}", path.display()))
    }

    /// Opens the database, and returns a hub with nobody on.
    pub fn hub(&self, sign: Sign, limits: Limits) -> anyhow::Result<Hub> {
        let (path, guests) = (self.path.join(DATABASE), self.path.join(GUESTS));
        let open = || {
            // SQLite would take an empty file for a new database.
            if fs::read_dir(&guests).is_ok_and(|mut guests| guests.next().is_some()) {
                match fs::metadata(&path).map(|file| file.len()) {
                    Ok(0) => {
                        bail!("it is damaged (empty); hexwise admin restore puts a backup back")
                    }
                    Ok(_) => {}
                    Err(_) => {
                        log(format!("{DATABASE} is missing, so names and scores start afresh"))
                    }
                }
            }
            Hub::new(Database::open(&path)?, GuestFolders::new(guests), sign, limits)
        };
        open().with_context(|| format!("cannot use the database {}", path.display()))
    }
}
