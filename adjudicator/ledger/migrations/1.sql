-- Format 1. Times are ISO 8601 in UTC. States, documents, events and settings are JSON.

CREATE TABLE campaign (
    id         INTEGER PRIMARY KEY CHECK (id = 1),
    ruleset    TEXT NOT NULL,
    secret     TEXT NOT NULL,
    started_at TEXT NOT NULL
);

-- The set-up files, each time that they were found changed.
CREATE TABLE settings (
    id          INTEGER PRIMARY KEY,
    recorded_at TEXT NOT NULL,
    files       TEXT NOT NULL
);

-- A row holds a position and the events that led to it, and the last row that is not
-- void is the open one. Turn, name and deadline are null once the campaign is over.
CREATE TABLE steps (
    id           INTEGER PRIMARY KEY,
    turn         INTEGER,
    name         TEXT,
    run          INTEGER NOT NULL,            -- Each run of a step has its own dice.
    dice_seen    INTEGER NOT NULL DEFAULT 0,  -- This run's have been reported.
    void         INTEGER NOT NULL DEFAULT 0,
    opened_at    TEXT NOT NULL,
    announced_at TEXT,                        -- When the last letter that opens it left.
    deadline     TEXT,
    paused_at    TEXT,
    state        TEXT NOT NULL,
    events       TEXT NOT NULL
);
CREATE INDEX steps_by_turn ON steps (turn);

-- What the GM did to a step's position. One with no state followed the step's resolution,
-- and its state and events are in the next row of steps.
CREATE TABLE decrees (
    id      INTEGER PRIMARY KEY,
    step    INTEGER NOT NULL REFERENCES steps,
    void    INTEGER NOT NULL DEFAULT 0,
    made_at TEXT NOT NULL,
    act     TEXT NOT NULL,
    words   TEXT NOT NULL,
    reason  TEXT NOT NULL,
    state   TEXT,
    events  TEXT
);
CREATE INDEX decrees_by_step ON decrees (step);

-- A step that was opened again, and the last submission that its earlier run had.
CREATE TABLE rollbacks (
    id              INTEGER PRIMARY KEY,
    step            INTEGER NOT NULL REFERENCES steps,
    made_at         TEXT NOT NULL,
    reason          TEXT NOT NULL,
    gm_only         INTEGER NOT NULL,
    last_submission INTEGER NOT NULL
);

-- Participants who have asked that a step wait for its deadline.
CREATE TABLE waits (
    step        INTEGER NOT NULL REFERENCES steps,
    participant TEXT NOT NULL,
    PRIMARY KEY (step, participant)
);

-- Seats that their players do not hold: 'bot' or 'left'. Mail after last_submission ends a bot's.
CREATE TABLE seats (
    name            TEXT PRIMARY KEY,
    holder          TEXT NOT NULL,
    last_submission INTEGER NOT NULL
);

-- Every message fetched or received. Its fate is null until it has been acted on.
-- Of one past the limit of size, only the headers are kept.
CREATE TABLE messages (
    id         INTEGER PRIMARY KEY,
    digest     TEXT NOT NULL UNIQUE,
    arrived_at TEXT NOT NULL,
    fate       TEXT,
    sender     TEXT NOT NULL DEFAULT '',
    reason     TEXT NOT NULL DEFAULT '',
    size       INTEGER NOT NULL,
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
-- The message is null for the GM's and a bot's; the document, while nothing could be read.
CREATE TABLE submissions (
    id          INTEGER PRIMARY KEY,
    step        INTEGER NOT NULL REFERENCES steps,
    participant TEXT NOT NULL,
    message     INTEGER REFERENCES messages,
    arrived_at  TEXT NOT NULL,
    typed       TEXT NOT NULL,
    document    TEXT,
    unsettled   INTEGER NOT NULL,
    by_bot      INTEGER NOT NULL
);
CREATE INDEX submissions_by_step ON submissions (step, participant);

-- Each file under orders/ as the judge last wrote or read it, and the submission that it shows.
CREATE TABLE order_files (
    path       TEXT PRIMARY KEY,
    digest     TEXT NOT NULL,
    submission INTEGER REFERENCES submissions
);

-- Every letter owed. One is refused when the server has turned down it alone.
CREATE TABLE outbox (
    id          INTEGER PRIMARY KEY,
    step        INTEGER NOT NULL REFERENCES steps,
    kind        TEXT NOT NULL,
    participant TEXT NOT NULL,
    recipient   TEXT NOT NULL,
    queued_at   TEXT NOT NULL,
    sent_at     TEXT,
    error       TEXT NOT NULL DEFAULT '',
    refused     INTEGER NOT NULL DEFAULT 0,
    void        INTEGER NOT NULL DEFAULT 0,
    form        TEXT,
    raw         BLOB NOT NULL
);
CREATE INDEX outbox_unsent ON outbox (id) WHERE sent_at IS NULL;
CREATE INDEX outbox_by_participant ON outbox (participant, id);
