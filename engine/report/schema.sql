CREATE TABLE reports (
    id      TEXT PRIMARY KEY,
    code    TEXT NOT NULL,
    opened  INTEGER NOT NULL, -- in Unix seconds
    updated INTEGER NOT NULL,
    origin  TEXT NOT NULL,    -- a digest of the address whose limit it counts against
    size    INTEGER NOT NULL  -- its rows
) STRICT, WITHOUT ROWID;
CREATE TABLE owners (
    report TEXT NOT NULL REFERENCES reports ON DELETE CASCADE, owner TEXT NOT NULL, PRIMARY KEY (report, owner)
) STRICT, WITHOUT ROWID;
CREATE TABLE names (
    report TEXT NOT NULL REFERENCES reports ON DELETE CASCADE, seat INTEGER NOT NULL, name TEXT NOT NULL, PRIMARY KEY (report, seat)
) STRICT, WITHOUT ROWID;
CREATE TABLE games (
    report TEXT NOT NULL REFERENCES reports ON DELETE CASCADE, number INTEGER NOT NULL, game TEXT NOT NULL, PRIMARY KEY (report, number)
) STRICT, WITHOUT ROWID;
CREATE TABLE results (
    report  TEXT NOT NULL REFERENCES reports ON DELETE CASCADE,
    seat    INTEGER NOT NULL,
    result  TEXT NOT NULL,
    unrated TEXT -- the player's game, until its skill has been worked out
) STRICT;
CREATE INDEX owners_by_owner ON owners (owner);
CREATE INDEX results_by_report ON results (report);
CREATE INDEX results_unrated ON results (report) WHERE unrated IS NOT NULL;
