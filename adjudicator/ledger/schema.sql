-- Format 1. Times are ISO 8601 in UTC. States, documents, events and settings are JSON.

CREATE TABLE campaign (
    id         INTEGER PRIMARY KEY CHECK (id = 1),
    ruleset    TEXT NOT NULL,
    secret     TEXT NOT NULL,
    started_at TEXT NOT NULL
);

-- The set-up files as they were read.
CREATE TABLE settings (
    id          INTEGER PRIMARY KEY,
    recorded_at TEXT NOT NULL,
    files       TEXT NOT NULL
);

-- A row holds a position and the events that led to it, and the last row is the
-- open one. Turn, name and deadline are null once the campaign is over.
CREATE TABLE steps (
    id        INTEGER PRIMARY KEY,
    turn      INTEGER,
    name      TEXT,
    state     TEXT NOT NULL,
    events    TEXT NOT NULL,
    opened_at TEXT NOT NULL,
    deadline  TEXT
);
CREATE INDEX steps_by_turn ON steps (turn);

-- Every message fetched or received, whole. Its fate is null until it has been acted on.
CREATE TABLE messages (
    id         INTEGER PRIMARY KEY,
    digest     TEXT NOT NULL UNIQUE,
    arrived_at TEXT NOT NULL,
    fate       TEXT,
    sender     TEXT NOT NULL DEFAULT '',
    reason     TEXT NOT NULL DEFAULT '',
    raw        BLOB NOT NULL
);
CREATE INDEX messages_by_fate ON messages (fate);

-- How far each folder of the mailbox has been fetched.
CREATE TABLE mailboxes (
    folder       TEXT PRIMARY KEY,
    uid_validity INTEGER NOT NULL,
    last_uid     INTEGER NOT NULL
);

-- What was typed, and the document in force after it. A participant's last row counts.
-- The message is null for a file that the GM wrote; the document, while nothing could be read.
CREATE TABLE submissions (
    id          INTEGER PRIMARY KEY,
    step        INTEGER NOT NULL REFERENCES steps,
    participant TEXT NOT NULL,
    message     INTEGER REFERENCES messages,
    arrived_at  TEXT NOT NULL,
    typed       TEXT NOT NULL,
    document    TEXT,
    unsettled   INTEGER NOT NULL
);
CREATE INDEX submissions_by_step ON submissions (step, participant);

-- Each file under orders/ as the judge last wrote or read it, and the submission that it shows.
CREATE TABLE order_files (
    path       TEXT PRIMARY KEY,
    digest     TEXT NOT NULL,
    submission INTEGER REFERENCES submissions
);

CREATE TABLE outbox (
    id          INTEGER PRIMARY KEY,
    step        INTEGER NOT NULL REFERENCES steps,
    kind        TEXT NOT NULL,
    participant TEXT NOT NULL,
    recipient   TEXT NOT NULL,
    queued_at   TEXT NOT NULL,
    sent_at     TEXT,
    error       TEXT NOT NULL DEFAULT '',
    raw         BLOB NOT NULL
);
CREATE INDEX outbox_unsent ON outbox (id) WHERE sent_at IS NULL;
