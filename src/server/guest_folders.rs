//! The guests' own folders: the disk that they take, and joining two into one.

use std::collections::{HashMap, HashSet};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::Fingerprint;
use super::limits::{KB, Limits, Refusal};
use crate::store::{Folders, Store};

const MB: u64 = (KB * KB) as u64;
/// The least that a file takes on most disks.
const BLOCK: u64 = 4096;
/// What a guest counts for at least, so that the limit on disk is one on their number too.
const LEAST_USAGE: u64 = MB / 4;

pub struct GuestFolders {
    root: PathBuf,
    /// The bytes that each folder took when it was last measured.
    usage: HashMap<Fingerprint, u64>,
}

/// Returns the bytes that the files under a folder take, in whole blocks.
pub fn disk_usage(folder: &Path) -> u64 {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let usage = |entry: fs::DirEntry| match entry.metadata() {
        Ok(metadata) if metadata.is_dir() => disk_usage(&entry.path()),
        Ok(metadata) => metadata.len().next_multiple_of(BLOCK),
        Err(_) => 0,
    };
    entries.map(usage).sum()
}

impl GuestFolders {
    pub fn new(root: PathBuf) -> Self {
        Self { root, usage: HashMap::new() }
    }

    pub fn measure_all(&mut self) {
        for entry in fs::read_dir(&self.root).into_iter().flatten().flatten() {
            let key = Fingerprint::from_hex(entry.file_name().to_string_lossy().into_owned());
            self.usage.insert(key, disk_usage(&entry.path()));
        }
    }

    /// Nothing that a guest chooses is in the path.
    pub fn of(&self, key: &Fingerprint) -> PathBuf {
        self.root.join(key.hex())
    }

    /// Makes a guest's folder if it is missing, and returns it.
    pub fn make(&mut self, key: &Fingerprint) -> io::Result<PathBuf> {
        self.usage.entry(key.clone()).or_default();
        fs::create_dir_all(self.of(key)).map(|()| self.of(key))
    }

    /// Returns whether all the guests together have as much disk as they may.
    pub fn is_full(&self, limits: &Limits) -> bool {
        let total: u64 = self.usage.values().map(|&bytes| bytes.max(LEAST_USAGE)).sum();
        total >= limits.total_disk_megabytes * MB
    }

    /// Takes note of what a folder takes, and fails if that is too much. On a full server only
    /// those who have more than an equal share are stopped, so that the others play on.
    pub fn weigh(&mut self, key: &Fingerprint, bytes: u64, limits: &Limits) -> Result<(), Refusal> {
        self.usage.entry(key.clone()).and_modify(|usage| *usage = bytes);
        let share = limits.total_disk_megabytes * MB / self.usage.len().max(1) as u64;
        if bytes.div_ceil(MB) > limits.disk_megabytes {
            Err(Refusal::DiskFull(limits.disk_megabytes))
        } else if bytes > share && self.is_full(limits) {
            Err(Refusal::OverShare(share / KB as u64))
        } else {
            Ok(())
        }
    }

    pub fn remove(&mut self, key: &Fingerprint) -> io::Result<()> {
        self.usage.remove(key);
        if self.of(key).try_exists()? { fs::remove_dir_all(self.of(key)) } else { Ok(()) }
    }

    /// Moves the files of `gone`, who has no game running, to `kept`. It overwrites nothing, and
    /// after an error it can be called again.
    pub fn join(&mut self, kept: &Fingerprint, gone: &Fingerprint) -> io::Result<()> {
        let (to, from) = (self.make(kept)?, self.make(gone)?);
        let learned = Store::new(Folders::under(&from)).choices().learned;
        if !learned.is_empty() {
            let mut store = Store::new(Folders::under(&to));
            let mut choices = store.choices();
            store.change_choices(&mut choices, |choices| choices.learned.extend(learned))?;
        }
        move_into(&from, &to, &to.join("linked").join(gone.hex()))?;
        self.usage.insert(kept.clone(), disk_usage(&to));
        self.remove(gone)
    }
}

/// Moves the content of one folder into another. A file of lines is added to the one of its name,
/// and any other whose name is taken goes to `spare`.
fn move_into(from: &Path, to: &Path, spare: &Path) -> io::Result<()> {
    for entry in fs::read_dir(from)?.collect::<io::Result<Vec<_>>>()? {
        let (name, path) = (entry.file_name(), entry.path());
        let (target, spared) = (to.join(&name), spare.join(&name));
        // The other guest's own choices hold, at whichever stage of being synced either file is.
        let is_choices = name.to_string_lossy().starts_with("choices.json");
        if target.symlink_metadata().is_err() && !is_choices {
            fs::rename(path, target)?;
        } else if entry.file_type()?.is_dir() && target.is_dir() {
            move_into(&path, &target, &spared)?;
        } else if path.extension().is_some_and(|extension| extension == "jsonl") {
            add_lines(&path, &target)?;
        } else if entry.metadata()?.len() > 0 {
            fs::create_dir_all(spare)?;
            fs::rename(path, spared)?;
        }
    }
    File::open(to)?.sync_all()
}

/// Adds the lines that `to` lacks in one write, as a game may be adding one too.
fn add_lines(from: &Path, to: &Path) -> io::Result<()> {
    let (new, old) = (fs::read(from)?, fs::read(to)?);
    let is_end = |byte: &u8| *byte == b'\n';
    let known: HashSet<&[u8]> = old.split(is_end).chain([&[][..]]).collect();
    let mut added = Vec::from_iter(old.last().filter(|last| !is_end(last)).map(|_| b'\n'));
    for line in new.split(is_end).filter(|line| !known.contains(line)) {
        added.extend(line.iter().chain(b"\n"));
    }
    let mut file = File::options().append(true).open(to)?;
    file.write_all(&added)?;
    file.sync_all()
}
