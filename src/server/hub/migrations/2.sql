-- Without AUTOINCREMENT, a new guest could get the id of a deleted one, and with it their scores.
CREATE TABLE new_guests (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    key TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL UNIQUE COLLATE NOCASE,
    allows_watching INTEGER NOT NULL DEFAULT 0,
    is_name_fixed INTEGER NOT NULL DEFAULT 0,
    is_banned INTEGER NOT NULL DEFAULT 0
) STRICT;
INSERT INTO new_guests (id, key, name, allows_watching)
    SELECT id, key, name, allows_watching FROM guests;
DROP TABLE guests;
ALTER TABLE new_guests RENAME TO guests;
DELETE FROM attempts WHERE guest NOT IN (SELECT id FROM guests);

CREATE TABLE linked_keys (
    key TEXT PRIMARY KEY,
    guest INTEGER NOT NULL REFERENCES guests ON DELETE CASCADE
) STRICT;

ALTER TABLE attempts ADD COLUMN is_solved INTEGER NOT NULL DEFAULT 0;
ALTER TABLE attempts ADD COLUMN unranked TEXT;
UPDATE attempts SET
    is_solved = can_rank AND ended_at IS NOT NULL,
    unranked = iif(can_rank, NULL, 'unrecorded');
ALTER TABLE attempts DROP COLUMN can_rank;
CREATE INDEX attempts_by_guest ON attempts (guest);

CREATE TABLE sprints (
    guest INTEGER NOT NULL REFERENCES guests ON DELETE CASCADE,
    game TEXT NOT NULL,
    score INTEGER NOT NULL,
    ended_at INTEGER NOT NULL,
    PRIMARY KEY (guest, game)
) STRICT;
