-- A file of format version 2, as the program wrote it. Every later release must open it whole. Do not edit.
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
INSERT INTO games VALUES(3771172628784086271,'rps',1798235241215,1,NULL,0,3,'{"origin":"room","rps":{"setup":{"opponent":"friend","first_to":2,"rounds":0},"rounds":{"wins":1,"losses":0,"ties":0},"tendencies":[[[0,0,0],[0,0,0],[0,0,0]],[[0,0,0],[0,0,0],[0,0,0]],[[0,0,0],[0,0,0],[0,0,0]]],"abandoned":true,"forfeiter":1}}');
INSERT INTO games VALUES(3771172640297643814,'guess',1798235248519,1,NULL,0,6,'{"origin":"room","guess":{"setup":{"mode":"friend","digits":4,"leading_zero":false,"range":"1-9","hard":false,"remind":0,"max":0},"guesses":1,"outcome":"walkover","assisted":false}}');
INSERT INTO games VALUES(3771172656571966629,'guess',1798235254469,1,NULL,0,4,'{"origin":"room","guess":{"setup":{"mode":"classic","digits":4,"leading_zero":false,"hard":false,"remind":0,"max":9},"guesses":1,"outcome":"gave_up","assisted":false}}');
INSERT INTO games VALUES(3771172664626091899,'guess',1798235262072,1,NULL,0,7,'{"origin":"dealt","guess":{"setup":{"mode":"classic","digits":4,"leading_zero":false,"range":"1-6","repeats":true,"hard":false,"remind":6,"max":8},"guesses":2,"outcome":"won","assisted":false,"rating":{"skill":97,"luck":65}}}');
INSERT INTO games VALUES(3771172683834852988,'guess',1798235267151,1,NULL,0,3,'{"origin":"challenge","guess":{"setup":{"mode":"classic","digits":4,"leading_zero":false,"hard":false,"remind":7,"max":9},"guesses":1,"outcome":"won","assisted":false,"rating":{"skill":99,"luck":100}}}');
INSERT INTO games VALUES(3771172691319896913,'guess',1798235271585,1,'2026-12-01',0,3,'{"origin":"archive","guess":{"setup":{"mode":"daily","digits":4,"leading_zero":false,"hard":false,"remind":7,"max":9,"day":"2026-12-01"},"guesses":2,"outcome":"won","assisted":false,"decided_on":"2026-12-25","rating":{"skill":99,"luck":81}}}');
INSERT INTO games VALUES(3771172703769269195,'guess',1798235277564,1,'2026-12-25',0,3,'{"origin":"dealt","guess":{"setup":{"mode":"daily","digits":4,"leading_zero":false,"hard":false,"remind":7,"max":9,"day":"2026-12-25"},"guesses":2,"outcome":"won","assisted":false,"decided_on":"2026-12-25","rating":{"skill":100,"luck":71}}}');
INSERT INTO games VALUES(3771172716387695747,'rps',1798235283996,1,NULL,1,4,'{"origin":"dealt","rps":{"setup":{"opponent":"reader","first_to":9,"rounds":0},"rounds":{"wins":1,"losses":1,"ties":1},"tendencies":[[[0,0,0],[0,0,0],[0,0,1]],[[0,0,0],[0,0,0],[0,0,0]],[[0,0,0],[0,0,0],[0,1,0]]],"longer":{"pairs":[[[0,0,0],[0,0,0],[0,1,0]],[[0,0,0],[0,0,0],[0,0,0]],[[0,0,0],[0,0,0],[0,0,0]]],"runs":[[0,0,0],[0,0,0]],"repeats":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],"chances":[1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]},"abandoned":true}}');
INSERT INTO games VALUES(3771172725694595408,'rps',1798235288887,1,NULL,0,6,'{"origin":"dealt","rps":{"setup":{"opponent":"habit","first_to":0,"rounds":0},"rounds":{"wins":1,"losses":1,"ties":2},"tendencies":[[[0,0,1],[0,0,0],[0,0,0]],[[1,0,0],[0,0,0],[0,0,0]],[[0,1,0],[0,0,0],[0,0,0]]],"longer":{"pairs":[[[0,0,0],[0,0,0],[0,1,0]],[[0,0,0],[0,0,0],[0,0,0]],[[0,0,0],[1,0,0],[0,0,0]]],"runs":[[0,0,0],[0,0,0]],"repeats":[0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],"chances":[2,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]},"cracked":"rock"}}');
INSERT INTO games VALUES(3771172737859126648,'puzzle',1798235294687,1,NULL,0,9,'{"origin":"dealt","puzzle":{"setup":{"level":"medium","digits":4,"leading_zero":false},"outcome":"gave_up","wrong":1,"hints":2}}');
INSERT INTO games VALUES(3771172748106957763,'puzzle',1798235297762,0,NULL,0,6,'{"origin":"dealt","puzzle":{"setup":{"level":"hard","digits":4,"leading_zero":false},"outcome":"","wrong":0,"hints":0}}');
INSERT INTO games VALUES(3771172755431496366,'guess',1798235302654,0,NULL,0,3,'{"origin":"dealt","guess":{"setup":{"mode":"classic","digits":5,"leading_zero":false,"repeats":true,"hard":false,"remind":10,"max":12},"guesses":1,"outcome":"","assisted":false}}');
CREATE TABLE events (
    game  INTEGER NOT NULL,
    seq   INTEGER NOT NULL,
    event TEXT    NOT NULL, -- JSON
    PRIMARY KEY (game, seq)
) STRICT, WITHOUT ROWID;
INSERT INTO events VALUES(3771172628784086271,0,'{"kind":"names","names":["left","right"]}');
INSERT INTO events VALUES(3771172628784086271,1,'{"kind":"round","player":"R","opponent":"S"}');
INSERT INTO events VALUES(3771172628784086271,2,'{"kind":"end","abandoned":true,"seat":1}');
INSERT INTO events VALUES(3771172640297643814,0,'{"kind":"names","seat":1,"names":["left","right"]}');
INSERT INTO events VALUES(3771172640297643814,1,'{"kind":"secret","seat":1,"number":"1234"}');
INSERT INTO events VALUES(3771172640297643814,2,'{"kind":"secret","seat":0,"number":"5678"}');
INSERT INTO events VALUES(3771172640297643814,3,'{"kind":"guess","seat":0,"number":"5679","clue":"3A0B"}');
INSERT INTO events VALUES(3771172640297643814,4,'{"kind":"forfeit","seat":1}');
INSERT INTO events VALUES(3771172640297643814,5,'{"kind":"reveal","seat":1}');
INSERT INTO events VALUES(3771172656571966629,0,'{"kind":"secret","seat":0,"number":"2160"}');
INSERT INTO events VALUES(3771172656571966629,1,'{"kind":"guess","seat":0,"number":"1234","clue":"0A2B"}');
INSERT INTO events VALUES(3771172656571966629,2,'{"kind":"give_up","seat":0}');
INSERT INTO events VALUES(3771172656571966629,3,'{"kind":"reveal","seat":0}');
INSERT INTO events VALUES(3771172664626091899,0,'{"kind":"secret","seat":0,"number":"4316"}');
INSERT INTO events VALUES(3771172664626091899,1,'{"kind":"hint","seat":0,"free":true}');
INSERT INTO events VALUES(3771172664626091899,2,'{"kind":"guess","seat":0,"number":"1122","clue":"0A1B"}');
INSERT INTO events VALUES(3771172664626091899,3,'{"kind":"grid","seat":0,"grid":"1/1/1/1///"}');
INSERT INTO events VALUES(3771172664626091899,4,'{"kind":"grid","seat":0,"grid":"12/1/1/1///"}');
INSERT INTO events VALUES(3771172664626091899,5,'{"kind":"undo","seat":0}');
INSERT INTO events VALUES(3771172664626091899,6,'{"kind":"guess","seat":0,"number":"4316","clue":"4A0B"}');
INSERT INTO events VALUES(3771172683834852988,0,'{"kind":"secret","seat":0,"number":"8940"}');
INSERT INTO events VALUES(3771172683834852988,1,'{"kind":"sent","seat":0,"sender":{"guesses":4,"assisted":true}}');
INSERT INTO events VALUES(3771172683834852988,2,'{"kind":"guess","seat":0,"number":"8940","clue":"4A0B"}');
INSERT INTO events VALUES(3771172691319896913,0,'{"kind":"secret","seat":0,"number":"1640"}');
INSERT INTO events VALUES(3771172691319896913,1,'{"kind":"guess","seat":0,"number":"1234","clue":"1A1B"}');
INSERT INTO events VALUES(3771172691319896913,2,'{"kind":"guess","seat":0,"number":"1640","clue":"4A0B"}');
INSERT INTO events VALUES(3771172703769269195,0,'{"kind":"secret","seat":0,"number":"8451"}');
INSERT INTO events VALUES(3771172703769269195,1,'{"kind":"guess","seat":0,"number":"1234","clue":"0A2B"}');
INSERT INTO events VALUES(3771172703769269195,2,'{"kind":"guess","seat":0,"number":"8451","clue":"4A0B"}');
INSERT INTO events VALUES(3771172716387695747,0,'{"kind":"round","player":"R","opponent":"S","nonce":"b09b1b4046ccca1a81f1fb178285e636","chance":41}');
INSERT INTO events VALUES(3771172716387695747,1,'{"kind":"round","player":"S","opponent":"S","nonce":"86212144d8ec881709d4c18d73899a3c","chance":38}');
INSERT INTO events VALUES(3771172716387695747,2,'{"kind":"round","player":"P","opponent":"S","nonce":"65a94e30ebc9cad1a0bec6d8c78ca6d6","chance":33}');
INSERT INTO events VALUES(3771172716387695747,3,'{"kind":"end","abandoned":true}');
INSERT INTO events VALUES(3771172725694595408,0,'{"kind":"habit","habit":"rock"}');
INSERT INTO events VALUES(3771172725694595408,1,'{"kind":"round","player":"R","opponent":"R"}');
INSERT INTO events VALUES(3771172725694595408,2,'{"kind":"round","player":"S","opponent":"R"}');
INSERT INTO events VALUES(3771172725694595408,3,'{"kind":"round","player":"P","opponent":"R"}');
INSERT INTO events VALUES(3771172725694595408,4,'{"kind":"round","player":"R","opponent":"R"}');
INSERT INTO events VALUES(3771172725694595408,5,'{"kind":"name_habit","habit":"rock"}');
INSERT INTO events VALUES(3771172737859126648,0,'{"kind":"clue","number":"6483","clue":"1A1B"}');
INSERT INTO events VALUES(3771172737859126648,1,'{"kind":"clue","number":"7546","clue":"1A2B"}');
INSERT INTO events VALUES(3771172737859126648,2,'{"kind":"clue","number":"6893","clue":"0A2B"}');
INSERT INTO events VALUES(3771172737859126648,3,'{"kind":"clue","number":"3976","clue":"0A3B"}');
INSERT INTO events VALUES(3771172737859126648,4,'{"kind":"answer","number":"1023"}');
INSERT INTO events VALUES(3771172737859126648,5,'{"kind":"hint"}');
INSERT INTO events VALUES(3771172737859126648,6,'{"kind":"grid","grid":"6/8/9/3///"}');
INSERT INTO events VALUES(3771172737859126648,7,'{"kind":"hint"}');
INSERT INTO events VALUES(3771172737859126648,8,'{"kind":"give_up"}');
INSERT INTO events VALUES(3771172748106957763,0,'{"kind":"clue","number":"4917","clue":"1A1B"}');
INSERT INTO events VALUES(3771172748106957763,1,'{"kind":"clue","number":"4583","clue":"0A2B"}');
INSERT INTO events VALUES(3771172748106957763,2,'{"kind":"clue","number":"7903","clue":"1A1B"}');
INSERT INTO events VALUES(3771172748106957763,3,'{"kind":"clue","number":"3681","clue":"0A2B"}');
INSERT INTO events VALUES(3771172748106957763,4,'{"kind":"clue","number":"1672","clue":"0A1B"}');
INSERT INTO events VALUES(3771172748106957763,5,'{"kind":"grid","grid":"1/1/1/1///"}');
INSERT INTO events VALUES(3771172755431496366,0,'{"kind":"secret","seat":0,"number":"73114"}');
INSERT INTO events VALUES(3771172755431496366,1,'{"kind":"guess","seat":0,"number":"11223","clue":"0A3B"}');
INSERT INTO events VALUES(3771172755431496366,2,'{"kind":"grid","seat":0,"grid":"4//////"}');
CREATE TABLE totals (
    kind  TEXT NOT NULL,
    rules TEXT NOT NULL,
    total TEXT NOT NULL, -- JSON
    PRIMARY KEY (kind, rules)
) STRICT, WITHOUT ROWID;
INSERT INTO totals VALUES('guess','{"mode":"classic","digits":4,"leading_zero":false,"range":"1-6","repeats":true,"hard":false,"remind":0,"max":8}','{"setup":{"mode":"classic","digits":4,"leading_zero":false,"range":"1-6","repeats":true,"hard":false,"remind":0,"max":8},"games":1,"wins":1,"streak":1,"best_streak":1,"histogram":[0,1],"trend":[2]}');
INSERT INTO totals VALUES('guess','{"mode":"daily","digits":4,"leading_zero":false,"hard":false,"remind":0,"max":9}','{"setup":{"mode":"daily","digits":4,"leading_zero":false,"hard":false,"remind":0,"max":9},"games":1,"wins":1,"streak":1,"best_streak":1,"histogram":[0,1],"trend":[2]}');
INSERT INTO totals VALUES('puzzle','medium','{"level":"medium","solved":0,"clean":0,"streak":0,"best_streak":0}');
INSERT INTO totals VALUES('rps','habit','{"opponent":"habit","matches":{"wins":1,"losses":0,"ties":0},"rounds":{"wins":1,"losses":1,"ties":2},"tendencies":[[[0,0,1],[0,0,0],[0,0,0]],[[1,0,0],[0,0,0],[0,0,0]],[[0,1,0],[0,0,0],[0,0,0]]],"longer":{"pairs":[[[0,0,0],[0,0,0],[0,1,0]],[[0,0,0],[0,0,0],[0,0,0]],[[0,0,0],[1,0,0],[0,0,0]]],"runs":[[0,0,0],[0,0,0]],"repeats":[0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],"chances":[2,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]},"cracked":{"rock":4}}');
INSERT INTO totals VALUES('rps','reader','{"opponent":"reader","matches":{"wins":0,"losses":1,"ties":0},"rounds":{"wins":1,"losses":1,"ties":1},"tendencies":[[[0,0,0],[0,0,0],[0,0,1]],[[0,0,0],[0,0,0],[0,0,0]],[[0,0,0],[0,0,0],[0,1,0]]],"longer":{"pairs":[[[0,0,0],[0,0,0],[0,1,0]],[[0,0,0],[0,0,0],[0,0,0]],[[0,0,0],[0,0,0],[0,0,0]]],"runs":[[0,0,0],[0,0,0]],"repeats":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],"chances":[1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}}');
CREATE TABLE settings (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL -- JSON
) STRICT, WITHOUT ROWID;
INSERT INTO settings VALUES('finished_guess','true');
INSERT INTO settings VALUES('finished_rps','true');
INSERT INTO settings VALUES('guess','{"mode":"classic","digits":5,"leading_zero":false,"repeats":true,"hard":false,"remind":10,"max":12}');
INSERT INTO settings VALUES('name','"left"');
INSERT INTO settings VALUES('puzzle','{"level":"hard","digits":4,"leading_zero":false}');
INSERT INTO settings VALUES('rps','{"opponent":"habit","first_to":0,"rounds":0}');
CREATE INDEX games_in_history_order ON games (finished, updated DESC, id DESC);
CREATE INDEX games_unfinished ON games (kind, updated DESC, id DESC) WHERE NOT finished AND day IS NULL;
CREATE UNIQUE INDEX games_by_day ON games (day) WHERE day IS NOT NULL;
CREATE INDEX games_that_teach ON games (id) WHERE teaches;
CREATE INDEX games_rated ON games (id) WHERE instr(entry, '"rating"');
COMMIT;
