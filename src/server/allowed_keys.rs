//! The file that `--keys` names. It is read at each login and watched, so a change needs no restart.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Context;
use russh::keys::PublicKey;
use tokio::task::spawn_blocking;
use tokio::time::sleep;

use super::hub::HubHandle;
use super::{Fingerprint, log};
use crate::store::read_text;

/// Some twenty thousand RSA keys.
const LARGEST_FILE: u64 = 16 << 20;
const WATCH_INTERVAL: Duration = Duration::from_millis(400);

/// Fails with the first fault in the file, if it has any.
pub fn check(path: &Path) -> anyhow::Result<()> {
    entries(path, &read(path)?).try_for_each(|entry| entry.map(drop))
}

/// Returns whether the file lists a key. A faulty line lets nobody in, and spoils no other line.
pub fn allows(path: &Path, key: &Fingerprint) -> bool {
    let report = |error: anyhow::Error| log(format!("{error:#}"));
    let text = read(path).map_err(report).unwrap_or_default();
    entries(path, &text).any(|entry| entry.map_err(report).is_ok_and(|entry| entry == *key))
}

/// Ends the visit of each key that is taken out of the file.
pub async fn watch(path: PathBuf, hub: HubHandle) {
    let (mut seen, mut is_enforced) = (None, false);
    loop {
        sleep(WATCH_INTERVAL).await;
        let file = path.clone();
        let text = spawn_blocking(move || read(&file).ok()).await.ok().flatten();
        // A file that is being saved may be missing or empty for a moment, so it must read alike twice.
        if text != seen {
            (seen, is_enforced) = (text, false);
        } else if let Some(text) = text.filter(|_| !is_enforced) {
            let keys: Vec<Fingerprint> = entries(&path, &text).flatten().collect();
            is_enforced = hub.call(move |hub| hub.allow_only(keys)).await.is_ok();
        }
    }
}

fn read(path: &Path) -> anyhow::Result<String> {
    read_text(path, LARGEST_FILE).with_context(|| format!("cannot read {}", path.display()))
}

fn entries(path: &Path, text: &str) -> impl Iterator<Item = anyhow::Result<Fingerprint>> {
    let lines = text.lines().map(str::trim).zip(1..);
    lines.filter(|(line, _)| !line.is_empty() && !line.starts_with('#')).map(
        move |(line, number)| {
            parse(line).with_context(|| format!("{}, line {number}", path.display()))
        },
    )
}

/// A line with options is refused. To ignore one such as `from` would let in more than was meant.
fn parse(line: &str) -> anyhow::Result<Fingerprint> {
    let kind_and_key = Vec::from_iter(line.split_whitespace().take(2)).join(" ");
    let key = PublicKey::from_openssh(&kind_and_key).ok().map(|key| Fingerprint::of(&key));
    key.context("not a public key; expected the line of a .pub file, with no options before it")
}

#[cfg(test)]
mod tests {
    use russh::keys::PrivateKey;
    use russh::keys::ssh_key::private::Ed25519Keypair;

    use super::*;

    #[test]
    fn only_sound_lines_let_a_key_in_however_they_are_spaced() {
        let keys = [1, 2, 3, 4, 5].map(|seed| {
            PrivateKey::from(Ed25519Keypair::from_seed(&[seed; 32])).public_key().clone()
        });
        let [plain, tabbed, spaced, narrowed, _] =
            keys.each_ref().map(|it| it.to_openssh().unwrap());
        let (tabbed, spaced) = (tabbed.replace(' ', "\t"), spaced.replace(' ', "  "));
        let file = tempfile::NamedTempFile::new().unwrap();
        let text = format!(
            "\u{feff}# friends\n\nfrom=\"192.0.2.1\" {narrowed}\nnonsense\n{plain} a comment\r\n\
             {tabbed}\tann\n  {spaced}"
        );
        std::fs::write(&file, text).unwrap();
        let allowed = keys.map(|key| allows(file.path(), &Fingerprint::of(&key)));
        assert_eq!(allowed, [true, true, true, false, false]);
        let fault = format!("{:#}", check(file.path()).unwrap_err());
        assert!(fault.contains("line 3: not a public key"), "{fault}");
    }
}
