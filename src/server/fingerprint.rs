//! What a guest's public key is known by.

use std::fmt;

use russh::keys::ssh_key::Fingerprint::Sha256;
use russh::keys::{HashAlg, PublicKey};

/// The SHA-256 of a key. It is stored in hexadecimal, and shown as `ssh-keygen -l` shows it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Fingerprint(String);

impl Fingerprint {
    pub fn of(key: &PublicKey) -> Self {
        let hash = key.fingerprint(HashAlg::Sha256);
        Self(hash.as_bytes().iter().map(|byte| format!("{byte:02x}")).collect())
    }

    pub fn from_hex(hex: String) -> Self {
        Self(hex)
    }

    pub fn hex(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Fingerprint {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let byte = |at: usize| u8::from_str_radix(self.0.get(2 * at..2 * at + 2)?, 16).ok();
        Sha256(std::array::from_fn(|at| byte(at).unwrap_or(0))).fmt(f)
    }
}
