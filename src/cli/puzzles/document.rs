//! The file that `print` writes, which takes the place of nothing but an earlier booklet.

use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Seek, Write};
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, bail};
use hexwise_core::games::input::Reader;
use tempfile::SpooledTempFile;

use crate::store::{FileKind, write_atomically};

/// How much of an existing file is looked at.
const HEAD: u64 = 64 << 10;

/// What shows a file to be in each format, and what shows that hexwise wrote it.
const SIGNS: [(&[u8], &[u8]); 3] = [
    (b"%PDF-", b"/Creator (hexwise)"),
    (b"<svg", b"font-family=\"DejaVu Sans, Verdana, sans-serif\" stroke-linecap"),
    // 144 pixels to the inch, and then pixels in chunks of 4,096 bytes.
    (b"\x89PNG", b"pHYs\0\0\x16\x25\0\0\x16\x25\x01IR$\xf0\0\0\x10\0IDAT"),
];

/// Fails if `path` holds puzzles, as the input does, or another program's document.
pub fn refuse_wrong_file(path: &Path) -> anyhow::Result<()> {
    let mut head = Vec::new();
    if path.is_file() {
        let read = File::open(path).and_then(|file| file.take(HEAD).read_to_end(&mut head));
        read.with_context(|| format!("cannot write {}", path.display()))?;
    }
    let has = |sign: &[u8]| head.windows(sign.len()).any(|bytes| bytes == sign);
    let what = match SIGNS.iter().find(|(format, _)| has(format)) {
        Some((_, ours)) if has(ours) => return Ok(()),
        Some(_) => "was made by another program",
        None if Reader::new(&head[..]).any(|found| found.read.is_ok()) => "holds puzzles",
        None => return Ok(()),
    };
    bail!("{} {what}, so it is not replaced; choose another name, or remove it", path.display())
}

/// Makes the whole document in a file that has no name, so that a signal leaves nothing behind.
pub fn write(path: &Path, make: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let mut made = SpooledTempFile::new(1 << 20);
    let mut out = BufWriter::new(&mut made);
    make(&mut out)?;
    out.into_inner()?.rewind()?;
    // Only a copy is left to do, and the command then ends anyway. A pipe could wait for ever.
    if fs::metadata(path).ok().is_none_or(|old| old.is_file()) {
        #[cfg(unix)]
        signal_hook::flag::register(signal_hook::consts::SIGHUP, Arc::default())?;
        for &signal in signal_hook::consts::TERM_SIGNALS {
            signal_hook::flag::register(signal, Arc::default())?;
        }
    }
    write_atomically(path, FileKind::Document, |out| io::copy(&mut made, out).map(drop))
}
