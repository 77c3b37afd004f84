//! `hexwise admin restore`. Nothing in the data folder changes until the whole backup is unpacked
//! and checked, and what it replaces is kept. If that swap is cut short, the next start finishes it.

use std::fs::{self, File};
use std::io;
use std::os::unix::fs::{MetadataExt, lchown};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use flate2::read::GzDecoder;
use tar::Archive;

use super::data_folder::{self, DATABASE, DataFolder, GUESTS, HOST_KEY, JOURNAL, LOCK};
use super::{backup, hub};

/// SQLite would apply an old log to the restored database, so that goes with the rest.
const PARTS: [&str; 5] = [HOST_KEY, DATABASE, JOURNAL, "server.db-shm", GUESTS];
/// The name of the backup's folder while it is unpacked, while the old parts move out, and while
/// the new ones move in.
const STAGES: [&str; 3] = ["restore-unpacking", "restore-ready", "restore-moving"];
const OLD: &str = "old";

/// Returns the folder that now has what was there before, if anything was.
pub fn restore(data: &Path, file: &Path) -> anyhow::Result<Option<PathBuf>> {
    data_folder::keep_files_private();
    let host_key = backup::host_key_in(file);
    let host_key = host_key.with_context(|| format!("cannot read {}", file.display()))?;
    ensure!(host_key.is_some(), "{} is not a file that hexwise admin backup wrote", file.display());
    let _claim = DataFolder::claim(data)?
        .with_context(|| format!("a server is using {}; stop it first", data.display()))?;
    let [unpacking, ready, _] = STAGES.map(|stage| data.join(stage));
    // The folder's owner runs the server, and need not be the one who restores it.
    let owner = fs::metadata(data)?;
    let unpacked = unpack(file, &unpacking).and_then(|()| {
        fs::create_dir(unpacking.join(OLD))?;
        Ok(hand_over(&unpacking, &owner).and(hand_over(&data.join(LOCK), &owner))?)
    });
    if unpacked.is_err() {
        let _ = fs::remove_dir_all(&unpacking);
    }
    unpacked
        .with_context(|| format!("cannot restore {}, so nothing is changed", file.display()))?;
    let swapped = fs::rename(&unpacking, ready).and_then(|()| finish(data));
    swapped.with_context(|| format!("cannot finish the restore in {}", data.display()))
}

fn unpack(file: &Path, folder: &Path) -> anyhow::Result<()> {
    fs::create_dir(folder)?;
    let mut archive = Archive::new(GzDecoder::new(File::open(file)?));
    archive.unpack(folder)?;
    // The checksum comes after the archive's own end.
    io::copy(&mut archive.into_inner(), &mut io::sink())?;
    data_folder::read_host_key(&folder.join(HOST_KEY)).context("its host key")?;
    ensure!(folder.join(DATABASE).is_file(), "it has no database");
    hub::snapshot(&folder.join(DATABASE)).context("its database").map(drop)
}

/// Gives all that is at a path to the owner of `owned`, and waits until it is on the disk.
fn hand_over(path: &Path, owned: &fs::Metadata) -> io::Result<()> {
    let metadata = path.symlink_metadata()?;
    if metadata.is_dir() {
        fs::read_dir(path)?.try_for_each(|entry| hand_over(&entry?.path(), owned))?;
    }
    if metadata.uid() != owned.uid() && rustix::process::geteuid().is_root() {
        lchown(path, Some(owned.uid()), Some(owned.gid()))?;
    }
    if metadata.is_symlink() { Ok(()) } else { File::open(path)?.sync_all() }
}

pub fn is_unfinished(data: &Path) -> bool {
    STAGES[1..].iter().any(|stage| data.join(stage).exists())
}

/// Takes a restore from whichever stage it has reached to its end. The caller has claimed the folder.
pub fn finish(data: &Path) -> io::Result<Option<PathBuf>> {
    let [unpacking, ready, moving] = STAGES.map(|stage| data.join(stage));
    if unpacking.exists() {
        fs::remove_dir_all(unpacking)?;
    }
    if ready.exists() {
        move_parts(data, &ready.join(OLD))?;
        fs::rename(ready, &moving)?;
    }
    if !moving.exists() {
        return Ok(None);
    }
    move_parts(&moving, data)?;
    let has_old = PARTS.iter().any(|part| moving.join(OLD).join(part).symlink_metadata().is_ok());
    let mut names = (1..).map(|number| data.join(format!("before-restore-{number}")));
    let kept = names.find(|name| !name.exists()).filter(|_| has_old);
    if let Some(kept) = &kept {
        fs::rename(moving.join(OLD), kept)?;
    }
    File::open(data)?.sync_all()?;
    fs::remove_dir_all(moving).map(|()| kept)
}

fn move_parts(from: &Path, to: &Path) -> io::Result<()> {
    let sync = || [from, to].into_iter().try_for_each(|folder| File::open(folder)?.sync_all());
    sync()?;
    for part in PARTS.into_iter().filter(|part| from.join(part).symlink_metadata().is_ok()) {
        fs::rename(from.join(part), to.join(part))?;
    }
    sync()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_swap_that_is_cut_short_after_any_step_is_finished_and_loses_nothing() {
        let [_, ready, moving] = STAGES;
        let new_parts = [HOST_KEY, DATABASE, GUESTS];
        let mut steps = Vec::from(PARTS.map(|part| (part.into(), format!("{ready}/{OLD}/{part}"))));
        steps.push((ready.to_owned(), moving.to_owned()));
        steps.extend(new_parts.map(|part| (format!("{moving}/{part}"), part.to_owned())));
        steps.push((format!("{moving}/{OLD}"), "before-restore-1".to_owned()));
        for done in 0..=steps.len() {
            let folder = tempfile::tempdir().unwrap();
            let data = folder.path();
            fs::create_dir_all(data.join(ready).join(OLD)).unwrap();
            PARTS.iter().for_each(|part| fs::write(data.join(part), "old").unwrap());
            new_parts
                .iter()
                .for_each(|part| fs::write(data.join(ready).join(part), "new").unwrap());
            for (from, to) in &steps[..done] {
                fs::rename(data.join(from), data.join(to)).unwrap();
            }
            assert!(is_unfinished(data));
            finish(data).unwrap();
            for part in PARTS {
                let read = |folder: &str| fs::read_to_string(data.join(folder).join(part)).ok();
                assert_eq!(read("").as_deref(), new_parts.contains(&part).then_some("new"));
                assert_eq!(read("before-restore-1").as_deref(), Some("old"), "{part} after {done}");
            }
            assert!(!is_unfinished(data));
        }
    }
}
