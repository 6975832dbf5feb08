-- A player's file, as the server of release 1.1.0 wrote it. Every later release must open it whole. Do not edit.
PRAGMA application_id = 1667328355;
PRAGMA user_version = 2;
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
) STRICT;
INSERT INTO games VALUES(3771339506190782521,'guess',1798314814618,1,'2026-12-26',0,3,'{"origin":"dealt","guess":{"setup":{"mode":"daily","digits":4,"leading_zero":false,"hard":false,"remind":7,"max":9,"day":"2026-12-26"},"guesses":2,"outcome":"won","assisted":false,"decided_on":"2026-12-26","rating":{"skill":100,"luck":57}}}');
INSERT INTO games VALUES(3771339514577710854,'rps',1798314816762,1,NULL,1,3,'{"origin":"dealt","rps":{"setup":{"opponent":"reader","first_to":0,"rounds":3},"rounds":{"wins":1,"losses":2,"ties":0},"tendencies":[[[0,0,0],[0,1,0],[0,0,0]],[[0,0,1],[0,0,0],[0,0,0]],[[0,0,0],[0,0,0],[0,0,0]]],"longer":{"pairs":[[[0,0,0],[0,0,1],[0,0,0]],[[0,0,0],[0,0,0],[0,0,0]],[[0,0,0],[0,0,0],[0,0,0]]],"runs":[[0,0,0],[0,0,0]],"repeats":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],"chances":[1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}}}');
INSERT INTO games VALUES(3771339515529744538,'guess',1798314817204,0,NULL,0,2,'{"origin":"dealt","guess":{"setup":{"mode":"classic","digits":5,"leading_zero":false,"hard":false,"remind":9,"max":11},"guesses":1,"outcome":"","assisted":false}}');
CREATE TABLE events (
    game  INTEGER NOT NULL,
    seq   INTEGER NOT NULL,
    event TEXT    NOT NULL, -- JSON
    PRIMARY KEY (game, seq)
) STRICT, WITHOUT ROWID;
INSERT INTO events VALUES(3771339506190782521,0,'{"kind":"secret","seat":0,"number":"9150"}');
INSERT INTO events VALUES(3771339506190782521,1,'{"kind":"guess","seat":0,"number":"1234","clue":"0A1B"}');
INSERT INTO events VALUES(3771339506190782521,2,'{"kind":"guess","seat":0,"number":"9150","clue":"4A0B"}');
INSERT INTO events VALUES(3771339514577710854,0,'{"kind":"round","player":"R","opponent":"P","nonce":"05db316c6c1ab8d9eafd99d015eb425a","chance":33}');
INSERT INTO events VALUES(3771339514577710854,1,'{"kind":"round","player":"P","opponent":"R","nonce":"504fbb6073b42a5486de3e68f3ca4e89","chance":33}');
INSERT INTO events VALUES(3771339514577710854,2,'{"kind":"round","player":"S","opponent":"R","nonce":"e677f1b96d6611137c49be88a0ace3d0","chance":50}');
INSERT INTO events VALUES(3771339515529744538,0,'{"kind":"secret","seat":0,"number":"85270"}');
INSERT INTO events VALUES(3771339515529744538,1,'{"kind":"guess","seat":0,"number":"12345","clue":"0A2B"}');
CREATE TABLE totals (
    kind  TEXT NOT NULL,
    rules TEXT NOT NULL,
    total TEXT NOT NULL, -- JSON
    PRIMARY KEY (kind, rules)
) STRICT, WITHOUT ROWID;
INSERT INTO totals VALUES('guess','{"mode":"daily","digits":4,"leading_zero":false,"hard":false,"remind":0,"max":9}','{"setup":{"mode":"daily","digits":4,"leading_zero":false,"hard":false,"remind":0,"max":9},"games":1,"wins":1,"streak":1,"best_streak":1,"histogram":[0,1],"trend":[2]}');
INSERT INTO totals VALUES('rps','reader','{"opponent":"reader","matches":{"wins":0,"losses":1,"ties":0},"rounds":{"wins":1,"losses":2,"ties":0},"tendencies":[[[0,0,0],[0,1,0],[0,0,0]],[[0,0,1],[0,0,0],[0,0,0]],[[0,0,0],[0,0,0],[0,0,0]]],"longer":{"pairs":[[[0,0,0],[0,0,1],[0,0,0]],[[0,0,0],[0,0,0],[0,0,0]],[[0,0,0],[0,0,0],[0,0,0]]],"runs":[[0,0,0],[0,0,0]],"repeats":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],"chances":[1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}}');
CREATE TABLE settings (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL -- JSON
) STRICT, WITHOUT ROWID;
INSERT INTO settings VALUES('finished_guess','true');
INSERT INTO settings VALUES('finished_rps','true');
INSERT INTO settings VALUES('guess','{"mode":"classic","digits":5,"leading_zero":false,"hard":false,"remind":9,"max":11}');
INSERT INTO settings VALUES('name','"小安"');
INSERT INTO settings VALUES('rps','{"opponent":"reader","first_to":0,"rounds":3}');
CREATE INDEX games_in_history_order ON games (finished, updated DESC, id DESC);
CREATE INDEX games_unfinished ON games (kind, updated DESC, id DESC) WHERE NOT finished AND day IS NULL;
CREATE UNIQUE INDEX games_by_day ON games (day) WHERE day IS NOT NULL;
CREATE INDEX games_that_teach ON games (id) WHERE teaches;
CREATE INDEX games_rated ON games (id) WHERE instr(entry, '"rating"');
COMMIT;
