-- The leaderboard, as the server of release 1.2.0 wrote it. Every later release must open it whole. Do not edit.
PRAGMA application_id = 0;
PRAGMA user_version = 1;
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE names (player TEXT PRIMARY KEY, name TEXT NOT NULL) STRICT, WITHOUT ROWID;
INSERT INTO names VALUES('47eeff60d85b56c88198e53d7ebc6d874969c8ea1230ab973f5f51f74ac631df','Teacher');
INSERT INTO names VALUES('d7c7f1c28320d9e38ee2f5ca2a0a286c65865adf3026af1664f712bfb11135de','小安');
CREATE TABLE attempts (
    day     TEXT NOT NULL,
    player  TEXT NOT NULL,
    game    INTEGER, -- the first game moved in, so that erasing it gives no second try
    decided INTEGER, -- when, in Unix milliseconds
    guesses INTEGER, -- set if the number was found in time, without hints
    PRIMARY KEY (day, player)
) STRICT, WITHOUT ROWID;
INSERT INTO attempts VALUES('2026-12-31','d7c7f1c28320d9e38ee2f5ca2a0a286c65865adf3026af1664f712bfb11135de',3772173069921228988,1798712286926,2);
CREATE TABLE rulings (
    player TEXT PRIMARY KEY,
    banned INTEGER NOT NULL DEFAULT 0,
    name   TEXT NOT NULL DEFAULT '' -- given by an administrator, in place of the player's own
) STRICT, WITHOUT ROWID;
COMMIT;
