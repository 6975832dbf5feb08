-- A file of format version 1, as the program wrote it. Every later release must open it whole. Do not edit.
PRAGMA application_id = 1667328355;
PRAGMA user_version = 1;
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
INSERT INTO games VALUES(3771088767795555082,'rps',1798195251520,1,NULL,1,3,'{"origin":"dealt","rps":{"setup":{"opponent":"reader","first_to":0,"rounds":3},"rounds":{"wins":1,"losses":2,"ties":0},"tendencies":[[[0,0,0],[0,0,1],[0,0,0]],[[0,0,0],[0,0,0],[0,0,0]],[[0,0,0],[0,1,0],[0,0,0]]]}}');
INSERT INTO games VALUES(3771088769267792981,'rps',1798195252223,1,NULL,0,26,'{"origin":"dealt","rps":{"setup":{"opponent":"habit","first_to":0,"rounds":0},"rounds":{"wins":8,"losses":7,"ties":9},"tendencies":[[[0,0,0],[0,0,6],[0,0,2]],[[0,0,0],[7,0,0],[0,0,0]],[[0,1,0],[0,6,0],[0,1,0]]]}}');
INSERT INTO games VALUES(3771088770731340729,'rps',1798195252920,1,NULL,0,2,'{"origin":"dealt","rps":{"setup":{"opponent":"friend","first_to":1,"rounds":0},"rounds":{"wins":1,"losses":0,"ties":1},"tendencies":[[[1,0,0],[0,0,0],[0,0,0]],[[0,0,0],[0,0,0],[0,0,0]],[[0,0,0],[0,0,0],[0,0,0]]]}}');
INSERT INTO games VALUES(3771088772203419876,'guess',1798195253834,1,NULL,0,4,'{"origin":"dealt","guess":{"setup":{"mode":"classic","digits":4,"leading_zero":false,"hard":false,"remind":7,"max":9},"guesses":3,"outcome":"won","assisted":false}}');
INSERT INTO games VALUES(3771088774117976901,'guess',1798195254746,1,'2026-12-25',0,3,'{"origin":"dealt","guess":{"setup":{"mode":"daily","digits":4,"leading_zero":false,"hard":false,"remind":7,"max":9,"day":"2026-12-25"},"guesses":2,"outcome":"won","assisted":false}}');
INSERT INTO games VALUES(3771088776032187685,'guess',1798195255450,1,NULL,0,5,'{"origin":"dealt","guess":{"setup":{"mode":"evil","digits":3,"leading_zero":true,"hard":false,"remind":1,"max":2},"guesses":2,"outcome":"used_up","assisted":false}}');
INSERT INTO games VALUES(3771088777490866520,'guess',1798195256151,1,NULL,0,7,'{"origin":"dealt","guess":{"setup":{"mode":"reverse","digits":4,"leading_zero":false,"hard":false,"remind":0,"max":0},"guesses":2,"outcome":"misscored","assisted":false}}');
INSERT INTO games VALUES(3771088778935273408,'guess',1798195257040,1,NULL,0,6,'{"origin":"dealt","guess":{"setup":{"mode":"duel","digits":4,"leading_zero":false,"hard":false,"remind":0,"max":0,"strength":"perfect"},"guesses":1,"outcome":"gave_up","assisted":false}}');
INSERT INTO games VALUES(3771088780819301689,'guess',1798195257737,1,NULL,0,4,'{"origin":"dealt","guess":{"setup":{"mode":"friend","digits":4,"leading_zero":false,"hard":false,"remind":0,"max":0},"guesses":1,"outcome":"drawn","assisted":false}}');
INSERT INTO games VALUES(3771088782282714050,'guess',1798195258429,1,NULL,0,2,'{"origin":"challenge","guess":{"setup":{"mode":"classic","digits":4,"leading_zero":false,"hard":false,"remind":7,"max":9},"guesses":1,"outcome":"won","assisted":false}}');
INSERT INTO games VALUES(3771088783744756825,'rps',1798195259124,1,NULL,0,2,'{"origin":"seeded","rps":{"setup":{"opponent":"random","first_to":0,"rounds":0},"rounds":{"wins":0,"losses":0,"ties":1},"tendencies":[[[0,0,0],[0,0,0],[0,0,0]],[[0,0,0],[0,0,0],[0,0,0]],[[0,0,0],[0,0,0],[0,0,0]]]}}');
INSERT INTO games VALUES(3771088785205711742,'rps',1798195259821,0,NULL,1,3,'{"origin":"dealt","rps":{"setup":{"opponent":"reader","first_to":0,"rounds":0},"rounds":{"wins":2,"losses":0,"ties":1},"tendencies":[[[0,0,0],[0,0,0],[0,0,0]],[[0,1,1],[0,0,0],[0,0,0]],[[0,0,0],[0,0,0],[0,0,0]]]}}');
INSERT INTO games VALUES(3771088786683815934,'guess',1798195260532,0,NULL,0,6,'{"origin":"dealt","guess":{"setup":{"mode":"classic","digits":5,"leading_zero":false,"hard":true,"remind":9,"max":11},"guesses":1,"outcome":"","assisted":true}}');
CREATE TABLE events (
    game  INTEGER NOT NULL,
    seq   INTEGER NOT NULL,
    event TEXT    NOT NULL, -- JSON
    PRIMARY KEY (game, seq)
) STRICT, WITHOUT ROWID;
INSERT INTO events VALUES(3771088767795555082,0,'{"kind":"round","player":"R","opponent":"P","nonce":"e835c3a62b08cfcaaf367434aaa50997"}');
INSERT INTO events VALUES(3771088767795555082,1,'{"kind":"round","player":"S","opponent":"P","nonce":"2abb00317899e30b8e485be56ce9fdd9"}');
INSERT INTO events VALUES(3771088767795555082,2,'{"kind":"round","player":"P","opponent":"S","nonce":"e2fc982ad37b081c715a52f698d366ed"}');
INSERT INTO events VALUES(3771088769267792981,0,'{"kind":"habit","habit":"paper"}');
INSERT INTO events VALUES(3771088769267792981,1,'{"kind":"round","player":"R","opponent":"P"}');
INSERT INTO events VALUES(3771088769267792981,2,'{"kind":"round","player":"S","opponent":"P"}');
INSERT INTO events VALUES(3771088769267792981,3,'{"kind":"round","player":"P","opponent":"P"}');
INSERT INTO events VALUES(3771088769267792981,4,'{"kind":"round","player":"R","opponent":"S"}');
INSERT INTO events VALUES(3771088769267792981,5,'{"kind":"round","player":"S","opponent":"R"}');
INSERT INTO events VALUES(3771088769267792981,6,'{"kind":"round","player":"P","opponent":"P"}');
INSERT INTO events VALUES(3771088769267792981,7,'{"kind":"round","player":"R","opponent":"P"}');
INSERT INTO events VALUES(3771088769267792981,8,'{"kind":"round","player":"S","opponent":"P"}');
INSERT INTO events VALUES(3771088769267792981,9,'{"kind":"round","player":"P","opponent":"P"}');
INSERT INTO events VALUES(3771088769267792981,10,'{"kind":"round","player":"R","opponent":"P"}');
INSERT INTO events VALUES(3771088769267792981,11,'{"kind":"round","player":"S","opponent":"P"}');
INSERT INTO events VALUES(3771088769267792981,12,'{"kind":"round","player":"P","opponent":"P"}');
INSERT INTO events VALUES(3771088769267792981,13,'{"kind":"round","player":"R","opponent":"P"}');
INSERT INTO events VALUES(3771088769267792981,14,'{"kind":"round","player":"S","opponent":"P"}');
INSERT INTO events VALUES(3771088769267792981,15,'{"kind":"round","player":"P","opponent":"P"}');
INSERT INTO events VALUES(3771088769267792981,16,'{"kind":"round","player":"R","opponent":"P"}');
INSERT INTO events VALUES(3771088769267792981,17,'{"kind":"round","player":"S","opponent":"P"}');
INSERT INTO events VALUES(3771088769267792981,18,'{"kind":"round","player":"P","opponent":"P"}');
INSERT INTO events VALUES(3771088769267792981,19,'{"kind":"round","player":"R","opponent":"S"}');
INSERT INTO events VALUES(3771088769267792981,20,'{"kind":"round","player":"S","opponent":"P"}');
INSERT INTO events VALUES(3771088769267792981,21,'{"kind":"round","player":"P","opponent":"P"}');
INSERT INTO events VALUES(3771088769267792981,22,'{"kind":"round","player":"R","opponent":"P"}');
INSERT INTO events VALUES(3771088769267792981,23,'{"kind":"round","player":"S","opponent":"S"}');
INSERT INTO events VALUES(3771088769267792981,24,'{"kind":"round","player":"P","opponent":"P"}');
INSERT INTO events VALUES(3771088769267792981,25,'{"kind":"end"}');
INSERT INTO events VALUES(3771088770731340729,0,'{"kind":"round","player":"R","opponent":"R"}');
INSERT INTO events VALUES(3771088770731340729,1,'{"kind":"round","player":"R","opponent":"S"}');
INSERT INTO events VALUES(3771088772203419876,0,'{"kind":"secret","seat":0,"number":"6370"}');
INSERT INTO events VALUES(3771088772203419876,1,'{"kind":"guess","seat":0,"number":"1234","clue":"0A1B"}');
INSERT INTO events VALUES(3771088772203419876,2,'{"kind":"guess","seat":0,"number":"5678","clue":"1A1B"}');
INSERT INTO events VALUES(3771088772203419876,3,'{"kind":"guess","seat":0,"number":"6370","clue":"4A0B"}');
INSERT INTO events VALUES(3771088774117976901,0,'{"kind":"secret","seat":0,"number":"6519"}');
INSERT INTO events VALUES(3771088774117976901,1,'{"kind":"guess","seat":0,"number":"1234","clue":"0A1B"}');
INSERT INTO events VALUES(3771088774117976901,2,'{"kind":"guess","seat":0,"number":"6519","clue":"4A0B"}');
INSERT INTO events VALUES(3771088776032187685,0,'{"kind":"guess","seat":0,"number":"012","clue":"0A1B"}');
INSERT INTO events VALUES(3771088776032187685,1,'{"kind":"go_on","seat":0}');
INSERT INTO events VALUES(3771088776032187685,2,'{"kind":"guess","seat":0,"number":"345","clue":"0A1B"}');
INSERT INTO events VALUES(3771088776032187685,3,'{"kind":"secret","seat":0,"number":"136"}');
INSERT INTO events VALUES(3771088776032187685,4,'{"kind":"reveal","seat":0}');
INSERT INTO events VALUES(3771088777490866520,0,'{"kind":"propose","seat":0,"number":"1234"}');
INSERT INTO events VALUES(3771088777490866520,1,'{"kind":"guess","seat":0,"number":"1234","clue":"0A0B"}');
INSERT INTO events VALUES(3771088777490866520,2,'{"kind":"propose","seat":0,"number":"5067"}');
INSERT INTO events VALUES(3771088777490866520,3,'{"kind":"guess","seat":0,"number":"5067","clue":"0A0B"}');
INSERT INTO events VALUES(3771088777490866520,4,'{"kind":"take_back","seat":0}');
INSERT INTO events VALUES(3771088777490866520,5,'{"kind":"guess","seat":0,"number":"5067","clue":"0A0B"}');
INSERT INTO events VALUES(3771088777490866520,6,'{"kind":"confess","seat":0,"number":"9871"}');
INSERT INTO events VALUES(3771088778935273408,0,'{"kind":"secret","seat":0,"number":"7856"}');
INSERT INTO events VALUES(3771088778935273408,1,'{"kind":"secret","seat":1,"number":"5678"}');
INSERT INTO events VALUES(3771088778935273408,2,'{"kind":"guess","seat":0,"number":"1234","clue":"0A0B"}');
INSERT INTO events VALUES(3771088778935273408,3,'{"kind":"guess","seat":1,"number":"9157","clue":"0A2B"}');
INSERT INTO events VALUES(3771088778935273408,4,'{"kind":"give_up","seat":0}');
INSERT INTO events VALUES(3771088778935273408,5,'{"kind":"conceal","seat":0}');
INSERT INTO events VALUES(3771088780819301689,0,'{"kind":"secret","seat":1,"number":"1234"}');
INSERT INTO events VALUES(3771088780819301689,1,'{"kind":"secret","seat":0,"number":"5678"}');
INSERT INTO events VALUES(3771088780819301689,2,'{"kind":"guess","seat":0,"number":"5678","clue":"4A0B"}');
INSERT INTO events VALUES(3771088780819301689,3,'{"kind":"guess","seat":1,"number":"1234","clue":"4A0B"}');
INSERT INTO events VALUES(3771088782282714050,0,'{"kind":"secret","seat":0,"number":"7248"}');
INSERT INTO events VALUES(3771088782282714050,1,'{"kind":"guess","seat":0,"number":"7248","clue":"4A0B"}');
INSERT INTO events VALUES(3771088783744756825,0,'{"kind":"round","player":"R","opponent":"R"}');
INSERT INTO events VALUES(3771088783744756825,1,'{"kind":"end"}');
INSERT INTO events VALUES(3771088785205711742,0,'{"kind":"round","player":"P","opponent":"R","nonce":"dc8aa5a3b1df6224542c1b694f578f76"}');
INSERT INTO events VALUES(3771088785205711742,1,'{"kind":"round","player":"P","opponent":"R","nonce":"a466de4c575c4f954c773322478d87af"}');
INSERT INTO events VALUES(3771088785205711742,2,'{"kind":"round","player":"S","opponent":"S","nonce":"46be7df6236dd21d4a21d3d1996b7678"}');
INSERT INTO events VALUES(3771088786683815934,0,'{"kind":"secret","seat":0,"number":"94268"}');
INSERT INTO events VALUES(3771088786683815934,1,'{"kind":"guess","seat":0,"number":"12345","clue":"0A2B"}');
INSERT INTO events VALUES(3771088786683815934,2,'{"kind":"note","seat":0,"digit":1}');
INSERT INTO events VALUES(3771088786683815934,3,'{"kind":"note","seat":0,"digit":2}');
INSERT INTO events VALUES(3771088786683815934,4,'{"kind":"note","seat":0,"digit":2}');
INSERT INTO events VALUES(3771088786683815934,5,'{"kind":"hint","seat":0}');
CREATE TABLE totals (
    kind  TEXT NOT NULL,
    rules TEXT NOT NULL,
    total TEXT NOT NULL, -- JSON
    PRIMARY KEY (kind, rules)
) STRICT, WITHOUT ROWID;
INSERT INTO totals VALUES('guess','{"mode":"classic","digits":4,"leading_zero":false,"hard":false,"remind":0,"max":9}','{"setup":{"mode":"classic","digits":4,"leading_zero":false,"hard":false,"remind":0,"max":9},"games":1,"wins":1,"streak":1,"best_streak":1,"histogram":[0,0,1],"trend":[3]}');
INSERT INTO totals VALUES('guess','{"mode":"daily","digits":4,"leading_zero":false,"hard":false,"remind":0,"max":9}','{"setup":{"mode":"daily","digits":4,"leading_zero":false,"hard":false,"remind":0,"max":9},"games":1,"wins":1,"streak":1,"best_streak":1,"histogram":[0,1],"trend":[2]}');
INSERT INTO totals VALUES('guess','{"mode":"duel","digits":4,"leading_zero":false,"hard":false,"remind":0,"max":0,"strength":"perfect"}','{"setup":{"mode":"duel","digits":4,"leading_zero":false,"hard":false,"remind":0,"max":0,"strength":"perfect"},"games":1,"wins":0,"streak":0,"best_streak":0,"histogram":null,"trend":null}');
INSERT INTO totals VALUES('guess','{"mode":"evil","digits":3,"leading_zero":true,"hard":false,"remind":0,"max":2}','{"setup":{"mode":"evil","digits":3,"leading_zero":true,"hard":false,"remind":0,"max":2},"games":1,"wins":0,"streak":0,"best_streak":0,"histogram":null,"trend":null}');
INSERT INTO totals VALUES('rps','friend','{"opponent":"friend","matches":{"wins":1,"losses":0,"ties":0},"rounds":{"wins":1,"losses":0,"ties":1},"tendencies":[[[1,0,0],[0,0,0],[0,0,0]],[[0,0,0],[0,0,0],[0,0,0]],[[0,0,0],[0,0,0],[0,0,0]]]}');
INSERT INTO totals VALUES('rps','habit','{"opponent":"habit","matches":{"wins":1,"losses":0,"ties":0},"rounds":{"wins":8,"losses":7,"ties":9},"tendencies":[[[0,0,0],[0,0,6],[0,0,2]],[[0,0,0],[7,0,0],[0,0,0]],[[0,1,0],[0,6,0],[0,1,0]]]}');
INSERT INTO totals VALUES('rps','reader','{"opponent":"reader","matches":{"wins":0,"losses":1,"ties":0},"rounds":{"wins":3,"losses":2,"ties":1},"tendencies":[[[0,0,0],[0,0,1],[0,0,0]],[[0,1,1],[0,0,0],[0,0,0]],[[0,0,0],[0,1,0],[0,0,0]]]}');
CREATE TABLE settings (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL -- JSON
) STRICT, WITHOUT ROWID;
INSERT INTO settings VALUES('finished_guess','true');
INSERT INTO settings VALUES('finished_rps','true');
INSERT INTO settings VALUES('guess','{"mode":"classic","digits":5,"leading_zero":false,"hard":true,"remind":9,"max":11}');
INSERT INTO settings VALUES('keys','"rps"');
INSERT INTO settings VALUES('rps','{"opponent":"reader","first_to":0,"rounds":0}');
INSERT INTO settings VALUES('theme','"dark"');
CREATE INDEX games_in_history_order ON games (finished, updated DESC, id DESC);
CREATE INDEX games_unfinished ON games (kind, updated DESC, id DESC) WHERE NOT finished AND day IS NULL;
CREATE UNIQUE INDEX games_by_day ON games (day) WHERE day IS NOT NULL;
CREATE INDEX games_that_teach ON games (id) WHERE teaches;
COMMIT;
