//! deals.

pub fn run() {}
