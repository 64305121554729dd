-- Format 3, of release 0.3.0.

-- The players' write-ups and photographs, for the gazette of a turn. A row has one or the other.
CREATE TABLE stories (
    id         INTEGER PRIMARY KEY,
    turn       INTEGER NOT NULL,
    writer     TEXT NOT NULL,
    battle     TEXT NOT NULL,
    place      TEXT NOT NULL,
    status     TEXT NOT NULL,
    text       TEXT NOT NULL DEFAULT '',
    photograph BLOB
);
