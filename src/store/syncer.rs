//! Getting written files onto the disk itself, without making a frame wait for it.

use std::collections::BTreeSet;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;
use std::{mem, thread};

/// Writes within this time share one sync.
const DELAY: Duration = Duration::from_secs(2);

#[derive(Default)]
pub(super) struct Syncer {
    /// The paths changed since the last [`Self::sync_now`].
    changed: BTreeSet<PathBuf>,
    /// The paths that a thread will sync soon. There is such a thread while this is not empty.
    due: Arc<Mutex<BTreeSet<PathBuf>>>,
}

impl Syncer {
    /// Has a file that was written or removed synced within seconds, along with its folder.
    pub fn note_change(&mut self, path: &Path) {
        self.changed.insert(path.to_owned());
        let mut due = self.due.lock().unwrap_or_else(PoisonError::into_inner);
        if due.is_empty() {
            let due = Arc::clone(&self.due);
            let spawned = thread::Builder::new().spawn(move || {
                thread::sleep(DELAY);
                let paths = mem::take(&mut *due.lock().unwrap_or_else(PoisonError::into_inner));
                sync_all(&paths);
            });
            if spawned.is_err() {
                return;
            }
        }
        due.insert(path.to_owned());
    }

    pub fn sync_now(&mut self) {
        self.due.lock().unwrap_or_else(PoisonError::into_inner).clear();
        sync_all(&mem::take(&mut self.changed));
    }
}

/// Errors are passed over: a file may have gone since, and Windows cannot open a folder this way.
fn sync_all(files: &BTreeSet<PathBuf>) {
    for file in files {
        // Windows only syncs through a handle that can write.
        let _ = File::options().write(true).open(file).and_then(|file| file.sync_all());
    }
    for folder in files.iter().filter_map(|file| file.parent()).collect::<BTreeSet<_>>() {
        let _ = File::open(folder).and_then(|folder| folder.sync_all());
    }
}
