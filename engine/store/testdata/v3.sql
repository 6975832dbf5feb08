-- A file of format version 3, as the program wrote it. Every later release must open it whole. Do not edit.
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
INSERT INTO games VALUES(3771339542171664221,'guess',1798314834100,0,NULL,0,5,'{"origin":"dealt","guess":{"setup":{"mode":"classic","digits":4,"leading_zero":false,"hard":false,"remind":7,"max":9},"guesses":1,"outcome":"","assisted":false}}');
INSERT INTO games VALUES(3771339554067086288,'puzzle',1798314856215,1,NULL,0,7,'{"origin":"dealt","puzzle":{"setup":{"level":"easy","digits":4,"leading_zero":false},"outcome":"solved","wrong":0,"hints":0,"grade":{"points":820,"technique":"other_digits"},"seconds":20}}');
INSERT INTO games VALUES(3771339556689917405,'puzzle',1798314859056,1,'puzzle 2026-12-26',0,9,'{"origin":"dealt","puzzle":{"setup":{"level":"hard","digits":4,"leading_zero":false,"day":"2026-12-26"},"outcome":"solved","wrong":0,"hints":0,"grade":{"points":2010,"technique":"suppose"},"seconds":22},"ended_on":"2026-12-26"}');
INSERT INTO games VALUES(3771339605312540007,'puzzle',1798314864898,0,NULL,0,11,'{"origin":"given","puzzle":{"setup":{"level":"easy","digits":4,"leading_zero":false},"outcome":"","wrong":0,"hints":2,"grade":{"points":820,"technique":"other_digits"}}}');
INSERT INTO games VALUES(3771339623299919220,'puzzle',1798314873879,0,NULL,0,8,'{"origin":"dealt","puzzle":{"setup":{"level":"medium","digits":4,"leading_zero":false},"outcome":"","wrong":0,"hints":0,"grade":{"points":950,"technique":"add_up"},"seconds":5}}');
INSERT INTO games VALUES(3771339674540458559,'puzzle',1798314902927,1,NULL,0,4,'{"origin":"room","puzzle":{"setup":{"level":"easy","digits":4,"leading_zero":false},"outcome":"solved","wrong":0,"hints":0,"grade":{"points":500,"technique":"places"}},"room":"puzzle"}');
CREATE TABLE events (
    game  INTEGER NOT NULL,
    seq   INTEGER NOT NULL,
    event TEXT    NOT NULL, -- JSON
    PRIMARY KEY (game, seq)
) STRICT, WITHOUT ROWID;
INSERT INTO events VALUES(3771339542171664221,0,'{"kind":"secret","seat":0,"number":"1782"}');
INSERT INTO events VALUES(3771339542171664221,1,'{"kind":"guess","seat":0,"number":"1234","clue":"1A1B"}');
INSERT INTO events VALUES(3771339542171664221,2,'{"kind":"grid","seat":0,"grid":"5//////"}');
INSERT INTO events VALUES(3771339542171664221,3,'{"kind":"case","seat":0,"case":"open"}');
INSERT INTO events VALUES(3771339542171664221,4,'{"kind":"grid","seat":0,"grid":"56//////"}');
INSERT INTO events VALUES(3771339554067086288,0,'{"kind":"clue","number":"1893","clue":"1A0B"}');
INSERT INTO events VALUES(3771339554067086288,1,'{"kind":"clue","number":"3462","clue":"0A0B"}');
INSERT INTO events VALUES(3771339554067086288,2,'{"kind":"clue","number":"3071","clue":"0A2B"}');
INSERT INTO events VALUES(3771339554067086288,3,'{"kind":"clue","number":"5843","clue":"1A0B"}');
INSERT INTO events VALUES(3771339554067086288,4,'{"kind":"grade","grade":{"points":820,"technique":"other_digits"}}');
INSERT INTO events VALUES(3771339554067086288,5,'{"kind":"time","seconds":20}');
INSERT INTO events VALUES(3771339554067086288,6,'{"kind":"answer","number":"5790"}');
INSERT INTO events VALUES(3771339556689917405,0,'{"kind":"clue","number":"8476","clue":"1A1B"}');
INSERT INTO events VALUES(3771339556689917405,1,'{"kind":"clue","number":"9357","clue":"1A2B"}');
INSERT INTO events VALUES(3771339556689917405,2,'{"kind":"clue","number":"4813","clue":"0A1B"}');
INSERT INTO events VALUES(3771339556689917405,3,'{"kind":"clue","number":"5194","clue":"1A1B"}');
INSERT INTO events VALUES(3771339556689917405,4,'{"kind":"grade","grade":{"points":2010,"technique":"suppose"}}');
INSERT INTO events VALUES(3771339556689917405,5,'{"kind":"time","seconds":20}');
INSERT INTO events VALUES(3771339556689917405,6,'{"kind":"time","seconds":1}');
INSERT INTO events VALUES(3771339556689917405,7,'{"kind":"time","seconds":1}');
INSERT INTO events VALUES(3771339556689917405,8,'{"kind":"answer","number":"8597"}');
INSERT INTO events VALUES(3771339605312540007,0,'{"kind":"clue","number":"1893","clue":"1A0B"}');
INSERT INTO events VALUES(3771339605312540007,1,'{"kind":"clue","number":"3462","clue":"0A0B"}');
INSERT INTO events VALUES(3771339605312540007,2,'{"kind":"clue","number":"3071","clue":"0A2B"}');
INSERT INTO events VALUES(3771339605312540007,3,'{"kind":"clue","number":"5843","clue":"1A0B"}');
INSERT INTO events VALUES(3771339605312540007,4,'{"kind":"grade","grade":{"points":820,"technique":"other_digits"}}');
INSERT INTO events VALUES(3771339605312540007,5,'{"kind":"grid","grid":"3/3/3/3///"}');
INSERT INTO events VALUES(3771339605312540007,6,'{"kind":"case","case":"open"}');
INSERT INTO events VALUES(3771339605312540007,7,'{"kind":"grid","grid":"35/3/3/3///"}');
INSERT INTO events VALUES(3771339605312540007,8,'{"kind":"hint"}');
INSERT INTO events VALUES(3771339605312540007,9,'{"kind":"facts","grid":"246/246/246/246///"}');
INSERT INTO events VALUES(3771339605312540007,10,'{"kind":"hint"}');
INSERT INTO events VALUES(3771339623299919220,0,'{"kind":"clue","number":"6305","clue":"0A1B"}');
INSERT INTO events VALUES(3771339623299919220,1,'{"kind":"clue","number":"2145","clue":"0A1B"}');
INSERT INTO events VALUES(3771339623299919220,2,'{"kind":"clue","number":"2764","clue":"0A1B"}');
INSERT INTO events VALUES(3771339623299919220,3,'{"kind":"clue","number":"6079","clue":"0A1B"}');
INSERT INTO events VALUES(3771339623299919220,4,'{"kind":"clue","number":"8923","clue":"0A2B"}');
INSERT INTO events VALUES(3771339623299919220,5,'{"kind":"clue","number":"7029","clue":"1A0B"}');
INSERT INTO events VALUES(3771339623299919220,6,'{"kind":"grade","grade":{"points":950,"technique":"add_up"}}');
INSERT INTO events VALUES(3771339623299919220,7,'{"kind":"time","seconds":5}');
INSERT INTO events VALUES(3771339674540458559,0,'{"kind":"clue","number":"6295","clue":"0A4B"}');
INSERT INTO events VALUES(3771339674540458559,1,'{"kind":"clue","number":"9753","clue":"2A0B"}');
INSERT INTO events VALUES(3771339674540458559,2,'{"kind":"grade","grade":{"points":500,"technique":"places"}}');
INSERT INTO events VALUES(3771339674540458559,3,'{"kind":"answer","number":"9652"}');
CREATE TABLE totals (
    kind  TEXT NOT NULL,
    rules TEXT NOT NULL,
    total TEXT NOT NULL, -- JSON
    PRIMARY KEY (kind, rules)
) STRICT, WITHOUT ROWID;
INSERT INTO totals VALUES('puzzle','easy','{"level":"easy","solved":1,"clean":1,"streak":1,"best_streak":1}');
INSERT INTO totals VALUES('rated_puzzles','','{"ratings":[1000,1133],"techniques":{"other_digits":{"played":1,"unaided":1}},"played":1,"seconds":20,"rating":{"value":1132.898195087945,"deviation":450,"run":1}}');
CREATE TABLE settings (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL -- JSON
) STRICT, WITHOUT ROWID;
INSERT INTO settings VALUES('had_lesson','true');
INSERT INTO settings VALUES('lessons','[1]');
INSERT INTO settings VALUES('name','"Ann"');
CREATE INDEX games_in_history_order ON games (finished, updated DESC, id DESC);
CREATE INDEX games_unfinished ON games (kind, updated DESC, id DESC) WHERE NOT finished AND day IS NULL;
CREATE UNIQUE INDEX games_by_day ON games (day) WHERE day IS NOT NULL;
CREATE INDEX games_that_teach ON games (id) WHERE teaches;
CREATE INDEX games_rated ON games (id) WHERE instr(entry, '"rating"');
CREATE INDEX games_unfolded ON games (finished, updated DESC, id DESC) WHERE NOT folded;
COMMIT;
