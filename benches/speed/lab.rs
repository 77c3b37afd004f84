//! lab.

pub fn run() {}
