//! What the benchmark of deals and hints needs.
