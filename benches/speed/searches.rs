//! searches.

pub fn run() {}
