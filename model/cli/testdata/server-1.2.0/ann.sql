-- A player's file, as the server of release 1.2.0 wrote it. Every later release must open it whole. Do not edit.
PRAGMA application_id = 1667328355;
PRAGMA user_version = 3;
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE games (
    id       INTEGER PRIMARY KEY, -- rises with the time the game began
    kind     TEXT    NOT NULL,    -- rps or guess
    updated  INTEGER NOT NULL,
    finished INTEGER NOT NULL,
    day      TEXT,                -- set for the one attempt at a daily number
    teaches  INTEGER NOT NULL,    -- the reader may learn from this match in later ones
    events   INTEGER NOT NULL,    -- how many there are
    entry    TEXT    NOT NULL     -- JSON: the setup, and figures derived from the events for lists
, folded INTEGER AS (CASE WHEN kind = 'rps' AND json_valid(entry) THEN coalesce(
    entry ->> '$.rps.setup.first_to' = 0 AND entry ->> '$.rps.setup.rounds' = 0 AND entry ->> '$.rps.cracked' IS NULL
    AND (entry ->> '$.rps.rounds.wins') + (entry ->> '$.rps.rounds.losses') + (entry ->> '$.rps.rounds.ties') <= 2,
0) ELSE 0 END)) STRICT;
INSERT INTO games VALUES(3772173069921228988,'guess',1798712286926,1,'2026-12-31',0,3,'{"origin":"dealt","guess":{"setup":{"mode":"daily","digits":4,"leading_zero":false,"hard":false,"remind":7,"max":9,"day":"2026-12-31"},"guesses":2,"outcome":"won","assisted":false,"decided_on":"2026-12-31"}}');
CREATE TABLE events (
    game  INTEGER NOT NULL,
    seq   INTEGER NOT NULL,
    event TEXT    NOT NULL, -- JSON
    PRIMARY KEY (game, seq)
) STRICT, WITHOUT ROWID;
INSERT INTO events VALUES(3772173069921228988,0,'{"kind":"secret","seat":0,"number":"6873"}');
INSERT INTO events VALUES(3772173069921228988,1,'{"kind":"guess","seat":0,"number":"1234","clue":"0A1B"}');
INSERT INTO events VALUES(3772173069921228988,2,'{"kind":"guess","seat":0,"number":"6873","clue":"4A0B"}');
CREATE TABLE totals (
    kind  TEXT NOT NULL,
    rules TEXT NOT NULL,
    total TEXT NOT NULL, -- JSON
    PRIMARY KEY (kind, rules)
) STRICT, WITHOUT ROWID;
INSERT INTO totals VALUES('guess','{"mode":"daily","digits":4,"leading_zero":false,"hard":false,"remind":0,"max":9}','{"setup":{"mode":"daily","digits":4,"leading_zero":false,"hard":false,"remind":0,"max":9},"games":1,"wins":1,"streak":1,"best_streak":1,"histogram":[0,1],"trend":[2]}');
CREATE TABLE settings (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL -- JSON
) STRICT, WITHOUT ROWID;
INSERT INTO settings VALUES('finished_guess','true');
INSERT INTO settings VALUES('had_first_game','true');
INSERT INTO settings VALUES('name','"小安"');
CREATE INDEX games_in_history_order ON games (finished, updated DESC, id DESC);
CREATE INDEX games_unfinished ON games (kind, updated DESC, id DESC) WHERE NOT finished AND day IS NULL;
CREATE UNIQUE INDEX games_by_day ON games (day) WHERE day IS NOT NULL;
CREATE INDEX games_that_teach ON games (id) WHERE teaches;
CREATE INDEX games_rated ON games (id) WHERE instr(entry, '"rating"');
CREATE INDEX games_unfolded ON games (finished, updated DESC, id DESC) WHERE NOT folded;
COMMIT;
