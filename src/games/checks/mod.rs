//! Tests that every game in the registry must pass.
