//! `hexwise admin backup`: all of a data folder in one gzipped tar file, whether its server runs or not.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use anyhow::{Context, ensure};
use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use tar::{Archive, Builder, EntryType, Header};

use super::data_folder::{self, DATABASE, DataFolder, GUESTS, HOST_KEY};
use super::hub;

/// Far above any host key.
const LARGEST_KEY: u64 = 64 << 10;

/// Returns what writes a backup, unless `file` is anything but an earlier one of the same server.
pub fn backup(
    data: &Path,
    file: &Path,
) -> anyhow::Result<impl FnOnce(&mut dyn Write) -> io::Result<()>> {
    data_folder::keep_files_private();
    data_folder::check_exists(data)?;
    // This finishes a restore that was cut short.
    drop(DataFolder::claim(data)?);
    let [key_file, database_file] = [HOST_KEY, DATABASE].map(|name| data.join(name));
    let host_key = data_folder::read_host_key(&key_file).and_then(|_| Ok(fs::read(&key_file)?));
    let host_key =
        host_key.with_context(|| format!("cannot use the host key {}", key_file.display()))?;
    let database = hub::snapshot(&database_file)
        .with_context(|| format!("cannot use the database {}", database_file.display()))?;
    if fs::metadata(file).is_ok_and(|old| old.is_file() && old.len() > 0) {
        ensure!(
            host_key_in(file).is_ok_and(|its| its.as_ref() == Some(&host_key)),
            "{} is not a backup of this server, so it is not replaced",
            file.display()
        );
    }
    Ok(move |out: &mut dyn Write| {
        let mut archive = Builder::new(GzEncoder::new(out, Compression::default()));
        add_file(&mut archive, HOST_KEY.as_ref(), &host_key)?;
        add_folder(&mut archive, data, GUESTS.as_ref())?;
        // The database is last, so that a backup which broke off cannot pass for whole.
        add_file(&mut archive, DATABASE.as_ref(), &database)?;
        archive.into_inner()?.finish().map(drop)
    })
}

/// Returns the host key with which a backup begins, or `None` if the file is no backup.
pub fn host_key_in(file: &Path) -> io::Result<Option<Vec<u8>>> {
    let mut archive = Archive::new(GzDecoder::new(File::open(file)?));
    let first = archive.entries()?.next().and_then(Result::ok);
    let first = first.filter(|entry| entry.path().is_ok_and(|path| path == Path::new(HOST_KEY)));
    let mut key = Vec::new();
    Ok(first.and_then(|entry| entry.take(LARGEST_KEY).read_to_end(&mut key).ok()).map(|_| key))
}

fn header(kind: EntryType, mode: u32, size: usize) -> Header {
    let mut header = Header::new_gnu();
    header.set_entry_type(kind);
    header.set_mode(mode);
    header.set_size(size as u64);
    header.set_mtime(jiff::Timestamp::now().as_second().unsigned_abs());
    header
}

fn add_file(archive: &mut Builder<impl Write>, name: &Path, bytes: &[u8]) -> io::Result<()> {
    archive.append_data(&mut header(EntryType::Regular, 0o600, bytes.len()), name, bytes)
}

/// Adds the folder `name` within `data`, in which a game may be writing.
///
/// A game that ends moves from `saves` to the results and to `finished`. They are read in that
/// order, so that it is found in one or the other.
fn add_folder(archive: &mut Builder<impl Write>, data: &Path, name: &Path) -> io::Result<()> {
    let folder = data.join(name);
    let in_folder = |error: io::Error| {
        io::Error::new(error.kind(), format!("cannot read {}: {error}", folder.display()))
    };
    let list = || fs::read_dir(&folder)?.collect::<io::Result<Vec<_>>>();
    let mut entries = match list() {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(()),
        listed => listed.map_err(in_folder)?,
    };
    archive.append_data(&mut header(EntryType::Directory, 0o700, 0), name, io::empty())?;
    entries.sort_by_key(fs::DirEntry::file_name);
    for entry in entries.iter().rev() {
        let (kind, name) = (entry.file_type()?, name.join(entry.file_name()));
        if kind.is_dir() {
            add_folder(archive, data, &name)?;
        } else if kind.is_symlink() {
            let target = fs::read_link(entry.path()).map_err(in_folder)?;
            archive.append_link(&mut header(EntryType::Symlink, 0o700, 0), name, target)?;
        }
    }
    let read_all = || {
        let files = list()?.into_iter().filter(|it| it.file_type().is_ok_and(|it| it.is_file()));
        files.map(|file| Ok((file.file_name(), fs::read(file.path())?))).collect()
    };
    // A file that has gone since it was listed has another name by now.
    let files: io::Result<Vec<_>> = loop {
        match read_all() {
            Err::<_, io::Error>(error)
                if error.kind() == io::ErrorKind::NotFound && folder.exists() => {}
            read => break read,
        }
    };
    let mut files = files.map_err(in_folder)?.into_iter();
    files.try_for_each(|(file, bytes)| add_file(archive, &name.join(file), &bytes))
}
