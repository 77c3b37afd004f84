//! terminal.

pub fn run() {}
