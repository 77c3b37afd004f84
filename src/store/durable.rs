//! Files that outlast a power cut, though no write waits for the disk.
//!
//! Only content that has been synced ever takes a file's own name. A write goes to `NAME.unsynced`.
//! Seconds later another thread renames that to `NAME.syncing`, where no further write disturbs it,
//! syncs it, and renames it to `NAME`. A reader takes the first of the three that is whole. Content
//! only moves in the order in which it is looked for, so neither side needs a lock against the other.

use std::collections::BTreeSet;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use serde::de::IgnoredAny;

use super::atomic::link_target;
use super::disk::{Disk, Operation};
use super::files::{if_there, read_stored};

/// Writes within this time share one sync.
pub(super) const DELAY: Duration = Duration::from_secs(2);
/// What is added to a file's name at each stage, the newest first.
pub(super) const STAGES: [&str; 2] = [".unsynced", ".syncing"];

/// The work that a write leaves for later, in the order in which it must be done.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Chore {
    /// Brings a file's newest content to its own name.
    Promote(PathBuf),
    SyncFile(PathBuf),
    SyncFolder(PathBuf),
    /// Removes a file, if it still has this content.
    Retire(PathBuf, Arc<[u8]>),
}

#[derive(Default)]
struct Due {
    chores: BTreeSet<Chore>,
    is_scheduled: bool,
}

pub(super) struct Durable {
    pub disk: Arc<dyn Disk>,
    due: Mutex<Due>,
    /// Is held while chores are being done.
    working: Mutex<()>,
}

impl Durable {
    pub fn new(disk: Arc<dyn Disk>) -> Arc<Self> {
        Arc::new(Self { disk, due: Mutex::default(), working: Mutex::default() })
    }

    /// Reads a JSON file's newest whole content. Content that is `known` is not parsed to tell.
    pub fn read(self: &Arc<Self>, path: &Path, known: Option<&[u8]>) -> io::Result<Vec<u8>> {
        let path = link_target(path)?;
        for stage in stages(&path) {
            let Some(json) = if_there(read_stored(&stage))? else { continue };
            // The process that wrote it may have died.
            self.put_off(Chore::Promote(path.clone()));
            if Some(&*json) == known || is_whole(&json) {
                return Ok(json);
            }
        }
        read_stored(&path)
    }

    /// Replaces a JSON file in one step.
    pub fn write(self: &Arc<Self>, path: &Path, json: &[u8]) -> io::Result<()> {
        let path = link_target(path)?;
        let [unsynced, _] = stages(&path);
        self.in_its_folder(&path, || self.disk.perform(Operation::Write(&unsynced, json)))?;
        self.put_off(Chore::Promote(path));
        Ok(())
    }

    pub fn append(self: &Arc<Self>, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.in_its_folder(path, || self.disk.perform(Operation::Append(path, bytes)))?;
        self.sync_soon(path)
    }

    pub fn sync_soon(self: &Arc<Self>, path: &Path) -> io::Result<()> {
        self.put_off(Chore::SyncFile(link_target(path)?));
        Ok(())
    }

    pub fn rename(self: &Arc<Self>, from: &Path, to: &Path) -> io::Result<()> {
        self.in_its_folder(to, || self.disk.perform(Operation::Rename(from, to)))?;
        self.put_off(Chore::SyncFolder(folder_of(to)));
        Ok(())
    }

    pub fn remove(self: &Arc<Self>, path: &Path) -> io::Result<()> {
        for stage in stages(&link_target(path)?).iter().map(PathBuf::as_path).chain([path]) {
            if_there(self.disk.perform(Operation::Remove(stage)))?;
        }
        self.put_off(Chore::SyncFolder(folder_of(path)));
        Ok(())
    }

    /// Removes a file once all that has been written is on the disk, unless it changes from `json`.
    pub fn retire(self: &Arc<Self>, path: &Path, json: Arc<[u8]>) {
        self.put_off(Chore::Retire(path.to_owned(), json));
    }

