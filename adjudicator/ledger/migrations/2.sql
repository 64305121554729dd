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
