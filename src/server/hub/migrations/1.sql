CREATE TABLE guests (
    id INTEGER PRIMARY KEY,
    key TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL UNIQUE COLLATE NOCASE,
    allows_watching INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE TABLE dailies (
    puzzle TEXT PRIMARY KEY,
    game TEXT NOT NULL,
    date TEXT NOT NULL
) STRICT;
CREATE TABLE attempts (
    date TEXT NOT NULL,
    game TEXT NOT NULL,
    guest INTEGER NOT NULL REFERENCES guests ON DELETE CASCADE,
    shown_at INTEGER NOT NULL,
    ended_at INTEGER,
    can_rank INTEGER NOT NULL,
    PRIMARY KEY (date, game, guest)
) STRICT;
