-- Format 3, of release 0.3.0.

-- Army lists that players have mailed in mid-campaign, as JSON. Each player's last is on offer.
CREATE TABLE list_offers (
    id     INTEGER PRIMARY KEY,
    player TEXT NOT NULL,
    roster TEXT NOT NULL
);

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

-- Those who answered the invitation. Whatever they have not chosen is empty. The roster is JSON.
-- Until `begin`, the campaign's ruleset is empty too, and its one step has no position.
CREATE TABLE joiners (
    id      INTEGER PRIMARY KEY,
    address TEXT NOT NULL UNIQUE,
    key     TEXT NOT NULL,
    person  TEXT NOT NULL,
    realm   TEXT NOT NULL,
    army    TEXT NOT NULL,
    roster  TEXT NOT NULL,
    refused TEXT NOT NULL,
    struck  INTEGER NOT NULL
);
