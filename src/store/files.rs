//! Reading whole files, dealing with those that cannot be used, and taking turns to write.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;
use std::time::Duration;

use hexwise_core::text;
use serde::de::DeserializeOwned;

use super::Store;
use super::atomic::TEMPORARY_PREFIX;

/// Far above any real game: some million moves.
const LARGEST_STORED_FILE: u64 = 64 << 20;

/// Opens a file for reading, and returns its length too.
pub(super) fn open_plain(path: &Path) -> io::Result<(File, u64)> {
    // Opening a pipe would wait for ever.
    let metadata = fs::metadata(path)?;
    if !metadata.is_file() {
        return Err(io::Error::other("it is not a plain file"));
    }
    Ok((File::open(path)?, metadata.len()))
}

pub(super) fn is_missing(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory)
}

/// Takes a missing file for no error.
pub(super) fn if_there<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    result.map(Some).or_else(|error| if is_missing(&error) { Ok(None) } else { Err(error) })
}

pub(super) fn read_limited(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let (file, length) = open_plain(path)?;
    let mut bytes = Vec::with_capacity(length.min(limit) as usize + 1);
    file.take(limit + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit {
        return Err(io::Error::other(format!(
            "it is larger than the limit of {} KiB",
            limit >> 10
        )));
    }
    Ok(bytes)
}

/// Reads a file that a person wrote, with any line ends.
pub fn read_text(path: &Path, limit: u64) -> io::Result<String> {
    let text = io::read_to_string(text::decode(&read_limited(path, limit)?[..]))?;
    if text.contains('\0') {
        return Err(io::Error::other("it is not text, or is UTF-16 with no byte-order mark"));
    }
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

/// Why a stored file cannot be used.
#[derive(Debug, thiserror::Error)]
pub(super) enum Unreadable {
    #[error("cannot be read ({0})")]
    Io(#[from] io::Error),
    #[error("is from a newer version of hexwise")]
    Newer,
    #[error("is damaged ({0})")]
    Damaged(String),
}

impl Unreadable {
    pub fn damaged(cause: impl ToString) -> Self {
        Self::Damaged(cause.to_string().chars().take(120).collect())
    }
}

/// Parses JSON whose `version` must not be above `newest`.
pub(super) fn parse_versioned<T: DeserializeOwned>(
    json: &[u8],
    newest: u64,
    version: fn(&T) -> u64,
) -> Result<T, Unreadable> {
    #[derive(serde::Deserialize)]
    struct Header {
        version: u64,
    }
    let is_newer = || serde_json::from_slice(json).is_ok_and(|it: Header| it.version > newest);
    match serde_json::from_str(str::from_utf8(json).map_err(Unreadable::damaged)?) {
        Ok(parsed) if version(&parsed) <= newest => Ok(parsed),
        Err(error) if !is_newer() => Err(Unreadable::damaged(error)),
        _ => Err(Unreadable::Newer),
    }
}

/// Reads one of the game's own JSON files, which an editor may have given a byte-order mark.
pub(super) fn read_stored(path: &Path) -> io::Result<Vec<u8>> {
    let bytes = read_limited(path, LARGEST_STORED_FILE)?;
    if bytes.starts_with(b"{") {
        return Ok(bytes);
    }
    Ok(io::read_to_string(text::decode(&bytes[..]))?.into_bytes())
}

/// Lists a folder, if there is one. Temporary files that a killed process left long ago are removed.
pub(super) fn entries(folder: &Path) -> io::Result<Vec<fs::DirEntry>> {
    let entries = if_there(fs::read_dir(folder))?.into_iter().flatten();
    let entries = entries.collect::<io::Result<Vec<_>>>()?;
    for entry in &entries {
        let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
        if entry.file_name().to_string_lossy().starts_with(TEMPORARY_PREFIX)
            && age() > Some(Duration::from_secs(3600))
        {
            let _ = fs::remove_file(entry.path());
        }
    }
    Ok(entries)
}

impl Store {
    /// Keeps other copies of the game from writing while the result is held, on a file system that
    /// has locks. It fails after a second, as a stopped process may hold the lock.
    pub(super) fn lock(&mut self) -> io::Result<Option<File>> {
        let path = self.folders.state.join("lock");
        // Windows cannot lock a file that is only open for appending.
        let open = || File::options().create(true).truncate(false).write(true).open(&path);
        let Ok(file) = self.durable.in_its_folder(&path, open) else { return Ok(None) };
        let mut waits = 0..if std::mem::take(&mut self.is_lock_stuck) { 0 } else { 1000 };
        while let Err(fs::TryLockError::WouldBlock) = file.try_lock() {
            if waits.next().is_none() {
                self.is_lock_stuck = true;
                return Err(io::Error::other("Another copy of hexwise holds the lock"));
            }
            self.durable.disk.pause(Duration::from_millis(1));
        }
        Ok(Some(file))
    }

    /// Reports a file that cannot be used. A damaged one moves to where nothing overwrites it.
    pub(super) fn set_aside(&mut self, path: &Path, why: &Unreadable) {
        let mut kept_as = path.to_owned();
        if let Unreadable::Damaged(_) = why {
            let (folder, stem) = (self.folders.aside(), path.file_stem().unwrap_or_default());
            let copies = (2u64..).map(|copy| format!("-{copy}"));
            let names = [String::new()].into_iter().chain(copies);
            let mut targets =
                names.map(|copy| folder.join(format!("{}{copy}.json", stem.display())));
            let free = targets.find(|target| fs::symlink_metadata(target).is_err());
            // What was read may not have its own name yet.
            self.sync();
            kept_as = free.filter(|it| self.durable.rename(path, it).is_ok()).unwrap_or(kept_as);
        }
        self.report(path, why, &kept_as);
    }

    /// Reports a file that cannot be used, unless it is simply not there.
    pub(super) fn report(&mut self, path: &Path, why: &Unreadable, kept_as: &Path) {
        match why {
            Unreadable::Io(error) if is_missing(error) => return,
            Unreadable::Io(_) => self.has_read_error = true,
            _ => {}
        }
        let name = path.file_name().unwrap_or_default().display();
        self.notice(format!("{name} {why}. It is kept as {}", kept_as.display()));
    }
}
