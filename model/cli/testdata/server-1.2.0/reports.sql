-- The reports, as the server of release 1.2.0 wrote it. Every later release must open it whole. Do not edit.
PRAGMA application_id = 0;
PRAGMA user_version = 1;
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE reports (
    id      TEXT PRIMARY KEY,
    code    TEXT NOT NULL,
    opened  INTEGER NOT NULL, -- in Unix seconds
    updated INTEGER NOT NULL,
    origin  TEXT NOT NULL,    -- a digest of the address whose limit it counts against
    size    INTEGER NOT NULL  -- its rows
) STRICT, WITHOUT ROWID;
INSERT INTO reports VALUES('113629-1798712286946145239','113629',1798712286,1798712290,'aaf075b7b4bfbd619d0570e09321a0ad62e2962bac161dc6f7ae810cf563b2e5',1);
INSERT INTO reports VALUES('195757-1798712286476733942','195757',1798712286,1798712286,'aaf075b7b4bfbd619d0570e09321a0ad62e2962bac161dc6f7ae810cf563b2e5',1);
CREATE TABLE owners (
    report TEXT NOT NULL REFERENCES reports ON DELETE CASCADE, owner TEXT NOT NULL, PRIMARY KEY (report, owner)
) STRICT, WITHOUT ROWID;
INSERT INTO owners VALUES('195757-1798712286476733942','47eeff60d85b56c88198e53d7ebc6d874969c8ea1230ab973f5f51f74ac631df');
INSERT INTO owners VALUES('113629-1798712286946145239','code 8eef97edb08d04099166202754a94dedeaac91ed7bbfb9c223c3e66e7cd9aefe');
CREATE TABLE names (
    report TEXT NOT NULL REFERENCES reports ON DELETE CASCADE, seat INTEGER NOT NULL, name TEXT NOT NULL, PRIMARY KEY (report, seat)
) STRICT, WITHOUT ROWID;
INSERT INTO names VALUES('113629-1798712286946145239',2,'007');
INSERT INTO names VALUES('195757-1798712286476733942',2,'=小明');
CREATE TABLE games (
    report TEXT NOT NULL REFERENCES reports ON DELETE CASCADE, number INTEGER NOT NULL, game TEXT NOT NULL, PRIMARY KEY (report, number)
) STRICT, WITHOUT ROWID;
INSERT INTO games VALUES('113629-1798712286946145239',1,'{"game":1,"kind":"puzzle","puzzles":[{"puzzle":1,"rating":500,"techniques":["count"]},{"puzzle":2,"rating":500,"techniques":["places"]}]}');
INSERT INTO games VALUES('195757-1798712286476733942',1,'{"game":1,"kind":"race"}');
CREATE TABLE results (
    report  TEXT NOT NULL REFERENCES reports ON DELETE CASCADE,
    seat    INTEGER NOT NULL,
    result  TEXT NOT NULL,
    unrated TEXT -- the player's game, until its skill has been worked out
) STRICT;
INSERT INTO results VALUES('195757-1798712286476733942',2,'{"name":"","game":1,"kind":"race","place":null,"points":0,"guesses":1,"answers":null,"solved":null,"hints":0,"seconds":null,"skill":null}',NULL);
INSERT INTO results VALUES('113629-1798712286946145239',2,'{"name":"","game":1,"kind":"puzzle","place":null,"points":0,"guesses":null,"answers":1,"solved":0,"hints":0,"seconds":null,"skill":null,"missed":[{"puzzle":1,"rating":500,"techniques":["count"]}]}',NULL);
CREATE INDEX owners_by_owner ON owners (owner);
CREATE INDEX results_by_report ON results (report);
CREATE INDEX results_unrated ON results (report) WHERE unrated IS NOT NULL;
COMMIT;