    /// Creates a file by `create`, and first the folders above it if they turn out to be missing.
    pub fn in_its_folder<T>(
        self: &Arc<Self>,
        path: &Path,
        create: impl Fn() -> io::Result<T>,
    ) -> io::Result<T> {
        match create() {
            Err(error) if error.kind() == io::ErrorKind::NotFound => {}
            created => return created,
        }
        let folder = folder_of(path);
        let missing = Vec::from_iter(folder.ancestors().take_while(|it| !it.is_dir()));
        self.disk.perform(Operation::CreateFolder(&folder))?;
        missing.into_iter().for_each(|it| self.put_off(Chore::SyncFolder(folder_of(it))));
        create()
    }

    fn put_off(self: &Arc<Self>, chore: Chore) {
        let mut due = locked(&self.due);
        due.chores.insert(chore);
        if !due.is_scheduled {
            let this = Arc::clone(self);
            due.is_scheduled = self.disk.schedule(DELAY, Box::new(move || _ = this.sync())).is_ok();
        }
    }

    /// Waits until all that was written is on the disk. What fails is tried again the next time.
    pub fn sync(&self) -> io::Result<()> {
        let _working = locked(&self.working);
        let mut chores = std::mem::take(&mut *locked(&self.due)).chores;
        let mut outcome = Ok(());
        while let Some(chore) = chores.pop_first() {
            let may_start = outcome.is_ok() || !matches!(chore, Chore::Retire(..));
            match may_start.then(|| self.carry_out(&chore)) {
                Some(Ok(changed)) => chores.extend(changed.map(Chore::SyncFolder)),
                failed => {
                    outcome = outcome.and(failed.transpose().map(drop));
                    locked(&self.due).chores.insert(chore);
                }
            }
        }
        outcome
    }

    /// Returns the folder that must be synced in turn.
    fn carry_out(&self, chore: &Chore) -> io::Result<Option<PathBuf>> {
        let perform = |operation| if_there(self.disk.perform(operation));
        let path = match chore {
            Chore::Promote(path) => self.promote(path).map(|()| path)?,
            Chore::SyncFile(path) => perform(Operation::SyncFile(path)).map(|_| path)?,
            Chore::SyncFolder(path) => return perform(Operation::SyncFolder(path)).map(|_| None),
            Chore::Retire(path, json) => {
                if if_there(read_stored(path))?.is_some_and(|found| *found == **json) {
                    perform(Operation::Remove(path))?;
                }
                path
            }
        };
        Ok(Some(folder_of(path)))
    }

    fn promote(&self, path: &Path) -> io::Result<()> {
        let [unsynced, syncing] = &stages(path);
        let perform = |operation| if_there(self.disk.perform(operation));
        let finish = || match if_there(read_stored(syncing))? {
            Some(json) if is_whole(&json) => {
                perform(Operation::SyncFile(syncing))?;
                perform(Operation::Rename(syncing, path))
            }
            Some(_) => perform(Operation::Remove(syncing)),
            None => Ok(None),
        };
        // After a power cut the older stage may be whole where the newer is not.
        finish()?;
        perform(Operation::Rename(unsynced, syncing))?;
        if finish()?.is_none() {
            // Another copy of hexwise was at the same work, and may have renamed it too soon.
            perform(Operation::SyncFile(path))?;
        }
        Ok(())
    }
}

fn stages(path: &Path) -> [PathBuf; 2] {
    STAGES.map(|stage| [path.as_os_str(), stage.as_ref()].join("".as_ref()).into())
}

fn folder_of(path: &Path) -> PathBuf {
    path.parent().filter(|it| !it.as_os_str().is_empty()).unwrap_or(Path::new(".")).to_owned()
}

fn is_whole(json: &[u8]) -> bool {
    serde_json::from_slice::<IgnoredAny>(json).is_ok()
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
