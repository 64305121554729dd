-- Format 2, of release 0.2.0.

-- The default of every setting when the campaign started, as JSON.
ALTER TABLE campaign ADD COLUMN defaults TEXT NOT NULL DEFAULT '{}';

-- The release that worked out the row's state and events.
ALTER TABLE steps ADD COLUMN release TEXT NOT NULL DEFAULT '0.1.0';
ALTER TABLE decrees ADD COLUMN release TEXT NOT NULL DEFAULT '0.1.0';

-- A checksum of the row and of all that it was worked out from. See seals.py.
ALTER TABLE settings ADD COLUMN seal TEXT;
ALTER TABLE steps ADD COLUMN seal TEXT;
ALTER TABLE decrees ADD COLUMN seal TEXT;

-- The sentences that name something in the game and were not read, as a JSON list.
ALTER TABLE submissions ADD COLUMN unread TEXT NOT NULL DEFAULT '[]';

-- The outbox's last letter when the row was added. The participant's next receipt is the row's.
ALTER TABLE submissions ADD COLUMN last_letter INTEGER NOT NULL DEFAULT 0;
UPDATE submissions
SET last_letter = (SELECT coalesce(max(id), 0) FROM outbox WHERE queued_at < arrived_at)
WHERE unsettled;

-- What the judge has passed from a participant to the GM. One is pending while there was no
-- address to mail it to, until the GM clears it.
CREATE TABLE gm_messages (
    id          INTEGER PRIMARY KEY,
    step        INTEGER NOT NULL REFERENCES steps,
    participant TEXT NOT NULL,
    kind        TEXT NOT NULL,
    made_at     TEXT NOT NULL,
    text        TEXT NOT NULL,
    pending     INTEGER NOT NULL
);

-- A letter's Message-ID, in its angle brackets, and the letter that it is a copy of, if any.
ALTER TABLE outbox ADD COLUMN message_id TEXT NOT NULL DEFAULT '';
ALTER TABLE outbox ADD COLUMN original INTEGER REFERENCES outbox;
UPDATE outbox SET message_id =
    CAST(substr(raw, instr(raw, CAST(char(10) || 'Message-ID: <' AS BLOB)) + 13, 400) AS TEXT)
WHERE length(raw);
UPDATE outbox SET message_id = substr(message_id, 1, instr(message_id, '>'));

-- How often the server has refused the letter for good, and whether the judge has stopped trying.
ALTER TABLE outbox ADD COLUMN final_refusals INTEGER NOT NULL DEFAULT 0;
ALTER TABLE outbox ADD COLUMN given_up INTEGER NOT NULL DEFAULT 0;

-- The readings of the message that began and never ended, because the run died.
ALTER TABLE messages ADD COLUMN attempts INTEGER NOT NULL DEFAULT 0;

-- The junk folders that would not open at the last poll, and what the server said.
CREATE TABLE closed_folders (
    folder TEXT PRIMARY KEY,
    answer TEXT NOT NULL
);

-- Each text that a file under orders/ has had. One is outdated once mail has replaced it, so that
-- it is not taken for the GM's edit when a sync tool puts it back.
CREATE TABLE order_file_copies (
    path     TEXT NOT NULL,
    digest   TEXT NOT NULL,
    outdated INTEGER NOT NULL,
    PRIMARY KEY (path, digest)
);
INSERT INTO order_file_copies SELECT path, digest, 0 FROM order_files WHERE submission NOTNULL;

-- Seats that changed hands during a step, and the last submission from before then.
CREATE TABLE newcomers (
    step            INTEGER NOT NULL REFERENCES steps,
    participant     TEXT NOT NULL,
    last_submission INTEGER NOT NULL,
    PRIMARY KEY (step, participant)
);

-- A proposal, or a question in an alert, as JSON. A yes or a no to its letter answers it.
CREATE TABLE questions (
    id          INTEGER PRIMARY KEY,
    step        INTEGER NOT NULL REFERENCES steps,
    participant TEXT NOT NULL,
    letter      INTEGER NOT NULL,
    number      INTEGER NOT NULL,
    question    TEXT NOT NULL,
    asked_at    TEXT NOT NULL,
    closed      TEXT NOT NULL DEFAULT ''
);
CREATE INDEX questions_by_participant ON questions (participant, step);

-- Each trouble that stands at present. The letter is null until the GM has been told.
CREATE TABLE gm_alerts (
    topic      TEXT NOT NULL,
    cause      TEXT NOT NULL,
    text       TEXT NOT NULL,
    first_seen TEXT NOT NULL,
    letter     INTEGER REFERENCES outbox,
    PRIMARY KEY (topic, cause)
);

-- The run that a new step starts from. Going back to a backup raises it, so that steps which the
-- backup never saw have fresh dice.
ALTER TABLE campaign ADD COLUMN first_run INTEGER NOT NULL DEFAULT 1;

-- Games that players arranged for themselves. The first player won, unless it was drawn.
CREATE TABLE friendlies (
    id       INTEGER PRIMARY KEY,
    turn     INTEGER NOT NULL,
    reporter TEXT NOT NULL,
    first    TEXT NOT NULL,
    second   TEXT NOT NULL,
    drawn    INTEGER NOT NULL,
    status   TEXT NOT NULL
);

-- Requests for more time to play a battle. The one that moved the deadline is granted.
CREATE TABLE time_requests (
    step    INTEGER NOT NULL REFERENCES steps,
    battle  TEXT NOT NULL,
    player  TEXT NOT NULL,
    granted INTEGER NOT NULL
);

-- Each use of an hourly or daily limit, dated by the arrival of the mail that caused it.
CREATE TABLE limit_uses (
    participant TEXT NOT NULL,
    kind        TEXT NOT NULL,
    arrived_at  TEXT NOT NULL
);
CREATE INDEX limit_uses_by_participant ON limit_uses (participant, kind, arrived_at);
