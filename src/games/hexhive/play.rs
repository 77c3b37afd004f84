//! How Hexhive answers a player's verbs, and what it shows.
