//! Reading and writing whole files without ever leaving half of one.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use hexwise_core::text;
use serde::de::DeserializeOwned;

use super::Store;
use super::atomic::{FileKind, TEMPORARY_PREFIX, write_atomically};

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

/// Creates a folder and those above it for their owner alone, as the XDG specification asks.
pub(super) fn create_folder(path: &Path) -> io::Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(path)
}

fn read_limited(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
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

/// Reads a file that a person wrote, with any line ends. NULs are passed over.
pub fn read_text(path: &Path, limit: u64) -> io::Result<String> {
    let text = io::read_to_string(text::decode(&read_limited(path, limit)?[..]))?;
    Ok(text.replace('\0', "").replace("\r\n", "\n").replace('\r', "\n"))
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

/// Lists the JSON files in a folder, if there is such a folder. Temporary files that a killed
/// process left long ago are removed.
pub(super) fn json_files(folder: &Path) -> io::Result<Vec<fs::DirEntry>> {
    let entries = match fs::read_dir(folder) {
        Err(error) if is_missing(&error) => return Ok(Vec::new()),
        entries => entries?,
    };
    let mut found = Vec::new();
    for entry in entries {
        let entry = entry?;
        let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
        let name = entry.file_name();
        if Path::new(&name).extension().is_some_and(|extension| extension == "json") {
            found.push(entry);
        } else if name.to_string_lossy().starts_with(TEMPORARY_PREFIX)
            && age() > Some(Duration::from_secs(3600))
        {
            let _ = fs::remove_file(entry.path());
        }
    }
    Ok(found)
}

/// Moves a file into `folder` under a name that nothing there has.
pub(super) fn move_into(path: &Path, folder: &Path) -> io::Result<PathBuf> {
    create_folder(folder)?;
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let mut target = folder.join(format!("{stem}.json"));
    for copy in 2.. {
        if fs::symlink_metadata(&target).is_err() {
            break;
        }
        target = folder.join(format!("{stem}-{copy}.json"));
    }
    fs::rename(path, &target)?;
    Ok(target)
}

impl Store {
    /// Keeps other copies of the game from writing while the result is held. It gives up after a
    /// second, as a stopped process may hold the lock and some file systems have none.
    pub(super) fn lock(&self) -> Option<File> {
        create_folder(&self.folders.state).ok()?;
        // Windows cannot lock a file that is only open for appending.
        let path = self.folders.state.join("lock");
        let file = File::options().create(true).truncate(false).write(true).open(path).ok()?;
        for _ in 0..1000 {
            match file.try_lock() {
                Ok(()) => return Some(file),
                Err(fs::TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(1)),
                Err(fs::TryLockError::Error(_)) => break,
            }
        }
        None
    }

    /// Replaces a file in one step. It does not wait for the disk, so that no frame has to.
    pub(super) fn replace(&mut self, path: &Path, json: &[u8]) -> io::Result<()> {
        if let Some(folder) = path.parent().filter(|folder| !folder.is_dir()) {
            create_folder(folder)?;
            self.syncer.note_change(folder);
        }
        write_atomically(path, FileKind::State, |out| out.write_all(json))?;
        self.syncer.note_change(path);
        Ok(())
    }

    /// Reports a file that cannot be used, and moves it to where nothing overwrites it.
    pub(super) fn set_aside(&mut self, path: &Path, why: &Unreadable) {
        let moved = match why {
            Unreadable::Io(_) => None,
            _ => move_into(path, &self.folders.aside()).ok(),
        };
        self.report(path, why, moved.as_deref().unwrap_or(path));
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
